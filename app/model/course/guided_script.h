#pragma once

#include <nonet/board/cell_set.h>

#include <QCoreApplication>

#include <vector>

namespace nonet {

/// A lesson that is learnt by doing, on a 4x4 board. Its sentences are for tr().
struct GuidedScript {
    Q_DECLARE_TR_FUNCTIONS(GuidedScript)

public:
    enum class Goal {
        Write, ///< Fill the cells.
        Find,  ///< The same, but they are not pointed out.
        Note,  ///< Make their notes just the digits that fit.
    };

    struct Task {
        const char *text;
        Goal goal;
        CellSet cells;
        CellSet shaded{}; ///< What the text talks about.
    };

    /// For Syllabus::notes, or else the rules.
    static GuidedScript of(const QString &lesson);

    const char *givens = "";
    std::vector<Task> tasks;
    const char *ending = "";
};

} // namespace nonet

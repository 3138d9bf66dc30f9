#pragma once

#include <nonet/logic/technique.h>

#include <QCoreApplication>

namespace nonet {

/// How to find the techniques of the course on a board, and the forms in which the exercises show them.
class SpottingText
{
    Q_DECLARE_TR_FUNCTIONS(SpottingText)

public:
    /// Empty for most of those outside the course.
    static QString of(Technique technique);

private:
    /// Those that the course teaches after the fish.
    static QString ofLater(Technique technique);
    /// Those of the branch for experts, and the jigsaw's.
    static QString ofExpert(Technique technique);
};

} // namespace nonet

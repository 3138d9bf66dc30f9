#pragma once

#include <nonet/game/tutor.h>

#include <QCoreApplication>

namespace nonet {

/// A step written down, for a list or to be pasted elsewhere.
class StepNotation
{
    Q_DECLARE_TR_FUNCTIONS(StepNotation)

public:
    /// Its technique, its rating and all its sentences.
    static QString sentences(const Hint &hint);
    /// Empty unless the step is a chain that Eureka notation can write.
    static QString eureka(const Candidates &board, const Step &step);
    /// "r3c56<>4".
    static QString conclusion(const Geometry &geometry, const Step &step);
    /// What tells it from other steps of its technique, on one line: its chain, or else its digits and cells.
    static QString pattern(const Candidates &board, const Step &step);
};

} // namespace nonet

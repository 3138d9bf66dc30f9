#pragma once

#include <nonet/game/slips.h>

#include <QCoreApplication>

namespace nonet {

/// Where the givens were probably copied wrongly. Only the original can say, so a correction is a question.
class SlipText
{
    Q_DECLARE_TR_FUNCTIONS(SlipText)

public:
    /// There must be a suspect.
    static QString of(const LikelySlips &slips, const Grid &givens);

private:
    static QString question(const Slip &slip, const Grid &givens);
};

} // namespace nonet

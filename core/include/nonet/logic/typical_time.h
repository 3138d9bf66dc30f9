#pragma once

#include <nonet/board/grid.h>
#include <nonet/logic/level.h>
#include <nonet/support/cancel.h>

#include <optional>

namespace nonet {

/// How long people take over a puzzle that has one solution; docs/times.md has the model.
/// There is no estimate for any board but the classic one. The result is meaningless once `cancel` is set.
std::optional<double> typicalMinutes(const Grid &puzzle, const CancelToken &cancel = {});

/// What a classic puzzle of that level takes, when it is dealt with Request::typical.
int typicalMinutes(Level level);

/// An estimate as it is shown: at least 1, and in fives from 20 up.
int wholeMinutes(double minutes);

} // namespace nonet

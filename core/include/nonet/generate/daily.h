#pragma once

#include <nonet/board/grid.h>
#include <nonet/logic/level.h>
#include <nonet/support/cancel.h>

namespace nonet {

/// The classic puzzle of a Gregorian date, with months and days counted from 1. It is the same on every
/// platform and in every release. It takes no search, so it is complete even if `cancel` is set.
Grid dailyPuzzle(int year, int month, int day, Level level, const CancelToken &cancel = {});

} // namespace nonet

#pragma once

#include <nonet/game/slips.h>

/// How people and readers of pictures slip in copying a given, and how often.
namespace nonet::detail {

/// The givens that a slip has put where they should not be.
CellSet misplacedBy(const Slip &slip, const Grid &givens);

Grid withoutGivens(Grid givens, const CellSet &cells);

/// Every slip that could have put the given in `cell` there.
std::vector<Slip> slipsAt(Cell cell, const Grid &givens, bool typed);

/// How much likelier than an arbitrary wrong digit.
double oddsOfSlip(const Slip &slip, const Grid &givens, const Copying &copying);

} // namespace nonet::detail

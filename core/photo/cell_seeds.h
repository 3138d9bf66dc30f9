#pragma once

#include "photo/line_probe.h"

#include <array>
#include <vector>

namespace nonet::photo {

/// Four corners, clockwise, that may be those of a cell.
using CellSeed = std::array<Point, 4>;

/// Hairlines are also looked for where a heavy line beside them would hide them, at the price of more noise.
enum class LineSearch { Plain, Hairlines };

/// The patches of one level that lines enclose and that are nearly parallelograms, likeliest first.
/// One whole cell of a grid is enough to find the rest, so most may be missed.
std::vector<CellSeed> findCellSeeds(const Pyramid &pyramid, int level, Ink ink, LineSearch search,
                                    const CancelToken &cancel);

/// The widest cell that findCellSeeds() reports, in its level's pixels. Wider ones belong to the next level.
inline constexpr int widestSeed = 44;

} // namespace nonet::photo

#pragma once

#include <nonet/board/grid.h>

#include <algorithm>

namespace nonet::detail {

/// The same digits on another board of their size.
inline Grid copiedTo(GeometryPtr board, const Grid &digits)
{
    Grid copy(std::move(board));
    std::ranges::copy(digits.bytes(), copy.bytes().begin());
    return copy;
}

} // namespace nonet::detail

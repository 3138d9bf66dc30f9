#pragma once

#include <nonet/board/position.h>

namespace nonet::detail {

/// The value of a link's `notes`. It is empty if no empty cell has any.
std::string packNotes(const Position &position);

/// By cell. Nothing if `packed` was changed or cut short, or was made for other givens.
std::optional<std::vector<DigitSet>> unpackNotes(std::string_view packed, const Grid &givens);

} // namespace nonet::detail

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nonet::detail {

/// Decimal digits, nine at a time, as base-69 numbers joined by dashes.
std::string packDigits(std::string_view digits);
/// Nothing if there is a foreign character, or a piece that is more than nine digits' worth.
std::optional<std::string> unpackDigits(std::string_view packed);

} // namespace nonet::detail

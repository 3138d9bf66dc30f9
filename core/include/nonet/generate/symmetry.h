#pragma once

#include <nonet/support/keys.h>

namespace nonet {

/// Of the pattern of clues. Mirror swaps left and right; Diagonal swaps rows and columns.
enum class Symmetry { None, Rotate180, Rotate90, Mirror, Diagonal };

inline constexpr std::array allSymmetries{Symmetry::None, Symmetry::Rotate180, Symmetry::Rotate90,
                                          Symmetry::Mirror, Symmetry::Diagonal};

namespace detail {
inline constexpr std::array<std::string_view, allSymmetries.size()> symmetryKeys{
    "none", "rotate180", "rotate90", "mirror", "diagonal"};
} // namespace detail

/// The symmetry's name in files and on the command line.
constexpr std::string_view key(Symmetry symmetry)
{
    return detail::symmetryKeys[static_cast<std::size_t>(symmetry)];
}

constexpr std::optional<Symmetry> symmetryFromKey(std::string_view name)
{
    return detail::fromKey<Symmetry>(detail::symmetryKeys, name);
}

} // namespace nonet

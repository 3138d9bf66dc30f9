#pragma once

#include <nonet/board/geometry.h>
#include <nonet/support/keys.h>

namespace nonet {

/// Classic stands for plain boxes at any size, and Modern for any board with a constraint that the others
/// lack.
enum class Variant { Classic, Diagonal, Jigsaw, Killer, Modern };

/// Those that can be dealt.
inline constexpr std::array allVariants{Variant::Classic, Variant::Diagonal, Variant::Jigsaw,
                                        Variant::Killer};

namespace detail {
inline constexpr std::array<std::string_view, 5> variantKeys{"classic", "diagonal", "jigsaw", "killer",
                                                             "modern"};
} // namespace detail

/// The variant's name in files and on the command line.
constexpr std::string_view key(Variant variant)
{
    return detail::variantKeys[static_cast<std::size_t>(variant)];
}

constexpr std::optional<Variant> variantFromKey(std::string_view name)
{
    return detail::fromKey<Variant>(detail::variantKeys, name);
}

/// What players choose between. Each jigsaw or killer of a kind has a geometry of its own.
struct BoardKind {
    int size = 9;
    Variant variant = Variant::Classic;

    auto operator<=>(const BoardKind &) const = default;
};

/// A board that mixes variants counts as the last of them in the enumeration.
BoardKind kindOf(const Geometry &geometry);

} // namespace nonet

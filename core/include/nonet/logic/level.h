#pragma once

#include <nonet/support/keys.h>

namespace nonet {

enum class Level { Beginner, Easy, Medium, Hard, Expert, Extreme };

inline constexpr std::array allLevels{Level::Beginner, Level::Easy,   Level::Medium,
                                      Level::Hard,     Level::Expert, Level::Extreme};

namespace detail {
inline constexpr std::array<std::string_view, allLevels.size()> levelKeys{"beginner", "easy",   "medium",
                                                                          "hard",     "expert", "extreme"};
} // namespace detail

/// The level's name in files and on the command line.
constexpr std::string_view key(Level level)
{
    return detail::levelKeys[static_cast<std::size_t>(level)];
}

constexpr std::optional<Level> levelFromKey(std::string_view name)
{
    return detail::fromKey<Level>(detail::levelKeys, name);
}

} // namespace nonet

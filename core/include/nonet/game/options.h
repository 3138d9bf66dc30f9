#pragma once

#include <optional>

namespace nonet {

/// Which digits count when warning of a repeat: none, the givens, or the player's entries too.
enum class HelpMode { None, FixedOnly, All };
enum class Aspect { Stretch, Proportional };
/// How many visual effects to drop.
enum class Lightweight { None, Medium, Ultra };
enum class Language { Auto, Catalan, English, Spanish, Chinese };

/// The options that a link can carry. One left unset keeps the value it had.
struct Options {
    static constexpr int defaultClues = 38;
    static constexpr int defaultSolutionSeconds = 8;
    static constexpr int maxSolutionSeconds = 300;

    std::optional<Language> language;
    std::optional<bool> showPanel;
    std::optional<bool> autosave;
    std::optional<int> clues;
    std::optional<Aspect> aspect;
    std::optional<int> solutionSeconds;
    std::optional<Lightweight> lightweight;
    std::optional<HelpMode> help;

    bool operator==(const Options &) const = default;
};

} // namespace nonet

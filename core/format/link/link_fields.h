#pragma once

#include <array>
#include <optional>
#include <string_view>

/// The parameters of a link, and their values.
namespace nonet::detail {

/// Nonet's own parameter. It holds the whole puzzle, so that a reader without it finds no puzzle, not a wrong
/// one.
inline constexpr std::string_view variantParameter = "variant";

/// Nonet's own too. It has no short name, since any site may use a letter.
inline constexpr std::string_view notesParameter = "notes";

inline constexpr int linkCells = 81;

/// In the order in which they are written.
enum class LinkField {
    Puzzle,
    Entries,
    Language,
    ShowPanel,
    Autosave,
    Clues,
    Aspect,
    Seconds,
    Lightweight,
    Help
};

struct LinkName {
    std::string_view full;
    std::string_view letter;
};

/// By LinkField.
inline constexpr std::array<LinkName, 10> linkNames{{{"sudoku", "n"},
                                                     {"introduced", "d"},
                                                     {"language", "l"},
                                                     {"show_panel", "p"},
                                                     {"autosave", "a"},
                                                     {"initial_numbers", "i"},
                                                     {"aspect", "x"},
                                                     {"solution_seconds", "s"},
                                                     {"lightweight", "t"},
                                                     {"help", "h"}}};

constexpr std::optional<LinkField> linkField(std::string_view name)
{
    for (std::size_t i = 0; i < linkNames.size(); ++i) {
        if (name == linkNames[i].full || name == linkNames[i].letter)
            return static_cast<LinkField>(i);
    }
    return std::nullopt;
}

constexpr bool isPackedName(std::string_view name)
{
    return name == "k" || name == "c";
}

// The values of each option, in the order of its enumeration. A value's short form is its initial.
inline constexpr std::array<std::string_view, 5> linkLanguages{"--", "ca", "en", "es", "zh"};
inline constexpr std::array<std::string_view, 2> linkSwitches{"no", "yes"};
inline constexpr std::array<std::string_view, 2> linkAspects{"stretch", "proportional"};
inline constexpr std::array<std::string_view, 3> linkLightweights{"no", "medium", "ultra"};
inline constexpr std::array<std::string_view, 3> linkHelpModes{"no", "fixed_only", "all"};

} // namespace nonet::detail

#pragma once

#include <nonet/format/refusal.h>

/// Files mark a variant in more ways than can be read. Such a puzzle is refused, and never taken for classic.
namespace nonet {

struct RuleMark {
    std::string name; ///< Empty if nothing is marked.
    /// Whether the file declares it, as `type: killer` does, or only mentions it, as "A real killer" does.
    bool declared = false;

    /// Takes `other` if that says more.
    void add(const RuleMark &other)
    {
        if (!other.name.empty() && (name.empty() || (other.declared && !declared)))
            *this = other;
    }
};

/// What a field says of the rules. `key` is empty for a title; `type: classic` declares a mark with no name.
RuleMark ruleMarkOf(std::string_view key, std::string_view value);

/// Nothing for a puzzle that has its own rules, or that has one solution without a rule only mentioned.
std::optional<Refusal> refusalUnder(const RuleMark &mark, const PuzzleRecord &puzzle);

inline constexpr std::size_t samuraiGrids = 5;

/// Nothing unless there are five classic grids, and one shares each of its corner boxes with another.
std::optional<Refusal> refusalAsSamurai(std::span<const PuzzleRecord> grids);

} // namespace nonet

#include <nonet/generate/generate.h>

#include <algorithm>

namespace nonet {

std::vector<Level> levelsOf(BoardKind kind)
{
    using enum Level;
    // By size and variant. docs/dealing.md says why each stops where it does, and `./dev bench variants`
    // checks that all are prompt.
    constexpr std::array<std::array<Level, allVariants.size()>, dealtSizes.size()> hardest{{
        {Beginner, Easy, Medium, Easy},
        {Expert, Extreme, Extreme, Expert},
        {Extreme, Extreme, Extreme, Expert},
        {Extreme, Extreme, Extreme, Expert},
        {Extreme, Extreme, Extreme, Hard},
    }};
    const auto row = static_cast<std::size_t>(std::ranges::find(dealtSizes, kind.size) - dealtSizes.begin());
    if (row == dealtSizes.size() || std::ranges::count(allVariants, kind.variant) == 0)
        return {};
    const Level last = hardest[row][static_cast<std::size_t>(kind.variant)];
    return {allLevels.begin(), std::ranges::find(allLevels, last) + 1};
}

} // namespace nonet

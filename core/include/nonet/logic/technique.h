#pragma once

#include <nonet/logic/level.h>

#include <span>

namespace nonet {

enum class Family {
    Singles,
    Intersections,
    Subsets,
    Fish,
    SingleDigit,
    Wings,
    Uniqueness,
    AlmostLockedSets,
    Chains,
    ForcingChains,
    Cages,
    Constraints,
};

inline constexpr std::array allFamilies{
    Family::Singles,     Family::Intersections, Family::Subsets,    Family::Fish,
    Family::SingleDigit, Family::Wings,         Family::Uniqueness, Family::AlmostLockedSets,
    Family::Chains,      Family::ForcingChains, Family::Cages,      Family::Constraints};

/// By family, and within a family in the order to learn them. Store key(), never the number.
/// A "direct" technique uses a pattern only to place a digit, so it needs no notes.
enum class Technique {
    LastCell,
    HiddenSingle,
    NakedSingle,

    DirectPointing,
    DirectClaiming,
    Pointing,
    Claiming,

    DirectHiddenPair,
    DirectHiddenTriple,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,

    XWing,
    Swordfish,
    FinnedXWing,
    Jellyfish,
    FinnedSwordfish,
    FinnedJellyfish,

    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    GroupedTurbotFish,
    ThreeStrongLinks,
    FourStrongLinks,
    Colouring,

    XyWing,
    XyzWing,
    WxyzWing,
    VwxyzWing,
    UvwxyzWing,
    WWing,

    UniqueRectangle,
    UniqueLoop,
    Bug,
    HiddenRectangle,

    AlignedPairExclusion,
    AlsXz,

    XChain,
    XyChain,
    Aic,
    ContinuousLoop,

    Nishio,
    CellForcingChain,
    RegionForcingChain,
    DynamicForcingChain,

    CageLastCell,
    UniqueCombination,
    Innie,
    Outie,
    CageCombinations,
    CageLayouts,
    CagePointing,
    CageClaiming,
    InnieSum,
    OutieSum,
    ClashingCombination,
    InnieOutieDifference,

    VariantRule,
    OddEven,
    Thermometer,
    KropkiDot,
    XvPair,
    Whispers,
    Renban,
    Arrow,
    LittleKiller,
    Sandwich,
    KnightMove,
    ExtraRegion,
    RulePointing,

    NestedForcingChain,

    // These are off the ladder: see isOnLadder().
    LawOfLeftovers,
    FrankenFish,
    MutantFish,
    MultiColouring,
    AvoidableRectangle,
    SueDeCoq,
    AlsXyWing,
    AlsChain,
    DeathBlossom,
    Medusa,
    GroupedAic,
    GroupedLoop,
    AlsAic,
    AlsLoop,
};

std::span<const Technique> allTechniques();

/// The technique's name in files and on the command line, such as "xy-wing".
std::string_view key(Technique technique);
std::optional<Technique> techniqueFromKey(std::string_view name);

Family family(Technique technique);

/// Whether the technique is one of the chains or forcing chains.
bool isChain(Technique technique);

/// Whether the technique gives candidates two colours. Its links then make a tree, and hold both ways.
bool isColouring(Technique technique);

/// Whether ratings and nextStep() use the technique. The others serve hints, findStep() and forEachStep().
bool isOnLadder(Technique technique);

/// The lowest rating, in tenths, that a step of this technique can have.
int baseRating(Technique technique);

/// The easiest level whose puzzles can need the technique.
Level typicalLevel(Technique technique);

/// The level of a puzzle whose hardest step has `rating`, in tenths.
/// The techniques for cages and other constraints that are rated below a direct hidden triple count as
/// singles.
constexpr Level levelOf(int rating, bool singlesSuffice)
{
    if (singlesSuffice)
        return rating <= 12 ? Level::Beginner : Level::Easy;
    if (rating < 50)
        return rating < 40 ? Level::Medium : Level::Hard;
    return rating < 80 ? Level::Expert : Level::Extreme;
}

} // namespace nonet

#include <nonet/logic/technique.h>

#include "logic/rungs.h"

#include <algorithm>

namespace nonet {
namespace {

struct TechniqueFacts {
    Technique technique;
    std::string_view key;
    Family family;
    int rating;
};

constexpr std::array techniqueTable{
    TechniqueFacts{Technique::LastCell, "last-cell", Family::Singles, 10},
    TechniqueFacts{Technique::HiddenSingle, "hidden-single", Family::Singles, 12},
    TechniqueFacts{Technique::NakedSingle, "naked-single", Family::Singles, 23},
    TechniqueFacts{Technique::DirectPointing, "direct-pointing", Family::Intersections, 17},
    TechniqueFacts{Technique::DirectClaiming, "direct-claiming", Family::Intersections, 19},
    TechniqueFacts{Technique::Pointing, "pointing", Family::Intersections, 26},
    TechniqueFacts{Technique::Claiming, "claiming", Family::Intersections, 28},
    TechniqueFacts{Technique::DirectHiddenPair, "direct-hidden-pair", Family::Subsets, 20},
    TechniqueFacts{Technique::DirectHiddenTriple, "direct-hidden-triple", Family::Subsets, 25},
    TechniqueFacts{Technique::NakedPair, "naked-pair", Family::Subsets, 30},
    TechniqueFacts{Technique::HiddenPair, "hidden-pair", Family::Subsets, 34},
    TechniqueFacts{Technique::NakedTriple, "naked-triple", Family::Subsets, 36},
    TechniqueFacts{Technique::HiddenTriple, "hidden-triple", Family::Subsets, 40},
    TechniqueFacts{Technique::NakedQuad, "naked-quad", Family::Subsets, 50},
    TechniqueFacts{Technique::HiddenQuad, "hidden-quad", Family::Subsets, 54},
    TechniqueFacts{Technique::XWing, "x-wing", Family::Fish, 32},
    TechniqueFacts{Technique::Swordfish, "swordfish", Family::Fish, 38},
    TechniqueFacts{Technique::FinnedXWing, "finned-x-wing", Family::Fish, 43},
    TechniqueFacts{Technique::Jellyfish, "jellyfish", Family::Fish, 52},
    TechniqueFacts{Technique::FinnedSwordfish, "finned-swordfish", Family::Fish, 57},
    TechniqueFacts{Technique::FinnedJellyfish, "finned-jellyfish", Family::Fish, 61},
    TechniqueFacts{Technique::Skyscraper, "skyscraper", Family::SingleDigit, 40},
    TechniqueFacts{Technique::TwoStringKite, "two-string-kite", Family::SingleDigit, 41},
    TechniqueFacts{Technique::TurbotFish, "turbot-fish", Family::SingleDigit, 42},
    TechniqueFacts{Technique::EmptyRectangle, "empty-rectangle", Family::SingleDigit, 43},
    TechniqueFacts{Technique::GroupedTurbotFish, "grouped-turbot-fish", Family::SingleDigit, 43},
    TechniqueFacts{Technique::ThreeStrongLinks, "three-strong-links", Family::SingleDigit, 54},
    TechniqueFacts{Technique::FourStrongLinks, "four-strong-links", Family::SingleDigit, 58},
    TechniqueFacts{Technique::Colouring, "colouring", Family::SingleDigit, 66},
    TechniqueFacts{Technique::XyWing, "xy-wing", Family::Wings, 42},
    TechniqueFacts{Technique::XyzWing, "xyz-wing", Family::Wings, 44},
    TechniqueFacts{Technique::WxyzWing, "wxyz-wing", Family::Wings, 55},
    TechniqueFacts{Technique::VwxyzWing, "vwxyz-wing", Family::Wings, 62},
    TechniqueFacts{Technique::UvwxyzWing, "uvwxyz-wing", Family::Wings, 66},
    TechniqueFacts{Technique::WWing, "w-wing", Family::Wings, 71},
    TechniqueFacts{Technique::UniqueRectangle, "unique-rectangle", Family::Uniqueness, 45},
    TechniqueFacts{Technique::UniqueLoop, "unique-loop", Family::Uniqueness, 46},
    TechniqueFacts{Technique::Bug, "bug", Family::Uniqueness, 56},
    TechniqueFacts{Technique::HiddenRectangle, "hidden-rectangle", Family::Uniqueness, 75},
    TechniqueFacts{Technique::AlignedPairExclusion, "aligned-pair-exclusion", Family::AlmostLockedSets, 62},
    TechniqueFacts{Technique::AlsXz, "als-xz", Family::AlmostLockedSets, 75},
    TechniqueFacts{Technique::XChain, "x-chain", Family::Chains, 66},
    TechniqueFacts{Technique::XyChain, "xy-chain", Family::Chains, 70},
    TechniqueFacts{Technique::Aic, "aic", Family::Chains, 70},
    TechniqueFacts{Technique::ContinuousLoop, "continuous-loop", Family::Chains, 65},
    TechniqueFacts{Technique::Nishio, "nishio", Family::ForcingChains, 75},
    TechniqueFacts{Technique::CellForcingChain, "cell-forcing-chain", Family::ForcingChains, 80},
    TechniqueFacts{Technique::RegionForcingChain, "region-forcing-chain", Family::ForcingChains, 80},
    TechniqueFacts{Technique::DynamicForcingChain, "dynamic-forcing-chain", Family::ForcingChains, 85},
    TechniqueFacts{Technique::CageLastCell, "cage-last-cell", Family::Cages, 11},
    TechniqueFacts{Technique::UniqueCombination, "unique-combination", Family::Cages, 12},
    TechniqueFacts{Technique::Innie, "innie", Family::Cages, 16},
    TechniqueFacts{Technique::Outie, "outie", Family::Cages, 16},
    TechniqueFacts{Technique::CageCombinations, "cage-combinations", Family::Cages, 24},
    TechniqueFacts{Technique::CageLayouts, "cage-layouts", Family::Cages, 25},
    TechniqueFacts{Technique::CagePointing, "cage-pointing", Family::Cages, 27},
    TechniqueFacts{Technique::CageClaiming, "cage-claiming", Family::Cages, 33},
    TechniqueFacts{Technique::InnieSum, "innie-sum", Family::Cages, 37},
    TechniqueFacts{Technique::OutieSum, "outie-sum", Family::Cages, 39},
    TechniqueFacts{Technique::ClashingCombination, "clashing-combination", Family::Cages, 46},
    TechniqueFacts{Technique::InnieOutieDifference, "innie-outie-difference", Family::Cages, 58},
    TechniqueFacts{Technique::VariantRule, "variant-rule", Family::Constraints, 12},
    TechniqueFacts{Technique::OddEven, "odd-even", Family::Constraints, 12},
    TechniqueFacts{Technique::Thermometer, "thermometer", Family::Constraints, 12},
    TechniqueFacts{Technique::KropkiDot, "kropki-dot", Family::Constraints, 12},
    TechniqueFacts{Technique::XvPair, "xv-pair", Family::Constraints, 12},
    TechniqueFacts{Technique::Whispers, "whispers", Family::Constraints, 12},
    TechniqueFacts{Technique::Renban, "renban", Family::Constraints, 12},
    TechniqueFacts{Technique::Arrow, "arrow", Family::Constraints, 12},
    TechniqueFacts{Technique::LittleKiller, "little-killer", Family::Constraints, 12},
    TechniqueFacts{Technique::Sandwich, "sandwich", Family::Constraints, 12},
    TechniqueFacts{Technique::KnightMove, "knight-move", Family::Constraints, 26},
    TechniqueFacts{Technique::ExtraRegion, "extra-region", Family::Constraints, 26},
    TechniqueFacts{Technique::RulePointing, "rule-pointing", Family::Constraints, 27},
    TechniqueFacts{Technique::NestedForcingChain, "nested-forcing-chain", Family::ForcingChains, 95},
    TechniqueFacts{Technique::LawOfLeftovers, "law-of-leftovers", Family::Intersections, 29},
    TechniqueFacts{Technique::FrankenFish, "franken-fish", Family::Fish, 63},
    TechniqueFacts{Technique::MutantFish, "mutant-fish", Family::Fish, 74},
    TechniqueFacts{Technique::MultiColouring, "multi-colouring", Family::SingleDigit, 68},
    TechniqueFacts{Technique::AvoidableRectangle, "avoidable-rectangle", Family::Uniqueness, 47},
    TechniqueFacts{Technique::SueDeCoq, "sue-de-coq", Family::AlmostLockedSets, 65},
    TechniqueFacts{Technique::AlsXyWing, "als-xy-wing", Family::AlmostLockedSets, 76},
    TechniqueFacts{Technique::AlsChain, "als-chain", Family::AlmostLockedSets, 78},
    TechniqueFacts{Technique::DeathBlossom, "death-blossom", Family::AlmostLockedSets, 78},
    TechniqueFacts{Technique::Medusa, "3d-medusa", Family::Chains, 72},
    TechniqueFacts{Technique::GroupedAic, "grouped-aic", Family::Chains, 72},
    TechniqueFacts{Technique::GroupedLoop, "grouped-loop", Family::Chains, 72},
    TechniqueFacts{Technique::AlsAic, "als-aic", Family::Chains, 77},
    TechniqueFacts{Technique::AlsLoop, "als-loop", Family::Chains, 77},
};

constexpr auto techniqueList = [] {
    std::array<Technique, techniqueTable.size()> list{};
    for (std::size_t i = 0; i < list.size(); ++i)
        list[i] = static_cast<Technique>(i);
    return list;
}();

static_assert(std::ranges::equal(techniqueTable, techniqueList, {}, &TechniqueFacts::technique),
              "The table is ordered as the enumeration is");

const TechniqueFacts &factsOf(Technique technique)
{
    return techniqueTable[static_cast<std::size_t>(technique)];
}

} // namespace

std::span<const Technique> allTechniques()
{
    return techniqueList;
}

std::string_view key(Technique technique)
{
    return factsOf(technique).key;
}

std::optional<Technique> techniqueFromKey(std::string_view name)
{
    const auto found = std::ranges::find(techniqueTable, name, &TechniqueFacts::key);
    return found == techniqueTable.end() ? std::nullopt : std::optional(found->technique);
}

Family family(Technique technique)
{
    return factsOf(technique).family;
}

bool isChain(Technique technique)
{
    return family(technique) == Family::Chains || family(technique) == Family::ForcingChains;
}

bool isColouring(Technique technique)
{
    using enum Technique;
    return technique == Colouring || technique == MultiColouring || technique == Medusa;
}

bool isOnLadder(Technique technique)
{
    return technique < Technique::LawOfLeftovers || technique > Technique::AlsLoop;
}

int baseRating(Technique technique)
{
    return factsOf(technique).rating;
}

Level typicalLevel(Technique technique)
{
    return levelOf(baseRating(technique), detail::countsAsSingle(technique, baseRating(technique)));
}

} // namespace nonet

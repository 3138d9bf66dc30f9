#include "logic/finding_order.h"

#include "logic/rule_step.h"
#include "logic/rungs.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// Small patterns come before large ones, and those in one house or in cells of two candidates before those
/// that are spread out. What is not here keeps its place on the ladder.
std::span<const Technique> patternsAsFound()
{
    using enum Technique;
    static constexpr std::array order{DirectPointing,
                                      DirectClaiming,
                                      DirectHiddenPair,
                                      Pointing,
                                      Claiming,
                                      NakedPair,
                                      LawOfLeftovers,
                                      HiddenPair,
                                      NakedTriple,
                                      DirectHiddenTriple,
                                      XWing,
                                      Swordfish,
                                      Skyscraper,
                                      TwoStringKite,
                                      HiddenTriple,
                                      XyWing,
                                      UniqueRectangle,
                                      AvoidableRectangle,
                                      TurbotFish,
                                      XyzWing,
                                      EmptyRectangle,
                                      FinnedXWing,
                                      UniqueLoop,
                                      GroupedTurbotFish,
                                      Bug,
                                      WWing,
                                      NakedQuad,
                                      HiddenRectangle,
                                      Colouring,
                                      ThreeStrongLinks,
                                      HiddenQuad,
                                      Jellyfish,
                                      XyChain,
                                      WxyzWing,
                                      SueDeCoq,
                                      FinnedSwordfish,
                                      FourStrongLinks,
                                      XChain,
                                      ContinuousLoop,
                                      Aic,
                                      VwxyzWing,
                                      FinnedJellyfish,
                                      AlignedPairExclusion,
                                      UvwxyzWing};
    return order;
}

/// Only a technique's plain cases are easy enough to jump the queue.
bool isPlainCase(const Step &step)
{
    constexpr std::size_t mostLinks = 9; // An XY-chain of five cells.
    if (step.technique == Technique::Bug)
        return step.form == Form::OneCell;
    return step.form != Form::Subset && step.links.size() <= mostLinks;
}

/// The scale puts some direct patterns before the naked single, but a learner meets the single first.
/// Likewise, a digit that can be written comes before what a constraint rules out, and that before any
/// pattern.
std::optional<Step> basicStepBefore(Technique technique, const Candidates &board, const TechniqueSet &off)
{
    const auto find = [&](Technique basic) {
        return off.contains(basic) ? std::nullopt : findStep(board, basic);
    };
    if (technique == Technique::UniqueCombination || family(technique) == Family::Constraints) {
        if (auto single = find(Technique::HiddenSingle))
            return single;
    }
    if (auto single = find(Technique::NakedSingle))
        return single;
    if (typicalLevel(technique) <= Level::Easy)
        return std::nullopt;
    if (auto gentler = find(Technique::CageCombinations))
        return gentler;
    const CancelToken never;
    Search search(board, never);
    search.switchOff(off);
    for (const Rung &rung : rungs(board.geometry())) {
        if (!search.best() && family(rung.first) == Family::Constraints && rung.rating <= candidateRuleRating)
            rung.climb(search);
    }
    return std::move(search.best());
}

std::optional<Step> patternBefore(Technique technique, const Candidates &board, Uniqueness uniqueness,
                                  const TechniqueSet &off, const CancelToken &cancel)
{
    const std::span<const Technique> order = patternsAsFound();
    const auto place = std::ranges::find(order, technique);
    if (place == order.end())
        return std::nullopt;
    for (const Technique sooner : std::span(order.begin(), place)) {
        if (off.contains(sooner) || typicalLevel(sooner) > typicalLevel(technique)
            || (family(sooner) == Family::Uniqueness && uniqueness == Uniqueness::Unknown))
            continue;
        if (auto step = findStep(board, sooner, cancel); step && isPlainCase(*step))
            return step;
    }
    return std::nullopt;
}

/// The ladder's step, unless that is a forcing chain and some technique off the ladder would do.
std::optional<Step> plainestStep(const Candidates &board, Uniqueness uniqueness, const TechniqueSet &off,
                                 const CancelToken &cancel)
{
    static const TechniqueSet forcing = TechniqueSet::of(Family::ForcingChains);
    if (auto step = nextStepWithout(board, uniqueness, off | forcing, cancel))
        return step;
    if (board.isBroken())
        return std::nullopt;
    Search search(board, cancel);
    for (const Rung &rung : extraRungs(board.geometry())) {
        if (!off.contains(rung.first) && search.improves(rung.rating) && !search.done()
            && (uniqueness == Uniqueness::Known || family(rung.first) != Family::Uniqueness))
            rung.climb(search);
    }
    return search.best() ? std::move(search.best()) : nextStepWithout(board, uniqueness, off, cancel);
}

} // namespace

std::optional<Step> likeliestStep(const Candidates &board, Uniqueness uniqueness, const TechniqueSet &off,
                                  const CancelToken &cancel)
{
    std::optional<Step> step = plainestStep(board, uniqueness, off, cancel);
    if (!step || family(step->technique) == Family::Singles || step->technique == Technique::CageLastCell
        || (step->argument == Argument::SumLastCell && !usesCandidates(*step)))
        return step;
    if (auto basic = basicStepBefore(step->technique, board, off))
        return basic;
    if (auto pattern = patternBefore(step->technique, board, uniqueness, off, cancel))
        return pattern;
    return step;
}

} // namespace nonet::detail

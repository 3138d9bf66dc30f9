#include <nonet/logic/ladder.h>

#include "logic/nested/nested_chains.h"
#include "logic/rungs.h"

#include <nonet/logic/argument.h>

#include <algorithm>

namespace nonet {
namespace {

std::optional<detail::Rung> extraRungOf(Technique technique, const Geometry &geometry)
{
    const std::vector<detail::Rung> extras = detail::extraRungs(geometry);
    const auto found = std::ranges::find(extras, technique, &detail::Rung::first);
    return found == extras.end() ? std::nullopt : std::optional(*found);
}

void searchTechnique(detail::Search &search, Technique technique)
{
    if (!isOnLadder(technique)) {
        if (const auto rung = extraRungOf(technique, search.geometry); rung && !search.done())
            rung->climb(search);
        return;
    }
    for (const detail::Rung &rung : detail::rungs(search.geometry)) {
        if (rung.finds(technique) && !search.best() && !search.done())
            rung.climb(search);
    }
    if (technique == Technique::NestedForcingChain)
        detail::findNestedChains(search);
}

bool findsOnly(const detail::Rung &rung, const TechniqueSet &techniques)
{
    return techniques.contains(rung.first) && std::ranges::all_of(allTechniques(), [&](Technique technique) {
               return !rung.finds(technique) || techniques.contains(technique);
           });
}

} // namespace

std::optional<Step> nextStep(const Candidates &candidates, Uniqueness uniqueness, const CancelToken &cancel)
{
    return nextStepWithout(candidates, uniqueness, {}, cancel);
}

std::optional<Step> nextStepWithout(const Candidates &candidates, Uniqueness uniqueness,
                                    const TechniqueSet &off, const CancelToken &cancel)
{
    if (candidates.emptyCells().empty() || candidates.isBroken() || cancel.cancelled())
        return std::nullopt;
    detail::Search search(candidates, cancel);
    search.switchOff(off);
    for (const detail::Rung &rung : detail::rungs(candidates.geometry())) {
        if ((uniqueness == Uniqueness::Known || family(rung.first) != Family::Uniqueness)
            && !findsOnly(rung, off))
            rung.climb(search);
        if (search.best() || search.done())
            break;
    }
    // No chain can choose among several solutions, so the long search is spared where there may be several.
    if (!search.best() && uniqueness == Uniqueness::Known && search.wants(Technique::NestedForcingChain))
        detail::findNestedChains(search);
    return std::move(search.best());
}

std::optional<Step> detail::stepOfRungs(const Candidates &candidates, Uniqueness uniqueness,
                                        const CancelToken &cancel)
{
    TechniqueSet off;
    off.insert(Technique::NestedForcingChain);
    return nextStepWithout(candidates, uniqueness, off, cancel);
}

bool appliesTo(Technique technique, const Geometry &geometry)
{
    if (!isOnLadder(technique))
        return extraRungOf(technique, geometry).has_value();
    if (technique == Technique::NestedForcingChain)
        return geometry.hasOnlyHouses();
    const auto isOfKind = [&](const Constraint &each) { return techniqueOfRule(each.kind) == technique; };
    if (technique > Technique::VariantRule && technique < Technique::RulePointing
        && std::ranges::none_of(geometry.constraints(), isOfKind))
        return false;
    return std::ranges::any_of(detail::rungs(geometry),
                               [&](const detail::Rung &rung) { return rung.finds(technique); });
}

std::optional<Step> findStep(const Candidates &candidates, Technique technique, const CancelToken &cancel)
{
    detail::Search search(candidates, cancel, technique);
    searchTechnique(search, technique);
    return std::move(search.best());
}

void forEachStep(const Candidates &candidates, Technique technique,
                 const std::function<bool(const Step &)> &visit, const CancelToken &cancel)
{
    detail::Search search(candidates, cancel, technique, &visit);
    searchTechnique(search, technique);
}

} // namespace nonet

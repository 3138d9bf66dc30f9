#include <nonet/logic/all_steps.h>

#include "logic/techniques/techniques.h"

#include <algorithm>
#include <map>

namespace nonet {
namespace {

int serialOf(Cell cell, Digit digit)
{
    return cell * maxSize + digit;
}

/// The same for steps that place and remove the same candidates.
std::vector<int> conclusionKey(const Step &step)
{
    std::vector<int> key;
    key.reserve(step.placements.size() + step.eliminations.size());
    for (const auto [cell, digit] : step.placements)
        key.push_back(-serialOf(cell, digit));
    for (const auto [cell, digit] : step.eliminations)
        key.push_back(serialOf(cell, digit));
    return key;
}

/// The same for chains that reach one conclusion through the same candidates, in either direction.
std::vector<int> chainKey(const Step &step)
{
    std::vector<int> key;
    for (const Link &link : step.links) {
        for (const Node *node : {&link.from, &link.to}) {
            for (const Cell cell : node->cells)
                key.push_back(serialOf(cell, node->digit));
        }
    }
    std::ranges::sort(key);
    key.erase(std::unique(key.begin(), key.end()), key.end());
    key.push_back(0);
    std::ranges::copy(conclusionKey(step), std::back_inserter(key));
    return key;
}

/// The lower, the sooner a step is listed: of equal ones, that which achieves most.
std::array<int, 4> intricacyOf(const Step &step)
{
    return {step.rating, static_cast<int>(step.links.size()), -static_cast<int>(step.eliminations.size()),
            (step.cells | step.otherCells).count()};
}

std::vector<Step> distinctSteps(const Candidates &board, Technique technique, const CancelToken &cancel)
{
    std::vector<Step> steps;
    std::map<std::vector<int>, std::size_t> placeOf;
    const detail::Search::Visitor keep = [&](const Step &step) {
        const auto [known, isNew] = placeOf.emplace(conclusionKey(step), steps.size());
        if (isNew)
            steps.push_back(step);
        else if (intricacyOf(step) < intricacyOf(steps[known->second]))
            steps[known->second] = step;
        return true;
    };
    if (technique == Technique::DynamicForcingChain) {
        detail::Search search(board, cancel, technique, &keep);
        detail::findDynamicForcingChains(search, false);
    } else if (technique != Technique::NestedForcingChain) {
        forEachStep(board, technique, keep, cancel);
    }
    return steps;
}

/// Moving whole steps about in a sort would cost much code and time.
std::vector<Step> simplestFirst(std::vector<Step> steps)
{
    std::vector<std::pair<std::array<int, 4>, std::size_t>> order;
    order.reserve(steps.size());
    for (const Step &step : steps)
        order.emplace_back(intricacyOf(step), order.size());
    std::ranges::sort(order);
    std::vector<Step> sorted;
    sorted.reserve(steps.size());
    for (const auto &[intricacy, index] : order)
        sorted.push_back(std::move(steps[index]));
    return sorted;
}

} // namespace

StepSurvey::StepSurvey(Candidates board, Uniqueness uniqueness, const TechniqueSet &off)
    : m_board(std::move(board))
{
    if (m_board.emptyCells().empty() || m_board.isBroken())
        return;
    for (const Technique technique : allTechniques()) {
        // As in nextStep(), the longest search is spared where there may be several solutions.
        const bool needsOne =
            family(technique) == Family::Uniqueness || technique == Technique::NestedForcingChain;
        if (!off.contains(technique) && appliesTo(technique, m_board.geometry())
            && (uniqueness == Uniqueness::Known || !needsOne))
            m_techniques.push_back(technique);
    }
    // A pattern comes before the chains of its level, so that it keeps its own name.
    std::ranges::sort(m_techniques, {}, [](Technique technique) {
        const int rating =
            technique == Technique::WWing ? baseRating(Technique::XChain) : baseRating(technique);
        return std::pair(rating, technique);
    });
}

std::vector<Step> StepSurvey::advance(const CancelToken &cancel)
{
    const Technique technique = m_techniques[m_next++];
    std::vector<Step> steps = distinctSteps(m_board, technique, cancel);
    std::erase_if(steps, [this](const Step &step) {
        // Solvers look for three or four strong links among the chains, so they stay there too.
        if (step.links.empty() || isColouring(step.technique) || step.technique == Technique::ThreeStrongLinks
            || step.technique == Technique::FourStrongLinks)
            return false;
        std::vector<int> key = chainKey(step);
        const auto place = std::ranges::lower_bound(m_chains, key);
        if (place != m_chains.end() && *place == key)
            return isChain(step.technique);
        m_chains.insert(place, std::move(key));
        return false;
    });
    if (steps.empty() && !m_foundAny && baseRating(technique) >= baseRating(Technique::DynamicForcingChain)) {
        if (std::optional<Step> step = findStep(m_board, technique, cancel))
            steps.push_back(std::move(*step));
    }
    m_foundAny = m_foundAny || !steps.empty();
    return simplestFirst(std::move(steps));
}

std::vector<Step> allSteps(const Candidates &board, Uniqueness uniqueness, const TechniqueSet &off,
                           const CancelToken &cancel)
{
    std::vector<Step> steps;
    for (StepSurvey survey(board, uniqueness, off); !survey.done() && !cancel.cancelled();)
        std::ranges::move(survey.advance(cancel), std::back_inserter(steps));
    return simplestFirst(std::move(steps));
}

} // namespace nonet

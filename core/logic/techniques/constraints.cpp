// What a constraint's allowed digits and pairs rule out, whatever its kind.

#include "board/rules.h"
#include "logic/techniques/techniques.h"

#include <map>
#include <utility>

namespace nonet::detail {
namespace {

/// Gathers what is ruled out into one step for each constraint.
class RuleSteps
{
public:
    RuleSteps(Search &search, int rating)
        : m_search(search)
        , m_rating(rating)
    {}

    void keep(Cell cell, DigitSet digits, int constraint)
    {
        const DigitSet lost = m_search.board[cell] - digits;
        if (lost.empty())
            return;
        Step &step = m_steps[constraint];
        step.cells.insert(cell);
        eliminate(step, m_search.board, {cell}, lost);
    }

    /// `source` is the cell, if any, whose digits have done the ruling out.
    void offer(const CellSet &source = {})
    {
        for (auto &[constraint, step] : std::exchange(m_steps, {})) {
            step.technique = Technique::VariantRule;
            step.rating = m_rating;
            step.constraint = constraint;
            step.otherCells = source;
            step.otherDigits = source.empty() ? DigitSet() : optionsOf(m_search.board, source.first());
            mark(step, m_search.board, source, step.otherDigits);
            m_search.offer(std::move(step));
        }
    }

private:
    Search &m_search;
    int m_rating;
    std::map<int, Step> m_steps;
};

void followPairsFrom(Search &search, const CellSet &cells, int rating)
{
    RuleSteps steps(search, rating);
    for (const Cell cell : cells) {
        for (const Pair &pair : search.geometry.rules().pairsOf(cell))
            steps.keep(pair.other, pair.partnersOf(optionsOf(search.board, cell)), pair.constraint);
        steps.offer({cell});
    }
}

} // namespace

void findRulesOfDigits(Search &search, int rating)
{
    const Rules &rules = search.geometry.rules();
    // A written digit says more than the constraint alone, and often all of it.
    followPairsFrom(search, rules.limitedCells() - search.board.emptyCells(), rating);
    RuleSteps steps(search, rating);
    for (const Cell cell : rules.limitedCells()) {
        for (const Allowed &limit : rules.allowed(cell))
            steps.keep(cell, limit.digits, limit.constraint);
    }
    steps.offer();
}

void findRulesOfCandidates(Search &search, int rating)
{
    followPairsFrom(search, search.geometry.rules().limitedCells() & search.board.emptyCells(), rating);
}

} // namespace nonet::detail

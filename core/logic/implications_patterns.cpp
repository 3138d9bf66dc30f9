// What patterns, sums and other rules make of the candidates that a supposition has ruled out.

#include "logic/implications.h"

#include "board/rules.h"
#include "logic/open_cage.h"
#include "logic/rule_narrowing.h"
#include "logic/rule_step.h"
#include "logic/techniques/techniques.h"

namespace nonet::detail {

bool Implications::followPatterns()
{
    Candidates board = m_board;
    CellSet changed;
    for (std::size_t index = 0; index < m_claims.size(); ++index) {
        if (affirms(m_claims[index]))
            continue;
        const Candidate lost = m_graph[candidateOf(m_claims[index])];
        board.remove(lost);
        if (index >= m_claimsNarrowed)
            changed.insert(lost.cell);
    }
    const std::size_t known = m_claimsNarrowed = m_claims.size();
    followNarrowings(board, changed);
    if (m_claims.size() > known)
        return true;
    const Search::Visitor use = [&](const Step &step) {
        usePattern(step, board);
        return true;
    };
    const CancelToken never;
    Search search(board, never, std::nullopt, &use);
    findIntersections(search, Technique::Pointing);
    findIntersections(search, Technique::Claiming);
    if (!board.geometry().rules().houses().empty())
        findIntersections(search, Technique::ExtraRegion);
    if (m_claims.size() == known) {
        findHiddenSubsets(search, Technique::HiddenPair, 2);
        findNakedSubsets(search, Technique::NakedPair, 2);
        findFish(search, Technique::XWing, 2);
    }
    // The classic scale has no such patterns inside its chains.
    if (m_claims.size() == known && !board.geometry().constraints().empty()) {
        findSeenPlaces(search, 0);
        findHiddenSubsets(search, Technique::HiddenTriple, 3);
        findNakedSubsets(search, Technique::NakedTriple, 3);
        findStrongLinks(search, 2, false);
        findStrongLinks(search, 2, true);
        findXyWings(search);
        findStrongLinks(search, 3, false);
    }
    return m_claims.size() > known;
}

void Implications::usePattern(const Step &step, const Candidates &board)
{
    // The pattern rests on the absence of the candidates that would spoil it.
    Step spoilers;
    if (step.technique == Technique::XyWing) {
        for (const Cell cell : step.cells | step.otherCells)
            eliminate(spoilers, m_board, {cell}, m_board[cell] - board[cell]);
        conclude({step.technique, board.geometry().rowOf(step.cells.first()).index, {}},
                 spoilers.eliminations, step.eliminations);
        return;
    }
    if (step.technique == Technique::NakedPair || step.technique == Technique::NakedTriple) {
        eliminate(spoilers, m_board, step.cells, m_board.geometry().digits() - step.digits);
    } else {
        for (const int house : step.houses)
            eliminate(spoilers, m_board, m_board.geometry().houses()[house].cellSet - step.cells,
                      step.digits);
    }
    conclude({step.technique, step.houses.front(), {}, noConstraint, step.cells, step.digits},
             spoilers.eliminations, step.eliminations);
}

void Implications::followNarrowings(const Candidates &board, const CellSet &changed)
{
    const Rules &rules = board.geometry().rules();
    for (int sum = 0; sum < std::ssize(rules.sums()); ++sum) {
        if (rules.sums()[sum].cells.intersects(changed))
            followSum(board, sum);
    }
    for (const Cell cell : changed &rules.limitedCells()) {
        for (const Pair &pair : rules.pairsOf(cell)) {
            const DigitSet left = partnersBeside(board.geometry(), cell, pair, board[cell]);
            if (!left.containsAll(board[pair.other]))
                keepOnly(board, pair.constraint, {cell}, std::array{pair.other}, std::array{left});
        }
    }
    std::vector<DigitSet> left;
    std::vector<Cell> cells;
    const auto follow = [&](const auto &rule) {
        CellSet all;
        for (const Cell cell : cells)
            all.insert(cell);
        if (!all.intersects(changed) || m_contradiction)
            return;
        if (!narrowBy(rule, board, left))
            left.assign(cells.size(), {});
        keepOnly(board, rule.constraint, all, cells, left);
    };
    for (const Equation &equation : rules.equations()) {
        cells.clear();
        for (const Term &term : equation.terms)
            cells.push_back(term.cell);
        follow(equation);
    }
    for (const Relation &relation : rules.relations()) {
        cells = relation.cells;
        follow(relation);
    }
}

void Implications::keepOnly(const Candidates &board, int constraint, const CellSet &sources,
                            std::span<const Cell> cells, std::span<const DigitSet> left)
{
    Step unused;
    for (std::size_t place = 0; place < cells.size(); ++place)
        eliminate(unused, board, {cells[place]}, board[cells[place]] - left[place]);
    if (unused.eliminations.empty())
        return;
    Step lost;
    for (const Cell cell : sources)
        eliminate(lost, m_board, {cell}, m_board[cell] - board[cell]);
    conclude({Technique::VariantRule, noHouse, {}, constraint}, lost.eliminations, unused.eliminations);
}

/// Where no layout is left at all, every candidate goes, which is a contradiction.
void Implications::followSum(const Candidates &board, int index)
{
    const Rules &rules = board.geometry().rules();
    const Cage &cage = rules.sums()[index];
    Step lost;
    for (const Cell cell : cage.cells)
        eliminate(lost, m_board, {cell}, m_board[cell] - board[cell]);
    if (lost.eliminations.empty())
        return;
    const OpenCage open(board, cage);
    const DigitsInOrder used = open.usedCandidates();
    Step unused;
    int place = 0;
    for (const Cell cell : open.cells)
        eliminate(unused, board, {cell}, board[cell] - used[place++]);
    conclude({Technique::CageLayouts, noHouse, {}, rules.constraintOfSum(index)}, lost.eliminations,
             unused.eliminations);
}

void Implications::conclude(Pattern pattern, std::span<const Candidate> spoilers,
                            std::span<const Candidate> victims)
{
    if (spoilers.empty() || victims.empty())
        return;
    Claim deepest = claimOf(m_graph.numberOf(spoilers.front()), false);
    for (const Candidate spoiler : spoilers) {
        const Claim premise = claimOf(m_graph.numberOf(spoiler), false);
        pattern.premises.push_back(premise);
        deepest = depth(premise) > depth(deepest) ? premise : deepest;
    }
    for (const Candidate victim : victims)
        reach(claimOf(m_graph.numberOf(victim), false), deepest, ~static_cast<int>(m_patterns.size()));
    m_patterns.push_back(std::move(pattern));
}

} // namespace nonet::detail

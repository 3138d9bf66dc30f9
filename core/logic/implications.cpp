#include "logic/implications.h"

#include "board/rules.h"
#include "logic/open_cage.h"
#include "logic/rule_narrowing.h"
#include "logic/rule_step.h"
#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {

Implications::Implications(const Candidates &board, const LinkGraph &graph, Reasoning reasoning,
                           Claim supposition)
    : m_board(board)
    , m_graph(graph)
    , m_reasoning(reasoning)
    , m_reasons(2 * graph.size())
    , m_lost(graph.groupCount())
{
    m_claims.reserve(graph.size() + 1);
    reach(supposition, supposition, 0);
    propagate();
}

void Implications::propagate()
{
    // A truth is followed at once, so that its eliminations queue up behind the older ones.
    std::size_t nextTrue = 0;
    std::size_t nextFalse = 0;
    while (!m_contradiction) {
        if (nextTrue < m_claims.size()) {
            if (const Claim claim = m_claims[nextTrue++]; affirms(claim))
                followTruth(claim);
        } else if (nextFalse < m_claims.size()) {
            if (const Claim claim = m_claims[nextFalse++]; !affirms(claim))
                followFalsehood(claim);
        } else if (m_reasoning != Reasoning::WithPatterns || !followPatterns()) {
            return;
        }
    }
}

void Implications::reach(Claim claim, Claim cause, int group)
{
    if (reaches(claim) || m_contradiction)
        return;
    m_reasons[claim] = {static_cast<std::int16_t>(cause), static_cast<std::int16_t>(group),
                        static_cast<std::int16_t>(depth(cause) + 1)};
    m_claims.push_back(claim);
    if (reaches(claimOf(candidateOf(claim), !affirms(claim))))
        m_contradiction = candidateOf(claim);
}

std::span<const int> Implications::groupsOf(Claim claim) const
{
    return m_graph.groupsOf(candidateOf(claim)).subspan(m_reasoning == Reasoning::OneDigit ? 1 : 0);
}

void Implications::followTruth(Claim claim)
{
    for (const int group : groupsOf(claim)) {
        for (const int member : m_graph.members(group)) {
            if (member != candidateOf(claim))
                reach(claimOf(member, false), claim, group);
        }
    }
    followRules(claim);
}

void Implications::followRules(Claim claim)
{
    const Candidate on = m_graph[candidateOf(claim)];
    const Rules &rules = m_board.geometry().rules();
    const auto exclude = [&](Cell other, DigitSet digits, int constraint) {
        for (const Digit digit : m_board[other] & digits)
            reach(claimOf(m_graph.numberOf({other, digit}), false), claim, m_graph.groupCount() + constraint);
    };
    for (const int group : rules.groupsOf(on.cell)) {
        for (const Cell mate : (rules.groups()[group].cells & m_board.cellsWith(on.digit)) - CellSet{on.cell})
            exclude(mate, {on.digit}, rules.groups()[group].constraint);
    }
    if (m_reasoning == Reasoning::OneDigit)
        return;
    for (const Pair &pair : rules.pairsOf(on.cell))
        exclude(pair.other, m_board[pair.other] - pair.partners[on.digit - 1], pair.constraint);
}

void Implications::followFalsehood(Claim claim)
{
    m_reasons[claim].followed = true;
    for (const int group : groupsOf(claim)) {
        const auto members = m_graph.members(group);
        if (++m_lost[group] + 1U != members.size()
            || (m_reasoning == Reasoning::Static && members.size() > 2))
            continue;
        // The one left may be known false already and still be in the queue, which is a contradiction.
        int left = members.front();
        for (const int member : members) {
            if (!m_reasons[claimOf(member, false)].followed)
                left = member;
        }
        reach(claimOf(left, true), claim, group);
    }
}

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

void Implications::collectProof(Claim claim, std::vector<char> &seen, std::vector<Claim> &proof) const
{
    if (seen[claim] != 0)
        return;
    seen[claim] = 1;
    const Reason &reason = m_reasons[claim];
    if (reason.group < 0) {
        for (const Claim premise : m_patterns[~reason.group].premises)
            collectProof(premise, seen, proof);
    } else if (affirms(claim) && reason.cause != claim) {
        for (const int member : m_graph.members(reason.group)) {
            if (member != candidateOf(claim) && member != candidateOf(reason.cause))
                collectProof(claimOf(member, false), seen, proof);
        }
    }
    collectProof(reason.cause, seen, proof);
    proof.push_back(claim);
}

int Implications::proofSize(Claim claim) const
{
    if (m_reasoning == Reasoning::Static)
        return depth(claim);
    std::vector<char> seen(m_reasons.size());
    std::vector<Claim> proof;
    proof.reserve(m_claims.size());
    collectProof(claim, seen, proof);
    return static_cast<int>(proof.size());
}

void Implications::dropIdlePremises(Claim claim)
{
    Reason &reason = m_reasons[claim];
    Pattern pattern = m_patterns[~reason.group];
    std::vector<Claim> &premises = pattern.premises;
    std::ranges::stable_sort(premises, {}, [this](Claim premise) { return depth(premise); });
    // The deepest go first, since they bring the most with them.
    for (auto tried = std::ssize(premises) - 1; tried >= 0 && premises.size() > 1; --tried) {
        Candidates board = m_board;
        for (const Claim premise : premises) {
            if (premise != premises[tried])
                board.remove(m_graph[candidateOf(premise)]);
        }
        if (rulesOut(pattern.constraint, board, m_graph[candidateOf(claim)]))
            premises.erase(premises.begin() + tried);
    }
    reason.cause = static_cast<std::int16_t>(premises.back());
    reason.group = static_cast<std::int16_t>(~static_cast<int>(m_patterns.size()));
    m_patterns.push_back(std::move(pattern));
}

void Implications::addProof(Step &step, std::initializer_list<Claim> goals, int branch) const
{
    const auto restsOnRule = [this](int group) {
        return group < 0 && ~group < std::ssize(m_patterns)
               && m_patterns[~group].technique == Technique::VariantRule;
    };
    // A rule was given all that its cells had lost, and mostly needs little of it.
    Implications lean = *this;
    while (true) {
        std::vector<char> seen(m_reasons.size());
        std::vector<Claim> proof;
        for (const Claim goal : goals)
            lean.collectProof(goal, seen, proof);
        const auto loose = std::find_if(proof.rbegin(), proof.rend(), [&](Claim claim) {
            return restsOnRule(lean.m_reasons[claim].group);
        });
        if (loose == proof.rend()) {
            lean.addLinks(step, proof, branch);
            return;
        }
        lean.dropIdlePremises(*loose);
    }
}

void Implications::addLinks(Step &step, std::span<const Claim> proof, int branch) const
{
    const auto nodeOf = [&](Claim claim) { return m_graph.node(candidateOf(claim), affirms(claim)); };
    for (const Claim claim : proof) {
        const Reason &reason = m_reasons[claim];
        if (reason.cause == claim)
            continue;
        Link link{.from = nodeOf(reason.cause), .to = nodeOf(claim), .branch = branch};
        if (reason.group < 0) {
            const Pattern &pattern = m_patterns[~reason.group];
            link.house = pattern.house;
            link.pattern = pattern.technique;
            link.constraint = pattern.constraint;
            link.patternCells = pattern.cells;
            link.patternDigits = pattern.digits;
            for (const Claim premise : pattern.premises) {
                if (premise != reason.cause)
                    link.premises.push_back(nodeOf(premise));
            }
        } else if (reason.group >= m_graph.groupCount()) {
            link.constraint = reason.group - m_graph.groupCount();
        } else {
            link.house = m_graph.houseOf(reason.group);
            for (const int member : m_graph.members(reason.group)) {
                if (affirms(claim) && member != candidateOf(claim) && member != candidateOf(reason.cause))
                    link.premises.push_back(m_graph.node(member, false));
            }
        }
        link.needsEarlier = !link.premises.empty();
        step.links.push_back(link);
    }
}

} // namespace nonet::detail

#pragma once

#include <nonet/logic/outline.h>

#include <algorithm>
#include <string>

/// A checker of outlines that shares no code with the finders.
namespace nonet::test {

inline Candidate candidateIn(const Node &node)
{
    return {node.cells.first(), node.digit};
}

inline Node nodeFor(Candidate candidate, bool holds)
{
    return {{candidate.cell}, candidate.digit, holds};
}

/// Whether the pattern that the link names stands on `board`, and rules out the link's end.
inline bool patternHolds(const Link &link, const Candidates &board)
{
    const Geometry &geometry = board.geometry();
    const House &house = geometry.houses()[link.house];
    const Candidate victim = candidateIn(link.to);
    const CellSet &cells = link.patternCells;
    const DigitSet digits = link.patternDigits;
    const auto confines = [&](const House &where) {
        bool confined = true;
        for (const Digit digit : digits)
            confined = confined && cells.containsAll(board.cellsWith(digit, where));
        return confined;
    };
    const bool seesAll = digits.contains(victim.digit) && geometry.peerSet(victim.cell).containsAll(cells);
    const bool isPair = cells.count() == 2 && digits.count() == 2 && house.cellSet.containsAll(cells);
    if (link.pattern == Technique::NakedPair)
        return isPair && digits.containsAll(board.digitsIn(cells)) && seesAll;
    if (link.pattern == Technique::HiddenPair)
        return isPair && confines(house) && cells.contains(victim.cell) && !digits.contains(victim.digit);
    if (link.pattern != Technique::XWing)
        return digits.isSingle() && confines(house) && seesAll;
    const bool inRows = house.kind == HouseKind::Row;
    const auto isBase = [&](const House &line) {
        return (line.cellSet & cells).count() == 2 && confines(line);
    };
    const auto isCover = [&](const House &line) { return (line.cellSet & cells).count() == 2; };
    const auto isSeen = [&](const House &line) {
        return isCover(line) && geometry.peerSet(victim.cell).containsAll(line.cellSet & cells);
    };
    const auto covers = inRows ? geometry.columns() : geometry.rows();
    return digits == DigitSet::of(victim.digit) && cells.count() == 4
           && std::ranges::count_if(inRows ? geometry.rows() : geometry.columns(), isBase) == 2
           && std::ranges::count_if(covers, isCover) == 2 && std::ranges::any_of(covers, isSeen);
}

/// Whether the link's end follows from the board and what is `known`. A variant's own rules are taken on
/// trust.
inline bool followsFrom(const Link &link, Candidates board, const std::vector<Node> &known)
{
    const auto isKnown = [&](const Node &node) { return std::ranges::count(known, node) > 0; };
    if (!isKnown(link.from) || !std::ranges::all_of(link.premises, isKnown))
        return false;
    if (link.constraint != noConstraint)
        return true;
    const Candidate from = candidateIn(link.from);
    const Candidate to = candidateIn(link.to);
    if (link.from.holds) {
        if (link.house == noHouse)
            return !link.to.holds && from.cell == to.cell && from.digit != to.digit;
        return !link.to.holds && from.cell != to.cell && from.digit == to.digit
               && board.geometry().houses()[link.house].cellSet.containsAll({from.cell, to.cell});
    }
    board.remove(from);
    for (const Node &premise : link.premises) {
        if (!premise.holds)
            board.remove(candidateIn(premise));
    }
    if (link.pattern)
        return !link.to.holds && patternHolds(link, board);
    return link.to.holds
           && (link.house == noHouse
                   ? board[to.cell] == DigitSet::of(to.digit)
                   : board.cellsWith(to.digit, board.geometry().houses()[link.house]) == CellSet{to.cell});
}

/// Whether the lemma comes to its conclusions from its premises alone. `outer` is its case's supposition.
inline bool lemmaFollows(const Lemma &lemma, const Candidates &board, const Node &outer)
{
    std::vector<Node> known;
    known.reserve(lemma.premises.size() + lemma.links.size());
    for (const Premise &premise : lemma.premises)
        known.push_back(premise.statement);
    for (const Link &link : lemma.links) {
        if (!followsFrom(link, board, known))
            return false;
        known.push_back(link.to);
    }
    const auto isKnown = [&](const Node &node) { return std::ranges::count(known, node) > 0; };
    if (!lemma.contradiction)
        return !lemma.conclusions.empty() && std::ranges::all_of(lemma.conclusions, isKnown);
    const Node supposed = lemma.inner.value_or(outer);
    return isKnown(nodeFor(*lemma.contradiction, true)) && isKnown(nodeFor(*lemma.contradiction, false))
           && lemma.conclusions == std::vector{nodeFor(candidateIn(supposed), !supposed.holds)};
}

/// Whether each premise is supposed, or concluded earlier under no supposition that the lemma lacks.
inline bool premisesAreEarned(std::span<const Lemma> lemmas, int index, const Node &outer)
{
    const Lemma &lemma = lemmas[index];
    return std::ranges::all_of(lemma.premises, [&](const Premise &premise) {
        if (!premise.lemma)
            return premise.statement == outer || premise.statement == lemma.inner;
        const Lemma &source = lemmas[*premise.lemma];
        return *premise.lemma < index && source.branch == lemma.branch
               && std::ranges::count(source.conclusions, premise.statement) > 0
               && (!source.inner || source.contradiction || source.inner == lemma.inner);
    });
}

/// What is wrong with the outline as a proof of the step; empty if nothing.
inline std::string flawIn(std::span<const Lemma> lemmas, const Step &step, const Candidates &board)
{
    const bool places = !step.placements.empty();
    const Candidate goal = (places ? step.placements : step.eliminations).front();
    std::vector<Node> cases{nodeFor(goal, !places)};
    if (step.form == Form::Cases) {
        cases.clear();
        const Digit digit = step.otherDigits.first();
        const Cell cell = step.otherCells.first();
        for (const Digit each : step.houses.empty() ? board[cell] : DigitSet())
            cases.push_back(nodeFor({cell, each}, true));
        for (const int house : step.houses) {
            for (const Cell each : board.cellsWith(digit, board.geometry().houses()[house]))
                cases.push_back(nodeFor({each, digit}, true));
        }
    }
    std::size_t closed = 0;
    for (int index = 0; index < std::ssize(lemmas); ++index) {
        const Lemma &lemma = lemmas[index];
        if (!lemmaFollows(lemma, board, cases.at(lemma.branch)))
            return "lemma " + std::to_string(index + 1) + " does not follow";
        if (!premisesAreEarned(lemmas, index, cases.at(lemma.branch)))
            return "lemma " + std::to_string(index + 1) + " has an unproved premise";
        const bool isLast = index + 1 == std::ssize(lemmas) || lemmas[index + 1].branch != lemma.branch;
        closed += isLast && !lemma.inner && lemma.conclusions == std::vector{nodeFor(goal, places)} ? 1 : 0;
    }
    return closed == cases.size() ? "" : "a case does not reach the conclusion";
}

} // namespace nonet::test

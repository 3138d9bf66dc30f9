#include "game/link_judge.h"

#include "board/combinations.h"
#include "board/rules.h"

namespace nonet::detail {
namespace {

/// The cells that share a sum, a pair, an equation or a relation with `cell`.
CellSet cellsRuledWith(const Rules &rules, Cell cell)
{
    CellSet cells = rules.matesOf(cell);
    for (const Pair &pair : rules.pairsOf(cell))
        cells.insert(pair.other);
    for (const int equation : rules.equationsOf(cell)) {
        for (const Term &term : rules.equations()[equation].terms)
            cells.insert(term.cell);
    }
    for (const int relation : rules.relationsOf(cell)) {
        for (const Cell other : rules.relations()[relation].cells)
            cells.insert(other);
    }
    return cells - CellSet{cell};
}

} // namespace

std::optional<FaultyLink> LinkJudge::faultOf(const DrawnLink &link)
{
    for (const CellDigits &end : {link.from, link.to}) {
        if (const CellSet lacking = end.cells - m_board.cellsWith(end.digits.first()); !lacking.empty())
            return FaultyLink{link, LinkFlaw::NoCandidate, {lacking, end.digits}};
    }
    if (link.strong)
        return rulesNeedAnEnd(link) ? std::nullopt : faultOfStrong(link);
    return isWeak(link.from, link.to) ? std::nullopt : std::optional(FaultyLink{link, LinkFlaw::BothCanHold});
}

bool LinkJudge::isWeak(const CellDigits &one, const CellDigits &other)
{
    const auto excludes = [this](const CellDigits &first, const CellDigits &second) {
        return excludedBy(first)[second.digits.first() - 1].containsAll(second.cells);
    };
    return excludes(one, other) || excludes(other, one);
}

CandidateSet LinkJudge::excludedBy(const CellDigits &spot)
{
    CandidateSet common = excludedBy(Candidate{spot.cells.first(), spot.digits.first()});
    for (const Cell cell : spot.cells) {
        const CandidateSet &own = excludedBy(Candidate{cell, spot.digits.first()});
        for (int index = 0; index < maxSize; ++index)
            common[index] &= own[index];
    }
    return common;
}

const CandidateSet &LinkJudge::excludedBy(Candidate candidate)
{
    const auto [entry, isNew] = m_excluded.try_emplace(candidate);
    CandidateSet &excluded = entry->second;
    if (!isNew)
        return excluded;
    const auto [cell, digit] = candidate;
    for (const Digit other : m_board[cell] - DigitSet{digit})
        excluded[other - 1].insert(cell);
    excluded[digit - 1] = m_board.cellsWith(digit) & m_board.geometry().peerSet(cell);

    const Rules &rules = m_board.geometry().rules();
    Grid supposed = m_board.digits();
    supposed.set(cell, digit);
    for (const Cell other : cellsRuledWith(rules, cell) & m_board.emptyCells()) {
        // What the rules forbid anyway owes nothing to the chain.
        const DigitSet unfit = rules.unfit(supposed, other) - rules.unfit(m_board.digits(), other);
        for (const Digit lost : unfit &m_board[other])
            excluded[lost - 1].insert(other);
    }
    return excluded;
}

std::optional<FaultyLink> LinkJudge::faultOfStrong(const DrawnLink &link) const
{
    const CellSet cells = link.from.cells | link.to.cells;
    const DigitSet digits = link.from.digits | link.to.digits;
    if (cells.count() == 1) {
        const DigitSet others = m_board[cells.first()] - digits;
        return others.empty() ? std::nullopt
                              : std::optional(FaultyLink{link, LinkFlaw::AnotherDigit, {cells, others}});
    }
    FaultyLink fault{link, LinkFlaw::BothCanFail};
    for (const int index : m_board.geometry().housesOf(cells.first())) {
        const House &house = m_board.geometry().houses()[index];
        if (!house.cellSet.containsAll(cells))
            continue;
        const CellSet others = m_board.cellsWith(digits.first(), house) - cells;
        if (digits.isSingle() ? others.empty() : locksASet(link, house))
            return std::nullopt;
        if (digits.isSingle() && (fault.house == noHouse || others.count() < fault.witness.cells.count()))
            fault = {link, LinkFlaw::AnotherPlace, {others, digits}, index};
    }
    return fault;
}

/// Whether the ends are all the places of two digits in an almost locked set: without them, its cells would
/// have too few digits to go round.
bool LinkJudge::locksASet(const DrawnLink &link, const House &house) const
{
    const DigitSet digits = link.from.digits | link.to.digits;
    DigitsInOrder options{};
    int count = 0;
    for (const Cell cell : house.cellSet & m_board.emptyCells()) {
        DigitSet left = m_board[cell];
        for (const CellDigits &end : {link.from, link.to})
            left -= end.cells.contains(cell) ? end.digits : DigitSet();
        if (!left.intersects(digits))
            options[count++] = left;
    }
    return !DigitMatching(options).fill(count, m_board.geometry().digits());
}

bool LinkJudge::rulesNeedAnEnd(const DrawnLink &link) const
{
    if (m_board.geometry().hasOnlyHouses())
        return false;
    Candidates without = m_board;
    for (const CellDigits &end : {link.from, link.to}) {
        for (const Cell cell : end.cells)
            without.remove({cell, end.digits.first()});
    }
    return without.isBroken();
}

} // namespace nonet::detail

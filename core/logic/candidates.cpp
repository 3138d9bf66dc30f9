#include <nonet/logic/candidates.h>

#include "board/rules.h"
#include "logic/open_cage.h"
#include "logic/rule_narrowing.h"
#include "logic/search.h"

#include <algorithm>

namespace nonet {
namespace {

bool canReachSum(const Candidates &board, const Cage &cage)
{
    const detail::OpenCage open(board, cage);
    return open.written.count() + open.size == cage.cells.count()
           && detail::anyCombination(open.size, open.sum, open.candidates,
                                     [&](DigitSet combination) { return open.fits(combination); });
}

bool canMeetLimits(const Candidates &board, Cell cell)
{
    const detail::Rules &rules = board.geometry().rules();
    const DigitSet own = detail::optionsOf(board, cell);
    return std::ranges::all_of(rules.allowed(cell),
                               [&](const detail::Allowed &limit) { return limit.digits.intersects(own); })
           && std::ranges::all_of(rules.pairsOf(cell), [&](const detail::Pair &pair) {
                  return pair.partnersOf(own).intersects(detail::optionsOf(board, pair.other));
              });
}

} // namespace

Candidates::Candidates(const Grid &digits)
    : m_digits(digits)
{
    const Geometry &shape = geometry();
    std::array<CellSet, maxSize> blocked{};
    for (Cell cell = 0; cell < shape.cellCount(); ++cell) {
        if (digits[cell] == 0)
            m_empty.insert(cell);
        else
            blocked[digits[cell] - 1] |= shape.peerSet(cell);
    }
    for (const Digit digit : shape.digits()) {
        m_byDigit[digit - 1] = m_empty - blocked[digit - 1];
        for (const Cell cell : cellsWith(digit))
            m_byCell[cell].insert(digit);
    }
    m_notGiven = m_empty;
}

Candidates::Candidates(const Grid &digits, const CellSet &givens)
    : Candidates(digits)
{
    m_notGiven |= geometry().cells() - givens;
}

DigitSet Candidates::digitsIn(const CellSet &cells) const
{
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= m_byCell[cell];
    return digits;
}

void Candidates::place(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    for (const Digit other : m_byCell[cell])
        m_byDigit[other - 1].erase(cell);
    for (const Cell peer : geometry().peers(cell))
        m_byCell[peer].erase(digit);
    m_byDigit[digit - 1] -= geometry().peerSet(cell);
    m_byCell[cell] = {};
    m_empty.erase(cell);
    m_digits.set(cell, digit);
}

bool Candidates::isBroken() const
{
    for (const House &house : geometry().houses()) {
        DigitSet possible;
        for (const Cell cell : house.cells) {
            const DigitSet here = m_byCell[cell] | DigitSet::of(m_digits[cell]);
            if (here.empty())
                return true;
            possible |= here;
        }
        if (possible != geometry().digits())
            return true;
    }
    const detail::Rules &rules = geometry().rules();
    for (const Cell cell : rules.limitedCells()) {
        if (!canMeetLimits(*this, cell))
            return true;
    }
    std::vector<DigitSet> options;
    for (const detail::Equation &equation : rules.equations()) {
        if (!detail::narrowBy(equation, *this, options))
            return true;
    }
    for (const detail::Relation &relation : rules.relations()) {
        if (!detail::narrowBy(relation, *this, options))
            return true;
    }
    return !std::ranges::all_of(rules.sums(), [this](const Cage &sum) { return canReachSum(*this, sum); });
}

} // namespace nonet

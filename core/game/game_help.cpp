// What a game tells the player about their digits.

#include <nonet/game/game.h>

#include "board/rules.h"

#include <nonet/game/stored_solution.h>

#include <algorithm>

namespace nonet {
namespace {

bool hasEveryDigitEqually(const std::optional<Grid> &solution)
{
    if (!solution)
        return false;
    for (const Digit digit : solution->geometry().digits()) {
        if (std::ranges::count(solution->bytes(), digit) != solution->geometry().size())
            return false;
    }
    return true;
}

} // namespace

bool Game::isWon() const
{
    const std::optional<Grid> solution = storedSolution(givens());
    if (geometry().hasUnreadRules())
        return solution && m_digits.contains(*solution);
    return m_digits.isSolved() && (!solution || m_digits.contains(*solution));
}

int Game::remaining(Digit digit) const
{
    if (geometry().hasUnreadRules() && !hasEveryDigitEqually(storedSolution(givens())))
        return -1;
    return std::max(0, geometry().size() - static_cast<int>(std::ranges::count(m_digits.bytes(), digit)));
}

bool Game::counts(Cell cell, HelpMode help) const
{
    return help == HelpMode::All || (help == HelpMode::FixedOnly && isGiven(cell));
}

DigitSet Game::discouraged(Cell cell, HelpMode help) const
{
    DigitSet digits = unfit(cell, help);
    for (const Cell peer : certainPeers(givens(), cell)) {
        if (counts(peer, help))
            digits.insert(m_digits[peer]);
    }
    return digits;
}

DigitSet Game::unfit(Cell cell, HelpMode help) const
{
    return help == HelpMode::None ? DigitSet() : geometry().rules().unfit(digitsFor(help), cell);
}

const Constraint *Game::brokenBy(Cell cell, HelpMode help) const
{
    const Digit digit = m_marks[cell].digit;
    if (digit == 0 || !unfit(cell, help).contains(digit))
        return nullptr;
    int index = 0;
    while (!geometry().rules().unfit(digitsFor(help), cell, index).contains(digit))
        ++index;
    return &geometry().constraints()[index];
}

CellSet Game::repeatedBy(Cell cell, HelpMode help) const
{
    CellSet repeated;
    if (m_marks[cell].digit == 0)
        return repeated;
    for (const Cell peer : certainPeers(givens(), cell)) {
        if (counts(peer, help) && m_digits[peer] == m_digits[cell])
            repeated.insert(peer);
    }
    return repeated;
}

} // namespace nonet

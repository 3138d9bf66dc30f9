// The notes of a game, the player's own and the automatic ones.

#include <nonet/game/game.h>

#include "board/rules.h"

#include <nonet/game/stored_solution.h>

namespace nonet {
namespace {

/// What the other cells' digits and the constraints leave for `cell`, whether or not it is filled.
DigitSet allowedIn(const Grid &givens, const Grid &digits, Cell cell)
{
    DigitSet allowed = digits.geometry().digits() - digits.geometry().rules().unfit(digits, cell);
    for (const Cell peer : certainPeers(givens, cell))
        allowed.erase(digits[peer]);
    return allowed;
}

} // namespace

DigitSet Game::shownNotes(Cell cell) const
{
    const DigitSet own = m_marks[cell].notes;
    if (!m_autoNotes)
        return own;
    return allowedIn(givens(), m_digits, cell) & (own.empty() ? geometry().digits() : own);
}

/// For each cell, the digits that left its notes, or were left out of them, while the board allowed them.
/// The moves tell, so a save needs nothing more.
std::vector<DigitSet> Game::eliminations(FirstNote firstNote) const
{
    std::vector<DigitSet> eliminated(m_marks.size());
    Grid digits = m_start.digits();
    const auto record = [&](Cell cell, DigitSet before, DigitSet after) {
        const DigitSet gone = (before.empty() ? geometry().digits() : before) - after;
        if (after.empty() || (firstNote == FirstNote::IsReminder && before.empty() && after.count() == 1))
            eliminated[cell] = {};
        else if (after != before)
            eliminated[cell] = (eliminated[cell] - after) | (gone & allowedIn(givens(), digits, cell));
    };
    for (const Cell cell : geometry().cells())
        record(cell, {}, m_start.notes[cell]);
    for (const Move &move : history().first(m_movesMade)) {
        for (const Change &change : move.changes) {
            if (!isGiven(change.cell))
                digits.set(change.cell, change.after.digit);
        }
        for (const Change &change : move.changes)
            record(change.cell, change.before.notes, change.after.notes);
    }
    return eliminated;
}

/// Takes from the notes in `marks` what its new digits forbid, and gives back what only the old ones did.
void Game::followDigits(std::span<Marks> marks) const
{
    Grid digits = m_digits;
    for (const Cell cell : geometry().cells() - givens().filledCells())
        digits.set(cell, marks[cell].digit);
    if (digits == m_digits)
        return;
    const std::vector<DigitSet> eliminated = digits.contains(m_digits)
                                                 ? std::vector<DigitSet>(marks.size())
                                                 : eliminations(FirstNote::RulesOutTheRest);
    for (const Cell cell : geometry().cells()) {
        DigitSet &notes = marks[cell].notes;
        if (notes.empty())
            continue;
        const DigitSet allowed = allowedIn(givens(), digits, cell);
        const DigitSet freed = allowed - allowedIn(givens(), m_digits, cell) - eliminated[cell];
        // No notes at all would stand for every digit.
        if (const DigitSet kept = (notes & allowed) | freed; !kept.empty())
            notes = kept;
    }
}

bool Game::toggleNote(const CellSet &cells, Digit digit, NoteKind kind)
{
    if (!geometry().digits().contains(digit))
        return false;
    const auto notes = kind == NoteKind::Corner ? &Marks::cornerNotes : &Marks::notes;
    CellSet empty = cells - m_digits.filledCells();
    std::vector<Marks> marks = m_marks;
    if (m_autoNotes && kind == NoteKind::Candidate) {
        for (const Cell cell : cells - m_digits.filledCells()) {
            // A forbidden digit cannot be noted, and a cell's last note cannot be ruled out.
            if (allowedIn(givens(), m_digits, cell).contains(digit)
                && shownNotes(cell) != DigitSet::of(digit))
                marks[cell].notes = shownNotes(cell);
            else
                empty.erase(cell);
        }
    }
    bool adding = false;
    for (const Cell cell : empty)
        adding = adding || !(marks[cell].*notes).contains(digit);
    for (const Cell cell : empty) {
        if (adding)
            (marks[cell].*notes).insert(digit);
        else
            (marks[cell].*notes).erase(digit);
    }
    return edit(marks);
}

bool Game::fillNotes()
{
    std::vector<Marks> marks = m_marks;
    for (const Cell cell : geometry().cells() - m_digits.filledCells())
        marks[cell].notes = allowedIn(givens(), m_digits, cell);
    return edit(marks);
}

bool Game::completeNotes()
{
    std::vector<Marks> marks = m_marks;
    for (const Cell cell : geometry().cells() - m_digits.filledCells()) {
        const DigitSet possible = allowedIn(givens(), m_digits, cell);
        DigitSet &notes = marks[cell].notes;
        notes = notes.intersects(possible) ? notes & possible : possible;
    }
    return edit(marks);
}

bool Game::restoreNotes()
{
    const std::vector<DigitSet> eliminated = eliminations(FirstNote::IsReminder);
    std::vector<Marks> marks = m_marks;
    for (const Cell cell : geometry().cells()) {
        if (!marks[cell].notes.empty())
            marks[cell].notes |= allowedIn(givens(), m_digits, cell) - eliminated[cell];
    }
    return edit(marks);
}

bool Game::adopt(const Position &position)
{
    if (position.givens != givens())
        return false;
    const Position shown = this->position();
    const Grid digits = position.digits();
    const auto isAutomatic = [&](Cell cell) {
        const DigitSet allowed = allowedIn(givens(), digits, cell);
        return m_autoNotes && (position.notes[cell] & allowed) == (shown.notes[cell] & allowed);
    };
    std::vector<Marks> marks = m_marks;
    for (const Cell cell : geometry().cells()) {
        marks[cell].digit = position.entries[cell];
        if (marks[cell].digit == 0 && !isAutomatic(cell))
            marks[cell].notes = position.notes[cell];
        if (marks[cell].digit == m_marks[cell].digit)
            continue;
        for (const Cell peer : certainPeers(givens(), cell))
            marks[peer].cornerNotes.erase(marks[cell].digit);
    }
    return edit(marks);
}

} // namespace nonet

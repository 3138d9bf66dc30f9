#include <nonet/game/game.h>

#include "board/rules.h"

#include <algorithm>

namespace nonet {
namespace {

template<typename Predicate>
bool anyMarks(const std::vector<Marks> &marks, const CellSet &cells, Predicate predicate)
{
    for (const Cell cell : cells) {
        if (predicate(marks[cell]))
            return true;
    }
    return false;
}

} // namespace

Game::Game(const Position &start)
    : m_start(start)
    , m_digits(start.digits())
    , m_marks(geometry().cellCount())
{
    for (const Cell cell : geometry().cells()) {
        if (isGiven(cell)) {
            m_start.entries.set(cell, 0);
            m_start.notes[cell] = {};
        }
        m_marks[cell] = {.digit = m_start.entries[cell], .notes = m_start.notes[cell]};
    }
}

Position Game::position() const
{
    Position position(givens());
    for (const Cell cell : geometry().cells()) {
        position.entries.set(cell, m_marks[cell].digit);
        if (m_digits[cell] == 0)
            position.notes[cell] = m_marks[cell].notes;
    }
    return position;
}

int Game::remaining(Digit digit) const
{
    return std::max(0, geometry().size() - static_cast<int>(std::ranges::count(m_digits.bytes(), digit)));
}

bool Game::counts(Cell cell, HelpMode help) const
{
    return help == HelpMode::All || (help == HelpMode::FixedOnly && isGiven(cell));
}

DigitSet Game::discouraged(Cell cell, HelpMode help) const
{
    DigitSet digits = unfit(cell, help);
    for (const Cell peer : geometry().peers(cell)) {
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
    for (const Cell peer : geometry().peers(cell)) {
        if (counts(peer, help) && m_digits[peer] == m_digits[cell])
            repeated.insert(peer);
    }
    return repeated;
}

bool Game::enter(Cell cell, Digit digit, NoteCleanUp cleanUp)
{
    if (isGiven(cell) || !geometry().digits().contains(digit) || m_digits[cell] == digit)
        return false;
    // The cell's own notes stay under the digit, and show again if it is erased.
    std::vector<Marks> marks = m_marks;
    marks[cell].digit = digit;
    if (cleanUp == NoteCleanUp::On && !discouraged(cell, HelpMode::All).contains(digit)) {
        for (const Cell peer : geometry().peers(cell)) {
            marks[peer].notes.erase(digit);
            marks[peer].cornerNotes.erase(digit);
        }
    }
    return edit(marks);
}

bool Game::toggleNote(const CellSet &cells, Digit digit, NoteKind kind)
{
    if (!geometry().digits().contains(digit))
        return false;
    const auto notes = kind == NoteKind::Corner ? &Marks::cornerNotes : &Marks::notes;
    const CellSet empty = cells - m_digits.filledCells();
    const bool adding =
        anyMarks(m_marks, empty, [&](const Marks &own) { return !(own.*notes).contains(digit); });
    std::vector<Marks> marks = m_marks;
    for (const Cell cell : empty) {
        if (adding)
            (marks[cell].*notes).insert(digit);
        else
            (marks[cell].*notes).erase(digit);
    }
    return edit(marks);
}

bool Game::toggleColour(const CellSet &cells, int colour)
{
    if (colour < 1 || colour > Marks::colourCount)
        return false;
    const bool adding = anyMarks(m_marks, cells, [colour](const Marks &own) { return own.colour != colour; });
    std::vector<Marks> marks = m_marks;
    for (const Cell cell : cells)
        marks[cell].colour = adding ? colour : 0;
    return edit(marks);
}

bool Game::erase(const CellSet &cells)
{
    const bool hasDigits = anyMarks(m_marks, cells, [](const Marks &own) { return own.digit != 0; });
    const bool hasNotes =
        anyMarks(m_marks, cells, [](const Marks &own) { return !(own.notes | own.cornerNotes).empty(); });
    std::vector<Marks> marks = m_marks;
    for (const Cell cell : cells) {
        if (hasDigits)
            marks[cell].digit = 0;
        else
            marks[cell] = {.colour = hasNotes ? marks[cell].colour : 0};
    }
    return edit(marks);
}

bool Game::fillNotes()
{
    std::vector<Marks> marks = m_marks;
    for (const Cell cell : geometry().cells() - m_digits.filledCells()) {
        const DigitSet possible = m_digits.candidates(cell) - unfit(cell, HelpMode::All);
        DigitSet &notes = marks[cell].notes;
        notes = notes.intersects(possible) ? notes & possible : possible;
    }
    return edit(marks);
}

bool Game::adopt(const Position &position)
{
    if (position.givens != givens())
        return false;
    std::vector<Marks> marks = m_marks;
    for (const Cell cell : geometry().cells()) {
        marks[cell].digit = position.entries[cell];
        if (marks[cell].digit == 0)
            marks[cell].notes = position.notes[cell];
        if (marks[cell].digit == m_marks[cell].digit)
            continue;
        for (const Cell peer : geometry().peers(cell))
            marks[peer].cornerNotes.erase(marks[cell].digit);
    }
    return edit(marks);
}

bool Game::restart()
{
    return edit(std::vector<Marks>(m_marks.size()));
}

std::optional<int> Game::bookmarkedMove() const
{
    for (int move = m_movesMade - 1; move >= 0; --move) {
        if (m_history[move].kind == Move::Kind::SetBookmark)
            return move;
        if (m_history[move].kind == Move::Kind::ClearBookmark)
            break;
    }
    return std::nullopt;
}

bool Game::setBookmark()
{
    if (bookmarkedMove() == m_movesMade - 1)
        return false;
    play({.kind = Move::Kind::SetBookmark});
    return true;
}

bool Game::clearBookmark()
{
    if (!hasBookmark())
        return false;
    play({.kind = Move::Kind::ClearBookmark});
    return true;
}

bool Game::returnToBookmark()
{
    const std::optional<int> bookmark = bookmarkedMove();
    if (!bookmark)
        return false;
    std::vector<Marks> marks = m_marks;
    for (int move = m_movesMade - 1; move > *bookmark; --move) {
        for (const Change &change : m_history[move].changes)
            marks[change.cell] = change.before;
    }
    return edit(marks);
}

bool Game::edit(std::span<const Marks> marks)
{
    if (marks.size() != m_marks.size())
        return false;
    Move move;
    for (const Cell cell : geometry().cells()) {
        const Marks after = isGiven(cell) ? Marks{.colour = marks[cell].colour} : marks[cell];
        if (after != m_marks[cell])
            move.changes.push_back({cell, m_marks[cell], after});
    }
    if (move.changes.empty())
        return false;
    play(std::move(move));
    return true;
}

void Game::play(Move move)
{
    m_history.resize(m_movesMade);
    m_history.push_back(std::move(move));
    redo();
}

void Game::put(Cell cell, const Marks &marks)
{
    m_marks[cell] = marks;
    if (!isGiven(cell))
        m_digits.set(cell, marks.digit);
}

bool Game::undo()
{
    if (!canUndo())
        return false;
    for (const Change &change : m_history[--m_movesMade].changes)
        put(change.cell, change.before);
    return true;
}

bool Game::redo()
{
    if (!canRedo())
        return false;
    for (const Change &change : m_history[m_movesMade++].changes)
        put(change.cell, change.after);
    return true;
}

} // namespace nonet

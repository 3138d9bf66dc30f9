#include <nonet/game/game.h>

#include "board/rules.h"

#include <nonet/game/stored_solution.h>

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

/// What the other cells' digits and the constraints leave for `cell`, whether or not it is filled.
DigitSet allowedIn(const Grid &givens, const Grid &digits, Cell cell)
{
    DigitSet allowed = digits.geometry().digits() - digits.geometry().rules().unfit(digits, cell);
    for (const Cell peer : certainPeers(givens, cell))
        allowed.erase(digits[peer]);
    return allowed;
}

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

/// What takes off the annotations that touch `cells`, of the given kinds.
Annotations erasing(const Annotations &all, const CellSet &cells, std::initializer_list<Subject::Kind> kinds)
{
    Annotations changed;
    for (const auto &[subject, value] : all) {
        if (std::ranges::count(kinds, subject.kind) != 0
            && cells.intersects(subject.spot.cells | subject.other.cells))
            changed[subject] = 0;
    }
    return changed;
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
            position.notes[cell] = shownNotes(cell);
    }
    return position;
}

bool Game::operator==(const Game &other) const
{
    return m_start == other.m_start && m_history == other.m_history && m_movesMade == other.m_movesMade;
}

DigitSet Game::shownNotes(Cell cell) const
{
    const DigitSet own = m_marks[cell].notes;
    if (!m_autoNotes)
        return own;
    return allowedIn(givens(), m_digits, cell) & (own.empty() ? geometry().digits() : own);
}

/// For each cell, the digits that left its notes, or were left out of them, while the board allowed them.
/// The moves tell, so a save needs nothing more.
std::vector<DigitSet> Game::eliminations() const
{
    std::vector<DigitSet> eliminated(m_marks.size());
    Grid digits = m_start.digits();
    const auto record = [&](Cell cell, DigitSet before, DigitSet after) {
        const DigitSet gone = (before.empty() ? geometry().digits() : before) - after;
        if (after.empty())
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
    const std::vector<DigitSet> eliminated =
        digits.contains(m_digits) ? std::vector<DigitSet>(marks.size()) : eliminations();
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

bool Game::enter(Cell cell, Digit digit, NoteCleanUp cleanUp)
{
    if (isGiven(cell) || !geometry().digits().contains(digit) || m_digits[cell] == digit)
        return false;
    // The cell's own notes stay under the digit, and show again if it is erased.
    std::vector<Marks> marks = m_marks;
    marks[cell].digit = digit;
    if (cleanUp == NoteCleanUp::On && !discouraged(cell, HelpMode::All).contains(digit)) {
        for (const Cell peer : certainPeers(givens(), cell)) {
            if (!m_autoNotes)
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
    const bool adding =
        anyMarks(marks, empty, [&](const Marks &own) { return !(own.*notes).contains(digit); });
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
    const Annotations others = erasing(m_annotations, cells, {Subject::Kind::CellColour});
    const bool adding = !others.empty() || anyMarks(m_marks, cells, [colour](const Marks &own) {
        return own.colour != colour;
    });
    std::vector<Marks> marks = m_marks;
    for (const Cell cell : cells)
        marks[cell].colour = adding ? colour : 0;
    return editAndAnnotate(marks, others);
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
    using enum Subject::Kind;
    return hasDigits || hasNotes
               ? edit(marks)
               : editAndAnnotate(marks, erasing(m_annotations, cells, {CellColour, NoteColour, Link}));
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
    const std::vector<DigitSet> eliminated = eliminations();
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

bool Game::restart()
{
    Annotations none = m_annotations;
    for (auto &[subject, value] : none)
        value = 0;
    return editAndAnnotate(std::vector<Marks>(m_marks.size()), none);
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
    Annotations changed;
    for (int move = m_movesMade - 1; move > *bookmark; --move) {
        for (const Change &change : m_history[move].changes)
            marks[change.cell] = change.before;
        for (const AnnotationChange &change : m_history[move].annotations)
            changed[change.subject] = change.before;
    }
    return editAndAnnotate(marks, changed);
}

bool Game::edit(std::span<const Marks> marks)
{
    return editAndAnnotate(marks, {});
}

bool Game::editAndAnnotate(std::span<const Marks> marks, const Annotations &changed)
{
    if (marks.size() != m_marks.size())
        return false;
    std::vector<Marks> wanted(marks.begin(), marks.end());
    if (m_autoNotes)
        followDigits(wanted);
    Move move;
    for (const Cell cell : geometry().cells()) {
        const Marks after = isGiven(cell) ? Marks{.colour = wanted[cell].colour} : wanted[cell];
        if (after != m_marks[cell])
            move.changes.push_back({cell, m_marks[cell], after});
    }
    int links = m_linkCount;
    for (const auto &[subject, after] : changed) {
        if (!subject.takes(after, geometry()))
            return false;
        const auto found = m_annotations.find(subject);
        const int before = found == m_annotations.end() ? 0 : found->second;
        if (after != before)
            move.annotations.push_back({subject, before, after});
        if (subject.kind == Subject::Kind::Link)
            links += (after != 0 ? 1 : 0) - (before != 0 ? 1 : 0);
    }
    if (links > Subject::mostLinks || (move.changes.empty() && move.annotations.empty()))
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

void Game::put(const Subject &subject, int value)
{
    const int erased = static_cast<int>(m_annotations.erase(subject));
    if (value != 0)
        m_annotations[subject] = value;
    if (subject.kind == Subject::Kind::Link)
        m_linkCount += (value != 0 ? 1 : 0) - erased;
}

bool Game::undo()
{
    if (!canUndo())
        return false;
    const Move &move = m_history[--m_movesMade];
    for (const Change &change : move.changes)
        put(change.cell, change.before);
    for (const AnnotationChange &change : move.annotations)
        put(change.subject, change.before);
    return true;
}

bool Game::redo()
{
    if (!canRedo())
        return false;
    const Move &move = m_history[m_movesMade++];
    for (const Change &change : move.changes)
        put(change.cell, change.after);
    for (const AnnotationChange &change : move.annotations)
        put(change.subject, change.after);
    return true;
}

} // namespace nonet

#include <nonet/game/game.h>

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

#include "format/puzzle_sequence.h"

#include <algorithm>
#include <utility>

namespace nonet::detail {
namespace {

bool isFullGrid(const PuzzleRecord &puzzle)
{
    return std::ranges::find(puzzle.givenDigits(), 0) == puzzle.givenDigits().end();
}

/// Whether a grid shows every given, counting those that stale notes made look like lone candidates.
bool showsGivens(const Position &grid, const Grid &givens)
{
    const Grid digits = grid.digits();
    for (const Cell cell : givens.filledCells()) {
        if (digits[cell] != givens[cell] && grid.notes[cell] != DigitSet::of(givens[cell]))
            return false;
    }
    return givens.filledCount() > 0;
}

} // namespace

void PuzzleSequence::addNew(PuzzleRecord puzzle)
{
    release();
    m_latest = std::move(puzzle);
    m_holding = true;
}

void PuzzleSequence::addLine(PuzzleRecord puzzle)
{
    if (!solvesLatest(puzzle))
        addNew(std::move(puzzle));
}

void PuzzleSequence::addGrid(const Position &grid, std::string_view title, std::int64_t line)
{
    PuzzleRecord puzzle(grid, title, line);
    if (!m_latest || isFullGrid(puzzle) || !showsGivens(grid, m_latest->givens())) {
        addLine(std::move(puzzle));
        return;
    }
    Position later = m_latest->position();
    const bool hasNotes = std::ranges::any_of(grid.notes, [](DigitSet notes) { return !notes.empty(); });
    // Pencil marks cannot tell an entry from a lone candidate, but a position before them can.
    const bool entriesKnown = hasNotes && later.entries.filledCount() > 0;
    const Grid digits = grid.digits();
    for (const Cell cell : digits.geometry().cells()) {
        const bool lone = entriesKnown && later.entries[cell] == 0;
        if (!entriesKnown)
            later.entries.set(cell, digits[cell]);
        later.notes[cell] =
            later.entries[cell] != 0 ? DigitSet() : grid.notes[cell] | DigitSet::of(lone ? digits[cell] : 0);
    }
    replaceLatest(later);
}

void PuzzleSequence::addRefusal(Refusal refusal)
{
    release();
    m_refusedAny = true;
    m_sink.addRefusal(std::move(refusal));
}

void PuzzleSequence::addLink(const DecodedLink &link, std::int64_t line)
{
    release();
    m_sink.addLink(link, line);
}

void PuzzleSequence::setEntries(const Grid &state)
{
    if (!m_holding)
        return;
    Position position = m_latest->position();
    position.entries = state;
    replaceLatest(position);
}

void PuzzleSequence::setNotes(const std::vector<DigitSet> &notes)
{
    if (!m_holding)
        return;
    Position position = m_latest->position();
    position.notes = notes;
    replaceLatest(position);
}

void PuzzleSequence::release()
{
    if (std::exchange(m_holding, false))
        m_sink.addPuzzle(*m_latest);
}

bool PuzzleSequence::solvesLatest(const PuzzleRecord &grid) const
{
    return isFullGrid(grid) && m_latest && !isFullGrid(*m_latest)
           && grid.givens().contains(m_latest->givens()) && !grid.hasClashes();
}

void PuzzleSequence::replaceLatest(const Position &position)
{
    m_latest = PuzzleRecord(position, m_latest->title(), m_latest->line());
}

} // namespace nonet::detail

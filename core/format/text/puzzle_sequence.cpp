#include "format/text/puzzle_sequence.h"

#include <utility>

namespace nonet::detail {
namespace {

bool isFullGrid(const PuzzleRecord &puzzle)
{
    if (!puzzle.isClassic())
        return puzzle.givens().isFull();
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
    return true;
}

} // namespace

void PuzzleSequence::addNew(PuzzleRecord puzzle)
{
    // Regions written in digits look like a puzzle. Its last cell rules that out quickly.
    const PuzzleRecord::Digits &digits = puzzle.givenDigits();
    const Cell last = classicCells - 1;
    if (digits[last] != 0
        && (digits[last] == digits[last - 1] || digits[last] == digits[last - classicSide])) {
        if (const std::string_view variant = variantDrawnBy(puzzle.givens().toLine('0')); !variant.empty()) {
            addRule({std::string(variant)}, puzzle.line());
            return;
        }
    }
    settleLatest();
    m_mark = std::exchange(m_nextMark, {});
    m_latest = std::move(puzzle);
    m_holding = true;
}

void PuzzleSequence::addUnlessSolution(PuzzleRecord puzzle)
{
    if (!solvesLatest(puzzle))
        addNew(std::move(puzzle));
}

void PuzzleSequence::addGrid(const Position &grid, std::string_view title, std::int64_t line)
{
    PuzzleRecord puzzle(grid, title, line);
    // One 4x4 puzzle contains another too often by chance.
    const bool mayContinue = !isFullGrid(puzzle) && grid.givens.geometry().size() != Shape::smallestSize;
    std::optional<Position> later = mayContinue ? latestLike(grid.givens) : std::nullopt;
    if (!later || later->givens.filledCount() == 0 || !showsGivens(grid, later->givens)) {
        addUnlessSolution(std::move(puzzle));
        return;
    }
    const bool hasNotes = std::ranges::any_of(grid.notes, [](DigitSet notes) { return !notes.empty(); });
    // Pencil marks cannot tell an entry from a lone candidate, but a position before them can.
    const bool entriesKnown = hasNotes && later->entries.filledCount() > 0;
    const Grid digits = grid.digits();
    for (const Cell cell : digits.geometry().cells()) {
        const bool lone = entriesKnown && later->entries[cell] == 0;
        if (!entriesKnown)
            later->entries.set(cell, digits[cell]);
        later->notes[cell] =
            later->entries[cell] != 0 ? DigitSet() : grid.notes[cell] | DigitSet::of(lone ? digits[cell] : 0);
    }
    replaceLatest(*later);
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

void PuzzleSequence::addRule(const RuleMark &rule, std::int64_t line)
{
    // A list of cages is one rule, however many lines it has.
    if (rule.declared && rule.name == m_nextMark.name)
        return;
    mark(rule);
    const bool isOfLatest = m_holding && refusalUnder(m_mark, *m_latest);
    if (isOfLatest)
        release();
    else
        addRefusal({.problem = ReadProblem::UnreadRule, .line = line, .name = rule.name});
    m_nextMark = {rule.name, rule.declared && !isOfLatest};
}

bool PuzzleSequence::showsLatest(const Position &grid)
{
    std::optional<Position> later = latestLike(grid.givens);
    const bool isSolution = grid.givens.isSolved();
    // Any grid at all shows the givens of a killer that has none.
    if (!later || !showsGivens(grid, later->givens)
        || (later->givens.filledCount() == 0 && grid.givens.filledCount() > 0 && !isSolution))
        return false;
    if (!isSolution) {
        later->entries = grid.digits();
        later->notes = grid.notes;
        replaceLatest(*later);
    }
    return true;
}

void PuzzleSequence::setEntries(const Grid &state)
{
    if (std::optional<Position> position = latestLike(state)) {
        position->entries = state;
        replaceLatest(*position);
    }
}

std::optional<Position> PuzzleSequence::latestLike(const Grid &grid) const
{
    const bool isLike = m_latest && m_latest->givens().geometry() == grid.geometry();
    return isLike ? std::optional(m_latest->position()) : std::nullopt;
}

void PuzzleSequence::release()
{
    settleLatest();
    handOverAllBut(0);
}

void PuzzleSequence::settleLatest()
{
    // Holding puzzles back would slow a collection of millions.
    constexpr int mostSearchedForSamurai = 1000;
    if (!std::exchange(m_holding, false))
        return;
    m_settled.push_back(*m_latest);
    m_settledMarks.push_back(m_mark);
    if (std::optional<Refusal> samurai = refusalAsSamurai(m_settled)) {
        m_sink.addRefusal(std::move(*samurai));
        m_settled.clear();
        m_settledMarks.clear();
        m_sinceSamurai = 0;
    }
    handOverAllBut(++m_sinceSamurai > mostSearchedForSamurai ? 0 : samuraiGrids - 1);
}

void PuzzleSequence::handOverAllBut(std::size_t kept)
{
    while (m_settled.size() > kept) {
        PuzzleRecord &puzzle = m_settled.front();
        if (std::optional<Refusal> refusal = refusalUnder(m_settledMarks.front(), puzzle))
            m_sink.addRefusal(std::move(*refusal));
        else
            m_sink.addPuzzle(std::move(puzzle));
        m_settled.erase(m_settled.begin());
        m_settledMarks.erase(m_settledMarks.begin());
    }
}

bool PuzzleSequence::solvesLatest(const PuzzleRecord &grid) const
{
    if (!isFullGrid(grid) || !m_latest || isFullGrid(*m_latest))
        return false;
    // A variant's solution may be written as bare digits.
    const Grid puzzle = m_latest->givens();
    const Grid full = grid.givens();
    const bool fits = full.geometry() == puzzle.geometry()
                      || full.geometry().shape() == Shape{.size = puzzle.geometry().size()};
    if (!fits)
        return false;
    Grid solution = puzzle;
    std::ranges::copy(full.bytes(), solution.bytes().begin());
    return solution.contains(puzzle) && (m_latest->isClassic() ? !grid.hasClashes() : solution.isSolved());
}

void PuzzleSequence::replaceLatest(const Position &position)
{
    m_latest = PuzzleRecord(position, m_latest->title(), m_latest->line());
}

} // namespace nonet::detail

#pragma once

#include "format/text/rule_words.h"

#include <nonet/format/text_reader.h>

namespace nonet::detail {

/// Passes puzzles on to a sink, except for grids that only continue or solve the puzzle before them, those
/// that make a Samurai, and those marked with a rule that is not read.
class PuzzleSequence
{
public:
    explicit PuzzleSequence(PuzzleSink &sink)
        : m_sink(sink)
    {}

    /// A puzzle of its own, whatever came before.
    void addNew(PuzzleRecord puzzle);
    void addUnlessSolution(PuzzleRecord puzzle);
    /// A new puzzle, unless it is the solution or a later position of the one before.
    void addGrid(const Position &grid, std::string_view title, std::int64_t line);
    void addRefusal(Refusal refusal);
    void addLink(const DecodedLink &link, std::int64_t line);
    void noteLostColours(std::int64_t line) { m_sink.noteLostColours(line); }

    /// A rule on lines of its own, such as a map of cages. It is refused with the latest puzzle, or else
    /// alone.
    void addRule(const RuleMark &rule, std::int64_t line);
    /// What the text says of the latest puzzle's rules.
    void mark(const RuleMark &mark) { m_mark.add(mark); }

    /// Takes the entries and notes of a grid on the latest puzzle's board, if it shows that very puzzle.
    bool showsLatest(const Position &grid);
    /// The latest puzzle, if it is on the board of `grid`.
    std::optional<Position> latestLike(const Grid &grid) const;
    void replaceLatest(const Position &position);
    /// Takes the digits of `state` as entries of the latest puzzle.
    void setEntries(const Grid &state);

    /// Hands over the puzzles held back. The latest can then no longer change.
    void release();
    bool isEmpty() const { return !m_latest && !m_refusedAny; }

private:
    bool solvesLatest(const PuzzleRecord &grid) const;
    void settleLatest();
    void handOverAllBut(std::size_t kept);

    PuzzleSink &m_sink;
    std::vector<PuzzleRecord> m_settled; ///< The last few before the latest, which may be part of a Samurai.
    std::vector<RuleMark> m_settledMarks;
    std::int64_t m_sinceSamurai = 0;
    std::optional<PuzzleRecord> m_latest;
    RuleMark m_mark;
    RuleMark m_nextMark;
    bool m_holding = false;
    bool m_refusedAny = false;
};

} // namespace nonet::detail

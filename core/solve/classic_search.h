#pragma once

#include "solve/classic_board.h"
#include "solve/classic_solver.h"

#include <algorithm>
#include <bit>

NONET_BEGIN_TARGET
namespace nonet::detail {

/// Depth-first search that learns where guesses fail, and guesses there first. That keeps it from
/// wandering through a sparse grid whose one impossible corner it would otherwise reach last.
template<typename Boxes>
class ClassicSearch
{
public:
    static ClassicOutcome run(const ClassicTask &task)
    {
        if (task.limit == 0)
            return {};
        Board board(task.puzzle.bytes().data());
        const Progress progress = board.template deduce<Deduction::Basic>().progress;
        if (progress == Progress::Impossible)
            return {};
        if (progress == Progress::Solved) {
            keep(board, task.found, 0);
            return {.solutions = 1};
        }
        ClassicSearch search(task);
        search.explore(board);
        return search.m_outcome;
    }

private:
    using Board = ClassicBoard<Boxes>;

    /// Dead ends in a row after which the search is stuck. Only the hardest proper puzzles meet so many.
    static constexpr std::uint64_t patience = 128;
    static constexpr std::uint64_t rankStep = 128;
    static_assert(rankStep >= BoxBits::width);

    explicit ClassicSearch(const ClassicTask &task)
        : m_task(task)
    {}

    static void keep(const Board &solved, Verdict *found, std::uint64_t index)
    {
        if (found && index < 2)
            solved.write((index == 0 ? found->solution : found->another).bytes().data());
    }

    bool stuck() const { return m_deadEnds > patience; }
    bool finished() const { return m_outcome.solutions >= m_task.limit || m_task.cancel.cancelled(); }

    void explore(Board &board)
    {
        for (;;) {
            ++m_outcome.guesses;
            const int bit = chooseCell(board);
            Board guess = board.splitOff(cellBits[bit]);
            if (staysOpen(guess, bit))
                explore(guess);
            if (finished() || !staysOpen(board, bit))
                return;
        }
    }

    /// Follows up a guess in the cell of `bit`, and says whether another is needed.
    bool staysOpen(Board &board, int bit)
    {
        const auto [progress, broken] = stuck() ? board.template deduce<Deduction::Counting>()
                                                : board.template deduce<Deduction::Basic>();
        if (progress == Progress::Impossible) {
            ++m_blame[bit];
            if (stuck())
                blameBoxes(broken.bits());
            ++m_deadEnds;
        } else if (progress == Progress::Solved) {
            m_deadEnds = 0;
            keep(board, m_task.found, m_outcome.solutions++);
        }
        return progress == Progress::Open;
    }

    void blameBoxes(BoxBits broken)
    {
        for (int box = 0; box < 9; ++box) {
            if (broken.from(box) % (1 << BoxBits::boxWidth) == 0)
                continue;
            for (int spot = 0; spot < 9; ++spot)
                ++m_blame[BoxBits::bitOf(box, spot)];
        }
    }

    NONET_INLINE int chooseCell(const Board &board) const
    {
        const auto [open, pairs, triples] = board.openCells();
        if (stuck()) {
            // Blame per candidate decides: the weights are 120 over 2, over 3 and over a typical 5.
            return std::max({best(pairs, open, 60), best(triples, open, 40), best(open, open, 24)})
                   % rankStep;
        }
        return best(pairs.any() ? pairs : triples.any() ? triples : open, open, 1) % rankStep;
    }

    /// The highest rank among `cells`.
    NONET_INLINE std::uint64_t best(BoxBits cells, BoxBits open, std::uint64_t blameWeight) const
    {
        std::uint64_t highest = 0;
        for (std::uint64_t word = cells.upperBands; word != 0; word &= word - 1)
            highest = std::max(highest, rank(std::countr_zero(word), open, blameWeight));
        for (std::uint64_t word = cells.lowerBand; word != 0; word &= word - 1)
            highest = std::max(highest, rank(64 + std::countr_zero(word), open, blameWeight));
        return highest;
    }

    /// How promising a guess in a cell is: the more open peers, the more follows from it.
    /// The cell's bit is the remainder after rankStep.
    NONET_INLINE std::uint64_t rank(int bit, BoxBits open, std::uint64_t blameWeight) const
    {
        const BoxBits &peers = cellBits[bit].peers;
        const int openPeers = std::popcount(peers.upperBands & open.upperBands)
                              + std::popcount(peers.lowerBand & open.lowerBand);
        return ((m_blame[bit] + 1) * blameWeight + openPeers) * rankStep + bit;
    }

    const ClassicTask &m_task;
    ClassicOutcome m_outcome;
    std::uint64_t m_deadEnds = 0;
    std::array<std::uint32_t, BoxBits::width> m_blame{}; ///< The dead ends that each cell had a part in.
};

} // namespace nonet::detail
NONET_END_TARGET

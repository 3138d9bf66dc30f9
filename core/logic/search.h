#pragma once

#include <nonet/logic/ladder.h>

namespace nonet::detail {

/// What a technique works with: the board, and a place to hand in its steps.
/// One implementation of each technique thus serves to find the simplest step and to list them all.
class Search
{
public:
    using Visitor = std::function<bool(const Step &)>;

    /// Keeps the simplest step offered, unless there is a `visitor` to take them all.
    Search(const Candidates &candidates, const CancelToken &cancel, std::optional<Technique> only = {},
           const Visitor *visitor = nullptr)
        : board(candidates)
        , geometry(candidates.geometry())
        , m_cancel(cancel)
        , m_only(only)
        , m_visitor(visitor)
    {}

    /// Starts a rung. A step rated `enough` or less ends the search, since none could be simpler.
    void settleFor(int enough) { m_enough = enough; }

    /// For a visitor that only wants the conclusions, so that steps need not be split into their arguments.
    void skipExplanations() { m_explains = false; }
    bool explains() const { return m_explains; }

    void switchOff(const TechniqueSet &off) { m_off = off; }
    bool wants(Technique technique) const
    {
        return (!m_only || m_only == technique) && !m_off.contains(technique);
    }
    /// Whether a step with this rating and chain length would be kept. Saves building those that would not.
    bool improves(int rating, int length = 0) const
    {
        return !m_best || std::pair(rating, length) < std::pair(m_best->rating, m_bestLength);
    }
    bool listsAll() const { return m_visitor != nullptr; }
    bool done() const { return m_done || m_cancel.cancelled(); }

    const CancelToken &cancel() const { return m_cancel; }

    /// Ignores a step that changes nothing. Returns done().
    bool offer(Step &&step, int length = 0);
    std::optional<Step> &best() { return m_best; }

    const Candidates &board;
    const Geometry &geometry;

private:
    const CancelToken &m_cancel;
    std::optional<Technique> m_only;
    TechniqueSet m_off;
    const Visitor *m_visitor;
    std::optional<Step> m_best;
    int m_bestLength = 0;
    int m_enough = 0;
    bool m_done = false;
    bool m_explains = true;
};

/// A step with its technique's base rating.
Step makeStep(Technique technique, const CellSet &cells = {}, DigitSet digits = {});

/// Marks those of `digits` that are candidates in `cells`.
void mark(Step &step, const Candidates &board, const CellSet &cells, DigitSet digits,
          Role role = Role::Pattern);

/// Eliminates those of `digits` that are candidates in `cells`.
void eliminate(Step &step, const Candidates &board, const CellSet &cells, DigitSet digits);

/// A cell's candidates, or its digit.
inline DigitSet optionsOf(const Candidates &board, Cell cell)
{
    return board[cell] | DigitSet::of(board.digits()[cell]);
}

/// The cells that see every one of `cells`.
inline CellSet commonPeers(const Geometry &geometry, const CellSet &cells)
{
    CellSet peers = geometry.cells();
    for (const Cell cell : cells)
        peers &= geometry.peerSet(cell);
    return peers;
}

/// The digits that have exactly one place in the house.
inline DigitSet loneDigits(const Candidates &board, const House &house)
{
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : house.cells) {
        twice |= once & board[cell];
        once |= board[cell];
    }
    return once - twice;
}

/// The index of the first house that holds all of `cells`, or noHouse.
int sharedHouse(const Geometry &geometry, const CellSet &cells);

/// The empty cells that have exactly `count` candidates.
CellSet cellsWithCount(const Candidates &board, int count);

/// Finds the house or the constraint behind the link, unless `house` names it.
Link linkBetween(const Geometry &geometry, const Node &from, const Node &to, int house = noHouse);

/// Adds the links of a chain that starts with its first statement false and then alternates.
/// `strongHouses` may name the house of each strong link.
void addChain(Step &step, const Geometry &geometry, std::vector<Node> nodes,
              std::span<const int> strongHouses = {});

/// Marks the ends of all links as on or off, and makes their cells and digits the step's own.
void markLinks(Step &step);

} // namespace nonet::detail

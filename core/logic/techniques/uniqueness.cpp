// A deadly pattern is a set of empty cells, each cut down to two digits, in which every house has each digit
// twice or not at all. Swapping every cell's digit would turn one solution into another.
// Preconditions: the puzzle has one solution, and houses are the board's only rule. All houses are checked,
// so diagonals and jigsaw regions are safe; cages would not be.

#include "logic/subset_search.h"
#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {
namespace {

using DigitsByCell = std::array<DigitSet, maxCells>;

/// Whether the house still needs `digit`, and can have it only in `cells`.
bool keepsWithin(const Candidates &board, const House &house, Digit digit, const CellSet &cells)
{
    const CellSet places = board.cellsWith(digit, house);
    return !places.empty() && cells.containsAll(places);
}

/// Draws the conclusions from "one of the extra candidates is true", for loops and BUGs alike.
class Escapes
{
public:
    /// `pattern.otherCells` are the cells with more than their `deadly` digits.
    Escapes(Search &search, const Step &pattern, const DigitsByCell &deadly)
        : m_search(search)
        , m_board(search.board)
        , m_pattern(pattern)
        , m_cells(pattern.otherCells)
        , m_deadly(deadly)
    {
        for (const Cell cell : m_cells)
            m_extras |= m_board[cell] - deadly[cell];
    }

    void offerAll() const
    {
        if (m_cells.count() == 1) {
            Step step = start(Form::OneCell, m_extras);
            eliminate(step, m_board, m_cells, m_deadly[m_cells.first()]);
            offer(step);
            return;
        }
        if (m_extras.isSingle()) {
            Step step = start(Form::OneDigit, m_extras);
            eliminate(step, m_board, commonPeers(m_search.geometry, m_cells), m_extras);
            offer(step);
        }
        for (const int index : m_search.geometry.housesOf(m_cells.first())) {
            if (const House &house = m_search.geometry.houses()[index]; house.cellSet.containsAll(m_cells)) {
                offerLockedDigit(house);
                offerSubsets(house);
            }
        }
    }

private:
    Step start(Form form, DigitSet digits) const
    {
        Step step = m_pattern;
        step.form = form;
        step.otherDigits = digits;
        if (step.technique == Technique::Bug && form != Form::OneCell)
            ++step.rating;
        return step;
    }

    void offer(Step &step) const
    {
        if (step.eliminations.empty())
            return;
        for (const Cell cell : step.cells) {
            mark(step, m_board, {cell}, m_deadly[cell]);
            mark(step, m_board, {cell}, m_board[cell] - m_deadly[cell], Role::Extra);
        }
        m_search.offer(std::move(step));
    }

    void offerLockedDigit(const House &house) const
    {
        for (const Digit digit : m_deadly[m_cells.first()]) {
            bool locked = m_cells.count() == 2 && keepsWithin(m_board, house, digit, m_cells);
            for (const Cell cell : m_cells)
                locked = locked && m_deadly[cell].contains(digit);
            if (!locked)
                continue;
            Step step = start(Form::LockedDigit, {digit});
            step.houses = {house.index};
            for (const Cell cell : m_cells)
                eliminate(step, m_board, {cell}, m_deadly[cell] - step.otherDigits);
            offer(step);
        }
    }

    /// The cells with extras act as one cell that has just the extras.
    void offerSubsets(const House &house) const
    {
        const CellSet others = (house.cellSet & m_board.emptyCells()) - m_cells;
        for (int size = std::max(1, m_extras.count() - 1); size < others.count(); ++size) {
            SubsetSearch subsets(size, size + 1);
            int place = 0;
            for (const Cell cell : house.cells)
                subsets.add(++place, others.contains(cell) ? m_board[cell] | m_extras : DigitSet());
            subsets.run([&](PlaceSet places, DigitSet digits) {
                const CellSet partners = cellsAt(house, places);
                Step step = start(Form::Subset, digits);
                // A large naked subset is as easy as the hidden one that it leaves.
                step.rating +=
                    std::min({size, step.technique == Technique::Bug ? size : others.count() - size, 3});
                const CellSet subset = m_cells | partners;
                for (const int index : m_search.geometry.housesOf(subset.first())) {
                    if (const CellSet &cells = m_search.geometry.houses()[index].cellSet;
                        cells.containsAll(subset)) {
                        step.houses.push_back(index);
                        eliminate(step, m_board, cells - subset, digits);
                    }
                }
                mark(step, m_board, partners, digits, Role::On);
                offer(step);
                return m_search.done();
            });
        }
    }

    Search &m_search;
    const Candidates &m_board;
    const Step &m_pattern;
    const CellSet &m_cells;
    const DigitsByCell &m_deadly;
    DigitSet m_extras;
};

/// Grows deadly patterns on one pair of digits from a cell that has just that pair.
class LoopFinder
{
public:
    LoopFinder(Search &search, Cell start, bool hidden)
        : m_search(search)
        , m_board(search.board)
        , m_start(start)
        , m_pair(m_board[start])
        , m_hidden(hidden)
    {}

    void run()
    {
        const CellSet &low = m_board.cellsWith(m_pair.first());
        const CellSet &high = m_board.cellsWith((m_pair - DigitSet::of(m_pair.first())).first());
        // A corner of a rectangle may have lost one of the two digits already.
        m_complete = low & high;
        m_usable = low | high;
        for (const Cell cell : m_complete) {
            if (!m_hidden && cell < m_start && m_board[cell] == m_pair)
                m_usable.erase(cell);
        }
        add({}, m_start, 0);
    }

private:
    struct Loop {
        CellSet cells;
        std::array<CellSet, 2> barred;         ///< The peers of the cells that take each digit.
        std::array<std::uint64_t, 2> houses{}; ///< A bit for each house that has each digit.
        CellSet withExtras;
        DigitSet extras;
    };

    static constexpr int corners = 4;
    static constexpr int longest = 14;

    void add(Loop loop, Cell cell, int side)
    {
        const Geometry &geometry = m_search.geometry;
        if (const DigitSet extras = m_board[cell] - m_pair; !extras.empty()) {
            loop.withExtras.insert(cell);
            loop.extras |= extras;
            if (!m_hidden && !loop.extras.isSingle() && loop.withExtras.count() > 2)
                return;
        }
        loop.cells.insert(cell);
        loop.barred[side] |= geometry.peerSet(cell);
        for (const int house : geometry.housesOf(cell))
            loop.houses[side] |= std::uint64_t{1} << house;

        const std::uint64_t open = loop.houses[0] ^ loop.houses[1];
        const int length = loop.cells.count();
        if (open == 0) {
            m_hidden ? concludeHidden(loop) : conclude(loop);
            return;
        }
        if (length >= corners && (m_hidden || length == longest || !m_complete.containsAll(loop.cells)))
            return;
        const int house = std::countr_zero(open);
        const int missing = static_cast<int>((loop.houses[0] >> house) & 1);
        const CellSet usable = length < corners ? m_usable : m_usable & m_complete;
        for (const Cell next :
             (usable & geometry.houses()[house].cellSet) - loop.cells - loop.barred[missing]) {
            if (!m_search.done())
                add(loop, next, missing);
        }
    }

    void conclude(const Loop &loop) const
    {
        const int length = loop.cells.count();
        if (loop.withExtras.empty())
            return;
        Step step = makeStep(length == corners ? Technique::UniqueRectangle : Technique::UniqueLoop,
                             loop.cells, m_pair);
        step.rating += length >= 10 ? 4 : length == 8 ? 1 : 0;
        step.otherCells = loop.withExtras;
        DigitsByCell deadly{};
        for (const Cell cell : loop.cells)
            deadly[cell] = m_pair;
        Escapes(m_search, step, deadly).offerAll();
    }

    /// Whether the row and the column of `cell` keep `digit` within the rectangle.
    bool confines(const Loop &loop, Cell cell, Digit digit) const
    {
        const Geometry &geometry = m_search.geometry;
        return keepsWithin(m_board, geometry.rowOf(cell), digit, loop.cells)
               && keepsWithin(m_board, geometry.columnOf(cell), digit, loop.cells);
    }

    void concludeHidden(const Loop &loop) const
    {
        const Geometry &geometry = m_search.geometry;
        const CellSet beside =
            loop.cells & (geometry.rowOf(m_start).cellSet | geometry.columnOf(m_start).cellSet);
        const Cell opposite = (loop.cells - beside).first();
        for (const Digit digit : m_pair) {
            if (!confines(loop, opposite, digit))
                continue;
            Step step = makeStep(Technique::HiddenRectangle, loop.cells, m_pair);
            step.otherDigits = {digit};
            step.houses = {geometry.rowOf(opposite).index, geometry.columnOf(opposite).index};
            if (m_board[opposite] == m_pair && confines(loop, m_start, digit)) {
                step.form = Form::Crossed;
                step.otherCells = beside - CellSet{m_start};
                eliminate(step, m_board, step.otherCells, {digit});
            } else {
                step.otherCells = {opposite};
                eliminate(step, m_board, step.otherCells, m_pair - step.otherDigits);
            }
            mark(step, m_board, loop.cells, m_pair);
            m_search.offer(std::move(step));
        }
    }

    Search &m_search;
    const Candidates &m_board;
    Cell m_start;
    DigitSet m_pair;
    bool m_hidden;
    CellSet m_complete;
    CellSet m_usable;
};

void findLoops(Search &search, bool hidden)
{
    for (const Cell start : cellsWithCount(search.board, 2)) {
        if (!search.done())
            LoopFinder(search, start, hidden).run();
    }
}

/// Whether every empty cell has two of the `deadly` digits, and every house has each twice or not at all.
bool isGrave(const Candidates &board, const DigitsByCell &deadly)
{
    for (const House &house : board.geometry().houses()) {
        std::array<int, maxSize> places{};
        for (const Cell cell : house.cellSet & board.emptyCells()) {
            if (deadly[cell].count() != 2)
                return false;
            for (const Digit digit : deadly[cell])
                ++places[digit - 1];
        }
        if (std::ranges::any_of(places, [](int count) { return count != 0 && count != 2; }))
            return false;
    }
    return true;
}

} // namespace

void findUniqueLoops(Search &search)
{
    findLoops(search, false);
}

void findHiddenRectangles(Search &search)
{
    findLoops(search, true);
}

void findBug(Search &search)
{
    const Candidates &board = search.board;
    const CellSet crowded = board.emptyCells() - cellsWithCount(board, 2);
    DigitsByCell deadly{};
    for (const Cell cell : board.emptyCells())
        deadly[cell] = board[cell];
    // A digit with a place too many in a house must be extra in the one crowded cell among them.
    for (const House &house : search.geometry.houses()) {
        for (const Digit digit : board.digitsIn(house.cellSet & crowded)) {
            const CellSet places = board.cellsWith(digit, house);
            if (places.count() > 2 && (places & crowded).count() == 1)
                deadly[(places & crowded).first()].erase(digit);
        }
    }
    if (crowded.empty() || !isGrave(board, deadly))
        return;
    Step step = makeStep(Technique::Bug, crowded);
    step.otherCells = crowded;
    for (const Cell cell : crowded)
        step.digits |= deadly[cell];
    Escapes(search, step, deadly).offerAll();
}

} // namespace nonet::detail

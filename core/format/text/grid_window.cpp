#include "format/text/grids.h"
#include "format/text/other_sizes.h"

#include <numeric>

namespace nonet::detail {
namespace {

/// The rows of a table, or its columns, that a grid takes.
using Window = std::vector<int>;

Window windowAt(int start, int side)
{
    Window window(side);
    std::iota(window.begin(), window.end(), start);
    return window;
}

int usualBoxHeight(int side)
{
    int height = 1;
    for (int each = 2; each * each <= side; ++each)
        height = side % each == 0 ? each : height;
    return height;
}

/// The ways to choose `side` rows or columns, from `from` on, that leave out none but empty ones before them,
/// between the bands and next after them. There may be several: a table's margin and its empty cells look
/// alike.
std::vector<Window> windowsIn(const std::vector<bool> &empty, int from, int limit, int side, int band)
{
    std::vector<Window> windows;
    for (int start = from; start == from || (start < limit && empty[start - 1]); ++start) {
        for (const int spacer : {0, 1}) {
            const int end = start + side + spacer * (side / band - 1);
            if (end > limit || (end < std::ssize(empty) && !empty[end]))
                continue;
            Window window;
            bool spacersEmpty = true;
            for (int i = 0; i < side; ++i) {
                window.push_back(start + i + spacer * (i / band));
                spacersEmpty =
                    spacersEmpty && (spacer == 0 || i == 0 || i % band != 0 || empty[window[i] - 1]);
            }
            const bool allMargin =
                limit - from > side && std::ranges::all_of(window, [&](int index) { return empty[index]; });
            if (spacersEmpty && !allMargin)
                windows.push_back(std::move(window));
        }
    }
    return windows;
}

struct Placement {
    Position position;
    Window rows;

    bool clashes() const { return PuzzleRecord(position).hasClashes(); }
};

/// Rows that are not 9x9 may be mere numbers. The less they look like a board, the more they must be one.
bool passesForOtherSize(const Placement &placement, const std::string &symbols, const Row &first)
{
    const int side = static_cast<int>(placement.rows.size());
    const bool mayBeNumbers = !hasSignForBlank(symbols) && !ascii::contains(symbols, absentCell)
                              && !ascii::contains(symbols, '?')
                              && (side == Shape::smallestSize || first.oneWord);
    return placement.position.givens.filledCount() >= (mayBeNumbers ? side : 1)
           && ((isCommonSide(side) && !mayBeNumbers) || !placement.clashes());
}

/// Each grid that the chosen rows could hold.
std::vector<Placement> placementsIn(Rows rows, const Window &chosen)
{
    const int side = static_cast<int>(chosen.size());
    std::vector<bool> emptyColumns;
    std::vector<RowCell> firstColumn;
    int narrowest = rows[chosen[0]].width();
    int boxWidth = rows[chosen[0]].boxWidth;
    for (const int index : chosen) {
        const Row &row = rows[index];
        emptyColumns.resize(std::max(emptyColumns.size(), row.cells.size()), true);
        for (int column = 0; column < row.width(); ++column)
            emptyColumns[column] = emptyColumns[column] && row.cells[column].mark == CellMark::Absent;
        firstColumn.push_back(row.cells[0]);
        narrowest = std::min(narrowest, row.width());
        boxWidth = row.boxWidth == boxWidth && boxWidth > 1 && boxWidth < side && side % boxWidth == 0
                       ? boxWidth
                       : 0;
    }
    const bool labelled = narrowest > side && areRowLabels(firstColumn, side);

    std::vector<Placement> placements;
    for (const Window &columns :
         windowsIn(emptyColumns, labelled ? 1 : 0, narrowest, side, side / usualBoxHeight(side))) {
        if (std::find(emptyColumns.begin() + columns.back() + 1, emptyColumns.end(), false)
            != emptyColumns.end())
            continue;
        std::vector<RowCell> cells;
        for (const int index : chosen) {
            for (const int column : columns)
                cells.push_back(rows[index].cells[column]);
        }
        // In a table that writes its blanks, an empty column is a margin, and so is an empty row among
        // margins.
        const auto isMargin = [&](int index) {
            return narrowest > side && rows[index].count(CellMark::Absent) == rows[index].width();
        };
        if (std::ranges::count(cells, CellMark::Blank, &RowCell::mark) > 0
            && (std::ranges::any_of(columns, [&](int column) { return emptyColumns[column]; })
                || std::ranges::any_of(chosen, isMargin)))
            continue;
        if (const auto position = positionOf(cells, side, boxWidth)) {
            Placement placement{*position, chosen};
            if (side == classicSide || passesForOtherSize(placement, symbolsOf(cells), rows[chosen[0]]))
                placements.push_back(std::move(placement));
        }
    }
    return placements;
}

/// Whether the first row names the columns, or is a date, rather than being part of the grid.
bool startsWithHeading(Rows rows, int side)
{
    const Row &first = rows[0];
    const int trailing = first.width() > side && first.cells.back().mark == CellMark::Absent ? 1 : 0;
    const bool numbered = countsUp(std::span(first.cells).last(side + trailing).first(side));
    if (first.aboveTableRule && (numbered || first.isEmpty()))
        return true;
    if (rows.size() % side != 1 || rows.size() == 1)
        return false;
    if (first.aboveTableRule || first.mayBeDate)
        return true;
    // A small board's heading may well pass for a row, so there a table is taken at its word.
    return numbered
           && ((side < classicSide && first.delimited)
               || std::ranges::all_of(placementsIn(rows, windowAt(0, side)), &Placement::clashes));
}

/// Cuts `rows` into grids, taking `side` at a time if `tight`, and otherwise allowing empty ones between.
std::vector<GridFinding> cutIntoGrids(Rows rows, int side, bool tight)
{
    const int count = static_cast<int>(rows.size());
    std::vector<bool> empty;
    for (const Row &row : rows)
        empty.push_back(!tight && row.isEmpty() && !ascii::contains(".0", row.cells[0].symbol));

    std::vector<GridFinding> grids;
    for (int from = 0; std::find(empty.begin() + from, empty.end(), false) != empty.end();) {
        std::vector<Placement> placements;
        for (const Window &window : tight ? std::vector<Window>{windowAt(from, side)}
                                          : windowsIn(empty, from, count, side, usualBoxHeight(side)))
            std::ranges::move(placementsIn(rows, window), std::back_inserter(placements));
        if (placements.empty())
            return {};
        // A grid taken a row or a column off nearly always repeats a digit in some box.
        const int last = placements.back().rows.back();
        if (placements.size() > 1)
            std::erase_if(placements, std::mem_fn(&Placement::clashes));
        if (placements.size() == 1)
            grids.push_back({placements[0].position, rows[placements[0].rows.front()].line});
        else
            grids.push_back({Refusal{.problem = ReadProblem::UnclearEdges, .size = side}, rows[from].line});
        from = (placements.size() == 1 ? placements[0].rows.back() : last) + 1;
    }
    return grids;
}

} // namespace

bool areSound(std::span<const GridFinding> grids)
{
    return !grids.empty() && std::ranges::all_of(grids, [](const GridFinding &grid) {
        return grid.reading && !PuzzleRecord(*grid.reading).hasClashes();
    });
}

std::vector<GridFinding> gridsFilling(Rows rows, int side)
{
    const std::size_t withHeading = side + 1;
    if (rows.size() > withHeading && rows.size() % withHeading == 0
        && startsWithHeading(rows.first(withHeading), side)) {
        std::vector<GridFinding> grids = gridsFilling(rows.first(withHeading), side);
        std::ranges::move(gridsFilling(rows.subspan(withHeading), side), std::back_inserter(grids));
        return grids.size() * withHeading == rows.size() ? grids : std::vector<GridFinding>();
    }
    if (startsWithHeading(rows, side))
        rows = rows.subspan(1);
    if (rows.size() % side != 0)
        return cutIntoGrids(rows, side, false);
    std::vector<GridFinding> tight = cutIntoGrids(rows, side, true);
    if (std::ssize(rows) == side || areSound(tight))
        return tight;
    std::vector<GridFinding> loose = cutIntoGrids(rows, side, false);
    return areSound(loose) ? loose : tight;
}

} // namespace nonet::detail

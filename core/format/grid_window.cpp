#include "format/grid_window.h"

#include <numeric>

namespace nonet::detail {
namespace {

/// Nine of a table's rows, or of its columns.
using Window = std::array<int, classicSide>;

Window windowAt(int start)
{
    Window window{};
    std::iota(window.begin(), window.end(), start);
    return window;
}

/// The ways to choose nine lines, from `from` on, that leave out none but empty ones before them, between
/// the bands and next after them. There may be several: a table's margin and its empty cells look alike.
std::vector<Window> windowsIn(const std::vector<bool> &empty, int from, int limit)
{
    std::vector<Window> windows;
    for (int start = from; start == from || (start < limit && empty[start - 1]); ++start) {
        for (const int spacer : {0, 1}) {
            Window window{};
            for (int i = 0; i < classicSide; ++i)
                window[i] = start + i + spacer * (i / 3);
            const int end = window.back() + 1;
            if (end > limit || (end < std::ssize(empty) && !empty[end]))
                continue;
            const bool spacersEmpty = spacer == 0 || (empty[start + 3] && empty[start + 7]);
            const bool allMargin = limit - from > classicSide
                                   && std::ranges::all_of(window, [&](int index) { return empty[index]; });
            if (spacersEmpty && !allMargin)
                windows.push_back(window);
        }
    }
    return windows;
}

/// Whether the cells count up by one from 0 or 1, as the labels of rows or columns do.
bool countsUp(std::span<const RowCell> cells)
{
    const auto value = [](const RowCell &cell) {
        return cell.mark == CellMark::Placed ? cell.digits.first() : cell.blank - '0';
    };
    for (int i = 0; i < classicSide; ++i) {
        if (value(cells[i]) != value(cells[0]) + i || value(cells[0]) < 0 || value(cells[0]) > 1)
            return false;
    }
    return true;
}

struct Placement {
    Position position;
    Window rows;

    bool clashes() const { return PuzzleRecord(position).hasClashes(); }
};

/// Each grid that the chosen rows could hold.
std::vector<Placement> placementsIn(Rows rows, const Window &chosen)
{
    std::vector<bool> emptyColumns;
    std::vector<RowCell> firstColumn;
    int narrowest = rows[chosen[0]].width();
    for (const int index : chosen) {
        const Row &row = rows[index];
        emptyColumns.resize(std::max(emptyColumns.size(), row.cells.size()), true);
        for (int column = 0; column < row.width(); ++column)
            emptyColumns[column] = emptyColumns[column] && row.cells[column].mark == CellMark::Absent;
        firstColumn.push_back(row.cells[0]);
        narrowest = std::min(narrowest, row.width());
    }
    const bool labelled =
        narrowest > classicSide
        && (countsUp(firstColumn)
            || std::ranges::count(firstColumn, CellMark::Foreign, &RowCell::mark) == classicSide);

    std::vector<Placement> placements;
    for (const Window &columns : windowsIn(emptyColumns, labelled ? 1 : 0, narrowest)) {
        if (std::find(emptyColumns.begin() + columns.back() + 1, emptyColumns.end(), false)
            != emptyColumns.end())
            continue;
        std::vector<RowCell> cells;
        for (const int index : chosen) {
            for (const int column : columns)
                cells.push_back(rows[index].cells[column]);
        }
        if (const auto position = positionOf(cells))
            placements.push_back({*position, chosen});
    }
    return placements;
}

/// Whether the first row names the columns, or is a date, rather than being part of the grid.
bool startsWithHeading(Rows rows)
{
    const Row &first = rows[0];
    const bool numbered = countsUp(std::span(first.cells).last(classicSide));
    if (first.aboveTableRule && (numbered || first.isEmpty()))
        return true;
    if (rows.size() % classicSide != 1 || rows.size() == 1)
        return false;
    if (first.aboveTableRule || first.mayBeDate)
        return true;
    return numbered && std::ranges::all_of(placementsIn(rows, windowAt(0)), &Placement::clashes);
}

/// Cuts `rows` into grids, taking them nine at a time if `tight`, and otherwise allowing empty ones between.
std::vector<GridFinding> cutIntoGrids(Rows rows, bool tight)
{
    const int count = static_cast<int>(rows.size());
    std::vector<bool> empty;
    for (const Row &row : rows)
        empty.push_back(!tight && row.isEmpty() && !ascii::contains(".0", row.cells[0].blank));

    std::vector<GridFinding> grids;
    for (int from = 0; std::find(empty.begin() + from, empty.end(), false) != empty.end();) {
        std::vector<Placement> placements;
        for (const Window &window : tight ? std::vector{windowAt(from)} : windowsIn(empty, from, count))
            std::ranges::move(placementsIn(rows, window), std::back_inserter(placements));
        if (placements.empty())
            return {};
        // A grid taken a row or a column off nearly always repeats a digit in some box.
        const Window last = placements.back().rows;
        if (placements.size() > 1)
            std::erase_if(placements, std::mem_fn(&Placement::clashes));
        if (placements.size() == 1)
            grids.push_back({placements[0].position, rows[placements[0].rows.front()].line});
        else
            grids.push_back({Refusal{ReadProblem::UnclearEdges}, rows[from].line});
        from = (placements.size() == 1 ? placements[0].rows : last).back() + 1;
    }
    return grids;
}

bool isSound(const GridFinding &grid)
{
    return grid.reading && !PuzzleRecord(*grid.reading).hasClashes();
}

} // namespace

std::vector<GridFinding> gridsFilling(Rows rows)
{
    constexpr std::size_t withHeading = classicSide + 1;
    if (rows.size() > withHeading && rows.size() % withHeading == 0
        && startsWithHeading(rows.first(withHeading))) {
        std::vector<GridFinding> grids = gridsFilling(rows.first(withHeading));
        const std::vector<GridFinding> rest = gridsFilling(rows.subspan(withHeading));
        std::ranges::copy(rest, std::back_inserter(grids));
        return grids.size() * withHeading == rows.size() ? grids : std::vector<GridFinding>();
    }
    if (startsWithHeading(rows))
        rows = rows.subspan(1);
    if (rows.size() % classicSide != 0)
        return cutIntoGrids(rows, false);
    std::vector<GridFinding> tight = cutIntoGrids(rows, true);
    if (rows.size() == classicSide || (!tight.empty() && std::ranges::all_of(tight, isSound)))
        return tight;
    std::vector<GridFinding> loose = cutIntoGrids(rows, false);
    return !loose.empty() && std::ranges::all_of(loose, isSound) ? loose : tight;
}

} // namespace nonet::detail

#include "format/grid_finder.h"

#include <numeric>

namespace nonet::detail {
namespace {

/// Nine of a table's rows, or of its columns.
using Window = std::array<int, classicSide>;

/// The only way to choose nine lines, from `from` on, that leaves out none but empty ones before them,
/// between the bands and next after them. A table's margin and its empty cells look alike.
std::optional<Window> onlyWindow(const std::vector<bool> &empty, int from, int limit)
{
    std::optional<Window> found;
    for (int start = from; start == from || (start < limit && empty[start - 1]); ++start) {
        for (const int spacer : {0, 1}) {
            Window window{};
            for (int i = 0; i < classicSide; ++i)
                window[i] = start + i + spacer * (i / 3);
            const int end = window.back() + 1;
            if (end > limit || (end < std::ssize(empty) && !empty[end]))
                continue;
            if (spacer == 1 && !(empty[start + 3] && empty[start + 7]))
                continue;
            if (std::ranges::all_of(window, [&](int index) { return empty[index]; })
                && limit - from > classicSide)
                continue;
            if (found)
                return std::nullopt;
            found = window;
        }
    }
    return found;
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

std::optional<Position> gridOf(Rows rows, const Window &chosen)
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
    const auto columns = onlyWindow(emptyColumns, labelled ? 1 : 0, narrowest);
    if (!columns
        || std::find(emptyColumns.begin() + columns->back() + 1, emptyColumns.end(), false)
               != emptyColumns.end())
        return std::nullopt;

    std::vector<RowCell> cells;
    for (const int index : chosen) {
        for (const int column : *columns)
            cells.push_back(rows[index].cells[column]);
    }
    return positionOf(cells);
}

Window windowAt(int start)
{
    Window window{};
    std::iota(window.begin(), window.end(), start);
    return window;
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
    const auto withFirst = gridOf(rows, windowAt(0));
    return numbered && !(withFirst && withFirst->givens.clashes().empty());
}

/// The grids that use up all of `rows`, or none.
std::vector<GridFinding> gridsFilling(Rows rows)
{
    if (startsWithHeading(rows))
        rows = rows.subspan(1);
    const int count = static_cast<int>(rows.size());
    std::vector<bool> empty;
    for (const Row &row : rows)
        empty.push_back(row.isEmpty() && !ascii::contains(".0", row.cells[0].blank));

    std::vector<GridFinding> grids;
    for (int from = 0; from < count;) {
        if (from > 0 && std::find(empty.begin() + from, empty.end(), false) == empty.end())
            break;
        auto window = onlyWindow(empty, from, count);
        if (!window && count % classicSide == 0 && from % classicSide == 0)
            window = windowAt(from);
        const auto position = window ? gridOf(rows, *window) : std::nullopt;
        if (!position)
            return {};
        grids.push_back({*position, rows[window->front()].line});
        from = window->back() + 1;
    }
    return grids;
}

/// Rows that could belong to one grid have the same shape. 0 is that of rows that belong to none.
int shapeOf(const Row &row)
{
    const bool labelled = row.width() > classicSide && row.cells[0].mark == CellMark::Foreign;
    if (row.count(CellMark::Foreign) > (labelled ? 1 : 0))
        return 0;
    if (row.width() == classicSide || (row.delimited && row.width() > classicSide))
        return classicSide;
    return row.width() == classicSide + 1 ? row.width() : 0;
}

/// How many rows of the first one's shape follow one another without an empty line.
std::size_t runLength(Rows rows)
{
    std::size_t length = 1;
    while (length < rows.size() && rows[length].gap == 0 && shapeOf(rows[length]) == shapeOf(rows[0]))
        ++length;
    return length;
}

/// How many rows to try as one: a run, and the runs after it as long as they fit in nine rows.
std::size_t blockLength(Rows rows)
{
    std::size_t length = runLength(rows);
    while (length < classicSide && length < rows.size() && shapeOf(rows[length]) == shapeOf(rows[0])) {
        const std::size_t next = runLength(rows.subspan(length));
        if (length + next > classicSide)
            break;
        length += next;
    }
    // Bands are evenly spaced, so a wider gap among them is where another grid starts.
    if (length == classicSide && runLength(rows) == 3 && runLength(rows.subspan(3)) == 3
        && rows[3].gap != rows[6].gap)
        return rows[3].gap > rows[6].gap ? 3 : 6;
    return length;
}

std::string blanksUsed(Rows rows)
{
    std::string blanks;
    for (const Row &row : rows) {
        for (const RowCell &cell : row.isEmpty() ? std::span<const RowCell>() : row.cells) {
            if (cell.isEmpty() && !ascii::contains(blanks, cell.blank))
                blanks += cell.blank;
        }
    }
    return blanks;
}

/// `---------` is an empty row where the rows near it use `-` as their blank, and otherwise a border.
void removeBorders(std::vector<Row> &rows)
{
    const std::string blanksAnywhere = blanksUsed(rows);
    std::vector<Row> kept;
    int gap = 0;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto last = std::find_if(first + 1, rows.end(), [](const Row &row) { return row.gap > 0; });
        const std::string blanksNear = blanksUsed(Rows(first, last));
        const std::string &blanks = blanksNear.empty() ? blanksAnywhere : blanksNear;
        const auto fullRows =
            std::count_if(first, last, [](const Row &row) { return row.width() == classicSide; });
        for (; first != last; ++first) {
            const char blank = first->cells[0].blank;
            const bool unused = !ascii::contains(blanks, blank)
                                && (blank == ' ' ? fullRows != classicSide : ascii::contains("-*_", blank));
            const bool dottedRule =
                blank == '.' && first->width() > classicSide + 1 && fullRows >= classicSide;
            gap += first->gap;
            if (first->isEmpty() && (unused || dottedRule))
                continue;
            kept.push_back(std::move(*first));
            kept.back().gap = std::exchange(gap, 0);
        }
    }
    rows = std::move(kept);
}

} // namespace

std::vector<GridFinding> takeGrids(std::vector<Row> &rows, bool isLast)
{
    // The last two grids' worth of rows may yet turn out to start something longer.
    constexpr std::size_t undecided = 2 * classicSide;
    removeBorders(rows);
    const Rows all = rows;
    std::vector<GridFinding> findings;
    std::size_t settled = 0;
    std::size_t next = 0;
    while (next < all.size()) {
        Rows block = all.subspan(next, blockLength(all.subspan(next)));
        if (!isLast && next + block.size() + undecided > all.size()) {
            if (next > 0)
                break;
            block = block.first(std::max<std::size_t>(block.size() / classicSide * classicSide, 1));
        }
        const std::vector<GridFinding> grids =
            shapeOf(block[0]) == 0 ? std::vector<GridFinding>() : gridsFilling(block);
        if (!grids.empty()) {
            explainStrayRows(all.subspan(settled, next - settled), true, findings);
            findings.insert(findings.end(), grids.begin(), grids.end());
            settled = next + block.size();
        }
        next += block.size();
    }
    settled += explainStrayRows(all.subspan(settled, next - settled), isLast, findings);
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(settled));
    return findings;
}

} // namespace nonet::detail

#include "format/text/grids.h"
#include "format/text/other_sizes.h"

#include <set>

namespace nonet::detail {
namespace {

/// Shorter lines of digits are titles and dates; longer ones are pieces of a puzzle's word.
constexpr int shortestFragment = 12;
constexpr int largestSide = 25;

bool isFragment(const Row &row)
{
    return row.width() >= shortestFragment && (!row.delimited || row.width() > largestSide);
}

/// The cells of the first rows, if those follow one another closely and hold exactly 81.
std::size_t joinWrappedWord(Rows rows, std::vector<RowCell> &cells)
{
    for (std::size_t i = 0; i < rows.size() && (i == 0 || rows[i].gap == 0); ++i) {
        cells.insert(cells.end(), rows[i].cells.begin(), rows[i].cells.end());
        if (cells.size() >= classicCells || !isFragment(rows[i]))
            return cells.size() == classicCells ? i + 1 : 0;
    }
    return 0;
}

/// The place, from 1, of the first cell past the `labels` that `isBad`; or 0.
int badCellIn(const Row &row, int labels, const auto &isBad)
{
    const auto bad = std::find_if(row.cells.begin() + labels, row.cells.end(), isBad);
    return bad == row.cells.end() ? 0 : static_cast<int>(bad - row.cells.begin()) + 1;
}

/// How many of the first rows are five grids that share their corner boxes, with or without the gaps.
std::size_t samuraiLength(Rows rows)
{
    constexpr int side = 21;
    const auto isWide = [](const Row &row) { return row.width() == side || row.width() == 2 * classicSide; };
    if (rows.size() < classicSide || !std::ranges::all_of(rows.first(classicSide), isWide)
        || std::ranges::count(rows.first(classicSide), side, &Row::width) < 3
        || rows[3].width() != rows[4].width())
        return 0;
    return std::min<std::size_t>(rows.size(), side);
}

bool mayBeSmallPuzzle(const Row &row)
{
    return (row.width() == 16 && row.oneWord) || row.width() == 36;
}

bool isSmallPuzzle(const Row &row)
{
    return mayBeSmallPuzzle(row) && readOtherSize(symbolsOf(row.cells));
}

/// How many of the first rows are a classic word that was wrapped and has lost or gained a few cells.
/// One such piece may pass for a small puzzle, but most do not.
std::size_t damagedWrapLength(Rows rows)
{
    int cells = 0;
    int unlikeSmall = 0;
    std::size_t length = 0;
    while (length < rows.size() && cells < classicCells + classicSide
           && (length == 0 || (rows[length].gap == 0 && rows[length - 1].width() == rows[0].width())))
        cells += rows[length++].width();
    if (cells < classicCells - classicSide || cells >= classicCells + classicSide)
        return 0;
    for (const Row &row : rows.first(length))
        unlikeSmall += isSmallPuzzle(row) ? 0 : row.width();
    return unlikeSmall * 2 >= cells ? length : 0;
}

std::size_t explainFragment(Rows rows, bool numbered, bool standsAlone, std::vector<GridFinding> &findings)
{
    const Row &row = rows[0];
    std::vector<RowCell> cells;
    const std::size_t joined = joinWrappedWord(rows, cells);
    // Where puzzles are numbered, a short line after one is the next number, not its last cells.
    if (joined > 0 && (!numbered || rows[joined - 1].width() > 3)) {
        if (const auto position = positionOf(cells)) {
            findings.push_back({*position, row.line, true});
            return joined;
        }
    }
    const bool nearlyWhole =
        row.width() > classicCells - classicSide && row.width() < classicCells + classicSide;
    if (row.isEmpty() && !nearlyWhole)
        return 1;
    if (standsAlone && mayBeSmallPuzzle(row) && row.misfits() == 0) {
        findings.push_back({readOtherSize(symbolsOf(row.cells)), row.line, true});
        return 1;
    }
    const Refusal count = refuseCellCount(row.width());
    const int bad = badCellIn(row, 0, [](const RowCell &cell) { return !cell.fits(classicSide); });
    const bool sure = !row.isEmpty() && (row.width() > 3 * classicSide || (row.oneWord && bad == 0));
    const bool isMiscounted = bad == 0 || count.problem != ReadProblem::WrongCellCount;
    findings.push_back({isMiscounted ? count : Refusal{ReadProblem::BadCell, bad}, row.line, false, !sure});
    return 1;
}

/// Labels rise, or are no cells at all, but for a heading's and that of a row out of place.
bool hasRowLabels(Rows rows, int side)
{
    std::size_t labels = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const RowCell &first = rows[i].cells[0];
        labels +=
            !first.fits(std::max(side, classicSide)) || first.value() == rows[i - 1].cells[0].value() + 1 ? 1
                                                                                                          : 0;
    }
    return labels > 1 && labels + 3 >= rows.size();
}

/// The side of the board that the rows come nearest to, given that their empty columns may be a margin.
int nearestSide(Rows rows, int labels)
{
    const int width = usualWidth(rows) - labels;
    const int height = static_cast<int>(rows.size());
    int highest = 0;
    std::set<int> usedColumns;
    for (const Row &row : rows) {
        for (int column = labels; column < std::min(row.width(), labels + width); ++column) {
            highest = std::max(highest, row.cells[column].value());
            if (row.cells[column].mark != CellMark::Absent)
                usedColumns.insert(column);
        }
    }
    const int used = static_cast<int>(usedColumns.size());
    const auto distance = [=](int side) {
        const int columnsOff = std::abs(side - std::clamp(side, used, width));
        const bool isFar = columnsOff > 1 || 2 * height < side || (highest > side && side != width);
        const bool isRare = side != classicSide && !isCommonSide(side);
        return isFar ? largestSide : columnsOff + std::abs(side - height) + (isRare ? 1 : 0);
    };
    return used == width && width == height ? width : std::ranges::min(boardSides, {}, distance);
}

GridFinding faultOfGrid(Rows rows)
{
    const int width = usualWidth(rows);
    const int labels = isBoardSide(width - 1) && hasRowLabels(rows, width - 1) ? 1 : 0;
    if (rows.size() > 1 && rows[0].width() >= width - labels && (labels > 0 || rows[0].aboveTableRule)
        && countsUp(std::span(rows[0].cells).last(width - labels)))
        rows = rows.subspan(1);
    const int side = nearestSide(rows, labels);
    if (!isBoardSide(side))
        return {Refusal{ReadProblem::UnsupportedSize, side}, rows[0].line};
    const auto at = [side](const Row &row, ReadProblem problem, int number) {
        return GridFinding{Refusal{.problem = problem, .number = number, .size = side}, row.line};
    };
    for (const Row &row : rows) {
        if (const int bad = badCellIn(row, labels, [side](const RowCell &cell) { return !cell.fits(side); }))
            return at(row, ReadProblem::BadCell, bad);
    }
    const int margin = rows[0].delimited ? std::max(width - side, labels) : labels;
    if (std::ranges::count(rows, width, &Row::width) != std::ssize(rows)) {
        const Row &odd =
            *std::ranges::find_if(rows, [&](const Row &row) { return row.width() != side + margin; });
        return at(odd, ReadProblem::UnevenRows, odd.width() - margin);
    }
    if (const int cells = (width - margin) * static_cast<int>(rows.size()); cells != side * side)
        return at(rows[0], ReadProblem::WrongCellCount, cells);
    const auto isSlip = [side](const RowCell &cell) { return cell.symbol == '?' || cell.value() > side; };
    for (const Row &row : rows) {
        if (const int bad = badCellIn(row, labels, isSlip))
            return at(row, ReadProblem::BadCell, bad);
    }
    return at(rows[0], ReadProblem::UnclearBoard, 0);
}

/// The first rows, as far as they may be one damaged grid. An empty line ends one that is nearly whole.
Rows damagedGrid(Rows rows)
{
    const Row &first = rows[0];
    const auto belongs = [&](const Row &row) {
        if (!isFragment(first))
            return !isFragment(row);
        return std::abs(row.width() - first.width()) <= 2 && &row - &first < largestSide
               && row.width() <= largestSide;
    };
    const int nearlyWhole = std::max(first.width() - 2, 3);
    int length = 1;
    while (length < std::ssize(rows) && belongs(rows[length])
           && (rows[length].gap == 0 || length < nearlyWhole))
        ++length;
    return rows.first(length);
}

/// Whether long rows are most of a large grid, rather than wrapped words or a list of small puzzles.
bool isLargeGrid(Rows rows)
{
    const int width = rows[0].width();
    const auto hasLargeDigit = [](const Row &row) { return hasDigitAboveNine(symbolsOf(row.cells)); };
    return std::ssize(rows) * 2 > width && std::ranges::none_of(rows.first(3), isSmallPuzzle)
           && (std::ssize(rows) == width || std::ranges::any_of(rows, hasLargeDigit));
}

std::size_t explainDamagedGrid(Rows rows, std::vector<GridFinding> &findings)
{
    const Row &first = rows[0];
    if (first.width() < std::clamp(usualWidth(rows), Shape::smallestSize, Shape::smallestSize + 1))
        return 1;
    if (std::ranges::all_of(rows, &Row::isEmpty))
        return rows.size();
    // One or two rows are more often a title.
    const bool mayBeYear = first.oneWord && first.width() == 4;
    const bool mayBeCells = !first.mayBeDate && !mayBeYear && first.misfits() == 0;
    GridFinding fault = faultOfGrid(rows);
    fault.doubtful = rows.size() < 3 && !(first.afterPuzzleLine && first.oneWord && mayBeCells);
    if (!fault.doubtful || (mayBeCells && first.width() * rows.size() >= classicSide - 1))
        findings.push_back(std::move(fault));
    return rows.size();
}

} // namespace

std::size_t explainStrayRows(Rows rows, bool isLast, std::vector<GridFinding> &findings)
{
    std::size_t next = 0;
    std::size_t piecesEnd = 0;
    while (next + (isLast ? 0 : largestSide) < rows.size()) {
        const Rows rest = rows.subspan(next);
        const Row &row = rest[0];
        const Rows grid = damagedGrid(rest);
        if (const std::size_t samurai = samuraiLength(rest); samurai > 0) {
            findings.push_back({Refusal::ofVariant("Samurai"), row.line});
            next += samurai;
        } else if (!isFragment(row) || isLargeGrid(grid)) {
            next += explainDamagedGrid(grid, findings);
        } else {
            if (next >= piecesEnd && (next == 0 || row.gap > 0 || rows[next - 1].width() != row.width()))
                piecesEnd = next + damagedWrapLength(rest);
            next += explainFragment(rest, rows[0].width() <= 3, next >= piecesEnd, findings);
        }
    }
    return next;
}

} // namespace nonet::detail

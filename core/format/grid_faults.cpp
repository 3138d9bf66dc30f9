#include "format/grid_faults.h"

#include "format/board_cells.h"
#include "format/grid_cells.h"

#include <utility>

namespace nonet::detail {
namespace {

/// Shorter lines of digits are titles and dates; longer ones are pieces of a one-line puzzle.
constexpr int shortestFragment = 12;
constexpr int largestSide = 25;

bool isFragment(const Row &row)
{
    return row.width() >= shortestFragment && (!row.delimited || row.width() > largestSide);
}

bool isSquare(Rows rows)
{
    const int side = rows[0].width();
    return side >= 4 && side <= largestSide && side != classicSide && std::ssize(rows) >= side
           && std::ranges::all_of(rows.first(side), [side](const Row &row) { return row.width() == side; });
}

/// The cells of the first rows, if those follow one another closely and hold exactly 81.
std::size_t joinWrappedLine(Rows rows, std::vector<RowCell> &cells)
{
    for (std::size_t i = 0; i < rows.size() && (i == 0 || rows[i].gap == 0); ++i) {
        cells.insert(cells.end(), rows[i].cells.begin(), rows[i].cells.end());
        if (cells.size() >= classicCells || !isFragment(rows[i]))
            return cells.size() == classicCells ? i + 1 : 0;
    }
    return 0;
}

/// The first cell, from `from` on, that `isBad`.
std::optional<Refusal> badCellIn(const Row &row, int side, int from, const auto &isBad)
{
    const auto bad = std::find_if(row.cells.begin() + from, row.cells.end(), isBad);
    if (bad == row.cells.end())
        return std::nullopt;
    return Refusal{.problem = ReadProblem::BadCell,
                   .number = static_cast<int>(bad - row.cells.begin()) + 1,
                   .size = side};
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
    return mayBeSmallPuzzle(row) && readBareBoard(symbolsOf(row.cells));
}

/// How many of the first rows are a classic line that was wrapped and has lost or gained a few cells.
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
    const std::size_t joined = joinWrappedLine(rows, cells);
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
        findings.push_back({readBareBoard(symbolsOf(row.cells)), row.line, true});
        return 1;
    }
    const Refusal count = refuseCellCount(row.width());
    const auto bad =
        badCellIn(row, classicSide, 0, [](const RowCell &cell) { return !cell.fits(classicSide); });
    const bool sure = !row.isEmpty() && (row.width() > 3 * classicSide || (row.oneWord && !bad));
    findings.push_back(
        {bad && count.problem == ReadProblem::WrongCellCount ? *bad : count, row.line, false, !sure});
    return 1;
}

/// Labels rise, or are no cells at all, but for a heading's and that of a row out of place.
bool hasRowLabels(Rows rows, int side)
{
    std::size_t labels = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const RowCell &first = rows[i].cells[0];
        labels += !first.fits(side) || first.value() == rows[i - 1].cells[0].value() + 1 ? 1 : 0;
    }
    return usualWidth(rows) == side + 1 && labels > 1 && labels + 4 >= rows.size();
}

GridFinding faultOfGrid(Rows rows, int side)
{
    const int labels = hasRowLabels(rows, side) ? 1 : 0;
    if (rows.size() > 1 && rows[0].width() >= side && (labels > 0 || rows[0].aboveTableRule)
        && countsUp(std::span(rows[0].cells).last(side)) && ascii::contains("01A", rows[1].cells[0].symbol))
        rows = rows.subspan(1);
    const auto at = [side](const Row &row, ReadProblem problem, int number) {
        return GridFinding{Refusal{.problem = problem, .number = number, .size = side}, row.line};
    };
    for (const Row &row : rows) {
        if (const auto bad =
                badCellIn(row, side, labels, [side](const RowCell &cell) { return !cell.fits(side); }))
            return {*bad, row.line};
    }
    const int width = rows[0].width();
    if (std::ranges::any_of(rows, [width](const Row &row) { return row.width() != width; })) {
        const Row &odd =
            *std::ranges::find_if(rows, [&](const Row &row) { return row.width() != side + labels; });
        return at(odd, ReadProblem::UnevenRows, odd.width() - labels);
    }
    const int cells = (width - labels) * static_cast<int>(rows.size());
    if (cells != side * side)
        return at(rows[0], ReadProblem::WrongCellCount, cells);
    const auto isSlip = [side](const RowCell &cell) { return cell.symbol == '?' || cell.value() > side; };
    for (const Row &row : rows) {
        if (const auto bad = badCellIn(row, side, labels, isSlip))
            return {*bad, row.line};
    }
    return at(rows[0], ReadProblem::UnsupportedSize, side);
}

/// Names the fault in most of a grid of a common size other than 9x9. Returns its length, or 0.
std::size_t explainOtherSize(Rows rows, std::vector<GridFinding> &findings)
{
    const int width = usualWidth(rows.first(std::min<std::size_t>(rows.size(), 5)));
    const int side = width - width % 2;
    std::string symbols;
    std::size_t length = 0;
    while (isCommonSide(side) && length < rows.size() && length < largestSide
           && std::abs(rows[length].width() - width) <= 1
           && (rows[length].gap == 0 || std::cmp_less(length + 1, side)))
        symbols += symbolsOf(rows[length++].cells);
    const bool mayBeNumbers =
        side > classicSide ? !hasDigitAboveNine(symbols)
                           : side == Shape::smallestSize && !hasSignForBlank(symbols) && !rows[0].delimited;
    if (std::cmp_less_equal(length * 2, side) || length == 0 || mayBeNumbers
        || (width != side && !hasRowLabels(rows.first(length), side)))
        return 0;
    findings.push_back(faultOfGrid(rows.first(length), side));
    return length;
}

std::size_t explainShortRows(Rows rows, std::vector<GridFinding> &findings)
{
    constexpr int shortestRow = 5;
    constexpr std::size_t mostOfAGrid = 7;
    if (rows[0].width() < shortestRow)
        return 1;
    std::size_t length = 1;
    while (length < rows.size() && !isFragment(rows[length])
           && (rows[length].gap == 0 || length < mostOfAGrid))
        ++length;
    rows = rows.first(length);
    if (std::ranges::all_of(rows, &Row::isEmpty))
        return length;

    GridFinding fault = faultOfGrid(rows, classicSide);
    const Row &first = rows[0];
    const bool inCollection =
        first.afterPuzzleLine && first.oneWord && !first.mayBeDate && first.misfits() == 0;
    fault.doubtful = length < 3 && !inCollection;
    if (!fault.doubtful || (first.width() >= classicSide - 1 && !first.mayBeDate && first.misfits() == 0))
        findings.push_back(std::move(fault));
    return length;
}

} // namespace

std::size_t explainStrayRows(Rows rows, bool isLast, Boards boards, std::vector<GridFinding> &findings)
{
    const bool takesSmall = boards == Boards::Any;
    std::size_t next = 0;
    std::size_t piecesEnd = 0;
    while (next + (isLast ? 0 : largestSide) < rows.size()) {
        const Rows rest = rows.subspan(next);
        const Row &row = rest[0];
        const bool mayBeList = takesSmall && mayBeSmallPuzzle(row);
        if (const std::size_t samurai = samuraiLength(rest); samurai > 0) {
            findings.push_back({Refusal::ofVariant("Samurai"), row.line});
            next += samurai;
        } else if (const std::size_t damaged = explainOtherSize(rest, findings); damaged > 0) {
            next += damaged;
        } else if (isSquare(rest) && !(mayBeList && std::ranges::any_of(rest.first(3), isSmallPuzzle))) {
            findings.push_back({Refusal{ReadProblem::UnsupportedSize, row.width()}, row.line});
            next += row.width();
        } else if (isFragment(row)) {
            const bool startsRun = next == 0 || row.gap > 0 || rows[next - 1].width() != row.width();
            if (takesSmall && startsRun && next >= piecesEnd)
                piecesEnd = next + damagedWrapLength(rest);
            next += explainFragment(rest, rows[0].width() <= 3, takesSmall && next >= piecesEnd, findings);
        } else {
            next += explainShortRows(rest, findings);
        }
    }
    return next;
}

} // namespace nonet::detail

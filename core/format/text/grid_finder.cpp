#include "format/text/grids.h"

#include <utility>

namespace nonet::detail {
namespace {

/// Rows that could belong to one grid have the same shape. 0 is that of rows that belong to none.
int shapeOf(const Row &row, int side)
{
    if (row.width() < side || (row.width() > side + 1 && !row.delimited)
        || (row.width() > side ? row.misfitsAfterLabel(side) : row.misfits(side)) > 0)
        return 0;
    return row.delimited ? side : row.width();
}

/// How many rows of the first one's shape follow one another without an empty line.
std::size_t runLength(Rows rows, int side)
{
    const int shape = shapeOf(rows[0], side);
    std::size_t length = 1;
    while (length < rows.size() && rows[length].gap == 0 && shapeOf(rows[length], side) == shape)
        ++length;
    return length;
}

/// How many rows to try as one: a run, and the runs after it as long as they fit in one grid.
std::size_t blockLength(Rows rows, int side)
{
    const auto most = static_cast<std::size_t>(side);
    const std::size_t band = runLength(rows, side);
    std::size_t length = band;
    while (length < most && length < rows.size() && shapeOf(rows[length], side) == shapeOf(rows[0], side)) {
        const std::size_t next = runLength(rows.subspan(length), side);
        if (length + next > most)
            break;
        length += next;
    }
    // Bands are evenly spaced, so a wider gap among them is where another grid starts.
    if (length == most && band * 3 == most && runLength(rows.subspan(band), side) == band
        && rows[band].gap != rows[2 * band].gap)
        return rows[band].gap > rows[2 * band].gap ? band : 2 * band;
    return length;
}

std::string blanksUsed(Rows rows)
{
    std::string blanks;
    for (const Row &row : rows) {
        for (const RowCell &cell : row.isEmpty() ? std::span<const RowCell>() : row.cells) {
            if (cell.isEmpty() && !ascii::contains(blanks, cell.symbol))
                blanks += cell.symbol;
        }
    }
    return blanks;
}

/// `---------` is an empty row where the rows near it use `-` as their blank, and otherwise a border.
void removeBorders(std::vector<Row> &rows)
{
    const std::string blanksAnywhere = blanksUsed(rows);
    const int widthAnywhere = usualWidth(rows);
    std::vector<Row> kept;
    int gap = 0;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto last = std::find_if(first + 1, rows.end(), [](const Row &row) { return row.gap > 0; });
        const std::string blanksNear = blanksUsed(Rows(first, last));
        const std::string &blanks = blanksNear.empty() ? blanksAnywhere : blanksNear;
        const int widthNear = usualWidth(Rows(first, last));
        const int side = widthNear != 0 ? widthNear : widthAnywhere != 0 ? widthAnywhere : first->width();
        const auto fullRows =
            std::count_if(first, last, [side](const Row &row) { return row.width() == side; });
        for (; first != last; ++first) {
            const char blank = first->cells[0].symbol;
            const bool unused = !ascii::contains(blanks, blank);
            const bool isBorder = blank == absentCell ? (unused && fullRows != side) || first->width() < side
                                  : blank == '.'
                                      ? first->width() > side + 1 && fullRows >= side
                                      : ascii::contains("-*_", blank) && (unused || first->width() != side);
            gap += first->gap;
            if (first->isEmpty() && isBorder)
                continue;
            kept.push_back(std::move(*first));
            kept.back().gap = std::exchange(gap, 0);
        }
    }
    rows = std::move(kept);
}

/// Empty lines after every row are line spacing. Only those beyond it part bands and grids.
void removeLineSpacing(std::vector<Row> &rows)
{
    const auto endsSpacing = [](const Row &row, const Row &next) {
        return next.gap == 0 || std::abs(next.width() - row.width()) > 1 || next.width() > 2 * maxSize;
    };
    for (auto first = rows.begin(); first != rows.end();) {
        const auto last = std::adjacent_find(first, rows.end(), endsSpacing);
        const std::span below(first + 1, last == rows.end() ? last : last + 1);
        const int spacing = below.size() < 2 ? 0 : std::ranges::min_element(below, {}, &Row::gap)->gap;
        for (Row &row : below)
            row.gap -= spacing;
        first += std::ssize(below) + 1;
    }
}

struct Block {
    std::size_t length = 1;
    std::vector<GridFinding> grids;
};

/// What the first rows make at the first size that suits them. `isCut` if more of them may follow.
Block firstBlock(Rows rows, bool isCut)
{
    Block best;
    for (const int side : boardSides) {
        if (shapeOf(rows[0], side) == 0)
            continue;
        std::size_t length = blockLength(rows, side);
        if (isCut && length + 2 * maxSize > rows.size())
            length = std::max<std::size_t>(length / side * side, 1);
        Block block{length, gridsFilling(rows.first(length), side)};
        if (areSound(block.grids))
            return block;
        // Rows that fail together are passed over together, so that no grid is cut out of a damaged one.
        const bool ownSize = side == classicSide || rows[0].width() <= side + 1;
        if (best.grids.empty() && (!block.grids.empty() || (ownSize && length > best.length)))
            best = std::move(block);
    }
    return best;
}

} // namespace

std::vector<GridFinding> takeGrids(std::vector<Row> &rows, bool isLast)
{
    // The last two grids' worth of rows may yet turn out to start something longer.
    constexpr std::size_t undecided = 2 * maxSize;
    removeBorders(rows);
    removeLineSpacing(rows);
    const Rows all = rows;
    std::vector<GridFinding> findings;
    std::size_t settled = 0;
    std::size_t next = 0;
    while (next < all.size()) {
        Block block = firstBlock(all.subspan(next), !isLast && next == 0);
        if (!isLast && next > 0 && next + block.length + undecided > all.size())
            break;
        if (!block.grids.empty()) {
            explainStrayRows(all.subspan(settled, next - settled), true, findings);
            std::ranges::move(block.grids, std::back_inserter(findings));
            settled = next + block.length;
        }
        next += block.length;
    }
    settled += explainStrayRows(all.subspan(settled, next - settled), isLast, findings);
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(settled));
    return findings;
}

} // namespace nonet::detail

#pragma once

#include "format/text/row_cell.h"

namespace nonet::detail {

/// A line that consists of cells, however many.
struct Row {
    std::vector<RowCell> cells;
    bool delimited = false; ///< As in a spreadsheet.
    bool oneWord = false;
    bool mayBeDate = false;
    bool aboveTableRule = false;
    bool afterPuzzleLine = false;
    int boxWidth = 0; ///< Where bars or spaces set the boxes apart.
    int gap = 0;      ///< Empty lines before it.
    std::int64_t line = 0;

    int width() const { return static_cast<int>(cells.size()); }
    int count(CellMark mark) const
    {
        return static_cast<int>(std::ranges::count(cells, mark, &RowCell::mark));
    }
    /// How many cells a board of `side` cannot have.
    int misfits(int side = classicSide) const
    {
        return static_cast<int>(
            std::ranges::count_if(cells, [side](const RowCell &cell) { return !cell.fits(side); }));
    }
    /// The same, leaving aside a first cell that may be the row's label.
    int misfitsAfterLabel(int side) const { return misfits(side) - (cells[0].fits(side) ? 0 : 1); }
    bool isEmpty() const { return std::ranges::all_of(cells, &RowCell::isEmpty); }
};

using Rows = std::span<const Row>;

struct GridFinding {
    Reading reading;
    std::int64_t line;
    bool wrapped = false;  ///< One word broken into several, rather than a grid.
    bool doubtful = false; ///< Probably a title. It counts only where the text holds nothing else.
};

inline std::string symbolsOf(std::span<const RowCell> cells)
{
    std::string symbols;
    std::ranges::transform(cells, std::back_inserter(symbols), &RowCell::symbol);
    return symbols;
}

/// Whether the cells count up from 0, 1 or A, as the labels of rows or columns do.
inline bool countsUp(std::span<const RowCell> cells)
{
    const auto breaks = [](const RowCell &cell, const RowCell &next) {
        return next.value() != cell.value() + 1;
    };
    return ascii::contains("01A", cells[0].symbol)
           && std::ranges::adjacent_find(cells, breaks) == cells.end();
}

inline bool areRowLabels(std::span<const RowCell> column, int side)
{
    return countsUp(column)
           || std::ranges::none_of(column, [side](const RowCell &cell) { return cell.fits(side); });
}

/// The median, of the rows that are not empty; 0 if there are none.
inline int usualWidth(Rows rows)
{
    std::vector<int> widths;
    for (const Row &row : rows) {
        if (!row.isEmpty())
            widths.push_back(row.width());
    }
    std::ranges::sort(widths);
    return widths.empty() ? 0 : widths[widths.size() / 2];
}

/// Nothing for prose and for borders. `knownSide` is that of a board that the row is expected to show.
std::optional<Row> parseRow(std::string_view line, int knownSide = 0);

/// The first field such as `#DIV/0!`, which a spreadsheet writes for a formula that failed; or nothing.
std::string_view sheetErrorIn(std::string_view line);

} // namespace nonet::detail

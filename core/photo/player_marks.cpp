#include "photo/player_marks.h"

#include "photo/median.h"
#include "photo/settle.h"

#include <cmath>

namespace nonet::photo {

namespace {

constexpr int closeUpSide = 48;
constexpr float closeUpSpan = 0.76F; ///< Clear of the lines, and of most frames.

struct DrawnDigit {
    Cell cell = 0;
    float ink = 0;    ///< From 0 for the boldest to 255, in a light theme or a dark one.
    float stroke = 0; ///< Its width, in cells.
    float height = 0;
    bool onFlatPaper = false;
};

DrawnDigit closeUpOf(const GreyImage &image, const Mesh &mesh, Cell cell)
{
    const GreyImage sample = sampleCell(image, mesh, cell / 9, cell % 9, closeUpSide, closeUpSpan);
    std::array<int, 256> counts{};
    for (const int shade : sample.pixels)
        ++counts[shade];
    const int paper = int(std::ranges::max_element(counts) - counts.begin());
    const auto [darkest, lightest] = std::ranges::minmax(sample.pixels);
    const bool light = lightest - paper > paper - darkest;
    const float contrast = float(std::max({lightest - paper, paper - darkest, 1}));
    const auto inkAt = [&](int x, int y) {
        const int depth = paper - sample.pixels[y * closeUpSide + x];
        return std::max(float(light ? -depth : depth) / contrast - 0.1F, 0.0F) / 0.9F;
    };

    float area = 0;
    float outline = 0;
    int inkedRows = 0;
    for (int y = 0; y + 1 < closeUpSide; ++y) {
        float most = 0;
        for (int x = 0; x + 1 < closeUpSide; ++x) {
            const float ink = inkAt(x, y);
            area += ink;
            outline += length({inkAt(x + 1, y) - ink, inkAt(x, y + 1) - ink});
            most = std::max(most, ink);
        }
        inkedRows += most > 0.4F ? 1 : 0;
    }
    const auto isPaper = [&](int shade) { return std::abs(shade - paper) <= 1; };
    constexpr float pixel = closeUpSpan / closeUpSide;
    return {cell, float(light ? 255 - lightest : darkest), 2 * area / std::max(outline, 1.0F) * pixel,
            float(inkedRows) * pixel,
            std::ranges::count_if(sample.pixels, isPaper) * 3 > closeUpSide * closeUpSide};
}

/// What is left once the givens are taken from one end of a scale, up to a gap that is at least `least` wide
/// and wider than most of them are spread.
CellSet beyondAGap(const Grid &digits, std::vector<std::pair<float, Cell>> scale, float least)
{
    std::ranges::sort(scale);
    Grid givens;
    for (std::size_t taken = 1; taken < scale.size(); ++taken) {
        givens.set(scale[taken - 1].second, digits[scale[taken - 1].second]);
        const float gap = scale[taken].first - scale[taken - 1].first;
        const float spread = scale[taken * 3 / 4].first - scale[taken / 4].first;
        if (gap >= least && gap > spread && isSoundPuzzle(givens))
            return digits.filledCells() - givens.filledCells();
    }
    return {};
}

/// Programs also pick out every instance of the chosen digit, givens included.
bool isOneDigitPickedOut(const Grid &digits, const CellSet &cells)
{
    CellSet instances;
    for (const Cell cell : digits.filledCells()) {
        if (digits[cell] == digits[cells.first()])
            instances.insert(cell);
    }
    return instances == cells;
}

CellSet onPaperOfEmptyCells(const Grid &digits, const UprightCells &board)
{
    CellSet cells;
    for (const Cell filled : digits.filledCells()) {
        for (Cell empty = 0; empty < 81; ++empty) {
            const int difference = board.cells[filled].shades.paper - board.cells[empty].shades.paper;
            if (digits[empty] == 0 && std::abs(difference) <= 3)
                cells.insert(filled);
        }
    }
    return cells;
}

bool isScreenshot(const std::vector<DrawnDigit> &drawn, const UprightCells &board)
{
    std::array<int, 256> papers{};
    for (const SeenCell &cell : board.cells)
        ++papers[cell.shades.paper];
    return std::ranges::max(papers) >= 24
           && std::ranges::count(drawn, true, &DrawnDigit::onFlatPaper) * 3 > std::ssize(drawn) * 2;
}

CellSet entriesAmong(const std::vector<DrawnDigit> &drawn, const UprightCells &board)
{
    Grid digits;
    std::vector<std::pair<float, Cell>> inks;
    std::vector<std::pair<float, Cell>> thinness;
    float thickest = 0;
    for (const DrawnDigit &digit : drawn)
        thickest = std::max(thickest, digit.stroke);
    for (const DrawnDigit &digit : drawn) {
        digits.set(digit.cell, board.cells[digit.cell].guess.likeliest);
        inks.emplace_back(digit.ink, digit.cell);
        thinness.emplace_back(1 - digit.stroke / thickest, digit.cell);
    }

    // Givens may have a shade of their own, which is then on no empty cell, unlike that of a highlighted row.
    const CellSet unshaded = onPaperOfEmptyCells(digits, board);
    Grid shaded = digits;
    for (const Cell cell : unshaded)
        shaded.set(cell, 0);
    if (!unshaded.empty() && isSoundPuzzle(shaded))
        return unshaded;

    for (const CellSet &odd : {beyondAGap(digits, thinness, 0.1F), beyondAGap(digits, inks, 18)}) {
        const bool selected = odd.count() == 1 && !odd.intersects(unshaded);
        if (!odd.empty() && !selected && !isOneDigitPickedOut(digits, odd))
            return odd;
    }
    return {};
}

} // namespace

PlayerMarks playerMarks(const GreyImage &image, const UprightCells &board, const CancelToken &cancel)
{
    std::vector<DrawnDigit> drawn;
    for (Cell cell = 0; cell < 81 && !cancel.cancelled(); ++cell) {
        const CellGuess &guess = board.cells[cell].guess;
        if (guess.likeliest != 0 && guess.handwritten < 3)
            drawn.push_back(closeUpOf(image, board.mesh, cell));
    }
    if (!isScreenshot(drawn, board))
        return {};

    std::vector<float> heights(drawn.size());
    std::ranges::transform(drawn, heights.begin(), &DrawnDigit::height);
    const float tallestNote = std::min(0.8F * medianOf(heights), 0.33F);
    PlayerMarks marks;
    for (const DrawnDigit &digit : drawn) {
        if (digit.height < tallestNote)
            marks.notes.insert(digit.cell);
    }
    std::erase_if(drawn, [&](const DrawnDigit &digit) { return marks.notes.contains(digit.cell); });
    marks.entries = entriesAmong(drawn, board);
    return marks;
}

} // namespace nonet::photo

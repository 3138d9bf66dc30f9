#include "photo/ornaments.h"

#include <algorithm>
#include <numbers>

namespace nonet::photo {

namespace {

constexpr std::array<Point, 4> compassSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Point sideways(Point step)
{
    return {-step.y, step.x};
}

Point middleOfCell(int row, int column)
{
    return {float(column) + 0.5F, float(row) + 0.5F};
}

struct InkRange {
    float least = 255;
    float mean = 0;
    float most = 0;
};

/// The ink on the stroke that reaches `half` to either side of `middle`.
InkRange inkAlong(const FlatBoard &board, Point middle, Point half)
{
    const int steps = int(length(half) * 40) + 1;
    InkRange range;
    for (int step = -steps; step <= steps; ++step) {
        const float ink = board.inkAt(middle + half * (float(step) / float(steps)));
        range.least = std::min(range.least, ink);
        range.mean += ink / float(2 * steps + 1);
        range.most = std::max(range.most, ink);
    }
    return range;
}

/// How many sides between two cells pass `test`, which is given a side's middle and the step across it.
template<typename Test>
int countInnerSides(Test test)
{
    int count = 0;
    for (int line = 1; line < 9; ++line) {
        for (int cell = 0; cell < 9; ++cell) {
            count += test(Point{float(line), float(cell) + 0.5F}, Point{1, 0}) ? 1 : 0;
            count += test(Point{float(cell) + 0.5F, float(line)}, Point{0, 1}) ? 1 : 0;
        }
    }
    return count;
}

/// Whether a line, which may be dashed, runs along a side a little way `inwards`.
bool hasInsetLine(const FlatBoard &board, Point side, Point inwards)
{
    const Point along = sideways(inwards);
    for (int step = 2; step <= 6; ++step) {
        const auto ridgeAt = [&](float shift) {
            const auto ink = [&](int depth) {
                return inkAlong(board, side + along * shift + inwards * (float(depth) / 40), along * 0.1F)
                    .mean;
            };
            return ink(step) - std::max(std::min(ink(step - 1), ink(std::max(step - 2, 1))), ink(step + 3));
        };
        const float faintest = 0.025F * board.contrast();
        if (ridgeAt(-0.18F) > faintest && ridgeAt(0) > faintest && ridgeAt(0.18F) > faintest)
            return true;
    }
    return false;
}

/// How many cells have a mark in the most marked corner, less twice those of the next: notes use them all.
int countCornerSums(const FlatBoard &board)
{
    std::array<int, 4> counts{};
    for (int corner = 0; corner < 4; ++corner) {
        const Point outwards = compassSteps[corner] + sideways(compassSteps[corner]);
        for (int cell = 0; cell < 81; ++cell) {
            const Point spot = middleOfCell(cell / 9, cell % 9) + outwards * 0.28F;
            const float ink =
                std::max(inkAlong(board, spot, {0.06F, 0}).most, inkAlong(board, spot, {0, 0.06F}).most);
            counts[corner] += ink - board.toneOf(cell / 9, cell % 9) > 0.4F * board.contrast() ? 1 : 0;
        }
    }
    std::sort(counts.begin(), counts.end());
    return counts[3] - 2 * counts[2];
}

/// Whether a line runs through a corner of cells, along the diagonal `step`.
bool crossesCorner(const FlatBoard &board, Point corner, Point step)
{
    float faintest = 255;
    float boldest = 0;
    for (const float distance : {-0.28F, -0.23F, -0.18F, 0.18F, 0.23F, 0.28F}) {
        const Point place = corner + step * distance;
        const Point flank = sideways(step) * (0.55F * std::abs(distance));
        const float ridge = inkAlong(board, place, step * 0.025F).mean
                            - std::max(board.inkAt(place + flank), board.inkAt(place - flank));
        faintest = std::min(faintest, ridge);
        boldest = std::max(boldest, ridge);
    }
    return faintest > std::max({0.04F * board.contrast(), 0.25F * boldest, board.grain()});
}

/// Whether something lies across the middle of a side. Digits and notes leave a gap beside the line.
bool crossesSide(const FlatBoard &board, Point side, Point across)
{
    const Point along = sideways(across);
    float faintest = 255;
    float boldest = 0;
    for (const float depth : {-0.09F, -0.06F, -0.03F, 0.03F, 0.06F, 0.09F}) {
        const Point place = side + across * depth;
        const InkRange middle = inkAlong(board, place, along * 0.16F);
        const float before = inkAlong(board, place - along * 0.3F, along * 0.04F).mean;
        const float after = inkAlong(board, place + along * 0.3F, along * 0.04F).mean;
        const float bump =
            std::max(middle.most - std::max(before, after), std::min(before, after) - middle.least);
        faintest = std::min(faintest, bump);
        boldest = std::max(boldest, bump);
    }
    return faintest > std::max({0.1F * board.contrast(), 0.3F * boldest, 6 + 2 * board.grain()});
}

/// A crease or a pen's stroke crosses many sides in one row or column, so each of those counts for two at
/// most.
int countCrossings(const FlatBoard &board)
{
    int count = 0;
    for (int band = 0; band < 9; ++band) {
        int inRow = 0;
        int inColumn = 0;
        for (int line = 1; line < 9; ++line) {
            inRow += crossesSide(board, {float(line), float(band) + 0.5F}, {1, 0}) ? 1 : 0;
            inColumn += crossesSide(board, {float(band) + 0.5F, float(line)}, {0, 1}) ? 1 : 0;
            const Point corner{float(line), float(band)};
            count +=
                band > 0 && (crossesCorner(board, corner, {1, 1}) || crossesCorner(board, corner, {1, -1}))
                    ? 1
                    : 0;
        }
        count += std::min(inRow, 2) + std::min(inColumn, 2);
    }
    return count;
}

constexpr int shapeRays = 24;

/// In how many directions from a cell's middle ink ends before the side. For a circle or a square, in all.
int countShapeRays(const FlatBoard &board, int row, int column)
{
    const Point middle = middleOfCell(row, column);
    int count = 0;
    for (int ray = 0; ray < shapeRays; ++ray) {
        const float angle = 2 * std::numbers::pi_v<float> * float(ray) / shapeRays;
        const Point direction{std::cos(angle), std::sin(angle)};
        const Point toSide = direction * (0.5F / std::max(std::abs(direction.x), std::abs(direction.y)));
        const float inner = inkAlong(board, middle + toSide * 0.64F, toSide * 0.14F).most;
        const float outer = inkAlong(board, middle + toSide * 0.85F, toSide * 0.07F).least;
        count += inner - outer > std::max(0.08F * board.contrast(), 6 + 2 * board.grain()) ? 1 : 0;
    }
    return count;
}

/// Whether the tone changes the same way wherever one steps into the cells of `pattern`, and seldom
/// elsewhere.
bool isShaded(const FlatBoard &board, bool (*pattern)(int row, int column))
{
    std::vector<float> entering;
    std::vector<float> elsewhere;
    const auto compare = [&](int row, int column, int nextRow, int nextColumn) {
        const float change = board.toneOf(nextRow, nextColumn) - board.toneOf(row, column);
        if (pattern(row, column) == pattern(nextRow, nextColumn))
            elsewhere.push_back(std::abs(change));
        else
            entering.push_back(pattern(row, column) ? -change : change);
    };
    for (int line = 0; line < 9; ++line) {
        for (int cell = 0; cell < 8; ++cell) {
            compare(line, cell, line, cell + 1);
            compare(cell, line, cell + 1, line);
        }
    }
    std::sort(entering.begin(), entering.end());
    std::sort(elsewhere.begin(), elsewhere.end());
    const std::size_t few = entering.size() / 6;
    const float step = std::max(entering[few], -entering[entering.size() - 1 - few]);
    return step > 2 + elsewhere[elsewhere.size() * 2 / 3];
}

/// The marks that stand by themselves beyond one border, each in line with a row. Running text gives none.
int countOutsideClues(const FlatBoard &board, Point outwards)
{
    const Point along = sideways(outwards);
    const Point margin = Point{4.5F, 4.5F} + outwards * 5.05F;
    const auto isMarked = [&](float shift) {
        const InkRange ink = inkAlong(board, margin + along * shift, outwards * 0.25F);
        return ink.most - ink.least > 0.4F * board.contrast();
    };
    int clues = 0;
    for (int row = -4; row <= 4; ++row) {
        if (isMarked(float(row) - 0.5F) || isMarked(float(row) - 0.44F) || isMarked(float(row) + 0.44F))
            return 0;
        clues += isMarked(float(row) - 0.1F) || isMarked(float(row)) || isMarked(float(row) + 0.1F) ? 1 : 0;
    }
    return clues;
}

bool hasOutsideClues(const FlatBoard &board)
{
    int sides = 0;
    for (const Point outwards : compassSteps) {
        // Nine marks beside a board with enough givens are the names of its rows.
        const int clues = countOutsideClues(board, outwards);
        sides += clues >= 2 && (clues < 8 || board.digitCount() < 17) ? 1 : 0;
    }
    return sides >= 2;
}

} // namespace

bool showsCages(const FlatBoard &board)
{
    const int sums = countCornerSums(board);
    if (sums >= 10 && board.digitCount() < 17)
        return true;
    // Cells that are drawn as tiles have such a line on every side.
    const int walls = countInnerSides([&](Point side, Point across) {
        return hasInsetLine(board, side, across) && hasInsetLine(board, side, across * -1);
    });
    const int open = countInnerSides([&](Point side, Point across) {
        return !hasInsetLine(board, side, across) && !hasInsetLine(board, side, across * -1);
    });
    return walls >= 12 && open >= 20 && sums >= 4;
}

bool hasMarkedDiagonal(const FlatBoard &board)
{
    int falling = 0;
    int rising = 0;
    for (int line = 1; line < 9; ++line) {
        falling += crossesCorner(board, {float(line), float(line)}, {1, 1}) ? 1 : 0;
        rising += crossesCorner(board, {float(line), float(9 - line)}, {1, -1}) ? 1 : 0;
    }
    return std::max(falling, rising) >= 6 || falling + rising >= 7
           || isShaded(board, [](int row, int column) { return row == column || row + column == 8; })
           || isShaded(board, [](int row, int column) { return row == column; })
           || isShaded(board, [](int row, int column) { return row + column == 8; });
}

bool hasOtherOrnaments(const FlatBoard &board)
{
    const int crossings = countCrossings(board);
    // Some programs put each given on a disc, and some draw every cell as a tile.
    int shapes = 0;
    int plain = 0;
    for (int cell = 0; cell < 81; ++cell) {
        if (board.holdsDigit(cell / 9, cell % 9))
            continue;
        const int rays = countShapeRays(board, cell / 9, cell % 9);
        shapes += rays == shapeRays ? 1 : 0;
        plain += rays < shapeRays / 4 ? 1 : 0;
    }
    // A pointer, a crease or a pen's slip makes a few.
    return crossings >= 6 || (shapes >= 4 && plain >= 15) || hasOutsideClues(board)
           || isShaded(board, [](int row, int column) { return row % 4 != 0 && column % 4 != 0; });
}

} // namespace nonet::photo

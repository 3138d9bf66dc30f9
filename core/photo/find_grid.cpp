#include "photo/find_grid.h"

#include "photo/grid_blur.h"
#include "photo/grid_look.h"
#include "photo/grid_verdict.h"

#include <algorithm>

namespace nonet::photo {

namespace {

/// Whether another try could hardly find the same grid better.
bool isBeyondDoubt(const Verdict &verdict)
{
    return !verdict.fault && verdict.clarity > 0.8F && verdict.lattice.roughness() < 0.2F;
}

/// Any other lattice gets two more tries, from other cells.
bool isSeedSpent(const CellSeed &seed, Ink ink, const std::vector<Verdict> &verdicts)
{
    const Point centre = between(seed[0], seed[2], 0.5F);
    const float side = std::sqrt(cross(seed[1] - seed[0], seed[3] - seed[0]));
    int tries = 0;
    for (const Verdict &verdict : verdicts) {
        const float ratio = side / verdict.lattice.cellSide();
        const bool covered = verdict.lattice.covers(centre);
        if ((ratio < 0.5F || (covered && ratio < 4)) && isBeyondDoubt(verdict))
            return true;
        tries += covered && verdict.ink == ink && ratio > 0.75F && ratio < 1.25F ? 1 : 0;
    }
    return tries >= 3;
}

/// A fault hides a whole grid only if it is far larger, as a cut puzzle is beside yesterday's solution.
float weightOfFault(const Verdict &verdict)
{
    const int cells = verdict.lattice.rows() * verdict.lattice.columns();
    if (verdict.fault->problem == PictureProblem::NoGrid)
        return 0;
    if (verdict.fault->problem == PictureProblem::CutOff && cells >= 36 && verdict.clarity > 0.9F)
        return 0.4F;
    // Cells that were followed in twos or threes make a lattice as large, with fewer of them. One that is not
    // square may be a square one that ran on into something beside it.
    const bool square = verdict.lattice.rows() == verdict.lattice.columns();
    return (square ? 0.3F : 0.22F) * std::sqrt(float(std::min(cells, 256)) / 256);
}

/// Of several grids, the player means the one that is large, clear and in the middle.
float prominenceOf(const Verdict &verdict, const GreyImage &image)
{
    const Point middle{float(image.width) / 2, float(image.height) / 2};
    const float aside = length(verdict.lattice.centre() - middle) / length(middle);
    const float fit = verdict.clarity - verdict.lattice.roughness() / 5;
    return verdict.lattice.area() * fit * fit * fit * (1 - aside / 2)
           * (verdict.fault ? weightOfFault(verdict) : 1);
}

const Verdict *likeliestVerdict(const std::vector<Verdict> &verdicts, const GreyImage &image)
{
    const Verdict *best = nullptr;
    float highest = 0;
    for (const Verdict &verdict : verdicts) {
        if (const float rank = prominenceOf(verdict, image); rank > highest) {
            highest = rank;
            best = &verdict;
        }
    }
    return best;
}

/// Adds what is found from the coarsest level down.
void surveyPicture(const Pyramid &pyramid, LineSearch search, std::vector<Verdict> &verdicts,
                   const CancelToken &cancel)
{
    LatticeTracer tracer(pyramid, cancel);
    const GreyImage &image = pyramid.level(0);
    for (int level = pyramid.levels() - 1; level >= 0 && !cancel.cancelled(); --level) {
        const std::size_t mostPixels = search == LineSearch::Plain ? 4'500'000 : 1'500'000;
        if (pyramid.level(level).pixels.size() > mostPixels)
            break;
        for (const Ink ink : {Ink::Dark, Ink::Light}) {
            // Clutter at one level must leave work for the next. A clean grid takes about 3,000 probes.
            const int limit = tracer.probes() + (tracer.probes() < 40'000 ? 12'000 : 4'000);
            for (const CellSeed &seed : findCellSeeds(pyramid, level, ink, search, cancel)) {
                if (tracer.probes() > limit || cancel.cancelled())
                    break;
                if (isSeedSpent(seed, ink, verdicts))
                    continue;
                const std::optional<Lattice> lattice = tracer.grow(seed, ink);
                if (lattice && lattice->rows() > 1 && lattice->columns() > 1)
                    verdicts.push_back(judgeLattice(tracer, image, *lattice, ink));
            }
        }
        // What only a finer level shows is smaller than this grid.
        const Verdict *best = likeliestVerdict(verdicts, image);
        if (best != nullptr && isBeyondDoubt(*best)
            && best->lattice.cellSide() > float(widestSeed << level) / 2)
            break;
    }
}

int countRivals(const std::vector<Verdict> &verdicts, const Verdict &chosen)
{
    std::vector<const Lattice *> grids{&chosen.lattice};
    for (const Verdict &verdict : verdicts) {
        const auto isSame = [&](const Lattice *grid) { return grid->covers(verdict.lattice.centre()); };
        if (!verdict.fault && verdict.lattice.area() > chosen.lattice.area() / 2
            && std::ranges::none_of(grids, isSame))
            grids.push_back(&verdict.lattice);
    }
    return int(grids.size()) - 1;
}

/// Whether another grid shares a corner box with the chosen one, as in a Samurai.
bool sharesCornerBox(const std::vector<Verdict> &verdicts, const Verdict &chosen)
{
    const Lattice &own = chosen.lattice;
    return std::ranges::any_of(verdicts, [&](const Verdict &other) {
        const auto holdsBox = [&](int row, int column) {
            return other.lattice.covers(own.part(row, column, 3, 3).centre());
        };
        return isBeyondDoubt(other) && !other.lattice.covers(own.centre())
               && (holdsBox(0, 0) || holdsBox(0, 6) || holdsBox(6, 0) || holdsBox(6, 6));
    });
}

Lattice turnedUpright(Lattice lattice)
{
    const auto rightwards = [](const Lattice &tried) {
        const Point along = tried.at(4, 9) - tried.at(4, 0);
        const Point down = tried.at(9, 4) - tried.at(0, 4);
        return along.x / length(along) + down.y / length(down);
    };
    Lattice best = lattice;
    for (int turn = 1; turn < 4; ++turn) {
        lattice = lattice.turned();
        if (rightwards(lattice) > rightwards(best))
            best = lattice;
    }
    return best;
}

Mesh meshOfLattice(const Lattice &lattice, int level)
{
    Mesh mesh;
    for (int row = 0; row <= 9; ++row) {
        for (int column = 0; column <= 9; ++column)
            mesh.corners[row][column] = lattice.at(row, column) * (1 / float(1 << level));
    }
    return mesh;
}

} // namespace

Result<FoundGrid, PictureFault> findGrid(const GreyImage &image, const CancelToken &cancel)
{
    constexpr int smallestGrid = 32;
    if (std::min(image.width, image.height) < smallestGrid
        || image.pixels.size() != std::uint64_t(image.width) * std::uint64_t(image.height))
        return PictureFault{PictureProblem::NoGrid};

    const Pyramid pyramid(image, cancel);
    std::vector<Verdict> verdicts;
    surveyPicture(pyramid, LineSearch::Plain, verdicts, cancel);
    if (const Verdict *first = likeliestVerdict(verdicts, image); first == nullptr || first->clarity < 0.85F)
        surveyPicture(pyramid, LineSearch::Hairlines, verdicts, cancel);
    const Verdict *best = likeliestVerdict(verdicts, image);
    if (cancel.cancelled())
        return PictureFault{PictureProblem::NoGrid};
    if (best == nullptr || best->fault) {
        const bool wellSeen = best != nullptr && best->lattice.rows() * best->lattice.columns() >= 16;
        if (!wellSeen && isSmeared(pyramid))
            return PictureFault{PictureProblem::Blurred};
        return best != nullptr ? *best->fault : PictureFault{PictureProblem::NoGrid};
    }

    const Lattice lattice = turnedUpright(best->lattice);
    const int level = pyramid.levelFor(lattice.cellSide(), 2 * FlatBoard::cellPixels);
    const FlatBoard board(pyramid.level(level), meshOfLattice(lattice, level), cancel);
    constexpr int usualGivens = 21; // Without clear lines, it takes digits to make a Sudoku.
    if (hasBlocks(board) || (best->clarity < 0.65F && board.digitCount() < usualGivens))
        return PictureFault{PictureProblem::NoGrid};
    const GridLook look = sharesCornerBox(verdicts, *best)
                              ? GridLook::OtherVariant
                              : lookOfGrid(board, sightLines(pyramid, lattice, best->ink), cancel);
    return FoundGrid{meshOfLattice(lattice, 0), board.lightOnDark(), look, countRivals(verdicts, *best)};
}

} // namespace nonet::photo

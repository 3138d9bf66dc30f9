#include "photo/grid_verdict.h"

#include "photo/box_pattern.h"
#include "photo/lattice_polish.h"
#include "photo/shade.h"

#include <algorithm>

namespace nonet::photo {

namespace {

constexpr float roughestGrid = 0.4F;

/// Whether a digit in any of the cells could reach past the picture's edge.
bool losesDigits(const GreyImage &image, const Lattice &lattice)
{
    constexpr int parts = 4;
    const Lattice fine = lattice.divided(parts);
    for (int row = 1; row < fine.rows(); ++row) {
        for (int column = 1; column < fine.columns(); ++column) {
            if (row % parts != 0 && column % parts != 0 && !contains(image, fine.at(row, column)))
                return true;
        }
    }
    return false;
}

/// Whether the rows that it lacks may lie outside the picture.
bool mayLackRows(const GreyImage &image, const Lattice &lattice)
{
    return lattice.rows() >= 9
           || losesDigits(image, lattice.part(-1, 0, lattice.rows() + 2, lattice.columns()));
}

/// The nine rows that look most like a grid's, among the lattice's own and `slack` more at either end.
Lattice likeliestNineRows(LatticeTracer &tracer, const Lattice &lattice, Ink ink, int slack)
{
    if (lattice.rows() == 9 && slack == 0)
        return lattice;
    const Sightings all =
        tracer.sight(lattice.part(-slack, 0, lattice.rows() + 2 * slack, lattice.columns()), ink);
    int bestTop = 0;
    float bestScore = -100;
    for (int top = 0; top + 9 < int(all.level.size()); ++top) {
        Sightings nine{Lines(all.level.begin() + top, all.level.begin() + top + 10), {}};
        for (const std::vector<LineSighting> &line : all.upright)
            nine.upright.emplace_back(line.begin() + top, line.begin() + top + 9);
        const float score = std::min(classicEmphasis(nine.level), 0.5F) + 3 * meanClarity(nine);
        if (score > bestScore) {
            bestScore = score;
            bestTop = top;
        }
    }
    return lattice.part(bestTop - slack, 0, 9, lattice.columns());
}

/// Whether each outermost row shows some sign of being there: its border, or the lines between its cells.
bool hasEverySide(LatticeTracer &tracer, Lattice lattice, Ink ink)
{
    for (int side = 0; side < 4; ++side, lattice = lattice.turned()) {
        const Sightings row = tracer.sight(lattice.part(0, 0, 1, 9), ink);
        if (meanClarity(row.level[0]) + 2 * meanClarity(row.upright) < 1)
            return false;
    }
    return true;
}

/// Whether some inner line runs up to each border, which none does to a frame round a smaller grid.
bool reachesEveryBorder(const Sightings &sightings)
{
    const auto reaches = [](const Lines &lines, int cell) {
        return std::any_of(lines.begin() + 2, lines.end() - 2,
                           [&](const std::vector<LineSighting> &line) { return line[cell].clarity > 0.9F; });
    };
    return reaches(sightings.level, 0) && reaches(sightings.level, 8) && reaches(sightings.upright, 0)
           && reaches(sightings.upright, 8);
}

bool areRivalLines(const Lines &halfway, const Lines &own)
{
    int clearer = 0;
    for (std::size_t line = 0; line < halfway.size(); ++line) {
        const float beside = std::max({meanClarity(own[line]), meanClarity(own[line + 1]), 0.45F});
        clearer += meanClarity(halfway[line]) > beside + 0.15F ? 1 : 0;
    }
    return clearer >= 2 || meanClarity(halfway) > 0.78F * meanClarity(own);
}

/// Whether lines as clear as the lattice's own run through its cells, which are then several cells each.
bool skipsLines(LatticeTracer &tracer, const Lattice &lattice, Ink ink, const Sightings &own)
{
    Lattice middles(lattice.rows() - 1, lattice.columns() - 1);
    for (int row = 0; row < lattice.rows(); ++row) {
        for (int column = 0; column < lattice.columns(); ++column)
            middles.at(row, column) = between(lattice.at(row, column), lattice.at(row + 1, column + 1), 0.5F);
    }
    // Between the middles of cells, a row of digits is broken by the gaps between them, and a line is not.
    const Sightings sightings = tracer.sight(middles, ink);
    return areRivalLines(sightings.level, own.level) || areRivalLines(sightings.upright, own.upright);
}

/// Whether each line inside the grid is there, if faintly. Among clear boxes, one may be hidden.
bool hasEveryLine(const Lines &lines, bool boxed)
{
    std::vector<float> clarities;
    for (std::size_t line = 1; line + 1 < lines.size(); ++line) {
        if (std::ranges::any_of(lines[line], &LineSighting::inPicture))
            clarities.push_back(meanClarity(lines[line]));
    }
    std::sort(clarities.begin(), clarities.end());
    return clarities.size() > 3 && clarities[boxed ? 1 : 0] > 0.4F * clarities[clarities.size() - 3];
}

/// Cells may be far from square only where there is no doubt of their lines.
bool hasLikelyShape(const Lattice &nine, const Sightings &sightings)
{
    const float ratio = length(nine.at(4, 9) - nine.at(4, 0)) / length(nine.at(9, 4) - nine.at(0, 4));
    const bool clear = std::min(meanClarity(sightings.level), meanClarity(sightings.upright)) > 0.75F;
    return std::max(ratio, 1 / ratio) < (clear ? 2.4F : 1.4F) && nine.roughness() < roughestGrid;
}

/// Whether the boxes are 3x4 or 4x4.
bool hasLargerBoxes(const Sightings &sightings)
{
    return boxPeriod(sightings.level) * boxPeriod(sightings.upright) >= 12;
}

/// Beside a dark line run two light ones, half as strong, which may be what was followed.
Ink boldestInk(LatticeTracer &tracer, const Lattice &lattice)
{
    const auto weightIn = [&](Ink ink) { return totalWeight(tracer.sight(lattice, ink).level); };
    return weightIn(Ink::Dark) >= weightIn(Ink::Light) ? Ink::Dark : Ink::Light;
}

std::optional<Verdict> asNineByNine(LatticeTracer &tracer, const GreyImage &image, const Lattice &lattice,
                                    Ink ink)
{
    const auto [fewer, more] = std::minmax({lattice.rows(), lattice.columns()});
    if (fewer < 3 || more < 4 || fewer > 11)
        return std::nullopt;
    Lattice nine = tracer.completed(lattice, 9, ink);
    if (std::min(nine.rows(), nine.columns()) < 9)
        return std::nullopt;
    const int slack = fewer < 9 ? 1 : 0;
    nine = likeliestNineRows(tracer, likeliestNineRows(tracer, nine, ink, slack).turned(), ink, slack);
    if (!nine.isRegular())
        return std::nullopt;

    ink = boldestInk(tracer, nine);
    nine = tracer.settled(nine, ink);
    // Polishing is dear, and most of what gets this far is no grid.
    const Sightings rough = tracer.sight(nine, ink);
    // A highlighted row and column may hide their thin lines. For any more, only boxes can vouch.
    const bool whole = fewer >= 8 && more <= 9 && (more == 9 || reachesEveryBorder(rough));
    if ((!whole && classicEmphasis(rough) < clearEmphasis / 2) || skipsLines(tracer, nine, ink, rough))
        return std::nullopt;
    nine = polished(tracer, nine, ink);

    const Sightings sightings = tracer.sight(nine, ink);
    const bool boxed = classicEmphasis(sightings) > clearEmphasis;
    const float clarity = meanClarity(sightings);
    const float neededWithoutBoxes = fewer == 9 ? 0.65F : 0.85F;
    if (boxed ? clarity < 0.5F : !whole || clarity < neededWithoutBoxes)
        return std::nullopt;
    if (!hasLikelyShape(nine, sightings) || !hasEveryLine(sightings.level, boxed)
        || !hasEveryLine(sightings.upright, boxed) || skipsLines(tracer, nine, ink, sightings))
        return std::nullopt;
    if (!boxed && hasLargerBoxes(sightings))
        return Verdict{nine, ink, clarity, PictureFault{PictureProblem::OtherSize}};
    if (losesDigits(image, nine) || !hasEverySide(tracer, nine, ink))
        return std::nullopt;
    return Verdict{nine, ink, clarity, std::nullopt};
}

PictureFault faultOfLattice(const GreyImage &image, const Lattice &lattice, const Sightings &sightings)
{
    const auto [fewer, more] = std::minmax({lattice.rows(), lattice.columns()});
    // Text and textures make lattices too, but never such clear ones.
    if (fewer < 3 || more < 4 || meanClarity(sightings) < (fewer < 6 ? 0.85F : 0.78F))
        return {PictureProblem::NoGrid};
    const bool inThrees = boxPeriod(sightings.level) == 3 && boxPeriod(sightings.upright) == 3;
    const bool atEdge = fewer < 9 ? mayLackRows(image, lattice) && mayLackRows(image, lattice.turned())
                                  : losesDigits(image, lattice);
    if (atEdge
        && (inThrees ? more <= 11 : more == 9 || more == 5 || more == 7 || (more < 9 && fewer != more)))
        return {PictureProblem::CutOff};
    if (fewer == more && more != 9 && more <= 16)
        return {PictureProblem::OtherSize, more};
    if (more > 9 && hasLargerBoxes(sightings))
        return {PictureProblem::OtherSize};
    return {PictureProblem::NoGrid};
}

} // namespace

Verdict judgeLattice(LatticeTracer &tracer, const GreyImage &image, const Lattice &lattice, Ink ink)
{
    if (std::optional<Verdict> verdict = asNineByNine(tracer, image, lattice, ink))
        return *verdict;
    // These may be the boxes of a grid whose thin lines are faint.
    if (std::min(lattice.rows(), lattice.columns()) <= 3
        && std::max(lattice.rows(), lattice.columns()) <= 4) {
        if (std::optional<Verdict> verdict = asNineByNine(tracer, image, lattice.divided(3), ink))
            return *verdict;
    }
    const Sightings sightings = tracer.sight(lattice, ink);
    // Or of one that has none, which its digits must then bear out.
    if (lattice.rows() == 3 && lattice.columns() == 3 && meanClarity(sightings) > 0.9F) {
        const Lattice nine = tracer.settled(lattice, ink).divided(3);
        const Sightings fine = tracer.sight(nine, ink);
        if (nine.isRegular() && hasLikelyShape(nine, fine) && !losesDigits(image, nine)
            && classicEmphasis(fine) > 1 && !skipsLines(tracer, nine, ink, fine))
            return {nine, ink, std::min(meanClarity(fine), 0.5F), std::nullopt};
    }
    Verdict verdict{lattice, ink, meanClarity(sightings), faultOfLattice(image, lattice, sightings)};
    if (verdict.fault->problem != PictureProblem::NoGrid
        && (lattice.roughness() > roughestGrid || boldestInk(tracer, lattice) != ink
            || skipsLines(tracer, lattice, ink, sightings)))
        verdict.fault = {PictureProblem::NoGrid};
    return verdict;
}

} // namespace nonet::photo

#include "photo/lattice_polish.h"

#include "photo/lattice_fit.h"

#include <algorithm>

namespace nonet::photo {

namespace {

/// Whether its borders are parallel to the picture's.
bool isSquareOn(Lattice lattice)
{
    for (int side = 0; side < 4; ++side, lattice = lattice.turned()) {
        const Point border = lattice.at(0, lattice.columns()) - lattice.at(0, 0);
        if (!(std::min(std::abs(border.x), std::abs(border.y)) < 0.008F * length(border)))
            return false;
    }
    return true;
}

} // namespace

Lattice polished(LatticeTracer &tracer, const Lattice &lattice, Ink ink)
{
    const auto settle = [&](Lattice start) {
        for (int round = 0; round < 2; ++round)
            start = tracer.settled(start, ink);
        return start;
    };
    const auto merit = [&](const Lattice &tried) {
        return meanClarity(tracer.sight(tried, ink)) - 0.1F * tried.roughness();
    };
    Lattice better = settle(lattice);
    const auto consider = [&](const Lattice &other) {
        if (other.isRegular() && merit(other) > merit(better))
            better = other;
    };
    constexpr float smooth = 0.1F;
    if (const Lattice flat = flattened(better); better.roughness() > smooth && flat.isRegular())
        consider(settle(flat));
    // A border is the likeliest line to have been lost to something beside it.
    for (int side = 0; side < 4 && better.roughness() > smooth; ++side) {
        Lattice regrown = better.part(0, 0, 7, 9);
        while (regrown.rows() < 9)
            regrown = tracer.settled(regrown.extended(), ink);
        consider(tracer.settled(regrown, ink));
        better = better.turned();
    }
    // A screenshot is flat. If it seems not to be, its cells are tiles, with several lines to follow each.
    const Lattice even = flattened(better);
    return better.roughness() > 0.12F && even.isRegular() && isSquareOn(even) ? even : better;
}

} // namespace nonet::photo

#include "photo/lattice_growth.h"

#include "photo/lattice_fit.h"

namespace nonet::photo {

LatticeTracer::LatticeTracer(const Pyramid &pyramid, const CancelToken &cancel)
    : m_pyramid(pyramid)
    , m_cancel(cancel)
{}

Sightings LatticeTracer::sight(const Lattice &lattice, Ink ink)
{
    m_probes += 2 * lattice.rows() * lattice.columns() + lattice.rows() + lattice.columns();
    return sightLines(m_pyramid, lattice, ink);
}

Lattice LatticeTracer::settled(const Lattice &lattice, Ink ink)
{
    if (m_cancel.cancelled())
        return lattice;
    const Lattice moved = fitted(lattice, sight(lattice, ink));
    return moved.isRegular() ? moved : lattice;
}

std::optional<Lattice> LatticeTracer::grow(const CellSeed &seed, Ink ink)
{
    Lattice cell(1, 1);
    cell.at(0, 0) = seed[0];
    cell.at(0, 1) = seed[1];
    cell.at(1, 1) = seed[2];
    cell.at(1, 0) = seed[3];
    const Sightings sides = sight(cell, ink);
    if (meanClarity(sides) < 0.6F)
        return std::nullopt;
    cell = fitted(cell, sides);
    if (!cell.isRegular())
        return std::nullopt;
    return grow(cell, ink);
}

Lattice LatticeTracer::grow(Lattice lattice, Ink ink)
{
    for (bool grew = true; grew && !m_cancel.cancelled();) {
        grew = false;
        for (int side = 0; side < 4; ++side) {
            grew = growDown(lattice, ink) || grew;
            lattice = lattice.turned();
        }
        if (grew)
            lattice = settled(lattice, ink);
    }
    return lattice;
}

Lattice LatticeTracer::completed(Lattice lattice, int size, Ink ink)
{
    while (std::min(lattice.rows(), lattice.columns()) < size && !m_cancel.cancelled()) {
        std::optional<Lattice> best;
        float clearest = 0.3F; // Blank paper has a little less.
        for (int side = 0; side < 4; ++side, lattice = lattice.turned()) {
            if (lattice.rows() >= size)
                continue;
            const Lattice longer = lattice.extended();
            const Sightings row = sight(longer.part(lattice.rows(), 0, 1, lattice.columns()), ink);
            const float clarity = (2 * meanClarity(row.upright) + meanClarity(row.level[1])) / 3;
            if (clarity > clearest && longer.isRegular()) {
                clearest = clarity;
                best = longer;
            }
        }
        if (!best)
            break;
        lattice = settled(*best, ink);
    }
    return lattice;
}

bool LatticeTracer::growDown(Lattice &lattice, Ink ink)
{
    constexpr int mostRows = 18; // Enough to tell a 16x16 grid from squared paper.
    if (lattice.rows() >= mostRows)
        return false;
    // The lines that run on into the new row count most: a border may be missing, and a frame is no row.
    const Lattice longer = lattice.extended();
    const Sightings row = sight(longer.part(lattice.rows(), 0, 1, lattice.columns()), ink);
    const float runningOn = meanClarity(row.upright);
    const float closing = meanClarity(row.level[1]);
    const float needed = lattice.columns() < 3 ? 0.65F : 0.56F;
    if (runningOn + 0.2F * (closing - 0.5F) < needed)
        return false;
    // Rows of the wrong height would otherwise run on between the same lines.
    if (std::max(meanClarity(row.level[0]), closing) < 0.45F * runningOn)
        return false;

    if (!longer.isRegular())
        return false;
    lattice = longer;
    return true;
}

} // namespace nonet::photo

#include "photo/lattice_fit.h"

#include "photo/homography.h"

#include <algorithm>

namespace nonet::photo {

namespace {

/// How far from its place on a flat page one side of a cell was sighted, in cells.
struct Stray {
    float distance = 0;
    float weight = 0;
};
using Strays = std::vector<std::vector<Stray>>;

float trustIn(const LineSighting &sighting)
{
    const float share = std::clamp((sighting.clarity - 0.2F) / 0.6F, 0.0F, 1.0F);
    return share * share;
}

/// How far a line is bent at `along`: a straight fit to its nearest sightings and, by `sharing`, to those of
/// the lines beside it. The sighting of the cell `ignored` on the line itself is left out.
float bendAt(const Strays &strays, int line, float along, float sharing, int ignored = -1)
{
    float weights = 0.01F;
    float moment = 0;
    float inertia = sharing > 0 ? 0.04F : 0.25F;
    float sum = 0;
    float tilt = 0;
    const int reach = sharing > 0 ? 2 : 0;
    const int lastLine = std::min(line + reach, int(strays.size()) - 1);
    const int lastCell = std::min(int(along + 1.4F), int(strays[0].size()) - 1);
    for (int other = std::max(line - reach, 0); other <= lastLine; ++other) {
        const float share = other == line ? 1 : sharing / float(std::abs(other - line));
        for (int cell = std::max(int(along - 1.9F), 0); cell <= lastCell; ++cell) {
            if (other == line && cell == ignored)
                continue;
            const float gap = float(cell) + 0.5F - along;
            const Stray stray = strays[other][cell];
            const float weight = stray.weight * share / (1 + gap * gap * gap * gap);
            weights += weight;
            moment += weight * gap;
            inertia += weight * gap * gap;
            sum += weight * stray.distance;
            tilt += weight * gap * stray.distance;
        }
    }
    return (sum * inertia - tilt * moment) / (weights * inertia - moment * moment);
}

/// The bends of one direction's lines: what a line shares with its neighbours, and what is its own.
class Bends
{
public:
    explicit Bends(const Strays &strays)
        : m_shared(strays)
        , m_own(strays)
    {
        forEachSide([&](int line, int cell, float along) {
            m_own[line][cell].distance -= bendAt(strays, line, along, sharing);
        });
        // A sighting that the rest of its line does not bear out is probably a digit's stroke.
        const Strays own = m_own;
        forEachSide([&](int line, int cell, float along) {
            const float miss = (own[line][cell].distance - bendAt(own, line, along, 0, cell)) / 0.08F;
            if (own[line].size() > 2)
                m_own[line][cell].weight /= 1 + miss * miss * miss * miss;
            m_shared[line][cell].weight = m_own[line][cell].weight;
        });
        forEachSide([&](int line, int cell, float along) {
            m_own[line][cell].distance = strays[line][cell].distance - bendAt(m_shared, line, along, sharing);
        });
    }

    float at(int line, int corner) const
    {
        return bendAt(m_shared, line, float(corner), sharing) + bendAt(m_own, line, float(corner), 0);
    }

private:
    static constexpr float sharing = 0.7F;

    template<typename Visit>
    void forEachSide(Visit visit) const
    {
        for (int line = 0; line < int(m_own.size()); ++line) {
            for (int cell = 0; cell < int(m_own[line].size()); ++cell)
                visit(line, cell, float(cell) + 0.5F);
        }
    }

    Strays m_shared;
    Strays m_own;
};

} // namespace

Lattice fitted(const Lattice &lattice, const Sightings &sightings)
{
    // Both planes are measured in cells from the middle, which keeps the equations well conditioned.
    const Point origin = lattice.centre();
    const float unit = lattice.cellSide();
    const auto scaled = [&](Point place) { return (place - origin) * (1 / unit); };
    const auto xOf = [&](int column) { return float(column) - float(lattice.columns()) / 2; };
    const auto yOf = [&](int row) { return float(row) - float(lattice.rows()) / 2; };

    HomographyFit fit;
    constexpr float inertia = 0.01F; // Settles what the sightings leave open.
    for (int row = 0; row <= lattice.rows(); ++row) {
        for (int column = 0; column <= lattice.columns(); ++column) {
            fit.addX(scaled(lattice.at(row, column)), xOf(column), inertia);
            fit.addY(scaled(lattice.at(row, column)), yOf(row), inertia);
        }
        for (const LineSighting &sighting : sightings.level[row])
            fit.addY(scaled(sighting.middle), yOf(row), trustIn(sighting));
    }
    for (int column = 0; column <= lattice.columns(); ++column) {
        for (const LineSighting &sighting : sightings.upright[column])
            fit.addX(scaled(sighting.middle), xOf(column), trustIn(sighting));
    }
    const Homography toPage = fit.solve();

    const auto bendsOf = [&](const Lines &lines, float Point::*axis, float first) {
        Strays strays(lines.size());
        for (std::size_t line = 0; line < lines.size(); ++line) {
            for (const LineSighting &sighting : lines[line])
                strays[line].push_back(
                    {toPage(scaled(sighting.middle)).*axis - first - float(line), trustIn(sighting)});
        }
        return Bends(strays);
    };
    const Bends level = bendsOf(sightings.level, &Point::y, yOf(0));
    const Bends upright = bendsOf(sightings.upright, &Point::x, xOf(0));

    const Homography toPicture = toPage.inverse();
    Lattice result = lattice;
    for (int row = 0; row <= lattice.rows(); ++row) {
        for (int column = 0; column <= lattice.columns(); ++column) {
            const Point onPage{xOf(column) + upright.at(column, row), yOf(row) + level.at(row, column)};
            result.at(row, column) = origin + toPicture(onPage) * unit;
        }
    }
    return result;
}

Lattice flattened(const Lattice &lattice)
{
    const Point origin = lattice.centre();
    const float unit = lattice.cellSide();
    Lattice flat = lattice;
    for (int round = 0; round < 6; ++round) {
        HomographyFit fit;
        for (int row = 0; row <= lattice.rows(); ++row) {
            for (int column = 0; column <= lattice.columns(); ++column) {
                const float miss = length(lattice.at(row, column) - flat.at(row, column)) / (0.06F * unit);
                const Point place = (lattice.at(row, column) - origin) * (1 / unit);
                fit.addX(place, float(column), 1 / (1 + miss * miss));
                fit.addY(place, float(row), 1 / (1 + miss * miss));
            }
        }
        const Homography toPicture = fit.solve().inverse();
        for (int row = 0; row <= lattice.rows(); ++row) {
            for (int column = 0; column <= lattice.columns(); ++column)
                flat.at(row, column) = origin + toPicture({float(column), float(row)}) * unit;
        }
    }
    return flat;
}

} // namespace nonet::photo

#include "photo/line_probe.h"

#include "photo/shade.h"

#include <array>

namespace nonet::photo {

namespace {

constexpr int probeStations = 12; // Along the line.
constexpr float probeStepsPerCell = 28;
constexpr int probeReach = 8; // Steps to either side.
constexpr int probeFlank = 3;
constexpr int probeOffsets = 2 * probeReach + 1;

struct RidgeSums {
    std::array<float, probeOffsets> plain{};
    std::array<float, probeOffsets> squared{};
    int stations = 0;

    /// Adds by how much each place on one cut across the line is darker than its flanks.
    void add(const GreyImage &image, Point centre, Point step, float sign)
    {
        std::array<float, probeOffsets + 2 * probeFlank> cut{};
        for (int index = 0; index < int(cut.size()); ++index)
            cut[index] = shadeAt(image, centre + step * float(index - probeReach - probeFlank));
        for (int offset = 0; offset < probeOffsets; ++offset) {
            const float *at = &cut[offset + probeFlank];
            const float ridge = sign * (at[-3] + at[-2] + at[2] + at[3] - at[-1] - 2 * at[0] - at[1]) / 4;
            plain[offset] += ridge;
            squared[offset] += ridge * ridge;
        }
        ++stations;
    }
};

} // namespace

LineSighting probeLine(const Pyramid &pyramid, Point from, Point to, Point across, Ink ink)
{
    const int level = pyramid.levelFor(length(across), 1.4F * probeStepsPerCell);
    const GreyImage &image = pyramid.level(level);
    const float scale = 1 / float(1 << level);

    RidgeSums sums;
    for (int station = 0; station < probeStations; ++station) {
        // The ends are left out, because other lines cross there.
        const Point centre = between(from, to, 0.12F + 0.76F * float(station) / (probeStations - 1));
        if (contains(pyramid.level(0), centre))
            sums.add(image, centre * scale, across * (scale / probeStepsPerCell), ink == Ink::Dark ? 1 : -1);
    }
    LineSighting best{between(from, to, 0.5F)};
    if (sums.stations < probeStations / 2)
        return best;
    best.inPicture = true;

    constexpr float rounding = 0.4F; // The variance that whole shades and JPEG leave on blank paper.
    float bestScore = 0;
    float bestShift = 0;
    for (int offset = 1; offset + 1 < probeOffsets; ++offset) {
        const float before = sums.plain[offset - 1];
        const float peak = sums.plain[offset];
        const float after = sums.plain[offset + 1];
        if (peak <= 0 || peak < before || peak <= after)
            continue;
        const float mean = peak / float(sums.stations);
        const float clarity = mean * mean / (sums.squared[offset] / float(sums.stations) + rounding);
        const float shift = float(offset - probeReach) + (after - before) / (2 * (2 * peak - before - after));
        const float score = std::sqrt(mean) * clarity / (1 + shift * shift / 20);
        if (score > bestScore) {
            bestScore = score;
            bestShift = shift;
            best.clarity = clarity;
            best.contrast = mean;
        }
    }
    best.middle = best.middle + across * (bestShift / probeStepsPerCell);
    return best;
}

} // namespace nonet::photo

#include "photo/line_probe.h"

#include "photo/shade.h"

#include <array>
#include <span>

namespace nonet::photo {

namespace {

constexpr int probeStations = 12; // Along the line.
constexpr float probeStepsPerCell = 28;
constexpr int probeReach = 8; // Steps to either side.
constexpr int probeFlank = 3;
constexpr int probeOffsets = 2 * probeReach + 1;

/// As shadeAt() at each step from `start`. Most of the finder's time is spent here.
void shadesAlong(const GreyImage &image, Point start, Point step, std::span<float> shades)
{
    const auto isWellInside = [&](Point place) {
        return place.x > 1 && place.y > 1 && place.x < float(image.width - 1)
               && place.y < float(image.height - 1);
    };
    if (image.width >= 1 << 15 || image.height >= 1 << 15 || !isWellInside(start)
        || !isWellInside(start + step * float(shades.size()))) {
        for (std::size_t index = 0; index < shades.size(); ++index)
            shades[index] = shadeAt(image, start + step * float(index));
        return;
    }
    const auto fixed = [](float value) { return int(value * 65536); };
    const int stepX = fixed(step.x);
    const int stepY = fixed(step.y);
    int x = fixed(start.x - 0.5F);
    int y = fixed(start.y - 0.5F);
    for (float &shade : shades) {
        const std::uint8_t *above = &image.pixels[std::size_t(y >> 16) * image.width + (x >> 16)];
        const std::uint8_t *below = above + image.width;
        const int right = (x >> 8) & 255;
        const int upper = above[0] * 256 + (above[1] - above[0]) * right;
        const int lower = below[0] * 256 + (below[1] - below[0]) * right;
        shade = float(upper * 256 + (lower - upper) * ((y >> 8) & 255)) / 65536;
        x += stepX;
        y += stepY;
    }
}

struct RidgeSums {
    std::array<float, probeOffsets> plain{};
    std::array<float, probeOffsets> squared{};
    int stations = 0;

    /// Adds by how much each place on one cut across the line is darker than its flanks.
    void add(const GreyImage &image, Point centre, Point step, float sign)
    {
        std::array<float, probeOffsets + 2 * probeFlank> cut{};
        shadesAlong(image, centre - step * (probeReach + probeFlank), step, cut);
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

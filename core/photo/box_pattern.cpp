#include "photo/box_pattern.h"

#include <algorithm>
#include <optional>

namespace nonet::photo {

namespace {

/// The logarithm of a contrast that most of each line has, so that differences do not depend on the light.
/// A line that is outside the picture has none.
using LineWeights = std::vector<std::optional<float>>;

LineWeights weighLines(const Lines &lines)
{
    LineWeights weights;
    for (const std::vector<LineSighting> &line : lines) {
        std::vector<float> contrasts;
        for (const LineSighting &sighting : line) {
            if (sighting.inPicture)
                contrasts.push_back(sighting.contrast);
        }
        std::sort(contrasts.begin(), contrasts.end());
        weights.push_back(contrasts.size() < 2
                              ? std::nullopt
                              : std::optional(std::log(1 + contrasts[contrasts.size() / 4])));
    }
    return weights;
}

/// By how much the faintest of every `period`th line from `phase` outweighs the average of the other lines.
/// The borders are left out, since they may be heavy, light or missing.
float boxEmphasis(const LineWeights &weights, int period, int phase)
{
    std::optional<float> faintest;
    float others = 0;
    int count = 0;
    for (int line = 1; line + 1 < int(weights.size()); ++line) {
        if (!weights[line])
            continue;
        if (line % period == phase) {
            faintest = std::min(*weights[line], faintest.value_or(*weights[line]));
        } else {
            others += *weights[line];
            ++count;
        }
    }
    return faintest && count > 0 ? *faintest - others / float(count) : 0;
}

} // namespace

float classicEmphasis(const Lines &lines)
{
    return boxEmphasis(weighLines(lines), 3, 0);
}

float classicEmphasis(const Sightings &sightings)
{
    return std::min(classicEmphasis(sightings.level), classicEmphasis(sightings.upright));
}

int boxPeriod(const Lines &lines)
{
    const LineWeights weights = weighLines(lines);
    int best = 0;
    float strongest = clearEmphasis;
    for (const int period : {2, 3, 4}) {
        for (int phase = 0; phase < period; ++phase) {
            if (const float emphasis = boxEmphasis(weights, period, phase); emphasis > strongest * 1.05F) {
                strongest = emphasis;
                best = period;
            }
        }
    }
    return best;
}

float totalWeight(const Lines &lines)
{
    float sum = 0;
    for (const std::optional<float> weight : weighLines(lines))
        sum += weight.value_or(0);
    return sum;
}

} // namespace nonet::photo

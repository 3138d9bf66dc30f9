#include "photo/cell_seeds.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

namespace nonet::photo {

namespace {

/// Pixels of one row with no line among them. Those that touch form a tree, whose root is the first.
struct BlankRun {
    int y = 0;
    int begin = 0;
    int end = 0;
    int parent = 0;
};

int rootOfRun(std::vector<BlankRun> &runs, int index)
{
    while (runs[index].parent != index)
        index = runs[index].parent = runs[runs[index].parent].parent;
    return index;
}

/// Joins the runs from `current` on to those of the row above, which start at `above`.
void joinRunsAbove(std::vector<BlankRun> &runs, int above, int current)
{
    for (int upper = above, lower = current; upper < current && lower < int(runs.size());) {
        if (runs[upper].begin < runs[lower].end && runs[lower].begin < runs[upper].end) {
            const int first = rootOfRun(runs, upper);
            const int second = rootOfRun(runs, lower);
            runs[std::max(first, second)].parent = std::min(first, second);
        }
        ++(runs[upper].end < runs[lower].end ? upper : lower);
    }
}

/// A pixel is part of a line if it stands out from the mean of those round it.
std::vector<BlankRun> findBlankRuns(const GreyImage &image, Ink ink, LineSearch search,
                                    const CancelToken &cancel)
{
    constexpr int radius = 3;
    constexpr int window = (2 * radius + 1) * (2 * radius + 1);
    constexpr int margin = 3 * window / 2;
    const int sign = ink == Ink::Dark ? 1 : -1;
    const auto rowAt = [&](int y) {
        return &image.pixels[std::size_t(std::clamp(y, 0, image.height - 1)) * image.width];
    };

    std::vector<int> padded(image.width + 2 * radius + 1);
    int *columns = &padded[radius];
    for (int y = -radius - 1; y < radius; ++y)
        std::transform(columns, columns + image.width, rowAt(y), columns, std::plus());

    std::vector<BlankRun> runs;
    int above = 0;
    for (int y = 0; y < image.height && (y % 64 != 0 || !cancel.cancelled()); ++y) {
        const std::uint8_t *entering = rowAt(y + radius);
        const std::uint8_t *leaving = rowAt(y - radius - 1);
        for (int x = 0; x < image.width; ++x)
            columns[x] += entering[x] - leaving[x];
        std::fill(padded.data(), columns, columns[0]);
        std::fill_n(columns + image.width, radius + 1, columns[image.width - 1]);

        const int current = int(runs.size());
        const std::uint8_t *row = rowAt(y);
        const std::uint8_t *higher = rowAt(y - 2);
        const std::uint8_t *lower = rowAt(y + 2);
        const auto isHairline = [&](int x) {
            const auto standsOut = [&](int one, int other) {
                return std::min(sign * (one - row[x]), sign * (other - row[x])) > 1;
            };
            return search == LineSearch::Hairlines
                   && (standsOut(higher[x], lower[x])
                       || standsOut(row[std::max(x - 2, 0)], row[std::min(x + 2, image.width - 1)]));
        };
        int sum = std::accumulate(columns - radius, columns + radius + 1, 0);
        int begin = 0;
        for (int x = 0; x <= image.width; ++x) {
            if (x == image.width || sign * (sum - window * row[x]) > margin || isHairline(x)) {
                // Single pixels are the leaks in a faint line, and most of a noisy picture's runs.
                if (x - begin > 1)
                    runs.push_back({y, begin, x, int(runs.size())});
                begin = x + 1;
            }
            if (x < image.width)
                sum += columns[x + radius + 1] - columns[x - radius];
        }
        joinRunsAbove(runs, above, current);
        above = current;
    }
    return runs;
}

struct RatedSeed {
    CellSeed corners;
    float flaw = 0;
};

/// `outline` has the left and the right end of each row of a patch.
std::optional<RatedSeed> seedFromOutline(std::span<const Point> outline)
{
    Point centre;
    float area = 0;
    for (std::size_t index = 0; index < outline.size(); index += 2) {
        const float width = outline[index + 1].x - outline[index].x;
        centre = centre + between(outline[index], outline[index + 1], 0.5F) * width;
        area += width;
    }
    centre = centre * (1 / area);

    const auto furthest = [&](auto measure) {
        Point best = outline[0];
        for (const Point point : outline)
            best = measure(point) > measure(best) ? point : best;
        return best;
    };
    const Point first = furthest([&](Point point) { return length(point - centre); });
    const Point third = furthest([&](Point point) { return length(point - first); });
    const Point second = furthest([&](Point point) { return cross(point - first, third - first); });
    const Point fourth = furthest([&](Point point) { return cross(third - first, point - first); });

    const Point along = (second - first + third - fourth) * 0.5F;
    const Point down = (fourth - first + third - second) * 0.5F;
    const float shorter = std::min(length(along), length(down));
    const float longer = std::max(length(along), length(down));
    const float spanned = cross(along, down);
    if (shorter < 6 || shorter > widestSeed || longer > 2.4F * shorter || spanned < 0.75F * shorter * longer)
        return std::nullopt;
    const float lopsided = length(first + third - second - fourth) / shorter;
    const float overflow = std::abs(area / spanned - 1.05F);
    if (lopsided > 0.4F || overflow > 0.33F)
        return std::nullopt;

    // The lines' middles are a little further out than the patch.
    const Point middle = (first + second + third + fourth) * 0.25F;
    const Point right = along * (0.5F + 1.2F / length(along));
    const Point below = down * (0.5F + 1.2F / length(down));
    return RatedSeed{
        {middle - right - below, middle + right - below, middle + right + below, middle - right + below},
        lopsided + overflow + 0.3F * longer / shorter + 4 / shorter};
}

} // namespace

std::vector<CellSeed> findCellSeeds(const Pyramid &pyramid, int level, Ink ink, LineSearch search,
                                    const CancelToken &cancel)
{
    std::vector<BlankRun> runs = findBlankRuns(pyramid.level(level), ink, search, cancel);

    // Each patch's runs become a list, from the top down.
    std::vector<int> next(runs.size(), -1);
    for (int index = int(runs.size()) - 1; index >= 0; --index) {
        if (const int root = rootOfRun(runs, index); root != index)
            next[index] = std::exchange(next[root], index);
    }

    std::vector<RatedSeed> rated;
    std::vector<Point> outline;
    constexpr std::size_t longestOutline = 6 * widestSeed;
    for (int root = 0; root < int(runs.size()) && (root % 8192 != 0 || !cancel.cancelled()); ++root) {
        if (runs[root].parent != root)
            continue;
        outline.clear();
        for (int index = root; index >= 0 && outline.size() < longestOutline; index = next[index]) {
            const float y = float(runs[index].y) + 0.5F;
            if (outline.empty() || outline.back().y < y)
                outline.insert(outline.end(), 2, {float(runs[index].begin), y});
            outline.back().x = float(runs[index].end);
        }
        if (outline.size() < 12 || outline.size() >= longestOutline)
            continue;
        if (const std::optional<RatedSeed> seed = seedFromOutline(outline))
            rated.insert(std::ranges::upper_bound(rated, seed->flaw, {}, &RatedSeed::flaw), *seed);
        constexpr std::size_t mostSeeds = 600;
        if (rated.size() > mostSeeds)
            rated.pop_back();
    }

    std::vector<CellSeed> seeds;
    for (RatedSeed &seed : rated) {
        for (Point &corner : seed.corners)
            corner = corner * float(1 << level);
        seeds.push_back(seed.corners);
    }
    return seeds;
}

} // namespace nonet::photo

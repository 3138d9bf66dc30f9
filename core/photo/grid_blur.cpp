#include "photo/grid_blur.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace nonet::photo {

namespace {

/// By how much the boldest pixels in a hundred differ from their two neighbours, in the direction where that
/// is less: a shaken camera smears only one way.
int boldestDetail(const GreyImage &image)
{
    int least = 510;
    for (const int step : {1, image.width}) {
        std::array<int, 511> counts{};
        for (int y = 1; y + 1 < image.height; ++y) {
            const std::uint8_t *row = &image.pixels[std::size_t(y) * image.width];
            for (int x = 1; x + 1 < image.width; ++x)
                ++counts[std::abs(row[x - step] + row[x + step] - 2 * row[x])];
        }
        int detail = 510;
        for (int left = int(image.pixels.size() / 100); detail > 0 && left >= counts[detail]; --detail)
            left -= counts[detail];
        least = std::min(least, detail);
    }
    return least;
}

} // namespace

bool isSmeared(const Pyramid &pyramid)
{
    const int coarsest = pyramid.levels() - 1;
    if (coarsest < 2 || pyramid.level(coarsest - 2).pixels.size() > 1'000'000)
        return false;
    const int broad = boldestDetail(pyramid.level(coarsest));
    return broad >= 6 && 3 * boldestDetail(pyramid.level(coarsest - 2)) < broad;
}

} // namespace nonet::photo

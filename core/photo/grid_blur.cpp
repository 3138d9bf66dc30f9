#include "photo/grid_blur.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace nonet::photo {

namespace {

/// By how much the boldest pixels in a hundred differ from the two that are `reach` away, in the direction
/// where that is less: a shaken camera smears only one way.
int boldestDetail(const GreyImage &image, int reach)
{
    int least = 510;
    for (const int step : {reach, reach * image.width}) {
        std::array<int, 511> counts{};
        for (int y = reach; y + reach < image.height; ++y) {
            const std::uint8_t *row = &image.pixels[std::size_t(y) * image.width];
            for (int x = reach; x + reach < image.width; ++x)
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
    const int broad = boldestDetail(pyramid.level(coarsest), 4);
    return broad >= 10 && 6 * boldestDetail(pyramid.level(coarsest - 2), 1) < broad;
}

} // namespace nonet::photo

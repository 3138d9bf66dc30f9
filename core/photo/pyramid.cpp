#include "photo/pyramid.h"

#include <algorithm>

namespace nonet::photo {

namespace {

GreyImage halvedImage(const GreyImage &image, const CancelToken &cancel)
{
    GreyImage half{image.width / 2, image.height / 2, {}};
    half.pixels.resize(std::size_t(half.width) * half.height);
    for (int y = 0; y < half.height; ++y) {
        if (y % 64 == 0 && cancel.cancelled())
            break;
        const std::uint8_t *upper = &image.pixels[std::size_t(2 * y) * image.width];
        const std::uint8_t *lower = upper + image.width;
        std::uint8_t *target = &half.pixels[std::size_t(y) * half.width];
        for (int x = 0; x < half.width; ++x)
            target[x] =
                std::uint8_t((upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) / 4);
    }
    return half;
}

} // namespace

Pyramid::Pyramid(const GreyImage &image, const CancelToken &cancel)
    : m_image(image)
{
    constexpr int smallestSide = 48;
    while (std::min(level(levels() - 1).width, level(levels() - 1).height) >= 2 * smallestSide)
        m_halvings.push_back(halvedImage(level(levels() - 1), cancel));
}

int Pyramid::levelFor(float distance, float pixels) const
{
    int index = 0;
    while (index + 1 < levels() && distance > pixels * float(1 << index))
        ++index;
    return index;
}

} // namespace nonet::photo

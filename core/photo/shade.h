#pragma once

#include "photo/point.h"

#include <nonet/photo/read_picture.h>

#include <algorithm>

namespace nonet::photo {

inline bool contains(const GreyImage &image, Point place)
{
    return place.x >= 0 && place.y >= 0 && place.x <= float(image.width) && place.y <= float(image.height);
}

/// The shade between pixels of a picture that is not empty. Past its edge, the last pixel repeats.
inline float shadeAt(const GreyImage &image, Point place)
{
    // In this order, std::max() also turns a NaN into 0.
    const float x = std::min(std::max(0.0F, place.x - 0.5F), float(image.width - 1));
    const float y = std::min(std::max(0.0F, place.y - 0.5F), float(image.height - 1));
    const int left = int(x);
    const int top = int(y);
    const std::uint8_t *above = image.pixels.data() + std::ptrdiff_t(top) * image.width + left;
    const std::uint8_t *below = top + 1 < image.height ? above + image.width : above;
    const int right = left + 1 < image.width ? 1 : 0;
    const float upper = float(above[0]) + float(above[right] - above[0]) * (x - float(left));
    const float lower = float(below[0]) + float(below[right] - below[0]) * (x - float(left));
    return upper + (lower - upper) * (y - float(top));
}

} // namespace nonet::photo

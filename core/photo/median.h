#pragma once

#include <algorithm>
#include <vector>

namespace nonet::photo {

/// Of at least one value.
inline float medianOf(std::vector<float> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace nonet::photo

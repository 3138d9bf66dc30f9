#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace nonet::photo {

inline constexpr int patchSide = 32;
inline constexpr float patchSpan = 1.1F; ///< In cells.

/// A cell with a margin, where paper is 0 and ink is about 64.
using Patch = std::array<std::int8_t, patchSide * patchSide>;

/// What the net makes of a cell. Odds are natural logarithms, so 5 is about 150 to 1.
struct CellGuess {
    std::array<float, 10> against{}; ///< The odds against each digit, or 0 for empty, beside the likeliest.
    int likeliest = 0;
    float turned = 0;      ///< The odds that it is a digit that is not upright.
    float handwritten = 0; ///< The odds that the digit, if it is one, is not print.
    float height = 0;      ///< Of the digit, in cells.

    /// The odds against the next likeliest reading.
    float margin() const;
};

class DigitNet
{
public:
    DigitNet();

    CellGuess guess(const Patch &patch) const;

private:
    std::vector<std::vector<std::int16_t>> m_weights; ///< By layer, as wide as the values that they multiply.
};

} // namespace nonet::photo

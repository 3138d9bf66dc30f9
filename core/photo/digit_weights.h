#pragma once

#include <cstdint>
#include <span>

namespace nonet::photo {

/// A convolution. Its values are whole 256ths, so that every machine gets the same ones.
struct NetLayer {
    int inputs;
    int outputs;
    int window;
    int stride;
    int padding;
    const std::int8_t *weights; ///< By output, row, column and input.
    const std::int32_t *scales; ///< What a weight of 1 stands for, times 2^24, by output.
    const std::int32_t *biases;
};

/// Made by training/train.py.
std::span<const NetLayer> digitLayers();

} // namespace nonet::photo

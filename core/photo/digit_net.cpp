#include "photo/digit_net.h"

#include "photo/digit_weights.h"

#include <algorithm>

namespace nonet::photo {

namespace {

constexpr int netUnit = 256;
/// No sum of a layer's 768 products can then overflow.
constexpr int largestNetValue = 64 * netUnit - 1;

enum NetOutput { TurnedOutput = 10, HandwrittenOutput, HeightOutput };

/// A square of pixels, each with its channels side by side.
struct NetValues {
    int side;
    std::vector<std::int16_t> values;
};

/// At -O2, GCC vectorises only a loop whose length it knows.
template<int count>
std::int32_t sumOfRun(const std::int16_t *a, const std::int16_t *b)
{
    std::int32_t sum = 0;
    for (int i = 0; i < count; ++i)
        sum += a[i] * b[i];
    return sum;
}

/// Every window has a multiple of 16 values, and most have a multiple of 144.
std::int32_t sumOfProducts(const std::int16_t *a, const std::int16_t *b, int count)
{
    std::int32_t sum = 0;
    int done = 0;
    for (; done + 144 <= count; done += 144)
        sum += sumOfRun<144>(a + done, b + done);
    for (; done < count; done += 16)
        sum += sumOfRun<16>(a + done, b + done);
    return sum;
}

void gatherWindow(const NetLayer &layer, const NetValues &input, int top, int left, std::int16_t *window)
{
    const int first = std::max(left, 0);
    const int last = std::min(left + layer.window, input.side);
    std::fill_n(window, layer.window * layer.window * layer.inputs, 0);
    for (int y = std::max(top, 0); y < std::min(top + layer.window, input.side); ++y) {
        std::copy_n(&input.values[(y * input.side + first) * layer.inputs], (last - first) * layer.inputs,
                    window + ((y - top) * layer.window + first - left) * layer.inputs);
    }
}

NetValues convolve(const NetLayer &layer, const std::int16_t *weights, const NetValues &input, int floor)
{
    const int side = (input.side + 2 * layer.padding - layer.window) / layer.stride + 1;
    NetValues output{side, std::vector<std::int16_t>(side * side * layer.outputs)};
    std::vector<std::int16_t> window(layer.window * layer.window * layer.inputs);
    std::int16_t *next = output.values.data();
    for (int place = 0; place < side * side; ++place) {
        gatherWindow(layer, input, place / side * layer.stride - layer.padding,
                     place % side * layer.stride - layer.padding, window.data());
        for (int channel = 0; channel < layer.outputs; ++channel) {
            const std::int64_t sum =
                sumOfProducts(window.data(), weights + channel * window.size(), int(window.size()));
            const std::int64_t value =
                ((sum * layer.scales[channel] + (1 << 23)) >> 24) + layer.biases[channel];
            *next++ = std::int16_t(std::clamp<std::int64_t>(value, floor, largestNetValue));
        }
    }
    return output;
}

} // namespace

float CellGuess::margin() const
{
    float least = against[likeliest == 0 ? 1 : 0];
    for (int digit = 0; digit < 10; ++digit)
        least = digit == likeliest ? least : std::min(least, against[digit]);
    return least;
}

DigitNet::DigitNet()
{
    for (const NetLayer &layer : digitLayers()) {
        const int count = layer.outputs * layer.window * layer.window * layer.inputs;
        m_weights.emplace_back(layer.weights, layer.weights + count);
    }
}

CellGuess DigitNet::guess(const Patch &patch) const
{
    NetValues net{patchSide, std::vector<std::int16_t>(patch.size())};
    std::ranges::transform(patch, net.values.begin(),
                           [](int ink) { return std::int16_t(ink * netUnit / 64); });
    const auto layers = digitLayers();
    for (std::size_t i = 0; i < layers.size(); ++i)
        net = convolve(layers[i], m_weights[i].data(), net, i + 1 < layers.size() ? 0 : -largestNetValue);

    const auto output = [&](int index) { return float(net.values[index]) / netUnit; };
    CellGuess guess;
    guess.likeliest = int(std::max_element(net.values.begin(), net.values.begin() + 10) - net.values.begin());
    for (int digit = 0; digit < 10; ++digit)
        guess.against[digit] = output(guess.likeliest) - output(digit);
    guess.turned = output(TurnedOutput) - output(guess.likeliest);
    guess.handwritten = output(HandwrittenOutput);
    guess.height = 0.5F + output(HeightOutput) / 8;
    return guess;
}

} // namespace nonet::photo

#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace nonet::test {

/// Ties share the mean of their ranks, and the ranks are centred on 0.
template<typename Number>
std::vector<double> centredRanks(const std::vector<Number> &values)
{
    std::vector<Number> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const Number value : values) {
        const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
        ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - last)));
    }
    return ranks;
}

template<typename Number>
double spearman(const std::vector<Number> &first, const std::vector<Number> &second)
{
    const auto dot = [](const std::vector<double> &a, const std::vector<double> &b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const std::vector<double> a = centredRanks(first);
    const std::vector<double> b = centredRanks(second);
    return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

} // namespace nonet::test

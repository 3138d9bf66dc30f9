// The CPU time of random requests, most of them far-fetched. It fails if any takes over ten seconds to be met
// or refused. Usage: deal_limit_figures [COUNT [FIRST]]

#include <nonet/generate/generate.h>
#include <nonet/logic/ladder.h>

#include <cstdio>
#include <ctime>
#include <string>

namespace nonet {
namespace {

Request farFetchedRequest(Random &random)
{
    const auto anyOf = [&random](const auto &values) {
        return values[random.below(static_cast<int>(values.size()))];
    };
    const int size = anyOf(std::array{4, 6, 9, 9, 9, 12, 12, 16, 16});
    Request request{.kind = BoardKind{size, anyOf(allVariants)}};
    if (random.below(3) != 0)
        request.level = anyOf(levelsOf(*request.kind));
    if (random.below(3) != 0)
        request.clues = random.below(size * size * 3 / 4);
    if (random.below(2) == 0)
        request.symmetry = anyOf(allSymmetries);
    if (random.below(2) == 0)
        request.technique = anyOf(allTechniques());
    return request;
}

/// As the arguments of `nonet-cli generate`.
std::string describeRequest(const Request &request)
{
    std::string text = "--size " + std::to_string(request.kind->size);
    text.append(" --variant ").append(key(request.kind->variant));
    if (request.level)
        text.append(" --level ").append(key(*request.level));
    if (request.clues)
        text.append(" --clues ").append(std::to_string(*request.clues));
    if (request.symmetry)
        text.append(" --symmetry ").append(key(*request.symmetry));
    if (request.technique)
        text.append(" --technique ").append(key(*request.technique));
    return text;
}

bool printLimitFigures(int count, int first)
{
    constexpr double mostSeconds = 10;
    double slowest = 0;
    int met = 0;
    for (int seed = first; seed < first + count; ++seed) {
        Random choices = Random::forTask(seed, 1);
        const Request request = farFetchedRequest(choices);
        Random random = Random::forTask(seed, 0);
        const std::clock_t start = std::clock();
        const bool dealt = static_cast<bool>(generate(request, random));
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        met += dealt ? 1 : 0;
        slowest = std::max(slowest, seconds);
        if (seconds > mostSeconds / 50)
            std::printf("%5.2f s  %-7s  %s --seed %d\n", seconds, dealt ? "met" : "refused",
                        describeRequest(request).c_str(), seed);
        std::fflush(stdout);
    }
    std::printf("%d of %d requests were met. The slowest took %.1f s.\n", met, count, slowest);
    return slowest <= mostSeconds;
}

} // namespace
} // namespace nonet

int main(int argc, char *argv[])
{
    return nonet::printLimitFigures(argc > 1 ? std::stoi(argv[1]) : 400, argc > 2 ? std::stoi(argv[2]) : 0)
               ? 0
               : 1;
}

// The CPU time of single deals, by level, symmetry and clue count. run.py compares the rates with other
// programs'.

#include <nonet/generate/generate.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <numeric>

namespace nonet {
namespace {

void printDealHeader(const char *title)
{
    std::printf("\n%s\n\n| %-20s | deals | unmet | per CPU s | median ms | 99th ms | worst ms |\n", title,
                "");
    std::printf("| -------------------- | ----: | ----: | --------: | --------: | ------: | -------: |\n");
}

void printDealTimes(const std::string &name, const Request &request, int deals)
{
    std::vector<double> times;
    int unmet = 0;
    for (int index = 0; index < deals; ++index) {
        Random random = Random::forTask(1, index);
        const std::clock_t start = std::clock();
        unmet += generate(request, random) ? 0 : 1;
        times.push_back(static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    const double rate = deals * 1000 / std::max(std::reduce(times.begin(), times.end()), 0.001);
    std::printf("| %-20s | %5d | %5d | %9.1f | %9.2f | %7.2f | %8.2f |\n", name.c_str(), deals, unmet, rate,
                times[deals / 2], times[(deals * 99 - 1) / 100], times.back());
    std::fflush(stdout);
}

void printDealFigures()
{
    printDealHeader("One deal by level, with the default symmetry");
    for (const Level level : allLevels)
        printDealTimes(std::string(key(level)), {.level = level}, level == Level::Extreme ? 200 : 1000);

    printDealHeader("The slowest levels with the other symmetries");
    for (const Level level : {Level::Expert, Level::Extreme}) {
        for (const Symmetry symmetry :
             {Symmetry::None, Symmetry::Rotate90, Symmetry::Mirror, Symmetry::Diagonal}) {
            printDealTimes(std::string(key(level)) + ' ' + std::string(key(symmetry)),
                           {.level = level, .symmetry = symmetry}, level == Level::Extreme ? 100 : 300);
        }
    }

    printDealHeader("One deal by clue count");
    for (const int clues : {17, 18, 19, 20, 21, 22, 23, 24, 25, 30, 38, 60})
        printDealTimes(std::to_string(clues), {.clues = clues}, 300);

    printDealHeader("Requests that are not met");
    printDealTimes("extreme 70", {.level = Level::Extreme, .clues = 70}, 1);
    printDealTimes("extreme 50", {.level = Level::Extreme, .clues = 50}, 1);
    printDealTimes("17 rotate180", {.clues = 17, .symmetry = Symmetry::Rotate180}, 1);
}

} // namespace
} // namespace nonet

int main()
{
    nonet::printDealFigures();
}

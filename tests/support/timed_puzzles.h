#pragma once

#include "support/test_data.h"

#include <fstream>

namespace nonet::test {

struct TimedPuzzle {
    Grid puzzle;
    double seconds = 0; ///< The mean of those who finished it.
};

/// The public set of people's times, or nothing where it is missing.
inline std::vector<TimedPuzzle> timedPuzzles()
{
    std::vector<TimedPuzzle> puzzles;
    std::ifstream file(sharedPath("puzzles/human_times.csv"));
    std::string line;
    std::getline(file, line);
    while (std::getline(file, line))
        puzzles.push_back(
            {grid(line.substr(0, line.find(','))), std::stod(line.substr(line.rfind(',') + 1))});
    return puzzles;
}

} // namespace nonet::test

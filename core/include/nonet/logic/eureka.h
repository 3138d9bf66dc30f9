#pragma once

#include <nonet/logic/step.h>

#include <string>

// Eureka is the notation of the Sudoku forums: = is a strong link, and - a weak one.
namespace nonet {

/// "r3c5", "r3c56", "r12c4" or "r1c2,r3c56". Above 9x9, each cell stands by itself.
std::string eurekaOfCells(const Geometry &geometry, const CellSet &cells);

/// "(37)r3c56". Digits above 9 are A to G.
std::string eurekaOfDigits(const Geometry &geometry, DigitSet digits, const CellSet &cells);

/// "r1c2=4" or "r3c56<>4, r7c1<>28".
std::string eurekaOfConclusion(const Geometry &geometry, std::span<const Candidate> placements,
                               std::span<const Candidate> eliminations);

/// "(5)r1c2 = (5)r1c78 - (5=3)r2c8 - (3=145)r5c78". One that closes with a weak link ends in "- loop".
/// Empty unless each link starts where the last one ended, and rests on nothing else.
std::string eurekaOfChain(const Candidates &board, std::span<const Link> links);

/// A step's chain, or a line for each of its cases, and then "=>" and its conclusion.
/// Empty for a step that is no such chain: the notation has no way to write a net.
std::string eurekaOfStep(const Candidates &board, const Step &step);

} // namespace nonet

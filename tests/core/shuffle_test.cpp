#include "support/test_data.h"

#include <nonet/board/shuffle.h>
#include <nonet/generate/generate.h>
#include <nonet/solve/solve.h>

#include <gtest/gtest.h>

#include <set>

namespace nonet {

TEST(Shuffle, KeepsCluesAndUniquenessOnEveryBoard)
{
    Random random(1);
    for (const GeometryPtr &geometry : test::sampleGeometries()) {
        const Grid puzzle = *generate({.geometry = geometry}, random);
        for (int round = 0; round < 10; ++round) {
            const Grid disguised = shuffled(puzzle, random);
            EXPECT_EQ(disguised.filledCount(), puzzle.filledCount());
            EXPECT_EQ(countSolutions(disguised, 2), 1U) << disguised.toLine();
        }
    }
}

TEST(Shuffle, TakesAClueToEveryCellAndDigit)
{
    Grid oneClue;
    oneClue.set(0, 1);
    Random random(2);
    std::set<std::string> seen;
    for (int round = 0; round < 10'000; ++round)
        seen.insert(shuffled(oneClue, random).toLine());
    EXPECT_EQ(seen.size(), 81U * 9U);
}

} // namespace nonet

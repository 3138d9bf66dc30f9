#include "support/test_data.h"

#include <nonet/logic/grade.h>

#include <gtest/gtest.h>

namespace nonet {

TEST(Technique, KeysRoundTrip)
{
    for (const Technique technique : allTechniques())
        EXPECT_EQ(techniqueFromKey(key(technique)), technique);
    EXPECT_EQ(key(Technique::XyWing), "xy-wing");
    EXPECT_FALSE(techniqueFromKey("guessing"));
}

TEST(Grade, SinglesSolveAnEasyPuzzle)
{
    EXPECT_EQ(grade(test::easyPuzzle()), (Grade{12, Level::Beginner, Technique::HiddenSingle, true}));
    Candidates board(test::easyPuzzle());
    for (const Step &step : solutionSteps(test::easyPuzzle()))
        apply(step, board);
    EXPECT_EQ(board.digits(), test::easySolution());
}

} // namespace nonet

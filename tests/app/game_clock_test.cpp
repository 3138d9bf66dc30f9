#include "model/play/game_clock.h"

#include <nonet/support/random.h>

#include <gtest/gtest.h>

#include <set>

namespace nonet {

TEST(GameClock, SumsCorrectlyInAnyOrderOfHolds)
{
    using Hold = GameClock::Hold;
    qint64 now = 5000;
    GameClock clock([&now] { return now; });
    std::set<Hold> holds{Hold::NoGame};
    qint64 played = 0;
    Random random(3);
    for (int event = 0; event < 2000; ++event) {
        const auto hold = static_cast<Hold>(1 << random.below(4));
        const bool held = random.below(4) == 0;
        clock.setHeld(hold, held);
        if (held)
            holds.insert(hold);
        else
            holds.erase(hold);
        const int passed = random.below(3000);
        now += passed;
        played += holds.empty() ? passed : 0;
        ASSERT_EQ(clock.elapsedMs(), played);
    }
    EXPECT_GT(played, 0);
}

TEST(GameClock, ShowsHoursOnlyWhenThereAreSome)
{
    GameClock clock([] { return 0; });
    clock.setElapsedMs(247'999);
    EXPECT_EQ(clock.text(), "4:07");
    clock.setElapsedMs(3'847'000);
    EXPECT_EQ(clock.text(), "1:04:07");
}

} // namespace nonet

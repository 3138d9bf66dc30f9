#include "app/running_app.h"

namespace nonet {

using PlayOptions = RunningApp;

TEST_F(PlayOptions, NoHelpFromAnOlderVersionStillMarksNothing)
{
    ASSERT_TRUE(QDir().mkpath(folder()));
    overwrite(folder() + "/options.ini", "[options]\nhelp=none\n");
    launch(puzzle);
    EXPECT_EQ(app->preferences()->help(), HelpMode::None);
    EXPECT_FALSE(app->preferences()->markRepeats());
}

TEST_F(PlayOptions, ALinkWithHelpUndoesOneWithout)
{
    launch(puzzle + "&h=n");
    EXPECT_FALSE(app->preferences()->markRepeats());
    platform.receive("l=en&h=a");
    waitUntil([this] { return app->preferences()->help() == HelpMode::All; });
    EXPECT_TRUE(app->preferences()->markRepeats());
}

TEST_F(PlayOptions, ADailyIsNamedAndDatedUnlessItIsTodays)
{
    launch(puzzle);
    EXPECT_EQ(app->game()->name(), "");
    const auto nameFor = [this](QDate day) {
        app->game()->load({game(), {.origin = "daily:" + day.toString(Qt::ISODate).toStdString()}});
        return app->game()->name();
    };
    EXPECT_EQ(nameFor(platform.now().date()), "Daily");
    EXPECT_EQ(nameFor(QDate(2020, 3, 5)), "Daily of 5 Mar");
}

} // namespace nonet

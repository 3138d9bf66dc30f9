#include "support/test_data.h"

#include <nonet/format/link.h>
#include <nonet/support/random.h>

#include <gtest/gtest.h>

namespace nonet {
namespace {

DecodedLink randomLink(Random &random)
{
    DecodedLink link{Position()};
    const Grid solution = test::easySolution();
    const int density = random.below(12);
    for (Cell cell = 0; cell < 81; ++cell) {
        if (random.below(10) < density)
            link.position->givens.set(cell, solution[cell]);
        else if (random.below(3) == 0)
            link.position->entries.set(cell, 1 + random.below(9));
    }
    if (random.below(2) == 0) {
        link.options = {static_cast<Language>(1 + random.below(4)),
                        random.below(2) == 0,
                        random.below(2) == 0,
                        random.below(82),
                        static_cast<Aspect>(random.below(2)),
                        random.below(301),
                        static_cast<Lightweight>(random.below(3)),
                        static_cast<HelpMode>(random.below(3))};
    }
    if (random.below(8) == 0)
        link.position.reset();
    return link;
}

TEST(Link, OnASiteEveryFormReadsBackWhole)
{
    Random random(2);
    for (int i = 0; i < 500; ++i) {
        const DecodedLink link = randomLink(random);
        for (const LinkForm form : {LinkForm::Long, LinkForm::Short, LinkForm::Compact}) {
            const std::string text =
                encodeSiteLink("https://example.org/a/", link.position, link.options, form);
            EXPECT_TRUE(decodeLink(text) == link) << text;
            EXPECT_EQ(isLink(text), link != DecodedLink()) << text;
            EXPECT_EQ(text.find('?'), std::string::npos) << text;
        }
    }
    EXPECT_EQ(encodeSiteLink("https://example.org/", {}, {.solutionSeconds = 7}), "https://example.org/#s=7");
    EXPECT_EQ(encodeSiteLink("https://example.org/", {}), "https://example.org/");
}

TEST(Link, TheFragmentJoinsTheQueryAndOverridesIt)
{
    const std::string variant = "variant=diagonal:1000000000000000";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"?n=53&l=es#d=4&h=a", "n=53&d=4&l=es&h=a"},
        {"?l=es&d=4#n=53&l=ca", "n=53&d=4&l=ca"},
        {"?k=esyy38s8nf#l=ca", "k=cayy38s8nf"},
        {"?k=esyy38s8nf#k=cayy20s8nf", "k=cayy20s8nf"},
        {"?c=NQcw~_Hig(V#n=12", "n=12"},
        {"?" + variant + "&d=2#n=12", "n=12"},
        {"?n=12&d=3#" + variant, variant},
        {"?n=12#top", "n=12"}};
    for (const auto &[tail, same] : cases)
        EXPECT_TRUE(decodeLink("https://example.org/" + tail) == decodeLink(same)) << tail;
    EXPECT_FALSE(isLink("https://example.org/#page=2"));
}

TEST(Link, EveryFormReadsBackAndSurvivesAChat)
{
    Random random(1);
    for (int i = 0; i < 500; ++i) {
        const DecodedLink link = randomLink(random);
        for (const LinkForm form : {LinkForm::Long, LinkForm::Short, LinkForm::Compact}) {
            const std::string text = encodeLink(link.position, link.options, form);
            EXPECT_TRUE(decodeLink(text) == link) << text;
            EXPECT_TRUE(isLink(text)) << text;
            EXPECT_EQ(std::string_view(".!')*").find(text.back()), std::string::npos) << text;
        }
    }
}

TEST(Link, CarriesOnlyTheOptionsThatItNames)
{
    const Options options{.aspect = Aspect::Proportional, .help = HelpMode::None};
    EXPECT_EQ(encodeLink({}, options, LinkForm::Long), "nonet://play?aspect=proportional&help=no");
    EXPECT_EQ(encodeLink({}, options, LinkForm::Compact), "nonet://play?k=--yy38p8nn");
    EXPECT_TRUE(decodeLink("x=p&h=n&l=fr&i=").options == options);
}

TEST(Link, SecondsForTheWebAreEvenAndNeverZero)
{
    for (const auto &[own, web] : {std::pair(0, 300), {1, 2}, {8, 8}, {299, 300}}) {
        const std::string text = encodeLink({}, {.solutionSeconds = own}, LinkForm::Short, LinkTarget::Web);
        EXPECT_EQ(decodeLink(text).options.solutionSeconds, web);
    }
}

TEST(Link, AnyOtherCharacterIsOneEmptyCell)
{
    EXPECT_EQ(decodeLink("n=1%E3%80%822?3·4").position->givens.toLine().substr(0, 8), "1.2.3.4.");
}

TEST(Link, WarnsOnceOfEachProblem)
{
    const std::vector<LinkWarning> expected{{LinkProblem::BadClues, "i"},
                                            {LinkProblem::ClashingGivens, "sudoku"}};
    EXPECT_TRUE(decodeLink("SUDOKU=11&i=82&i=99999999999999999999").warnings == expected);
}

TEST(Link, RefusesOneOverTheLimit)
{
    std::string text = "n=1";
    text.resize(maxLinkBytes, '0');
    EXPECT_TRUE(decodeLink(text).position);
    const DecodedLink refused{.warnings = {{LinkProblem::TooLong, ""}}};
    EXPECT_TRUE(decodeLink(text + '0') == refused);
}

TEST(Link, FlagsAreNotPercentDecoded)
{
    const std::vector<LinkParameter> flags{{"sudoku", "1%32"}, {"Help", " ALL "}};
    const DecodedLink link = decodeLink(flags);
    EXPECT_EQ(link.position->givens.toLine().substr(0, 5), "1.32.");
    EXPECT_EQ(link.options.help, HelpMode::All);
}

TEST(Link, TellsLinksFromOtherText)
{
    for (const char *text : {"NONET://play", "l=es", "https://example.org/?x=1&n=1"})
        EXPECT_TRUE(isLink(text)) << text;
    for (const char *text : {"", "puzzles.txt", "/home/n=1", "https://example.org/?bd=1", "n="})
        EXPECT_FALSE(isLink(text)) << text;
}

TEST(Link, ForTheWebLeavesOutABoardThatIsNotClassic)
{
    EXPECT_EQ(encodeLink(Position(Grid(test::jigsaw6())), {}, LinkForm::Short, LinkTarget::Web),
              "http://yasminoku.tuxfamily.org/new/online/");
}

} // namespace
} // namespace nonet

#include "support/test_data.h"

#include "format/save/save_text.h"

#include <nonet/format/saved_game.h>
#include <nonet/game/annotate.h>
#include <nonet/support/random.h>

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace nonet {
namespace {

void makeRandomMove(Game &game, Random &random)
{
    const Cell cell = random.below(game.geometry().cellCount());
    const Digit digit = 1 + random.below(game.geometry().size());
    switch (random.below(18)) {
    case 0: game.toggleNote({cell, 0}, digit); break;
    case 1: game.toggleNote({cell}, digit, NoteKind::Corner); break;
    case 2: game.toggleColour({cell}, 1 + random.below(Marks::colourCount)); break;
    case 3: game.erase({cell}); break;
    case 4: game.completeNotes(); break;
    case 5: game.undo(); break;
    case 6: game.redo(); break;
    case 7: game.setBookmark(); break;
    case 8: game.clearBookmark(); break;
    case 9: game.returnToBookmark(); break;
    case 10: mixColour(game, {cell, 0}, 1 + random.below(Marks::colourCount)); break;
    case 11: toggleNoteColour(game, {cell}, digit, 1 + random.below(Marks::colourCount)); break;
    case 12: toggleLink(game, {{{cell}, {digit}}, {{2, 3}, {1}}, digit % 2 == 0}); break;
    case 13: toggleCombination(game, {cell, 0}, {digit, 1}); break;
    default: game.enter(cell, digit);
    }
}

std::string sampleSave(const std::string &name)
{
    std::ostringstream text;
    text << std::ifstream(test::dataPath("saves/" + name), std::ios::binary).rdbuf();
    return text.str();
}

} // namespace

TEST(SavedGame, KeepsEveryKindOfMoveAndBothStacks)
{
    Random random(7);
    std::vector<GeometryPtr> geometries = test::sampleGeometries();
    geometries.push_back(*Geometry::boxed(16));
    for (const GeometryPtr &geometry : geometries) {
        Position start{Grid(geometry)};
        start.givens.set(1, 2);
        start.entries.set(2, 3);
        start.notes[3] = {1, geometry->size()};
        SavedGame saved{
            Game(start),
            {"標題 = \"x\"; move 1:2", "daily:2027-01-31", Level::Hard, 61234, 99, 2, {"x-wing"}, true}};
        for (int move = 0; move < 300; ++move)
            makeRandomMove(saved.game, random);
        saved.game.undo();
        const auto read = readSave(writeSave(saved.game, saved.facts));
        ASSERT_TRUE(read);
        EXPECT_TRUE(*read == saved);

        saved.facts.moveTimesMs = {GameFacts::unknownTime, 0, 1500};
        saved.facts.shown = {{0, 1}, {geometry->cellCount() - 1, geometry->size()}};
        const auto timed = readSave(writeSave(saved.game, saved.facts));
        ASSERT_TRUE(timed);
        EXPECT_TRUE(*timed == saved);
    }
}

TEST(SavedGame, OpensTheFirstVersion)
{
    auto saved = readSave(sampleSave("version-1.txt"));
    ASSERT_TRUE(saved);
    EXPECT_EQ(saved->game.givens(), test::easyPuzzle());
    EXPECT_EQ(saved->game.marks(2).digit, 4);
    EXPECT_EQ(saved->game.marks(3), (Marks{.notes = {2, 6}, .cornerNotes = {6}, .colour = 9}));
    EXPECT_TRUE(saved->game.hasBookmark());
    EXPECT_TRUE(
        saved->facts
        == (GameFacts{
            "Sunday", "daily:2027-01-31", Level::Easy, 247000, 1801353600, 1, {"naked-single"}, true}));
    EXPECT_TRUE(saved->game.redo());
    EXPECT_EQ(saved->game.marks(5).digit, 8);
}

TEST(SavedGame, OpensTheSecondVersion)
{
    std::ostringstream text;
    text << std::ifstream(test::dataPath("saves/version-2.txt"), std::ios::binary).rdbuf();
    const auto saved = readSave(text.str());
    ASSERT_TRUE(saved);
    EXPECT_EQ(saved->game.geometry().cages().size(), 6U);
    EXPECT_EQ(saved->game.geometry().cageOf(2)->sum, 9);
    EXPECT_EQ(saved->game.digits().toLine(), "12..............");
    EXPECT_TRUE(saved->game.hasBookmark() && saved->game.canRedo());
    EXPECT_EQ(saved->facts.title, "Gàbies");
    EXPECT_EQ(writeSave(saved->game, saved->facts), text.str());
}

TEST(SavedGame, OpensTheThirdVersion)
{
    std::ostringstream text;
    text << std::ifstream(test::dataPath("saves/version-3.txt"), std::ios::binary).rdbuf();
    const auto saved = readSave(text.str());
    ASSERT_TRUE(saved);
    EXPECT_EQ(saved->game.geometry().shape().constraints,
              (std::vector<Constraint>{{"thermometer", {1, 5, 9}}, {"even", {15}}}));
    EXPECT_EQ(writeSave(saved->game, saved->facts), text.str());
}

TEST(SavedGame, OpensTheThirdVersionWithTimesAndHints)
{
    const std::string text = sampleSave("version-3-timed.txt");
    const auto saved = readSave(text);
    ASSERT_TRUE(saved);
    EXPECT_EQ(saved->game.givens(), test::easyPuzzle());
    EXPECT_EQ(saved->facts.moveTimesMs, (std::vector<std::int64_t>{GameFacts::unknownTime, 12500, 60250}));
    EXPECT_EQ(saved->facts.shown, (std::vector<Candidate>{{2, 4}}));
    EXPECT_EQ(writeSave(saved->game, saved->facts), text);
}

TEST(SavedGame, OpensTheFourthVersion)
{
    const std::string text = sampleSave("version-4.txt");
    const auto saved = readSave(text);
    ASSERT_TRUE(saved);
    EXPECT_EQ(saved->game.geometry().shape().constraints.at(0), (Constraint{"arrow", {5, 10, 16}}));
    EXPECT_EQ(saved->game.marks(0).notes, DigitSet{2});
    EXPECT_EQ(saved->game.marks(1).digit, 1);
    EXPECT_EQ(writeSave(saved->game, saved->facts), text);
}

TEST(SavedGame, OpensTheFifthVersion)
{
    const std::string text = sampleSave("version-5.txt");
    auto saved = readSave(text);
    ASSERT_TRUE(saved);
    Game &game = saved->game;
    EXPECT_EQ(coloursOf(game, 3), (DigitSet{2, 7}));
    EXPECT_EQ(noteColourOf(game, {2, 4}), 6);
    EXPECT_EQ(drawnLinks(game),
              (std::vector<DrawnLink>{{{{2, 11}, {2}}, {{10}, {2}}, true}, {{{2}, {1}}, {{2}, {4}}, false}}));
    EXPECT_TRUE(isCrossedOut(game, {2, 3}, {2, 8}));
    EXPECT_EQ(writeSave(game, saved->facts), text);
    EXPECT_TRUE(game.redo());
    EXPECT_EQ(noteColourOf(game, {2, 4}), 0);
}

TEST(SavedGame, UsesTheFifthVersionOnlyWhileTheHistoryHasAnAnnotation)
{
    Game game{Position(test::easyPuzzle())};
    mixColour(game, {2}, 5);
    EXPECT_TRUE(writeSave(game, {}).starts_with("nonet-save 1\n"));
    mixColour(game, {2}, 3);
    game.undo();
    EXPECT_TRUE(writeSave(game, {}).starts_with("nonet-save 5\n"));
    game.enter(2, 4);
    EXPECT_TRUE(writeSave(game, {}).starts_with("nonet-save 1\n"));
}

TEST(SavedGame, RefusesImpossibleAnnotations)
{
    const auto reads = [](const std::string &version, const std::string &move) {
        const std::string body = "nonet-save " + version + "\npuzzle " + test::easyPuzzle().toLine()
                                 + "\nstart\nmove " + move + "\nmade 1\n";
        return static_cast<bool>(readSave(body + detail::save::checksumLine(body)));
    };
    EXPECT_TRUE(reads("5", "2:4 n3:2=9 l3:2-5:2=2"));
    EXPECT_FALSE(reads("4", "2:4 n3:2=9"));
    for (const char *move :
         {"n81:2=1",    "n3:A=1",     "n3:2=10",    "n3:2=0",     "n3:2",           "n3,5:2=1", "n3:26=1",
          "n:2=1",      "n",          "n3:2-5:2=1", "c3:A=1",     "c3:2=2",         "l3:2=1",   "l3:2-3:2=1",
          "l5:2-3:2=1", "l3:2-5:2=3", "x2,3:1=1",   "n3:2=1 2:4", "n3:2=1  c3:2=1", "q3:2=1"})
        EXPECT_FALSE(reads("5", move)) << move;
}

TEST(SavedGame, RefusesImpossibleTimesAndHints)
{
    const auto reads = [](const std::string &version, const std::string &tail) {
        const std::string body = "nonet-save " + version + "\npuzzle " + test::easyPuzzle().toLine()
                                 + "\nstart\nmove 2:4\nmade 1\n" + tail;
        return static_cast<bool>(readSave(body + detail::save::checksumLine(body)));
    };
    EXPECT_TRUE(reads("3", "times 5\nshown 80:9\n"));
    EXPECT_FALSE(reads("2", "times 5\n"));
    for (const char *tail : {"times 5 6\n", "times -5\n", "times x\n", "times 9999999999999\n",
                             "shown 81:1\n", "shown 2:A\n", "shown 2\n", "shown 2:0\n", "shown 2:12\n"})
        EXPECT_FALSE(reads("3", tail)) << tail;
}

TEST(SavedGame, NoticesAnyCutOrChangedByte)
{
    for (const std::string &text :
         {sampleSave("version-1.txt"), sampleSave("version-3-timed.txt"), sampleSave("version-5.txt")}) {
        for (std::size_t offset = 0; offset < text.size(); ++offset) {
            std::string changed = text;
            changed[offset] ^= 1;
            EXPECT_FALSE(readSave(changed)) << offset;
            EXPECT_FALSE(readSave(text.substr(0, offset))) << offset;
        }
    }
}

TEST(SavedGame, RefusesImpossibleContentEvenWithAGoodChecksum)
{
    const std::string head =
        "nonet-save 1\nboard boxed 9\ngivens " + test::easyPuzzle().toLine() + "\nstart\n";
    const auto reads = [&](const std::string &tail) {
        return static_cast<bool>(readSave(head + tail + detail::save::checksumLine(head + tail)));
    };
    EXPECT_TRUE(reads("move 2:4\nmade 1\n"));
    for (const char *tail :
         {"move 81:4\nmade 1\n", "move 2:A\nmade 1\n", "move 0:4\nmade 1\n", "move 2:4\nmade 2\n",
          "move -1:4\nmade 1\n", "made 0\nlevel fiendish\n", "unbookmark\nmade 1\n", ""})
        EXPECT_FALSE(reads(tail)) << tail;
}

TEST(SavedGame, TellsANewerVersionFromDamage)
{
    EXPECT_EQ(readSave("nonet-save 99\nanything").error(), SaveError::NewerVersion);
    EXPECT_EQ(readSave("nonet-save 1\nanything").error(), SaveError::Damaged);
}

} // namespace nonet

#include "board/combinations.h"
#include "board/rules.h"

#include <nonet/board/variant.h>
#include <nonet/format/link.h>
#include <nonet/format/puzzle_line.h>
#include <nonet/format/puzzle_record.h>
#include <nonet/format/saved_game.h>

#include <gtest/gtest.h>

namespace nonet {
namespace {

const std::string smallKiller = "killer:1...............:aabbcddbceef0eff:3-9-7-3-9-7";

ShapeFault faultOfLine(const std::string &line)
{
    return readPuzzleLine(line).error();
}

std::vector<Grid> oddBoards()
{
    std::vector<Grid> boards;
    for (const std::string &line :
         {smallKiller, std::string("12.............."), "diagonal:6" + std::string(35, '.'),
          std::string("jigsaw:4...............:1112132233423444"), "G" + std::string(254, '.') + "A",
          "jigsaw:" + std::string(36, '.') + ":112233112233112233445566445566445566",
          std::string("diagonal-jigsaw-killer:................:1112132233423444:aa00000000000000:5")}) {
        boards.push_back(*readPuzzleLine(line));
        EXPECT_EQ(writePuzzleLine(boards.back()), line);
    }
    // Every cell a cage of its own needs more cages than there are letters.
    Shape crowded{.size = 16};
    for (Cell cell = 0; cell < 255; ++cell)
        crowded.cages.push_back({{cell}, cell % 16 + 1});
    boards.emplace_back(*Geometry::make(crowded));
    return boards;
}

TEST(PuzzleRecord, PackingKeepsAJigsawWhoseRegionsAreInPieces)
{
    const GeometryPtr scattered = *Geometry::jigsaw(4, {0, 1, 0, 1, 2, 3, 2, 3, 0, 1, 0, 1, 2, 3, 2, 3});
    const Grid puzzle = Grid::fromLine("12......3.......", scattered).value();
    EXPECT_EQ(PuzzleRecord(Position(puzzle)).packed().givens(), puzzle);
}

} // namespace

TEST(Shape, NamesWhatIsWrong)
{
    const auto fault = [](std::vector<Cage> cages) {
        return Geometry::make({.cages = std::move(cages)}).error();
    };
    EXPECT_EQ(fault({{{0, 1}, 5}, {{1, 2}, 5}}), (ShapeFault{ShapeProblem::OverlappingCages, 9, {1}}));
    EXPECT_EQ(fault({{{0, 1}, 18}}), (ShapeFault{ShapeProblem::ImpossibleSum, 9, {0, 1}, 18}));
    EXPECT_EQ(fault({{{0, 1, 2}, 5}}).problem, ShapeProblem::ImpossibleSum);
    EXPECT_EQ(fault({{{8, 9}, 5}}).problem, ShapeProblem::CageInPieces);
    EXPECT_EQ(fault({{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, 45}}).problem, ShapeProblem::CageTooLarge);
    EXPECT_EQ(fault({{{81}, 5}}).problem, ShapeProblem::Malformed);

    const std::string blank(16, '.');
    EXPECT_EQ(faultOfLine("jigsaw:" + blank + ":1112112233423444"),
              (ShapeFault{ShapeProblem::RegionOfWrongSize, 4, {0, 1, 2, 4, 5}, 5}));
    EXPECT_EQ(faultOfLine("jigsaw:" + blank + ":1122112233443443").problem, ShapeProblem::RegionInPieces);
    EXPECT_EQ(faultOfLine("jigsaw:" + blank + ":112211223344334.").problem, ShapeProblem::CellsWithoutRegion);
    EXPECT_EQ(faultOfLine("killer:" + blank + ":aabbccddeeffgghh:5-5-5-5-5-5-5-6").number, 41);
    EXPECT_EQ(faultOfLine(std::string(25, '.')).problem, ShapeProblem::UnsupportedSize);
    for (const std::string &line :
         {"killer:" + blank, "killer:" + blank + ":aa00000000000000:5-5",
          "killer:" + blank + ":aabb000000000000:5", blank + "1", "5" + blank.substr(1)})
        EXPECT_EQ(faultOfLine(line).problem, ShapeProblem::Malformed) << line;
}

TEST(Shape, TakesRectangularRegionsForBoxes)
{
    const Grid tall =
        *readPuzzleLine("jigsaw:" + std::string(36, '.') + ":ccaabbccaabbccaabb445566445566445566");
    EXPECT_EQ(tall.geometry().boxWidth(), 2);
    EXPECT_EQ(kindOf(tall.geometry()), (BoardKind{6, Variant::Classic}));
    EXPECT_EQ(*Geometry::make({}), Geometry::classic());
}

TEST(Cages, ForbidRepeatsAndWrongSums)
{
    Grid grid = *readPuzzleLine(smallKiller);
    const Cage &bent = *grid.geometry().cageOf(9);
    EXPECT_EQ(grid.geometry().cageOf(12), nullptr);
    EXPECT_EQ(detail::combinationsOf(3, 9, DigitSet::upTo(9)),
              (std::vector<DigitSet>{{1, 2, 6}, {1, 3, 5}, {2, 3, 4}}));
    EXPECT_EQ(grid.combinations(bent), (std::vector<DigitSet>{{2, 3, 4}}));

    grid.set(10, 2);
    grid.set(13, 2);
    EXPECT_EQ(grid.clashes(), (CellSet{10, 13}));
    grid.set(13, 1);
    EXPECT_EQ(grid.geometry().rules().breaches(grid), (CellSet{10, 13}));
    EXPECT_TRUE(grid.combinations(bent).empty());

    const std::string full = "killer:1234341221434321:aa00000000000000:";
    EXPECT_TRUE(readPuzzleLine(full + "3")->isSolved());
    EXPECT_FALSE(readPuzzleLine(full + "4")->isSolved());
}

TEST(Cages, CountForTheHelpModes)
{
    Game game{
        Position(*readPuzzleLine("killer:" + std::string(81, '.') + ":aaa" + std::string(78, '0') + ":9"))};
    EXPECT_EQ(game.discouraged(0, HelpMode::FixedOnly), (DigitSet{7, 8, 9}));
    game.enter(1, 6);
    EXPECT_EQ(game.discouraged(0, HelpMode::All), DigitSet::upTo(9) - (DigitSet{1, 2}));
    game.enter(0, 3);
    EXPECT_TRUE(game.spoilsSum(0, HelpMode::All));
    EXPECT_FALSE(game.spoilsSum(0, HelpMode::FixedOnly));
    EXPECT_TRUE(game.discouraged(0, HelpMode::None).empty());
}

TEST(OddBoards, SurviveLinesLinksRecordsAndSaves)
{
    for (const Grid &board : oddBoards()) {
        SCOPED_TRACE(writePuzzleLine(board));
        EXPECT_EQ(*readPuzzleLine(writePuzzleLine(board)), board);
        Position position(board);
        position.entries.set(3, board.geometry().size());
        for (const LinkForm form : {LinkForm::Long, LinkForm::Short, LinkForm::Compact}) {
            const DecodedLink link = decodeLink(encodeLink(position, {.help = HelpMode::All}, form));
            EXPECT_EQ(link.position, position);
            EXPECT_EQ(link.options.help, HelpMode::All);
            EXPECT_TRUE(link.warnings.empty());
        }
        EXPECT_FALSE(decodeLink(encodeLink(position, {}, LinkForm::Short, LinkTarget::Web)).position);
        EXPECT_EQ(PuzzleRecord(position).position(), position);
        EXPECT_TRUE(readSave(writeSave(Game(position), {}))->game == Game(position));
    }
}

TEST(OddBoards, AreRefusedByNameInALink)
{
    const DecodedLink link = decodeLink("variant=killer:0000000000000000:aa00000000000000:9&h=a");
    ASSERT_EQ(link.warnings.size(), 1U);
    EXPECT_EQ(link.warnings[0].fault.problem, ShapeProblem::ImpossibleSum);
    EXPECT_FALSE(link.position);
    EXPECT_EQ(link.options.help, HelpMode::All);
}

} // namespace nonet

#include "support/brute_force.h"
#include "support/deal_refusal.h"
#include "support/full_grids.h"
#include "support/mixed_boards.h"
#include "support/test_data.h"

#include <nonet/format/puzzle_line.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace nonet {
namespace {

constexpr BoardKind killer9{9, Variant::Killer};
constexpr BoardKind jigsaw9{9, Variant::Jigsaw};

std::vector<BoardKind> allKinds()
{
    std::vector<BoardKind> kinds;
    for (const int size : dealtSizes) {
        for (const Variant variant : allVariants)
            kinds.push_back({size, variant});
    }
    return kinds;
}

void checkRegions(const Geometry &geometry)
{
    for (const House &region : geometry.boxes()) {
        EXPECT_TRUE(test::isInOnePiece(region.cellSet, geometry.size()));
        std::set<int> rows;
        std::set<int> columns;
        for (const Cell cell : region.cells) {
            rows.insert(geometry.rowOf(cell).number);
            columns.insert(geometry.columnOf(cell).number);
        }
        EXPECT_GT(std::min(rows.size(), columns.size()), 1U);
        EXPECT_TRUE(geometry.size() == 4 || rows.size() * columns.size() > region.cells.size());
    }
}

void checkCages(const Geometry &geometry)
{
    CellSet covered;
    int singles = 0;
    for (const Cage &cage : geometry.cages()) {
        EXPECT_TRUE(test::isInOnePiece(cage.cells, geometry.size()));
        EXPECT_LE(cage.cells.count(), 5);
        singles += cage.cells.count() == 1 ? 1 : 0;
        covered |= cage.cells;
    }
    EXPECT_EQ(covered, geometry.cells());
    EXPECT_LE(singles * 16, geometry.cellCount());
}

/// Deals, and checks everything that was asked for.
Grid checkedVariant(const Request &request, std::uint64_t seed = 1)
{
    Random random(seed);
    const auto puzzle = generate(request, random);
    if (!puzzle) {
        ADD_FAILURE() << "Error " << static_cast<int>(puzzle.error());
        return {};
    }
    SCOPED_TRACE(writePuzzleLine(*puzzle));
    EXPECT_EQ(test::bruteForceCount(*puzzle), 1);
    EXPECT_EQ(puzzle->filledCount(), request.clues.value_or(puzzle->filledCount()));
    if (request.level) {
        // Extreme is whatever defeats the expert's techniques, and grading on from there takes seconds.
        const std::optional<Grade> found = gradeUpTo(*puzzle, Level::Expert);
        EXPECT_EQ(found ? found->level : Level::Extreme, request.level);
    }
    if (!request.kind) {
        EXPECT_EQ(puzzle->geometry(), *request.geometry);
        return *puzzle;
    }
    EXPECT_EQ(kindOf(puzzle->geometry()), request.kind);
    if (request.kind->variant == Variant::Jigsaw)
        checkRegions(puzzle->geometry());
    if (request.kind->variant == Variant::Killer)
        checkCages(puzzle->geometry());
    return *puzzle;
}

} // namespace

TEST(GenerateVariants, DealsEveryKindAtEachOfItsLevels)
{
    for (const BoardKind kind : allKinds()) {
        ASSERT_FALSE(levelsOf(kind).empty());
        for (const Level level : levelsOf(kind)) {
            if (test::brief() && level > (kind.size > 9 ? Level::Beginner : Level::Hard))
                break;
            SCOPED_TRACE(testing::Message() << kind.size << ' ' << key(kind.variant) << ' ' << key(level));
            const Grid puzzle = checkedVariant({.level = level, .kind = kind});
            if (kind.variant == Variant::Killer) {
                const bool bare = kind.size <= 9 && level >= Level::Medium;
                EXPECT_LE(puzzle.filledCount(), bare ? 0 : puzzle.geometry().cellCount() / 4);
            }
        }
    }
}

TEST(GenerateVariants, DealsEveryKindWithoutALevel)
{
    for (const BoardKind kind : allKinds())
        checkedVariant({.kind = kind});
}

TEST(GenerateVariants, DrawsANewBoardForEachSeedAndTheSameForOne)
{
    for (const BoardKind kind : {jigsaw9, killer9}) {
        std::set<std::string> boards;
        const Request request{.level = Level::Easy, .kind = kind};
        for (int seed = 0; seed < 10; ++seed) {
            const Grid puzzle = checkedVariant(request, seed);
            EXPECT_EQ(checkedVariant(request, seed), puzzle);
            boards.insert(writePuzzleLine(Grid(puzzle.sharedGeometry())));
        }
        EXPECT_EQ(boards.size(), 10U);
    }
}

// CI runs this on each processor. A deliberate change to the dealer or to the solver may change these lines.
// The levels are left open or lowest, so that few changes to the techniques do.
TEST(GenerateVariants, DealsTheSameOnEveryPlatform)
{
    EXPECT_EQ(writePuzzleLine(checkedVariant({.kind = BoardKind{6, Variant::Jigsaw}})),
              "jigsaw:....1.6..2...4..5..5..6...3..6.6....:111122311224355224355554336444366666");
    EXPECT_EQ(
        writePuzzleLine(checkedVariant({.level = Level::Beginner, .kind = BoardKind{6, Variant::Killer}})),
        "killer:.................56.................:aabcddefbcgheibjghkiljmmknloopkqqrrp:"
        "9-7-6-6-6-4-9-11-5-6-12-11-4-5-7-3-4-11");
}

TEST(GenerateVariants, TheClassicKindIsTheClassicBoard)
{
    for (const Level level : {Level::Beginner, Level::Hard})
        EXPECT_EQ(checkedVariant({.level = level, .kind = BoardKind()}), checkedVariant({.level = level}));
}

TEST(GenerateVariants, KeepsToAClueCountAndASymmetry)
{
    for (const auto &[kind, clues] :
         {std::pair(killer9, 0), std::pair(killer9, 12), std::pair(jigsaw9, 28),
          std::pair(BoardKind{12, Variant::Classic}, 64), std::pair(BoardKind{16, Variant::Jigsaw}, 120)}) {
        checkedVariant({.clues = clues, .kind = kind});
        const Grid puzzle = checkedVariant(
            {.level = Level::Medium, .clues = clues, .symmetry = Symmetry::Mirror, .kind = kind});
        for (const Cell cell : puzzle.filledCells())
            EXPECT_NE(puzzle[cell + kind.size - 1 - 2 * (cell % kind.size)], 0);
    }
}

TEST(GenerateVariants, DealsAPuzzleWhoseSolutionUsesATechnique)
{
    using enum Technique;
    for (const auto &[kind, technique] :
         {std::pair(killer9, Innie), std::pair(killer9, CagePointing), std::pair(jigsaw9, XyWing),
          std::pair(BoardKind{12, Variant::Classic}, Pointing)}) {
        const Grid puzzle = checkedVariant({.technique = technique, .kind = kind});
        EXPECT_GT(std::ranges::count(solutionSteps(puzzle), technique, &Step::technique), 0)
            << key(technique);
        EXPECT_EQ(grade(puzzle).level, typicalLevel(technique));
    }
}

TEST(GenerateVariants, DealsOnAGivenBoardOfAnyMixture)
{
    Random random(1);
    for (int mixture = 0; mixture < test::mixtures; ++mixture) {
        const GeometryPtr geometry = test::randomFullGrid(9, mixture, random).sharedGeometry();
        checkedVariant({.geometry = geometry});
        checkedVariant({.geometry = geometry, .clues = 30});
        checkedVariant({.geometry = geometry, .level = Level::Easy});
    }
}

TEST(GenerateVariants, SaysWhyARequestCannotBeMet)
{
    for (const int size : {-1, 0, 5, 8, 25}) {
        EXPECT_TRUE(levelsOf({size, Variant::Jigsaw}).empty());
        EXPECT_EQ(refusalOf({.kind = BoardKind{size, Variant::Jigsaw}}), DealError::SizeNotDealt);
    }
    const BoardKind smallest{4, Variant::Classic};
    EXPECT_EQ(refusalOf({.level = Level::Hard, .kind = smallest}), DealError::LevelOutOfReach);
    EXPECT_EQ(refusalOf({.technique = Technique::XWing, .kind = smallest}), DealError::LevelOutOfReach);
    EXPECT_EQ(refusalOf({.clues = 17, .kind = smallest}), DealError::CluesOutOfRange);
    EXPECT_EQ(refusalOf({.technique = Technique::Innie}), DealError::TechniqueNotOnBoard);
    EXPECT_EQ(refusalOf({.technique = Technique::UniqueRectangle, .kind = killer9}),
              DealError::TechniqueNotOnBoard);
    const Shape twoOnesInARow{.size = 4, .cages = {{.cells = {0}, .sum = 1}, {.cells = {3}, .sum = 1}}};
    EXPECT_EQ(refusalOf({.geometry = *Geometry::make(twoOnesInARow)}), DealError::BoardHasNoSolution);
}

TEST(GenerateVariants, StopsWhenCancelled)
{
    const CancelToken cancelled = CancelToken::cancellable();
    cancelled.cancel();
    for (const BoardKind kind : allKinds())
        EXPECT_EQ(refusalOf({.level = levelsOf(kind).back(), .kind = kind}, cancelled), DealError::Cancelled);
}

} // namespace nonet

#include "generate/completions.h"
#include "generate/dealer.h"
#include "generate/fingerprint.h"
#include "generate/low_clue_stock.h"
#include "generate/random_jigsaw.h"
#include "support/deal_refusal.h"
#include "support/general_solver.h"
#include "support/test_data.h"

#include <nonet/board/shuffle.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace nonet {
namespace {

/// By the general solver, which the dealer does not use on a classic board.
std::uint64_t independentCount(const Grid &puzzle)
{
    return test::solveGeneral(puzzle, 2, {});
}

bool hasSymmetry(const Grid &puzzle, Symmetry symmetry)
{
    const int size = puzzle.geometry().size();
    for (const Cell cell : puzzle.filledCells()) {
        const int row = cell / size;
        const int column = cell % size;
        const std::array images{cell, size * size - 1 - cell, (size - 1 - column) * size + row,
                                row * size + size - 1 - column, column * size + row};
        if (puzzle[images[static_cast<std::size_t>(symmetry)]] == 0)
            return false;
    }
    return true;
}

/// Deals, and checks everything that was asked for.
Grid checkedDeal(const Request &request, std::uint64_t seed = 1)
{
    Random random(seed);
    const auto puzzle = generate(request, random);
    if (!puzzle) {
        ADD_FAILURE() << "Error " << static_cast<int>(puzzle.error());
        return {};
    }
    SCOPED_TRACE(puzzle->toLine());
    const int clues = puzzle->filledCount();
    EXPECT_EQ(puzzle->geometry(), *request.geometry);
    EXPECT_EQ(clues, request.clues.value_or(clues));
    EXPECT_EQ(independentCount(*puzzle), clues < fewestUniqueClues(*request.geometry) ? 2U : 1U);
    EXPECT_TRUE(hasSymmetry(*puzzle, request.symmetry.value_or(Symmetry::None)));
    if (request.level) {
        EXPECT_EQ(grade(*puzzle).level, request.level);
    }
    return *puzzle;
}

} // namespace

TEST(Generate, DealsEveryClueCount)
{
    for (int clues = 0; clues <= 81; ++clues) {
        const Grid puzzle = checkedDeal({.clues = clues}, clues);
        EXPECT_TRUE(hasSymmetry(puzzle, Symmetry::Rotate180) || (clues >= 17 && clues < 24)) << clues;
    }
}

TEST(Generate, DealsEveryClueCountThatASymmetryAllows)
{
    for (const Symmetry symmetry : allSymmetries) {
        for (const int clues : {0, 1, 2, 3, 9, 16, 24, 25, 26, 27, 38, 40, 41, 78, 79, 80, 81}) {
            const Request request{.clues = clues, .symmetry = symmetry};
            if (symmetry == Symmetry::Rotate90 && clues % 4 > 1)
                EXPECT_EQ(refusalOf(request), DealError::CluesBreakSymmetry);
            else
                checkedDeal(request);
        }
    }
}

TEST(Generate, DealsEveryLevelWithEverySymmetry)
{
    for (const Level level : allLevels) {
        for (const Symmetry symmetry : allSymmetries)
            checkedDeal({.level = level, .symmetry = symmetry});
    }
}

TEST(Generate, GivesBeginnersCluesToSpare)
{
    for (int seed = 0; seed < 50; ++seed) {
        const Grid beginner = checkedDeal({.level = Level::Beginner}, seed);
        EXPECT_GE(beginner.filledCount(), 36);
        EXPECT_GE(checkedDeal({.level = Level::Easy}, seed).filledCount(), 30);
        EXPECT_TRUE(hasSymmetry(beginner, Symmetry::Rotate180));
    }
}

TEST(Generate, DealsALevelAndAClueCountTogether)
{
    for (const Level level : std::span(allLevels).first(5)) {
        for (const int clues : {17, 18, 22, 27, 38, 50})
            checkedDeal({.level = level, .clues = clues});
    }
    checkedDeal({.level = Level::Beginner, .clues = 81});
    checkedDeal({.level = Level::Hard, .clues = 33, .symmetry = Symmetry::Rotate90});
    checkedDeal({.level = Level::Extreme, .clues = 17});
    checkedDeal({.level = Level::Extreme, .clues = 28, .symmetry = Symmetry::None});
}

TEST(Generate, DealsAPuzzleWhoseSolutionUsesATechnique)
{
    using enum Technique;
    for (const Technique technique : {LastCell, NakedSingle, Claiming, XWing, XyWing, UniqueRectangle, Aic}) {
        const Grid puzzle = checkedDeal({.technique = technique});
        EXPECT_GT(std::ranges::count(solutionSteps(puzzle), technique, &Step::technique), 0)
            << key(technique);
        EXPECT_EQ(grade(puzzle).level, typicalLevel(technique));
    }
    const Grid puzzle = checkedDeal({.level = Level::Hard, .clues = 30, .technique = NakedPair});
    EXPECT_GT(std::ranges::count(solutionSteps(puzzle), NakedPair, &Step::technique), 0);
}

TEST(Generate, DealsAPuzzleWhereAForestalledTechniqueCanBePlayed)
{
    for (const Technique technique : {Technique::DirectClaiming, Technique::Colouring, Technique::XChain}) {
        const Grid puzzle = checkedDeal({.level = typicalLevel(technique), .technique = technique});
        Candidates board(puzzle);
        bool playable = false;
        for (const Step &step : solutionSteps(puzzle)) {
            playable = playable || (family(step.technique) != Family::Singles && findStep(board, technique));
            apply(step, board);
        }
        EXPECT_TRUE(playable) << key(technique);
    }
}

TEST(Generate, DealsEvenTheRarestTechnique)
{
    if (test::brief())
        GTEST_SKIP() << "This spends a search's whole effort";
    // With this seed, the search finds none.
    Random random = Random::forTask(1, 0);
    const auto puzzle = generate({.technique = Technique::Jellyfish}, random);
    ASSERT_TRUE(puzzle);
    EXPECT_EQ(solve(*puzzle).solutions, Solutions::One);
    EXPECT_GT(std::ranges::count(solutionSteps(*puzzle), Technique::Jellyfish, &Step::technique), 0);
}

TEST(Generate, EverySearchEndsWithItsEffort)
{
    Random random(766);
    for (const auto &[size, clues] : {std::pair(9, 9), {16, 57}}) {
        const Request request{.geometry = detail::randomJigsaw(size, random), .clues = clues};
        detail::Effort effort(detail::Effort::second / 20);
        EXPECT_EQ(detail::Dealer(request, Symmetry::Rotate90, effort, random).deal().error(),
                  DealError::NotFound);
    }

    // One search of the solver is cut short too, and is then no proof.
    const Grid puzzle = *generate({.level = Level::Extreme, .kind = BoardKind{12, Variant::Jigsaw}}, random);
    EXPECT_TRUE(detail::Effort().provesUnique(puzzle));
    EXPECT_FALSE(detail::Effort(1).provesUnique(puzzle));
}

TEST(Generate, DealsOnEveryBoard)
{
    for (const GeometryPtr &geometry : test::sampleGeometries()) {
        for (const Symmetry symmetry : allSymmetries)
            checkedDeal({.geometry = geometry, .symmetry = symmetry});
        for (const int clues : {2, geometry->cellCount() / 3, geometry->cellCount() / 2 + 1})
            checkedDeal({.geometry = geometry, .clues = clues});
        checkedDeal({.geometry = geometry, .level = Level::Beginner});
        if (geometry->size() > 4) {
            checkedDeal({.geometry = geometry, .level = Level::Easy});
            checkedDeal({.geometry = geometry, .level = Level::Hard});
        }
    }
}

TEST(Generate, SaysWhyARequestCannotBeMet)
{
    EXPECT_EQ(refusalOf({.clues = -1}), DealError::CluesOutOfRange);
    EXPECT_EQ(refusalOf({.clues = 82}), DealError::CluesOutOfRange);
    EXPECT_EQ(refusalOf({.level = Level::Easy, .clues = 16}), DealError::TooFewCluesToGrade);
    EXPECT_EQ(refusalOf({.level = Level::Extreme, .clues = 70}), DealError::TooManyCluesForLevel);
    EXPECT_EQ(refusalOf({.clues = 78, .technique = Technique::XWing}), DealError::TooManyCluesForLevel);
    EXPECT_EQ(refusalOf({.level = Level::Easy, .technique = Technique::XWing}),
              DealError::TechniqueAboveLevel);
}

TEST(Generate, GivesUpOnALevelThatNoPuzzleHas)
{
    if (test::brief())
        GTEST_SKIP() << "This spends a search's whole effort";
    EXPECT_EQ(refusalOf({.geometry = *Geometry::boxed(4), .level = Level::Extreme}), DealError::NotFound);
}

TEST(Generate, FindsOutABoardThatCannotBeFilled)
{
    // The first row and the first region differ by one cell each, which must agree but share a column.
    const GeometryPtr geometry = *Geometry::jigsaw(4, {0, 0, 0, 1, 1, 1, 1, 0, 2, 2, 2, 2, 3, 3, 3, 3});
    EXPECT_EQ(refusalOf({.geometry = geometry}), DealError::BoardHasNoSolution);
    EXPECT_EQ(refusalOf({.geometry = geometry, .clues = 1}), DealError::BoardHasNoSolution);
}

TEST(Generate, StopsWhenCancelled)
{
    const CancelToken cancel = CancelToken::cancellable();
    cancel.cancel();
    for (const int clues : {5, 17, 19, 38})
        EXPECT_EQ(refusalOf({.clues = clues}, cancel), DealError::Cancelled);
    EXPECT_EQ(refusalOf({.level = Level::Extreme}, cancel), DealError::Cancelled);
}

TEST(Generate, DealsDifferentPuzzlesForDifferentSeeds)
{
    std::set<std::string> seen;
    for (int seed = 0; seed < 20; ++seed) {
        seen.insert(checkedDeal({.clues = 17}, seed).toLine());
        seen.insert(checkedDeal({.level = Level::Medium}, seed).toLine());
    }
    EXPECT_EQ(seen.size(), 40U);
}

// CI runs this on each processor. A deliberate change to the dealer may change these lines.
TEST(Generate, DealsTheSameOnEveryPlatform)
{
    EXPECT_EQ(checkedDeal({.clues = 38}).toLine(),
              "6.9.4.52.5..7...8....56.3.78.2..6.73..64.72..34.8..1.67.3.85....1...4..2.68.9.7.5");
    EXPECT_EQ(checkedDeal({.clues = 20}).toLine(),
              "6.......1....28..9.8......7..2...4...9..3.......7....67..1.......5..483.4........");
    EXPECT_EQ(checkedDeal({.clues = 22, .symmetry = Symmetry::Mirror}).toLine(),
              ".9.....3....1.5....2.....7....9.6...1.......8...8.2...7.......4.1.6.4.9.2.8...7.5");
    EXPECT_EQ(checkedDeal({.level = Level::Medium}).toLine(),
              "76..3.9..9...7.34..24...........8.2...6...1...9.1...........85..89.4...7..7.6..94");
}

TEST(Completions, AreThoseThatTryingEveryClueFinds)
{
    Grid partial = checkedDeal({.clues = 24, .symmetry = Symmetry::None});
    partial.set(partial.filledCells().first(), 0);
    std::vector<Grid> expected;
    for (const Cell cell : partial.geometry().cells()) {
        for (const Digit digit : partial.candidates(cell)) {
            Grid trial = partial;
            trial.set(cell, digit);
            if (independentCount(trial) == 1)
                expected.push_back(trial);
        }
    }
    const detail::Orbits cells = detail::orbitsOf(partial.geometry(), Symmetry::None);
    EXPECT_FALSE(expected.empty());
    detail::Effort effort;
    EXPECT_EQ(detail::completions(partial, detail::emptyOrbits(partial, cells), effort), expected);
}

// Equivalent puzzles share a fingerprint, so different fingerprints prove the puzzles inequivalent.
TEST(LowClueStock, HoldsInequivalentPuzzlesWithOneSolution)
{
    Random random(1);
    for (const int clues : {17, 18}) {
        const std::vector<Grid> stock = detail::lowClueStock(clues);
        std::set<std::uint64_t> fingerprints;
        for (const Grid &puzzle : stock) {
            EXPECT_EQ(puzzle.filledCount(), clues);
            EXPECT_EQ(independentCount(puzzle), 1U);
            for (int round = 0; round < 8; ++round)
                EXPECT_EQ(detail::fingerprint(shuffled(puzzle, random)), detail::fingerprint(puzzle));
            fingerprints.insert(detail::fingerprint(puzzle));
        }
        EXPECT_EQ(fingerprints.size(), stock.size());
        EXPECT_GE(stock.size(), 20U);
    }
}

} // namespace nonet

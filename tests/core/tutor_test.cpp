#include "support/mixed_boards.h"
#include "support/step_checks.h"
#include "support/test_data.h"

#include <nonet/game/practice.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>
#include <nonet/logic/ladder.h>

#include <gtest/gtest.h>

#include <set>

namespace nonet {
namespace {

/// Applies hints until there are none, and returns their kinds. Each must change something, and no given.
std::multiset<HintKind> followHints(Position position)
{
    const Verdict verdict = solve(position.givens);
    std::multiset<HintKind> kinds;
    for (Hint hint = nextHint(position, verdict); hint.kind != HintKind::Solved;
         hint = nextHint(position, verdict)) {
        const Position after = applyHint(position, hint);
        EXPECT_FALSE(hint.cells.intersects(position.givens.filledCells()));
        if (after == position || kinds.size() > 1000) {
            ADD_FAILURE() << "Hints do not advance in " << position.digits().toLine();
            break;
        }
        kinds.insert(hint.kind);
        position = after;
    }
    EXPECT_TRUE(position.digits().isSolved());
    return kinds;
}

Grid puzzleNeeding(Technique technique)
{
    Random random(3);
    return examplePosition(technique, random).givens;
}

Grid puzzleWithSeveralSolutions()
{
    Grid puzzle = test::easyPuzzle();
    for (Cell cell = 0; cell < 18; ++cell)
        puzzle.set(cell, 0);
    return puzzle;
}

} // namespace

TEST(Tutor, HintsAloneSolveAPuzzleFromNoNotes)
{
    for (const Technique technique :
         {Technique::Pointing, Technique::UniqueRectangle, Technique::Aic, Technique::DynamicForcingChain}) {
        const auto kinds = followHints(Position(puzzleNeeding(technique)));
        EXPECT_EQ(kinds.count(HintKind::Step), kinds.size());
    }
}

TEST(Tutor, HintsSolveEveryGeometry)
{
    Random random(5);
    for (const GeometryPtr &geometry : test::sampleGeometries())
        followHints(Position(*generate({.geometry = geometry}, random)));
}

TEST(Tutor, HintsSolveEveryMixtureOfVariantsWithOneSolutionOrSeveral)
{
    Random random(7);
    std::multiset<HintKind> kinds;
    for (const test::BoardRecipe &recipe : test::everyRecipe()) {
        const int givenPercent = (recipe.size > 9 ? 55 : 35) - recipe.cagedPercent / 4;
        kinds.merge(
            followHints(Position(test::partOf(test::solvedBoard(recipe, random), givenPercent, random))));
    }
    EXPECT_GT(kinds.count(HintKind::SeveralSolutions), 0U);
    EXPECT_EQ(kinds.count(HintKind::WrongEntry) + kinds.count(HintKind::LostNote), 0U);
}

TEST(Tutor, AKillersWrongSumComesFirstAndThenItsLostNote)
{
    Position position(puzzleNeeding(Technique::InnieSum));
    const Verdict verdict = solve(position.givens);
    const CellSet empty = position.givens.geometry().cells() - position.givens.filledCells();
    const Cell entered = empty.first();
    const Cell noted = (empty - position.givens.geometry().peerSet(entered) - CellSet{entered}).first();
    position.entries.set(
        entered, (position.givens.candidates(entered) - DigitSet::of(verdict.solution[entered])).first());
    position.notes[noted] = position.givens.candidates(noted) - DigitSet::of(verdict.solution[noted]);

    const Hint wrong = nextHint(position, verdict);
    EXPECT_EQ(wrong.kind, HintKind::WrongEntry);
    EXPECT_EQ(wrong.cells, CellSet{entered});
    EXPECT_EQ(nextHint(applyHint(position, wrong), verdict).kind, HintKind::LostNote);
    const auto kinds = followHints(position);
    EXPECT_EQ(kinds.count(HintKind::Step), kinds.size() - 2);
    EXPECT_EQ(walkthrough(position.givens, verdict).size(), solutionSteps(position.givens).size());
}

TEST(Tutor, OfSeveralSolutionsOnlyAnEntryThatSpoilsACageIsWrong)
{
    Position position{Grid(*Geometry::make({.size = 6, .cages = {{{0, 1}, 3}}}))};
    position.entries.set(0, 5);
    position.entries.set(20, 5);
    EXPECT_EQ(nextHint(position, solve(position.givens)).cells, CellSet{0});
}

TEST(Tutor, AnEasyKillerGetsOnlyEasyHints)
{
    Random random(2);
    for (int i = 0; i < 4; ++i) {
        Position position(*generate({.level = Level::Easy, .kind = BoardKind{9, Variant::Killer}}, random));
        const Verdict verdict = solve(position.givens);
        while (!position.digits().isFull()) {
            const Hint hint = nextHint(position, verdict);
            ASSERT_EQ(hint.kind, HintKind::Step);
            ASSERT_LE(typicalLevel(hint.step.technique), Level::Easy);
            ASSERT_LE(hint.step.rating, baseRating(Technique::CageCombinations));
            position = applyHint(position, hint);
        }
    }
}

TEST(Tutor, AnEasyPuzzleGetsOnlySingles)
{
    Random random(2);
    for (int i = 0; i < 10; ++i) {
        Position position(*generate({.level = Level::Easy}, random));
        const Verdict verdict = solve(position.givens);
        while (!position.digits().isFull()) {
            const Hint hint = nextHint(position, verdict);
            ASSERT_EQ(family(hint.step.technique), Family::Singles);
            position = applyHint(position, hint);
        }
    }
}

TEST(Tutor, APlainWWingComesBeforeALargerWingAndNoHintIsAboveThePuzzlesLevel)
{
    Random random(1);
    int passedOver = 0;
    for (int i = 0; i < 12; ++i) {
        Position position = examplePosition(i % 2 == 0 ? Technique::WxyzWing : Technique::VwxyzWing, random);
        const Verdict verdict = solve(position.givens);
        while (!position.digits().isFull()) {
            const Hint hint = nextHint(position, verdict);
            const Technique rated = nextStep(hint.candidates).value().technique;
            if (findStep(hint.candidates, Technique::WWing)
                && (rated == Technique::WxyzWing || rated == Technique::VwxyzWing)) {
                EXPECT_NE(hint.step.technique, rated);
                ++passedOver;
            }
            EXPECT_LE(typicalLevel(hint.step.technique), std::max(typicalLevel(rated), Level::Easy));
            EXPECT_TRUE(test::isSound(hint.step, hint.candidates, verdict.solution));
            position = applyHint(position, hint);
        }
    }
    EXPECT_GT(passedOver, 0);
}

TEST(Tutor, AWrongButLegalEntryComesFirstAndThenALostNote)
{
    Position position(test::easyPuzzle());
    const Verdict verdict = solve(position.givens);
    position.entries.set(2, 1);
    position.entries.set(3, 6);
    position.notes[10] = {2, 4};

    const Hint wrong = nextHint(position, verdict);
    EXPECT_EQ(wrong.kind, HintKind::WrongEntry);
    EXPECT_EQ(wrong.cells, CellSet{2});
    position = applyHint(position, wrong);
    EXPECT_EQ(position.entries.filledCells(), CellSet{3});

    const Hint lost = nextHint(position, verdict);
    EXPECT_EQ(lost.kind, HintKind::LostNote);
    EXPECT_EQ(lost.cells, CellSet{10});
    EXPECT_EQ(applyHint(position, lost).notes[10], (DigitSet{2, 4, 7}));
}

TEST(Tutor, AClashBlamesTheEntryAndNotTheGiven)
{
    for (const Grid &puzzle : {test::easyPuzzle(), puzzleWithSeveralSolutions()}) {
        Position position(puzzle);
        position.entries.set(18, 9);
        const Hint hint = nextHint(position, solve(puzzle));
        EXPECT_EQ(hint.kind, HintKind::WrongEntry);
        EXPECT_EQ(hint.cells, CellSet{18});
    }
}

TEST(Tutor, APlacedDigitLeavesItsPeersNotes)
{
    Position position(test::easyPuzzle());
    for (const Cell cell : position.givens.geometry().cells())
        position.notes[cell] = position.givens.candidates(cell);
    const Position after = applyHint(position, nextHint(position, solve(position.givens)));
    ASSERT_EQ(after.entries.filledCount(), 1);
    for (const Cell cell : position.givens.geometry().cells())
        EXPECT_EQ(after.notes[cell], after.digits().candidates(cell));
}

TEST(Tutor, HintsRecoverFromRandomScribbles)
{
    Random random(7);
    for (const Grid &puzzle : {puzzleNeeding(Technique::XyWing), puzzleWithSeveralSolutions()}) {
        for (int round = 0; round < 5; ++round) {
            Position position(puzzle);
            for (const Cell cell : puzzle.geometry().cells() - puzzle.filledCells()) {
                position.entries.set(cell, random.below(8) == 0 ? 1 + random.below(9) : 0);
                position.notes[cell] = DigitSet::fromBits(random.below(512) & random.below(512));
            }
            followHints(position);
        }
    }
}

TEST(Tutor, SeveralSolutionsAreSaidSoAndAnyOfThemMayBeFollowed)
{
    const Grid puzzle = puzzleWithSeveralSolutions();
    EXPECT_TRUE(followHints(Position(puzzle)).contains(HintKind::SeveralSolutions));

    const Verdict verdict = solve(puzzle);
    Position position(puzzle);
    for (const Cell cell : puzzle.geometry().cells() - puzzle.filledCells())
        position.entries.set(cell, verdict.another[cell]);
    EXPECT_EQ(nextHint(position, verdict).kind, HintKind::Solved);
}

TEST(Tutor, APuzzleWithNoSolutionIsSaidSo)
{
    Grid puzzle = test::easyPuzzle();
    puzzle.set(2, 1);
    EXPECT_EQ(nextHint(Position(puzzle), solve(puzzle)).kind, HintKind::NoSolution);
    EXPECT_TRUE(walkthrough(puzzle, solve(puzzle)).empty());
}

TEST(Tutor, NestedChainsSpareAClassicPuzzleTheSearch)
{
    const auto kinds = followHints(Position(puzzleNeeding(Technique::NestedForcingChain)));
    EXPECT_EQ(kinds.count(HintKind::Step), kinds.size());
}

TEST(Tutor, SearchStepsInWhereTechniquesRunOut)
{
    const std::vector<Grid> puzzles = test::sharedPuzzles("hardest_11plus.txt");
    if (puzzles.empty())
        GTEST_SKIP() << "No public data";
    // Nested chains are for boards with nothing but houses, and a cage round a given tells nothing.
    const Grid &plain = puzzles.front();
    const Cell given = plain.filledCells().first();
    const Grid caged = *Grid::fromLine(plain.toLine(), *Geometry::make({.cages = {{{given}, plain[given]}}}));
    EXPECT_TRUE(followHints(Position(caged)).contains(HintKind::BeyondTechniques));
    EXPECT_FALSE(grade(caged).solved);
}

TEST(Tutor, AWalkthroughFromMarksRedoesNothingAndMendsThemFirst)
{
    const Grid puzzle = puzzleNeeding(Technique::Swordfish);
    const Verdict verdict = solve(puzzle);
    const std::vector<Hint> whole = walkthrough(puzzle, verdict);
    const auto isFish = [](const Hint &hint) { return hint.step.technique == Technique::Swordfish; };
    const auto next = std::ranges::find_if(whole, isFish) + 1;
    Position position(puzzle);
    for (auto done = whole.begin(); done != next; ++done)
        position = applyHint(position, *done);

    const std::vector<Hint> rest = walkthroughFrom(position, verdict);
    ASSERT_EQ(std::ssize(rest), whole.end() - next);
    EXPECT_TRUE(rest.front().candidates == next->candidates);

    const Cell entered = next->candidates.emptyCells().first();
    const Cell noted = (next->candidates.emptyCells() - CellSet{entered}).first();
    position.entries.set(entered, verdict.solution[entered] % 9 + 1);
    position.notes[noted] = DigitSet::of(verdict.solution[noted] % 9 + 1);
    const std::vector<Hint> mended = walkthroughFrom(position, verdict);
    EXPECT_EQ(mended.at(0).kind, HintKind::WrongEntry);
    EXPECT_EQ(mended.at(1).kind, HintKind::LostNote);
    for (const Hint &hint : mended)
        position = applyHint(position, hint);
    EXPECT_EQ(position.digits(), verdict.solution);
}

TEST(Tutor, AWalkthroughHasTheBoardBeforeEachStep)
{
    for (const Grid &puzzle : {puzzleNeeding(Technique::Swordfish), puzzleWithSeveralSolutions()}) {
        const Verdict verdict = solve(puzzle);
        Candidates board(puzzle);
        for (const Hint &hint : walkthrough(puzzle, verdict)) {
            ASSERT_TRUE(hint.candidates == board);
            if (hint.kind == HintKind::Step) {
                EXPECT_TRUE(test::isSound(hint.step, board, verdict.solution));
                apply(hint.step, board);
            } else {
                EXPECT_EQ(verdict.solutions, Solutions::Several);
                board.place(hint.found);
            }
        }
        EXPECT_EQ(board.digits(), verdict.solution);
    }
}

} // namespace nonet

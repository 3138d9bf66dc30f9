#include "support/lemma_checks.h"
#include "support/mixed_boards.h"
#include "support/rated_puzzles.h"
#include "support/step_checks.h"

#include <nonet/format/puzzle_line.h>
#include <nonet/game/practice.h>
#include <nonet/generate/generate.h>

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace nonet {
namespace {

/// Whether the board itself shows the inference, given the statements before it in its branch.
bool linkFollows(const Link &link, const Candidates &board, const std::set<Candidate> &falseSoFar)
{
    if (link.constraint != noConstraint && !link.pattern) {
        Grid both = board.digits();
        std::ranges::fill(both.bytes(), 0);
        both.set(link.from.cells.first(), link.from.digit);
        both.set(link.to.cells.first(), link.to.digit);
        return link.from.holds && !link.to.holds && countSolutions(both, 1) == 0;
    }
    if (link.from.holds == link.to.holds)
        return link.pattern.has_value();
    if (!link.set.empty()) {
        const auto isAllOf = [&](const Node &end) {
            return end.cells == (link.set & board.cellsWith(end.digit));
        };
        return link.isStrong() && link.from.digit != link.to.digit && isAllOf(link.from) && isAllOf(link.to)
               && board.geometry().houses()[link.house].cellSet.containsAll(link.set)
               && board.digitsIn(link.set).count() == link.set.count() + 1;
    }
    std::vector<Candidate> rivals;
    const CellSet ends = link.from.cells | link.to.cells;
    if (link.house == noHouse) {
        if (ends.count() > 1) {
            bool allSeen = link.from.digit == link.to.digit && !link.isStrong();
            for (const Cell cell : link.from.cells)
                allSeen = allSeen && board.geometry().peerSet(cell).containsAll(link.to.cells);
            return allSeen;
        }
        if (ends.count() != 1 || link.from.digit == link.to.digit)
            return false;
        for (const Digit digit : board[ends.first()] - DigitSet{link.from.digit, link.to.digit})
            rivals.push_back({ends.first(), digit});
    } else {
        const CellSet places = board.cellsWith(link.to.digit, board.geometry().houses()[link.house]);
        if (link.from.digit != link.to.digit || !places.containsAll(ends))
            return false;
        for (const Cell cell : places - ends)
            rivals.push_back({cell, link.to.digit});
    }
    const auto ruledOut = [&](Candidate rival) { return link.needsEarlier && falseSoFar.contains(rival); };
    return !link.isStrong() || std::ranges::all_of(rivals, ruledOut);
}

bool linksFollow(const Step &step, const Candidates &board)
{
    if (step.technique == Technique::NestedForcingChain)
        return test::flawIn(outlineOf(step), step, board).empty();
    std::map<int, std::set<Candidate>> falseByBranch;
    for (const Link &link : step.links) {
        std::set<Candidate> &falseSoFar = falseByBranch[link.branch];
        if (!linkFollows(link, board, falseSoFar))
            return false;
        for (const Node &node : {link.from, link.to}) {
            if (!node.holds)
                falseSoFar.insert({node.cells.first(), node.digit});
        }
    }
    return true;
}

/// Checks the first instances of every technique, simplest or not, and notes which techniques had any.
void checkInstances(const Candidates &board, const Grid &solution, std::set<Technique> &found,
                    Uniqueness uniqueness = Uniqueness::Known)
{
    const auto exists = [&](const Mark &mark) { return board.contains(mark.candidate); };
    for (const Technique technique : allTechniques()) {
        if (uniqueness == Uniqueness::Unknown && family(technique) == Family::Uniqueness)
            continue;
        int left = 30;
        forEachStep(board, technique, [&](const Step &step) {
            found.insert(step.technique);
            EXPECT_TRUE(test::isSound(step, board, solution) && linksFollow(step, board)
                        && std::ranges::all_of(step.marks, exists))
                << key(technique) << ' ' << writePuzzleLine(board.digits());
            EXPECT_GE(step.rating, baseRating(technique));
            return --left > 0;
        });
    }
}

/// An empty board on which `digit` has only the given places in some rows.
Candidates withPlaces(Digit digit, const std::map<int, std::set<int>> &columnsByRow,
                      const GeometryPtr &geometry = Geometry::classic())
{
    Candidates board{Grid(geometry)};
    for (const auto &[row, columns] : columnsByRow) {
        for (int column = 0; column < geometry->size(); ++column) {
            if (!columns.contains(column))
                board.remove({geometry->cellAt(row, column), digit});
        }
    }
    return board;
}

/// An empty board on which some cells have only the given candidates.
Candidates withCells(const std::map<Cell, DigitSet> &cells, const GeometryPtr &geometry = Geometry::classic())
{
    Candidates board{Grid(geometry)};
    for (const auto &[cell, digits] : cells) {
        for (const Digit digit : board[cell] - digits)
            board.remove({cell, digit});
    }
    return board;
}

} // namespace

TEST(Techniques, EveryInstanceIsSoundWhereverAnyTechniqueIsDue)
{
    Random random(11);
    std::set<Technique> found;
    for (const Technique technique : allTechniques()) {
        const auto [position, hint] = exampleExercise(technique, random);
        checkInstances(hint.candidates, solve(position.givens).solution, found);
    }
    EXPECT_EQ(found.size(), allTechniques().size());
}

TEST(Techniques, EveryInstanceIsSoundOnEveryGeometry)
{
    Random random(13);
    for (const GeometryPtr &geometry : test::sampleGeometries()) {
        std::set<Technique> found;
        for (int i = 0; i < (geometry->size() == 9 ? 4 : 25); ++i) {
            const Grid puzzle = *generate({.geometry = geometry, .symmetry = Symmetry::None}, random);
            const Grid solution = solve(puzzle).solution;
            Candidates board(puzzle);
            for (int taken = 0; const auto step = nextStep(board); ++taken) {
                ASSERT_TRUE(test::isSound(*step, board, solution)) << puzzle.toLine();
                if (taken % 12 == 2)
                    checkInstances(board, solution, found);
                apply(*step, board);
            }
        }
        EXPECT_GT(found.size(), 15U);
    }
}

// Uniqueness aside, a step holds for every solution. With many of those, an unsound step soon shows.
TEST(Techniques, NoInstanceContradictsAnySolutionOnAnyMixtureOfVariants)
{
    Random random(23);
    std::set<Technique> found;
    for (const test::BoardRecipe &recipe : test::everyRecipe()) {
        const Grid solution = test::solvedBoard(recipe, random);
        for (const int keptPercent : {35, 75}) {
            Candidates board(test::partOf(solution, recipe.size > 9 ? 55 : 15, random));
            for (const Cell cell : board.emptyCells()) {
                for (const Digit digit : board[cell] - DigitSet::of(solution[cell])) {
                    if (random.below(100) >= keptPercent)
                        board.remove({cell, digit});
                }
            }
            EXPECT_FALSE(board.isBroken());
            checkInstances(board, solution, found, Uniqueness::Unknown);
        }
    }
    for (const Technique technique : allTechniques())
        EXPECT_TRUE(family(technique) != Family::Cages || found.contains(technique)) << key(technique);
    EXPECT_GT(found.size(), 50U);
}

TEST(Techniques, NoneFindsAnythingOnAnEmptyBoard)
{
    for (const Technique technique : allTechniques())
        EXPECT_FALSE(findStep(Candidates(), technique)) << key(technique);
}

TEST(Techniques, AFishNeedsItsLinesToMatchAndItsFinsToShareABox)
{
    EXPECT_EQ(
        findStep(withPlaces(1, {{0, {0, 4}}, {4, {0, 4}}}), Technique::XWing).value().eliminations.size(),
        14U);

    const Candidates finned = withPlaces(1, {{0, {0, 4}}, {4, {0, 4, 5}}});
    EXPECT_FALSE(findStep(finned, Technique::XWing));
    EXPECT_EQ(findStep(finned, Technique::FinnedXWing).value().eliminations,
              (std::vector<Candidate>{{31, 1}, {49, 1}}));

    EXPECT_FALSE(findStep(withPlaces(1, {{0, {0, 4}}, {4, {0, 4, 8}}}), Technique::FinnedXWing));
}

TEST(Techniques, AWingNeedsItsPivotToSeeBothPincers)
{
    const auto wing = findStep(withCells({{0, {1, 2}}, {4, {1, 3}}, {36, {2, 3}}}), Technique::XyWing);
    EXPECT_EQ(wing.value().eliminations, (std::vector<Candidate>{{40, 3}}));
    EXPECT_FALSE(findStep(withCells({{0, {1, 2}}, {4, {1, 3}}, {37, {2, 3}}}), Technique::XyWing));
}

TEST(Techniques, ARectangleIsDeadlyOnlyIfEveryHouseHasTwoCornersOrNone)
{
    const std::map<Cell, DigitSet> inTwoBoxes{{0, {1, 2}}, {3, {1, 2}}, {9, {1, 2}}};
    EXPECT_EQ(findStep(withCells(inTwoBoxes), Technique::UniqueRectangle).value().eliminations,
              (std::vector<Candidate>{{12, 1}, {12, 2}}));
    EXPECT_FALSE(findStep(withCells(inTwoBoxes, *Geometry::diagonal(9)), Technique::UniqueRectangle));
    EXPECT_FALSE(findStep(withCells({{0, {1, 2}}, {3, {1, 2}}, {27, {1, 2}}}), Technique::UniqueRectangle));
}

TEST(Techniques, NoRectangleIsDeadlyOnceACageCanTellItsCornersApart)
{
    const GeometryPtr caged = *Geometry::make({.cages = {{{0, 1}, 6}}});
    const Candidates board = withCells({{0, {1, 2}}, {3, {1, 2}}, {9, {1, 2}}}, caged);
    EXPECT_FALSE(findStep(board, Technique::UniqueRectangle));
    for (const Technique technique : allTechniques()) {
        if (technique == Technique::LawOfLeftovers)
            continue;
        EXPECT_EQ(appliesTo(technique, *caged), family(technique) != Family::Uniqueness
                                                    && family(technique) != Family::Constraints
                                                    && technique != Technique::NestedForcingChain);
        EXPECT_EQ(appliesTo(technique, *Geometry::classic()), family(technique) < Family::Cages);
    }
}

TEST(Techniques, AChainMayPassThroughACage)
{
    const std::map<Cell, DigitSet> pairs{{20, {1, 2}}, {30, {2, 3}}, {35, {3, 1}}};
    EXPECT_FALSE(findStep(withCells(pairs), Technique::XyChain));
    const GeometryPtr caged = *Geometry::make({.cages = {{{20, 21, 30}, 12}}});
    const Step chain = findStep(withCells(pairs, caged), Technique::XyChain).value();
    EXPECT_EQ(chain.eliminations, (std::vector<Candidate>{{26, 1}, {29, 1}}));
    EXPECT_EQ(chain.links[1].house, noHouse);
}

TEST(Techniques, UniquenessIsUsedOnlyWhenItIsKnown)
{
    Random random(1);
    const Candidates board = exampleExercise(Technique::UniqueRectangle, random).hint.candidates;
    EXPECT_EQ(nextStep(board, Uniqueness::Known).value().technique, Technique::UniqueRectangle);
    EXPECT_NE(family(nextStep(board, Uniqueness::Unknown).value().technique), Family::Uniqueness);
}

TEST(Techniques, TheShortestChainIsChosen)
{
    Random random(1);
    const Candidates board = exampleExercise(Technique::Aic, random).hint.candidates;
    std::set<int> ratings;
    forEachStep(board, Technique::Aic, [&](const Step &step) {
        ratings.insert(step.rating);
        return true;
    });
    ASSERT_GT(ratings.size(), 1U);
    EXPECT_EQ(findStep(board, Technique::Aic).value().rating, *ratings.begin());
}

TEST(Techniques, FindWhatHodokuLists)
{
    const std::vector<test::LibraryCase> cases = test::libraryCases();
    if (cases.empty())
        GTEST_SKIP() << "No public data";
    std::size_t found = 0;
    for (const test::SharedTechnique &shared : test::sharedTechniques()) {
        int misses = 0;
        for (const test::LibraryCase &listed : cases) {
            if (std::ranges::count(shared.codes, listed.code) == 0)
                continue;
            if (test::passes(listed, shared))
                ++found;
            else
                ++misses;
        }
        EXPECT_LE(misses, shared.misses) << shared.name;
    }
    EXPECT_GE(100 * found, 95 * cases.size());
}

} // namespace nonet

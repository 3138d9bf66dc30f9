#include "support/mixed_boards.h"
#include "support/modern_boards.h"
#include "support/test_data.h"

#include <nonet/game/chain_check.h>
#include <nonet/game/tutor.h>
#include <nonet/logic/ladder.h>

#include <gtest/gtest.h>

namespace nonet {
namespace {

/// A digit in cells that are written as 10 times the row plus the column, from 1.
CellDigits spotAt(Digit digit, std::initializer_list<int> places)
{
    CellDigits spot{{}, {digit}};
    for (const int place : places)
        spot.cells.insert((place / 10 - 1) * 9 + place % 10 - 1);
    return spot;
}

std::vector<Candidate> candidatesAt(Digit digit, std::initializer_list<int> places)
{
    std::vector<Candidate> candidates;
    for (const Cell cell : spotAt(digit, places).cells)
        candidates.push_back({cell, digit});
    return candidates;
}

/// Joins the nodes in turn, by `=` for a strong link and `-` for a weak one.
std::vector<DrawnLink> linksThrough(const std::vector<CellDigits> &nodes, std::string_view kinds)
{
    std::vector<DrawnLink> links;
    links.reserve(kinds.size());
    for (std::size_t index = 0; index < kinds.size(); ++index)
        links.push_back({nodes[index], nodes[(index + 1) % nodes.size()], kinds[index] == '='});
    return links;
}

/// An empty board, from which each test takes candidates.
class DrawnChain : public testing::Test
{
protected:
    void keepInRow(const CellDigits &places)
    {
        for (const Cell cell : board.geometry().rowOf(places.cells.first()).cellSet - places.cells)
            board.remove({cell, places.digits.first()});
    }

    void keepInCell(int place, DigitSet digits)
    {
        for (const Digit digit : board.geometry().digits() - digits)
            board.remove({spotAt(1, {place}).cells.first(), digit});
    }

    ChainCheck checked(const std::vector<CellDigits> &nodes, std::string_view kinds) const
    {
        return checkChain(board, linksThrough(nodes, kinds));
    }

    Candidates board;
};

/// Grows links from one candidate to another, keeping those that the checker accepts.
std::vector<DrawnLink> randomSoundLinks(const Candidates &board, Random &random)
{
    std::vector<CellDigits> spots;
    for (const Cell cell : board.emptyCells()) {
        for (const Digit digit : board[cell]) {
            spots.push_back({{cell}, {digit}});
            if (board.emptyCells().contains(cell + 1) && board.contains({cell + 1, digit}))
                spots.push_back({{cell, cell + 1}, {digit}});
        }
    }
    std::vector<DrawnLink> links;
    const auto any = [&] { return spots[random.below(static_cast<int>(spots.size()))]; };
    for (int attempt = 0; attempt < 400 && links.size() < 12 && !spots.empty(); ++attempt) {
        const DrawnLink link{links.empty() ? any() : links.back().to, any(), links.size() % 2 == 0};
        const auto isSame = [&](const DrawnLink &old) {
            return std::minmax(old.from, old.to) == std::minmax(link.from, link.to);
        };
        if (link.from != link.to && std::ranges::none_of(links, isSame)
            && checkChain(board, {&link, 1}).faults.empty())
            links.push_back(link);
    }
    return links;
}

/// Returns how many conclusions there were.
std::size_t expectTrueTo(const Grid &solution, Random &random)
{
    const Candidates board(test::partOf(solution, 45, random));
    const std::vector<DrawnLink> links = randomSoundLinks(board, random);
    const auto holds = [&](const CellDigits &spot) {
        bool found = false;
        for (const Cell cell : spot.cells)
            found = found || spot.digits.contains(solution[cell]);
        return found;
    };
    for (const DrawnLink &link : links)
        EXPECT_TRUE(link.strong ? holds(link.from) || holds(link.to) : !holds(link.from) || !holds(link.to));
    const ChainCheck check = checkChain(board, links);
    EXPECT_FALSE(check.contradicts);
    for (const Candidate placement : check.placements)
        EXPECT_EQ(solution[placement.cell], placement.digit);
    for (const Candidate victim : check.eliminations)
        EXPECT_NE(solution[victim.cell], victim.digit);
    return check.placements.size() + check.eliminations.size();
}

} // namespace

TEST_F(DrawnChain, ASkyscraperEliminatesWhatBothEndsSee)
{
    keepInRow(spotAt(5, {11, 15}));
    keepInRow(spotAt(5, {41, 46}));
    const ChainCheck check =
        checked({spotAt(5, {15}), spotAt(5, {11}), spotAt(5, {41}), spotAt(5, {46})}, "=-=");
    EXPECT_EQ(check.eliminations, candidatesAt(5, {26, 36, 55, 65}));
    EXPECT_TRUE(check.placements.empty() && !check.gap && !check.isLoop);
    ASSERT_EQ(check.chain.size(), 3U);
    EXPECT_EQ(check.chain.front().from, (Node{{4}, 5, false}));
    EXPECT_EQ(check.chain.back().to, (Node{{32}, 5, true}));
}

TEST_F(DrawnChain, ALoopEliminatesAlongEachWeakLink)
{
    keepInRow(spotAt(5, {11, 15}));
    keepInRow(spotAt(5, {41, 45}));
    const ChainCheck check =
        checked({spotAt(5, {15}), spotAt(5, {11}), spotAt(5, {41}), spotAt(5, {45})}, "=-=-");
    EXPECT_TRUE(check.isLoop);
    EXPECT_EQ(check.eliminations, candidatesAt(5, {21, 25, 31, 35, 51, 55, 61, 65, 71, 75, 81, 85, 91, 95}));
}

TEST_F(DrawnChain, TwoStrongLinksThatCloseARingPlaceTheirCandidate)
{
    keepInRow(spotAt(5, {11, 12}));
    keepInCell(11, {5, 7});
    keepInCell(21, {5, 7});
    const ChainCheck check = checked(
        {spotAt(5, {11}), spotAt(5, {12}), spotAt(5, {21}), spotAt(7, {21}), spotAt(7, {11})}, "=-=-=");
    EXPECT_FALSE(check.isLoop || check.gap);
    EXPECT_EQ(check.placements, candidatesAt(5, {11}));
}

TEST_F(DrawnChain, GroupsAndAlmostLockedSetsMakeStrongLinks)
{
    keepInRow(spotAt(5, {11, 12, 19}));
    EXPECT_TRUE(checked({spotAt(5, {11, 12}), spotAt(5, {19})}, "=").faults.empty());
    keepInCell(51, {1, 2});
    keepInCell(55, {2, 3});
    EXPECT_TRUE(checked({spotAt(1, {51}), spotAt(3, {55})}, "=").faults.empty());
    EXPECT_TRUE(checked({spotAt(1, {51}), spotAt(2, {51, 55})}, "=").faults.empty());
    EXPECT_EQ(checked({spotAt(1, {51}), spotAt(3, {56})}, "=").faults.size(), 1U);
}

TEST_F(DrawnChain, SaysWhyALinkFails)
{
    keepInRow(spotAt(5, {11, 15, 19}));
    keepInCell(55, {1, 2, 3});
    const auto faultOf = [this](const CellDigits &from, const CellDigits &to, std::string_view kind) {
        const FaultyLink fault = checked({from, to}, kind).faults.at(0);
        return std::tuple(fault.fault, fault.witness, fault.house);
    };
    using enum LinkFlaw;
    EXPECT_EQ(faultOf(spotAt(5, {11}), spotAt(5, {15}), "="), std::tuple(AnotherPlace, spotAt(5, {19}), 0));
    EXPECT_EQ(faultOf(spotAt(1, {55}), spotAt(2, {55}), "="),
              std::tuple(AnotherDigit, spotAt(3, {55}), noHouse));
    EXPECT_EQ(faultOf(spotAt(5, {11}), spotAt(5, {12}), "-"),
              std::tuple(NoCandidate, spotAt(5, {12}), noHouse));
    EXPECT_EQ(faultOf(spotAt(5, {11}), spotAt(5, {44}), "="), std::tuple(BothCanFail, CellDigits(), noHouse));
    EXPECT_EQ(faultOf(spotAt(5, {11}), spotAt(5, {44}), "-"), std::tuple(BothCanHold, CellDigits(), noHouse));
    EXPECT_EQ(faultOf(spotAt(5, {11}), spotAt(6, {12}), "-"), std::tuple(BothCanHold, CellDigits(), noHouse));
}

TEST_F(DrawnChain, TwoWeakLinksInARowBreakIt)
{
    keepInRow(spotAt(5, {11, 15}));
    keepInRow(spotAt(5, {41, 46}));
    const ChainCheck check = checked(
        {spotAt(5, {15}), spotAt(5, {11}), spotAt(5, {21}), spotAt(5, {41}), spotAt(5, {46})}, "=--=");
    EXPECT_EQ(check.gap, spotAt(5, {21}));
    EXPECT_TRUE(check.chain.empty() && check.eliminations.empty());
}

TEST_F(DrawnChain, WrongNotesAreNotApplied)
{
    keepInCell(11, {1, 2});
    keepInCell(12, {1, 2});
    keepInCell(13, {1, 2});
    const ChainCheck check =
        checked({spotAt(1, {11}), spotAt(2, {11}), spotAt(2, {12}), spotAt(1, {12})}, "=-=-");
    EXPECT_TRUE(check.contradicts && check.eliminations.empty());
}

TEST_F(DrawnChain, ACageMakesLinksOfItsOwn)
{
    board = Candidates(Grid(
        *Geometry::make({.size = 9, .cages = {{.cells = {0, 1}, .sum = 3}, {.cells = {3, 4}, .sum = 10}}})));
    EXPECT_TRUE(checked({spotAt(1, {11}), spotAt(1, {12})}, "=").faults.empty());
    EXPECT_EQ(checked({spotAt(1, {14}), spotAt(1, {15})}, "=").faults.size(), 1U);
    EXPECT_TRUE(checked({spotAt(1, {14}), spotAt(8, {15})}, "-").faults.empty());
    EXPECT_EQ(checked({spotAt(1, {14}), spotAt(9, {15})}, "-").faults.size(), 1U);
}

TEST(DrawnLinks, ApplyingIsOneMoveThatAlsoTakesThemOff)
{
    for (const bool autoNotes : {false, true}) {
        Game game{Position(test::easyPuzzle())};
        game.setAutoNotes(autoNotes);
        ASSERT_TRUE(toggleLink(game, {spotAt(2, {14}), spotAt(6, {14})}));
        const Game before = game;
        ChainCheck check;
        check.placements = candidatesAt(5, {55});
        check.eliminations = candidatesAt(1, {13});
        ASSERT_TRUE(applyChain(game, check));
        EXPECT_EQ(game.digits()[40], 5);
        EXPECT_EQ(game.position().notes[2], (DigitSet{2, 4}));
        EXPECT_TRUE(game.annotations().empty());
        game.undo();
        EXPECT_TRUE(game.position() == before.position() && game.annotations() == before.annotations());
    }
}

TEST(DrawnLinks, WaitUnseenWhileAnEndIsGoneAndAreLimited)
{
    Game game{Position(Grid())};
    toggleLink(game, {spotAt(5, {11, 12}), spotAt(5, {19})});
    game.enter(0, 1);
    EXPECT_EQ(drawnLinks(game), (std::vector<DrawnLink>{{spotAt(5, {12}), spotAt(5, {19})}}));
    game.enter(8, 2);
    EXPECT_TRUE(drawnLinks(game).empty());
    game.erase({8});
    EXPECT_TRUE(toggleLink(game, {spotAt(5, {19}), spotAt(5, {12})}) && game.annotations().empty());

    int drawn = 0;
    for (int index = 0; index < 300; ++index)
        drawn += toggleLink(game, {{{index / 9}, {1 + index % 9}}, spotAt(1, {99})}) ? 1 : 0;
    EXPECT_EQ(drawn, Subject::mostLinks);
}

TEST(DrawnLinks, TheTutorsOwnChainsAreSoundAndConcludeAsMuch)
{
    int checked = 0;
    Random random(3);
    for (int round = 0; round < 12; ++round) {
        const Candidates board(test::partOf(test::easySolution(), 42, random));
        for (const Technique technique :
             {Technique::XChain, Technique::XyChain, Technique::Aic, Technique::ContinuousLoop}) {
            const std::optional<Step> step = findStep(board, technique);
            if (!step)
                continue;
            std::vector<DrawnLink> links;
            for (const Link &link : step->links)
                links.push_back({{link.from.cells, {link.from.digit}},
                                 {link.to.cells, {link.to.digit}},
                                 link.isStrong()});
            const ChainCheck check = checkChain(board, links);
            EXPECT_EQ(check.chain.size(), links.size());
            Candidates after = board;
            for (const Candidate placement : check.placements)
                after.place(placement);
            for (const Candidate victim : check.eliminations)
                after.remove(victim);
            for (const Candidate victim : step->eliminations)
                EXPECT_FALSE(after.contains(victim)) << key(technique);
            for (const Candidate placement : step->placements)
                EXPECT_EQ(after.digits()[placement.cell], placement.digit) << key(technique);
            ++checked;
        }
    }
    EXPECT_GT(checked, 20);
}

TEST(DrawnLinks, WhateverIsAcceptedIsTrueOnEveryKindOfBoard)
{
    Random random(19);
    std::size_t conclusions = 0;
    for (const test::BoardRecipe &recipe : test::everyRecipe()) {
        if (recipe.size <= 9)
            conclusions += expectTrueTo(test::solvedBoard(recipe, random), random);
    }
    for (int round = 0; round < (test::thorough() ? 1000 : 40); ++round) {
        conclusions += expectTrueTo(test::solvedModernBoard(6, test::randomKinds(random), 3, random), random);
        conclusions += expectTrueTo(test::easySolution(), random);
    }
    EXPECT_GT(conclusions, 100U);
}

} // namespace nonet

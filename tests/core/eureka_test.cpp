#include <nonet/logic/eureka.h>

#include <gtest/gtest.h>

namespace nonet {
namespace {

/// By row and column, as 35 for r3c5.
CellSet cellsNamed(std::initializer_list<int> names)
{
    CellSet cells;
    for (const int name : names)
        cells.insert((name / 10 - 1) * 9 + name % 10 - 1);
    return cells;
}

std::vector<Link> alternating(std::vector<Node> nodes, bool startsTrue = false)
{
    std::vector<Link> links;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        nodes[i].holds = (i % 2 == 0) == startsTrue;
        if (i > 0)
            links.push_back({.from = nodes[i - 1], .to = nodes[i]});
    }
    return links;
}

void keepOnly(Candidates &board, int name, DigitSet digits)
{
    const Cell cell = cellsNamed({name}).first();
    for (const Digit digit : board[cell] - digits)
        board.remove({cell, digit});
}

TEST(Eureka, JoinsCellsAndConclusions)
{
    const Geometry &classic = *Geometry::classic();
    EXPECT_EQ(eurekaOfCells(classic, cellsNamed({14, 24})), "r12c4");
    EXPECT_EQ(eurekaOfCells(classic, cellsNamed({12, 35, 36, 45, 46})), "r1c2,r34c56");
    EXPECT_EQ(eurekaOfDigits(**Geometry::make({.size = 16}), {1, 16}, {0, 11}), "(1G)r1c1,r1c12");
    EXPECT_EQ(eurekaOfConclusion(classic, std::vector<Candidate>{{1, 4}},
                                 std::vector<Candidate>{{9, 2}, {9, 8}, {22, 4}, {23, 4}}),
              "r1c2=4, r2c1<>28, r3c56<>4");
}

TEST(Eureka, WritesCellsGroupsAndSets)
{
    Candidates board;
    keepOnly(board, 58, {1, 3});
    std::vector<Link> links = alternating({{cellsNamed({12}), 5},
                                           {cellsNamed({17, 18}), 5},
                                           {cellsNamed({28}), 5},
                                           {cellsNamed({28}), 3},
                                           {cellsNamed({58}), 3},
                                           {cellsNamed({57}), 5}});
    keepOnly(board, 57, {1, 5});
    links.back().set = cellsNamed({57, 58});
    EXPECT_EQ(
        eurekaOfStep(board, {.technique = Technique::AlsAic, .links = links, .eliminations = {{37, 5}}}),
        "(5)r1c2 = (5)r1c78 - (5=3)r2c8 - (3=15)r5c78 => r5c2<>5");
}

TEST(Eureka, WritesLoopsAndTwoSets)
{
    Candidates board;
    const Node start{cellsNamed({11}), 1};
    EXPECT_EQ(
        eurekaOfChain(
            board,
            alternating({start, {cellsNamed({15}), 1}, {cellsNamed({15}), 2}, {cellsNamed({11}), 2}, start})),
        "(1)r1c1 = (1-2)r1c5 = (2)r1c1 - loop");
    keepOnly(board, 11, {1, 2});
    keepOnly(board, 15, {2, 3});
    keepOnly(board, 25, {1, 3});
    EXPECT_EQ(eurekaOfStep(board, {.technique = Technique::AlsXz,
                                   .cells = cellsNamed({11}),
                                   .otherCells = cellsNamed({15, 25}),
                                   .digits = {2},
                                   .otherDigits = {1},
                                   .eliminations = {{9, 1}}}),
              "(1=2)r1c1 - (2=31)r12c5 => r2c1<>1");
}

TEST(Eureka, WritesCasesButNoNet)
{
    Step step{.technique = Technique::RegionForcingChain, .form = Form::Cases, .eliminations = {{10, 7}}};
    for (const int column : {1, 2}) {
        step.links.push_back(
            alternating({{cellsNamed({10 + column}), 7}, {cellsNamed({22}), 7}}, true).front());
        step.links.back().branch = column - 1;
    }
    EXPECT_EQ(eurekaOfStep({}, step), "(7)r1c1 - (7)r2c2\n(7)r1c2 - (7)r2c2\n=> r2c2<>7");
    step.links.back().needsEarlier = true;
    EXPECT_EQ(eurekaOfStep({}, step), "");
}

} // namespace
} // namespace nonet

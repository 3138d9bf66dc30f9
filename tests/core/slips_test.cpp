#include <nonet/game/slips.h>
#include <nonet/generate/generate.h>
#include <nonet/solve/solve.h>

#include <gtest/gtest.h>

#include <algorithm>

namespace nonet {
namespace {

constexpr std::int64_t slipGuesses = 90'000;

/// A symmetric puzzle, whose first two rows are `53..7....6..195...`, with `start` written over them.
Grid copiedAs(const std::string &start)
{
    std::string line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    return *Grid::fromLine(line.replace(0, start.size(), start));
}

LikelySlips slipsIn(const Grid &givens, const Copying &copying = {})
{
    EXPECT_EQ(solve(givens).solutions, Solutions::None);
    return likelySlips(givens, copying, slipGuesses);
}

Grid withCorrection(Grid givens, const LikelySlips &slips)
{
    for (const Slip &slip : slips.correction)
        givens = corrected(givens, slip);
    return givens;
}

TEST(Slips, EachKindIsFoundAndPutRight)
{
    using enum SlipKind;
    const std::vector<std::pair<std::string, Slip>> cases{
        {"53..9", {WrongDigit, 4, 7}},
        {"531", {Extra, 2}},
        {"53.7.", {Misplaced, 3, 0, 4}},
        {"53..7....6..915", {Swapped, 12, 0, 13}},
        {"53..7....6.195.", {RowShifted, 11, 0, 12}},
        {"53..7....6...195", {RowShifted, 13, 0, 12}},
    };
    for (const auto &[start, slip] : cases) {
        const LikelySlips slips = slipsIn(copiedAs(start));
        EXPECT_EQ(slips.extent, LikelySlips::Extent::One) << start;
        ASSERT_EQ(slips.correction, std::vector{slip}) << start;
        EXPECT_EQ(slips.suspects.front(), slip.cell) << start;
        EXPECT_EQ(withCorrection(copiedAs(start), slips), copiedAs("")) << start;
    }
}

TEST(Slips, TwoAreFoundAndThreeAreSaidToBeMore)
{
    const LikelySlips two = slipsIn(copiedAs("53..9....8"));
    EXPECT_EQ(two.extent, LikelySlips::Extent::Two);
    EXPECT_TRUE(std::ranges::is_permutation(two.suspects, std::vector{4, 9}));

    Grid three = copiedAs("53..9....8");
    three.set(80, 7);
    const LikelySlips more = slipsIn(three);
    EXPECT_EQ(more.extent, LikelySlips::Extent::More);
    EXPECT_TRUE(more.correction.empty());
    ASSERT_EQ(more.suspects.size(), 2U);
    EXPECT_TRUE(three.clashes().containsAll({more.suspects[0], more.suspects[1]}));
}

TEST(Slips, AHalfTypedPuzzleGetsSuspectsButNoCorrection)
{
    // The 9 repeats one in its row and another in its box.
    const LikelySlips slips = slipsIn(*Grid::fromLine("53..7....69.195....98....6." + std::string(54, '.')));
    EXPECT_EQ(slips.suspects, std::vector{10});
    EXPECT_TRUE(slips.correction.empty());
}

TEST(Slips, AReadersDoubtDecidesBetweenEqualSuspects)
{
    const Grid givens = *Grid::fromLine("55" + std::string(79, '.'));
    EXPECT_EQ(slipsIn(givens).suspects, (std::vector{1, 0}));
    EXPECT_EQ(slipsIn(givens, {.typed = false, .doubted = {0}}).suspects.front(), 0);
    // A reader does not lose its place in a row.
    for (const Slip &slip : slipsIn(copiedAs("53.7."), {.typed = false}).correction)
        EXPECT_NE(slip.kind, SlipKind::Misplaced);
}

TEST(Slips, OnAnyBoardTheWrongDigitIsMostlyShownAndACorrectionIsSound)
{
    Random random(20);
    for (const BoardKind kind : {BoardKind{9, Variant::Classic}, BoardKind{6, Variant::Jigsaw},
                                 BoardKind{9, Variant::Diagonal}, BoardKind{12, Variant::Classic}}) {
        Request request;
        request.kind = kind;
        request.level = Level::Easy;
        const Grid puzzle = *generate(request, random);
        int cases = 0;
        int shown = 0;
        for (const Cell cell : puzzle.filledCells()) {
            Grid givens = puzzle;
            givens.set(cell, 1 + random.below(kind.size));
            if (solve(givens).solutions != Solutions::None)
                continue;
            const LikelySlips slips = slipsIn(givens);
            ++cases;
            shown += static_cast<int>(std::ranges::count(slips.suspects, cell));
            EXPECT_LE(slips.suspects.size(), 2U);
            EXPECT_EQ(solve(withCorrection(givens, slips)).solutions,
                      slips.correction.empty() ? Solutions::None : Solutions::One);
        }
        EXPECT_GT(shown, cases * 3 / 4) << key(kind.variant);
    }
}

TEST(Slips, WithoutGuessesItClaimsNothingButTheClashes)
{
    const LikelySlips slips = likelySlips(copiedAs("53..9"), {}, 0);
    EXPECT_EQ(slips.extent, LikelySlips::Extent::Open);
    EXPECT_TRUE(std::ranges::is_permutation(slips.suspects, std::vector{4, 13}));
    EXPECT_TRUE(slips.correction.empty());
}

} // namespace
} // namespace nonet

#include "generate/practice_stock.h"
#include "logic/implications.h"
#include "logic/nested/forcing_sieve.h"
#include "logic/nested/nested_proof.h"
#include "support/lemma_checks.h"
#include "support/rated_puzzles.h"
#include "support/step_checks.h"

#include <nonet/game/practice.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>

#include <gtest/gtest.h>

#include <set>

namespace nonet {
namespace {

constexpr Technique nestedChain = Technique::NestedForcingChain;

Grid storedNestedPuzzle(int index)
{
    return test::grid(detail::nestedStock()[index].line);
}

Candidates boardNeedingNesting()
{
    return exerciseFrom(storedNestedPuzzle(0), nestedChain).value().hint.candidates;
}

/// Checks every step against the solution and every outline by itself. Gives the highest rating.
int checkWholeSolution(const Grid &puzzle, std::set<Technique> &patterns)
{
    SCOPED_TRACE(puzzle.toLine());
    const Grid solution = solve(puzzle).solution;
    Candidates board(puzzle);
    int highest = 0;
    for (const Step &step : solutionSteps(puzzle)) {
        EXPECT_TRUE(test::isSound(step, board, solution)) << key(step.technique);
        const std::vector<Lemma> lemmas = outlineOf(step);
        if (!lemmas.empty()) {
            EXPECT_EQ(test::flawIn(lemmas, step, board), "") << key(step.technique);
        } else if (family(step.technique) == Family::ForcingChains) {
            EXPECT_LE(step.links.size(), 14U);
        }
        for (const Lemma &lemma : lemmas) {
            EXPECT_LE(std::ssize(lemma.links), 2 * linksPerLemma);
            for (const Link &link : lemma.links)
                patterns.insert(link.pattern.value_or(step.technique));
        }
        highest = std::max(highest, step.rating);
        apply(step, board);
    }
    EXPECT_EQ(board.digits(), solution);
    return highest;
}

} // namespace

TEST(NestedChains, SolveTheStockByLemmasThatFollowFromTheirPremises)
{
    std::set<Technique> met;
    for (const int index : {0, 1, 2}) {
        const Grade graded = grade(storedNestedPuzzle(index));
        EXPECT_TRUE(graded.solved);
        EXPECT_GT(graded.rating, ratingBeyondTechniques);
        EXPECT_EQ(checkWholeSolution(storedNestedPuzzle(index), met), graded.rating);
    }
    using enum Technique;
    for (const Technique each : {nestedChain, DynamicForcingChain, Pointing, NakedPair})
        EXPECT_TRUE(met.contains(each)) << key(each);
}

TEST(NestedChains, RateTheHardestPuzzlesAsTheScaleDoes)
{
    std::vector<test::RatedPuzzle> puzzles = test::ratedPuzzles(test::sharedPath("puzzles/rated_beyond.txt"));
    if (puzzles.empty())
        GTEST_SKIP() << "No public data";
    std::set<Technique> met;
    for (const auto &[puzzle, rating] :
         {puzzles.front(), std::ranges::max(puzzles, {}, &test::RatedPuzzle::rating)})
        EXPECT_NEAR(checkWholeSolution(puzzle, met), rating, 3);
    EXPECT_TRUE(met.contains(Technique::HiddenPair) && met.contains(Technique::XWing));
}

TEST(NestedChains, EveryKindOfInnerSuppositionGivesAProofThatHolds)
{
    const Candidates board = boardNeedingNesting();
    const Grid solution = solve(board.digits()).solution;
    const detail::ChainNet net = detail::ChainNet::of(board).value();
    std::int64_t work = detail::Refuter::budget;
    const CancelToken never;
    detail::Refuter refuter(net, work, never);
    std::set<int> ratings;
    bool patternsInside = false;
    for (int candidate = 0; candidate < net.graph().size(); ++candidate) {
        const detail::NestedProof proof(refuter, candidate, detail::Means::Patterns);
        const auto [cell, digit] = net.graph()[candidate];
        if (proof.fails()) {
            EXPECT_NE(solution[cell], digit);
            const Step step = proof.step();
            EXPECT_EQ(test::flawIn(outlineOf(step), step, board), "");
            ratings.insert(step.rating);
            for (const Link &link : step.links)
                patternsInside = patternsInside || (link.inner != 0 && link.pattern);
        }
    }
    EXPECT_GE(ratings.size(), 10U);
    EXPECT_TRUE(patternsInside);
}

TEST(NestedChains, StopWhenTheBudgetIsSpentOrTheyAreCancelled)
{
    const Candidates board = boardNeedingNesting();
    const detail::ChainNet net = detail::ChainNet::of(board).value();
    const int victim = net.graph().numberOf(nextStep(board).value().eliminations.front());
    const CancelToken cancel = CancelToken::cancellable();
    for (std::int64_t work : {std::int64_t{0}, detail::Refuter::budget}) {
        const bool enough = work > 0;
        detail::Refuter refuter(net, work, cancel);
        EXPECT_EQ(detail::NestedProof(refuter, victim, detail::Means::Patterns).fails(), enough);
    }
    cancel.cancel();
    EXPECT_FALSE(findStep(board, nestedChain, cancel));
}

TEST(NestedChains, AreNotOfferedWhereAPlainChainServes)
{
    Random random(1);
    EXPECT_FALSE(
        findStep(exampleExercise(Technique::DynamicForcingChain, random).hint.candidates, nestedChain));
    EXPECT_TRUE(findStep(boardNeedingNesting(), nestedChain));
    EXPECT_FALSE(nextStep(boardNeedingNesting(), Uniqueness::Unknown));
}

TEST(NestedChains, APuzzleCanBeDealtForThem)
{
    Random random(1);
    const Grid puzzle = *generate({.technique = nestedChain}, random);
    EXPECT_GT(std::ranges::count(solutionSteps(puzzle), nestedChain, &Step::technique), 0);
}

TEST(ForcingSieve, LetsThroughEverySuppositionThatFails)
{
    using namespace detail;
    Candidates board(storedNestedPuzzle(1));
    int failing = 0;
    int spared = 0;
    for (int taken = 0; const Step &step : solutionSteps(storedNestedPuzzle(1))) {
        const LinkGraph graph(board);
        for (const Reasoning reasoning : {Reasoning::Dynamic, Reasoning::WithPatterns}) {
            if (family(step.technique) != Family::ForcingChains || ++taken % 5 != 0)
                continue;
            const ForcingSieve sieve(board, reasoning);
            for (Claim claim = 0; claim < 2 * graph.size(); ++claim) {
                const bool fails = Implications(board, graph, reasoning, claim).contradiction().has_value();
                EXPECT_TRUE(!fails || sieve.mayFail(claim));
                failing += fails ? 1 : 0;
                spared += sieve.mayFail(claim) ? 0 : 1;
            }
        }
        apply(step, board);
    }
    EXPECT_GT(failing, 0);
    EXPECT_GT(spared, failing);
}

TEST(Outline, NoLemmaCanDoWithoutAPremiseOrALink)
{
    const Candidates board = boardNeedingNesting();
    const Step step = nextStep(board).value();
    const std::vector<Lemma> lemmas = outlineOf(step);
    ASSERT_EQ(test::flawIn(lemmas, step, board), "");
    ASSERT_GT(lemmas.size(), 2U);
    for (std::size_t index = 0; index < lemmas.size(); ++index) {
        std::vector<Lemma> damaged = lemmas;
        damaged[index].premises.pop_back();
        EXPECT_NE(test::flawIn(damaged, step, board), "") << index;
        damaged = lemmas;
        damaged[index].links.erase(damaged[index].links.begin());
        EXPECT_NE(test::flawIn(damaged, step, board), "") << index;
    }
}

TEST(Outline, ProvesEachCaseByItself)
{
    using enum Technique;
    Random random(1);
    for (const Technique technique : {RegionForcingChain, DynamicForcingChain}) {
        const Candidates board = exampleExercise(technique, random).hint.candidates;
        int outlined = 0;
        forEachStep(board, technique, [&](const Step &step) {
            if (const std::vector<Lemma> lemmas = outlineOf(step);
                step.form == Form::Cases && !lemmas.empty()) {
                EXPECT_EQ(test::flawIn(lemmas, step, board), "");
                ++outlined;
            }
            return outlined < 20;
        });
        EXPECT_GT(outlined, 0) << key(technique);
    }
}

TEST(Outline, IsOnlyForLongForcingChains)
{
    Random random(1);
    for (const Technique technique : {Technique::Aic, Technique::XWing, Technique::Nishio})
        EXPECT_TRUE(outlineOf(exampleExercise(technique, random).hint.step).empty()) << key(technique);
}

} // namespace nonet

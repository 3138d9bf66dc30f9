// Fits the model of typical times to people's times, cross-validates it, and measures each level's deals.
// The status is 1 if the data is missing.

#include "logic/solving_effort.h"
#include "support/ranks.h"
#include "support/timed_puzzles.h"

#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>
#include <nonet/logic/typical_time.h>

#include <cstdio>

namespace nonet {
namespace {

using detail::TimeModel;

struct Sample {
    detail::SolvingEffort effort;
    double seconds = 0;
};

constexpr std::array parameters{&TimeModel::writingSeconds,   &TimeModel::searchSeconds,
                                &TimeModel::lineWeight,       &TimeModel::nakedWeight,
                                &TimeModel::firstStepSeconds, &TimeModel::laterStepSeconds};

/// Squares of the errors in the logarithm, softened: one player who left the clock running spoils a mean.
double loss(const TimeModel &model, const std::vector<Sample> &samples)
{
    constexpr double usualError = 0.3;
    double total = 0;
    for (const Sample &sample : samples)
        total += std::hypot(usualError, std::log(model.secondsFor(sample.effort) / sample.seconds));
    return total;
}

/// From a start that owes nothing to the data, one parameter at a time, in ever smaller steps.
TimeModel fitted(const std::vector<Sample> &samples)
{
    TimeModel best{5, 10, 1, 1, 10, 10};
    double least = loss(best, samples);
    for (double factor = 2; factor > 1.005;) {
        const double before = least;
        for (const auto parameter : parameters) {
            for (const double change : {factor, 1 / factor}) {
                TimeModel tried = best;
                tried.*parameter *= change;
                if (const double cost = loss(tried, samples); cost < least)
                    std::tie(best, least) = std::pair(tried, cost);
            }
        }
        if (least == before)
            factor = std::sqrt(factor);
    }
    return best;
}

double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

void reportFit(const std::vector<test::TimedPuzzle> &timed)
{
    std::vector<Sample> samples;
    std::vector<double> actual;
    std::vector<double> ratings;
    for (const auto &[puzzle, seconds] : timed) {
        samples.push_back({detail::effortOf(puzzle), seconds});
        actual.push_back(seconds);
        ratings.push_back(grade(puzzle).rating);
    }
    const TimeModel model = fitted(samples);
    std::printf("Fitted to %zu puzzles:", samples.size());
    for (const auto parameter : parameters)
        std::printf(" %.3g", model.*parameter);

    constexpr std::size_t folds = 5;
    std::vector<double> predicted(samples.size());
    std::vector<double> errors;
    for (std::size_t fold = 0; fold < folds; ++fold) {
        std::vector<Sample> training;
        for (std::size_t index = 0; index < samples.size(); ++index) {
            if (index % folds != fold)
                training.push_back(samples[index]);
        }
        const TimeModel trained = fitted(training);
        for (std::size_t index = fold; index < samples.size(); index += folds) {
            predicted[index] = trained.secondsFor(samples[index].effort);
            errors.push_back(std::abs(predicted[index] / actual[index] - 1));
        }
    }
    std::printf("\nSpearman: rating %.3f, model %.3f in %zu folds; median error %.0f%%\n",
                test::spearman(ratings, actual), test::spearman(predicted, actual), folds,
                100 * quantile(errors, 0.5));
}

void reportLevels()
{
    constexpr int deals = 100;
    for (const Level level : allLevels) {
        std::printf("%-8s", std::string(key(level)).c_str());
        for (const bool typical : {false, true}) {
            Random random(1);
            std::vector<double> minutes;
            while (minutes.size() < deals)
                minutes.push_back(*typicalMinutes(*generate({.level = level, .typical = typical}, random)));
            std::printf(typical ? "   typical:" : "   any:");
            for (const double share : {0.0, 0.05, 0.5, 0.95, 1.0})
                std::printf(" %5.1f", quantile(minutes, share));
        }
        std::printf("\n");
    }
}

} // namespace
} // namespace nonet

int main()
{
    const auto timed = nonet::test::timedPuzzles();
    if (!timed.empty())
        nonet::reportFit(timed);
    std::printf("Minutes of a deal: least, 5%%, median, 95%%, most\n");
    nonet::reportLevels();
    return timed.empty() ? 1 : 0;
}

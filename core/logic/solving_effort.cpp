#include "logic/solving_effort.h"

#include "logic/rungs.h"
#include <nonet/logic/grade.h>
#include <nonet/support/random.h>

namespace nonet::detail {
namespace {

/// A single that shows in several ways is listed once for each.
struct SinglesOnOffer {
    std::vector<Candidate> inBoxes;
    std::vector<Candidate> inLines;
    std::vector<Candidate> naked;

    explicit SinglesOnOffer(const Candidates &board)
    {
        for (const House &house : board.geometry().houses()) {
            const bool plain =
                house.kind == HouseKind::Box || (house.cellSet & board.emptyCells()).count() == 1;
            for (const Digit digit : loneDigits(board, house))
                (plain ? inBoxes : inLines).push_back({board.cellsWith(digit, house).first(), digit});
        }
        for (const Cell cell : board.emptyCells()) {
            if (board[cell].isSingle())
                naked.push_back({cell, board[cell].first()});
        }
    }

    /// People come upon the plainest kinds first.
    std::optional<Candidate> pick(Random &random) const
    {
        constexpr int boxOdds = 30;
        constexpr int lineOdds = 10;
        const int boxes = boxOdds * static_cast<int>(inBoxes.size());
        const int lines = lineOdds * static_cast<int>(inLines.size());
        const int all = boxes + lines + static_cast<int>(naked.size());
        if (all == 0)
            return std::nullopt;
        const int drawn = random.below(all);
        if (drawn < boxes)
            return inBoxes[drawn / boxOdds];
        return drawn < boxes + lines ? inLines[(drawn - boxes) / lineOdds] : naked[drawn - boxes - lines];
    }
};

/// Places singles until none is left. Every route ends on the same board.
Candidates followRoute(Candidates board, Random &random, std::vector<Outlook> &outlooks)
{
    while (true) {
        const SinglesOnOffer singles(board);
        const std::optional<Candidate> found = singles.pick(random);
        if (!found)
            return board;
        outlooks.push_back({board.emptyCells().count(), static_cast<int>(singles.inBoxes.size()),
                            static_cast<int>(singles.inLines.size()),
                            static_cast<int>(singles.naked.size())});
        board.place(*found);
    }
}

} // namespace

SolvingEffort effortOf(const Grid &puzzle, const CancelToken &cancel)
{
    SolvingEffort effort;
    Random random(1);
    Candidates board(puzzle);
    while (!cancel.cancelled()) {
        for (int route = 1; route < SolvingEffort::routes; ++route)
            followRoute(board, random, effort.outlooks);
        board = followRoute(board, random, effort.outlooks);
        const std::optional<Step> step = stepOfRungs(board, Uniqueness::Known, cancel);
        if (!step)
            break;
        effort.ratings.push_back(step->rating);
        apply(*step, board);
    }
    // Where the rungs run out, each cell that is left counts as a step beyond them.
    effort.ratings.insert(effort.ratings.end(), board.emptyCells().count(), ratingBeyondTechniques);
    return effort;
}

double TimeModel::secondsFor(const SolvingEffort &effort) const
{
    double seconds = 0;
    for (const Outlook &outlook : effort.outlooks) {
        const double onOffer =
            outlook.boxSingles + lineWeight * outlook.lineSingles + nakedWeight * outlook.nakedSingles;
        seconds += writingSeconds + searchSeconds * (outlook.emptyCells / 40.0) / onOffer;
    }
    seconds /= SolvingEffort::routes;
    double perPoint = firstStepSeconds;
    for (const int rating : effort.ratings)
        seconds += std::exchange(perPoint, laterStepSeconds) * rating / 10;
    return seconds;
}

} // namespace nonet::detail

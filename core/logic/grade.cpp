#include <nonet/logic/grade.h>

#include "logic/nested/nested_chains.h"
#include "logic/partial_grade.h"
#include "logic/rungs.h"
#include "logic/techniques/techniques.h"

#include <algorithm>
#include <limits>

namespace nonet {
namespace detail {
namespace {

/// Takes all the steps of a rung at once, and gives the technique of the first, if any.
std::optional<Technique> takeAllSteps(Candidates &board, const Rung &rung)
{
    std::optional<Technique> first;
    std::vector<Candidate> placements;
    std::vector<Candidate> eliminations;
    const Search::Visitor gather = [&](const Step &step) {
        first = first.value_or(step.technique);
        placements.insert(placements.end(), step.placements.begin(), step.placements.end());
        eliminations.insert(eliminations.end(), step.eliminations.begin(), step.eliminations.end());
        return true;
    };
    const CancelToken never;
    Search search(board, never, std::nullopt, &gather);
    search.skipExplanations();
    rung.find(search);
    for (const Candidate victim : eliminations)
        board.remove(victim);
    for (const Candidate placement : placements) {
        if (board.contains(placement))
            board.place(placement);
    }
    return first;
}

/// Climbs the ladder as nextStep() does, but takes singles and the steps about constraints in bulk. That
/// reaches the same positions, because they give the same result in any order.
class Grader
{
public:
    Grader(const Grid &puzzle, Level limit, std::int64_t &workLeft, const CancelToken &cancel)
        : m_board(puzzle)
        , m_rungs(rungs(puzzle.geometry()))
        , m_limit(limit)
        , m_workLeft(workLeft)
        , m_cancel(cancel)
    {}

    std::optional<Grade> run()
    {
        // Hidden singles are the ladder's first rungs, and naked ones come only after some direct patterns.
        const auto isHarder = [](const Rung &rung) { return rung.rating > lineSingleRating; };
        const std::span firstRungs(m_rungs.begin(), std::ranges::find_if(m_rungs, isHarder));
        while (advance(firstRungs)) {
        }
        m_singlesSuffice = m_board.emptyCells().empty() || singlesFinish(m_board);
        if (!m_board.emptyCells().empty() && m_limit < (m_singlesSuffice ? Level::Easy : Level::Medium))
            return std::nullopt;
        while (allows(m_grade.rating) && (advance(m_rungs) || takeNestedChain())) {
        }

        m_grade.solved = !m_rungs.empty() && m_board.emptyCells().empty() && !m_board.isBroken();
        if (!m_grade.solved && m_grade.rating < ratingBeyondTechniques)
            m_grade = {.rating = ratingBeyondTechniques, .hardest = Technique::DynamicForcingChain};
        m_grade.level = levelOf(m_grade.rating, m_grade.solved && m_singlesSuffice);
        return m_grade.level <= m_limit ? std::optional(m_grade) : std::nullopt;
    }

    const Candidates &board() const { return m_board; }

private:
    bool takeBasicRules(Candidates &board) const
    {
        const auto take = [&](const Rung &rung) {
            return rung.isAboutConstraints() && countsAsSingle(rung.first, rung.rating)
                   && takeAllSteps(board, rung).has_value();
        };
        return !board.geometry().hasOnlyHouses() && std::ranges::any_of(m_rungs, take);
    }

    bool singlesFinish(Candidates board)
    {
        while (placeNakedSingles(board) || placeHiddenSinglesInBoxes(board)
               || placeHiddenSinglesInLines(board) || takeBasicRules(board)) {
        }
        if (m_limit == Level::Easy && !board.emptyCells().empty())
            m_board = board; // Grading ends here, and this is as far as the level gets.
        return board.emptyCells().empty();
    }

    bool allows(int rating) const { return levelOf(rating, m_singlesSuffice) <= m_limit; }

    bool advance(std::span<const Rung> ladder)
    {
        if (m_board.emptyCells().empty())
            return false;
        for (const Rung &rung : ladder) {
            if (!allows(rung.rating) || m_workLeft <= 0 || m_cancel.cancelled())
                return false;
            if (rung.placeAll != nullptr ? placeSingles(rung) : takeStep(rung))
                return true;
        }
        return false;
    }

    bool placeSingles(const Rung &rung)
    {
        // A last cell is a hidden single too, so it stops mattering once all of those have been needed.
        const bool moot = rung.first == Technique::LastCell && m_grade.rating >= lineSingleRating;
        if (moot || !rung.placeAll(m_board))
            return false;
        record(rung.first, rung.rating);
        return true;
    }

    bool takeStep(const Rung &rung)
    {
        m_workLeft -= rung.workOn(m_board);
        if (rung.isAboutConstraints()) {
            const std::optional<Technique> taken = takeAllSteps(m_board, rung);
            if (taken)
                record(*taken, rung.rating);
            return taken.has_value();
        }
        if (isChain(rung.first) && m_board.isBroken())
            return false;
        Search search(m_board, m_cancel);
        rung.climb(search);
        if (!search.best())
            return false;
        record(search.best()->technique, search.best()->rating);
        apply(*search.best(), m_board);
        return true;
    }

    bool takeNestedChain()
    {
        const std::optional<Step> step =
            m_limit == Level::Extreme && m_workLeft > 0 ? m_nested.next(m_board, m_cancel) : std::nullopt;
        if (!step)
            return false;
        record(step->technique, step->rating);
        apply(*step, m_board);
        return true;
    }

    void record(Technique technique, int rating)
    {
        if (rating > m_grade.rating)
            m_grade = {.rating = rating, .hardest = technique};
    }

    Candidates m_board;
    std::span<const Rung> m_rungs;
    Level m_limit;
    std::int64_t &m_workLeft;
    const CancelToken &m_cancel;
    NestedChains m_nested;
    Grade m_grade;
    bool m_singlesSuffice = true;
};

} // namespace

std::optional<Grade> gradeOrStall(const Grid &puzzle, Level limit, Candidates *stall, std::int64_t &workLeft,
                                  const CancelToken &cancel)
{
    Grader grader(puzzle, limit, workLeft, cancel);
    const std::optional<Grade> found = grader.run();
    if (!found && stall != nullptr)
        *stall = grader.board();
    return found;
}

} // namespace detail

Grade grade(const Grid &puzzle, const CancelToken &cancel)
{
    return *gradeUpTo(puzzle, Level::Extreme, cancel);
}

std::optional<Grade> gradeUpTo(const Grid &puzzle, Level limit, const CancelToken &cancel)
{
    std::int64_t workLeft = std::numeric_limits<std::int64_t>::max();
    return detail::gradeOrStall(puzzle, limit, nullptr, workLeft, cancel);
}

std::vector<Step> solutionSteps(const Grid &puzzle, Uniqueness uniqueness, const CancelToken &cancel)
{
    std::vector<Step> steps;
    Candidates board(puzzle);
    detail::NestedChains nested;
    while (auto step = nested.stepOrChain(board, uniqueness, cancel)) {
        apply(*step, board);
        steps.push_back(std::move(*step));
    }
    return steps;
}

} // namespace nonet

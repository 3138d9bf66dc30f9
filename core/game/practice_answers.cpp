#include "game/step_hint.h"

#include <nonet/game/practice.h>
#include <nonet/logic/ladder.h>

#include <algorithm>

namespace nonet {
namespace {

/// Placing a digit gives the same result as removing its rivals one by one.
bool leavesAlone(const Step &step, const Candidates &board, Candidate placement)
{
    DigitSet left = board[placement.cell];
    for (const Candidate victim : step.eliminations) {
        if (victim.cell == placement.cell)
            left.erase(victim.digit);
    }
    return left != board[placement.cell] && left == DigitSet::of(placement.digit);
}

/// Ticks off the parts of an answer against the instances of a technique.
class AnswerChecker
{
public:
    AnswerChecker(const Candidates &board, const Answer &answer)
        : m_board(board)
        , m_narrowed(board)
        , m_answer(answer)
        , m_unexplained(answer)
    {}

    void compare(const Step &step)
    {
        const auto places = [&](Candidate placement) {
            return has(step.placements, placement)
                   || leavesAlone(step, isOfRule(step) ? m_narrowed : m_board, placement);
        };
        std::erase_if(m_unexplained.placements, places);
        std::erase_if(m_unexplained.eliminations,
                      [&](Candidate gone) { return has(step.eliminations, gone); });

        const auto removed = [&](Candidate victim) { return has(m_answer.eliminations, victim); };
        const bool complete = std::ranges::any_of(m_answer.placements, places)
                              || (step.placements.empty() && std::ranges::all_of(step.eliminations, removed));
        if (complete
            && (!m_completed || (m_completed->candidates == m_board && isBetter(step, m_completed->step))))
            m_completed = detail::stepHint(m_board, step);
        if (isOfRule(step)) {
            for (const Candidate victim : step.eliminations)
                m_narrowed.remove(victim);
        }
    }

    /// Moves on to the board that the steps of a rule have left, if the answer needs it and it is new.
    bool followRuleFurther()
    {
        if (explainsAll() || m_narrowed == m_board)
            return false;
        m_board = m_narrowed;
        return true;
    }

    const Candidates &board() const { return m_board; }

    Feedback feedback() const
    {
        if (!explainsAll())
            return {Outcome::OtherReasoning};
        if (!m_completed)
            return {Outcome::Incomplete};
        return {Outcome::Correct, m_completed};
    }

private:
    /// Along a line, one conclusion leads to the next, and a player takes them all at once.
    static bool isOfRule(const Step &step) { return family(step.technique) == Family::Constraints; }

    bool explainsAll() const
    {
        return m_unexplained.placements.empty() && m_unexplained.eliminations.empty();
    }

    /// The simpler, unless the other goes further with the same constraint.
    static bool isBetter(const Step &step, const Step &other)
    {
        if (step.constraint != noConstraint && step.constraint == other.constraint)
            return step.eliminations.size() > other.eliminations.size();
        return step.rating < other.rating;
    }

    static bool has(const std::vector<Candidate> &list, Candidate candidate)
    {
        return std::ranges::find(list, candidate) != list.end();
    }

    Candidates m_board;
    Candidates m_narrowed;
    const Answer &m_answer;
    Answer m_unexplained;
    std::optional<Hint> m_completed;
};

} // namespace

Answer answerBetween(const Position &before, const Position &after)
{
    Answer answer;
    Candidates expected = candidatesOf(before);
    for (const Cell cell : expected.emptyCells() & after.entries.filledCells()) {
        answer.placements.push_back({cell, after.entries[cell]});
        expected.place(answer.placements.back());
    }
    for (const Cell cell : expected.emptyCells()) {
        // Notes written on a bare cell are the player's working, not an answer.
        for (const Digit digit : (expected[cell] & before.notes[cell]) - after.notes[cell])
            answer.eliminations.push_back({cell, digit});
    }
    return answer;
}

Feedback checkAnswer(const Position &position, Technique technique, const Answer &answer,
                     const CancelToken &cancel)
{
    const Grid solution = solve(position.digits(), cancel).solution;
    const auto isTrue = [&](Candidate candidate) { return solution[candidate.cell] == candidate.digit; };
    if (!std::ranges::all_of(answer.placements, isTrue) || std::ranges::any_of(answer.eliminations, isTrue))
        return {Outcome::Wrong};
    if (answer.placements.empty() && answer.eliminations.empty())
        return {Outcome::Incomplete};

    const Verdict ofGivens =
        technique == Technique::AvoidableRectangle ? solve(position.givens, cancel) : Verdict();
    AnswerChecker checker(candidatesWith(position, ofGivens), answer);
    const auto compare = [&](const Step &step) {
        checker.compare(step);
        return true;
    };
    do {
        forEachStep(checker.board(), technique, compare, cancel);
    } while (checker.followRuleFurther());
    return checker.feedback();
}

} // namespace nonet

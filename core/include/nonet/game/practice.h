#pragma once

#include <nonet/game/tutor.h>
#include <nonet/support/random.h>

namespace nonet {

/// A position, and the simplest step of a technique in it.
/// It has notes unless the technique places a digit that can be found without them.
struct Exercise {
    Position position;
    Hint hint;
};

/// The first position in the solution of `puzzle`, which has only one, where `technique` is the next step.
/// For the few that a simpler equivalent nearly always precedes, that equivalent may apply too.
std::optional<Exercise> exerciseFrom(const Grid &puzzle, Technique technique, const CancelToken &cancel = {});

/// One of a few stored puzzles from our own generator, in a random disguise. It takes milliseconds.
/// It is a killer for the techniques about cages. For a variant's rule it is dealt, and may take longer.
Exercise exampleExercise(Technique technique, Random &random);
/// The same, but the result is meaningless once `cancel` is set.
Exercise cancellableExample(Technique technique, Random &random, const CancelToken &cancel);

inline Position examplePosition(Technique technique, Random &random)
{
    return exampleExercise(technique, random).position;
}

/// A puzzle that `technique` and the `known` ones solve, and that the known ones alone do not. It is a stored
/// or dealt one, with digits added wherever they all get stuck. Where the search finds none, the result is
/// merely a puzzle whose usual solution has the technique.
Grid puzzleNeeding(Technique technique, std::span<const Technique> known, Random &random,
                   const CancelToken &cancel = {});

/// What a player did in an exercise.
struct Answer {
    std::vector<Candidate> placements;
    std::vector<Candidate> eliminations;
};

/// The entries that `after` adds, and the candidates that it drops other than by placing those.
Answer answerBetween(const Position &before, const Position &after);

enum class Outcome {
    Correct,    ///< It all follows from the technique, and completes some instance of it.
    Incomplete, ///< It all follows from the technique, but there is more to remove. So is an empty answer.
    OtherReasoning, ///< True, but not what the technique shows.
    Wrong,          ///< It contradicts the solution.
};

struct Feedback {
    Outcome outcome = Outcome::Incomplete;
    /// The instance that the player found, if the answer is correct.
    std::optional<Hint> hint;
};

/// Accepts any instance of the technique. A digit that its eliminations leave alone in a cell counts too,
/// and so does whatever follows from applying a variant's rule again and again.
Feedback checkAnswer(const Position &position, Technique technique, const Answer &answer,
                     const CancelToken &cancel = {});

} // namespace nonet

#pragma once

#include <nonet/game/game.h>
#include <nonet/game/game_facts.h>
#include <nonet/game/tutor.h>

#include <map>

namespace nonet {

enum class Credit {
    None,  ///< It concludes nothing: it writes notes, erases, colours, or fills many cells at once.
    Found, ///< A technique justifies it.
    Shown, ///< A hint gave it away, or gave the step that it rests on.
    Ahead, ///< It is right, but does not follow from the board as it stood: a guess, or several moves in one.
    Mistake,  ///< It writes a wrong digit, or strikes out the right one.
    Unjudged, ///< Tracing it would take too long.
};

struct CreditedMove {
    Credit credit = Credit::None;
    Candidate candidate; ///< The digit written, or the note struck out.
    bool places = false; ///< Whether it is a digit.
    /// The deciding step, of the simplest technique that will do. A move that was shown may have none.
    std::shared_ptr<const Hint> reason;
    /// Whether an earlier move has had the credit for that step.
    bool again = false;
    /// On the game's clock, since the last move that has a credit. It is -1 where that is not known.
    std::int64_t pauseMs = -1;

    std::optional<Technique> technique() const
    {
        return reason ? std::optional(reason->step.technique) : std::nullopt;
    }
};

/// How a game went.
struct Debrief {
    /// One for each of the moves that stand. Those that were undone are not part of the game.
    std::vector<CreditedMove> moves;
    /// How often the player used each technique unaided. Nothing counts in a game that saw the solution.
    std::map<Technique, int> found;
    /// How often a hint was about each technique.
    std::map<Technique, int> shown;
    /// The index of the move that took longest, where times are known.
    std::optional<int> longestPause;
    /// That move's technique or, if it has none, the simplest that was on the board.
    std::optional<Technique> behindLongestPause;
};

/// Credits each move of a game, on any board. The work is counted, and ends within a few seconds on the
/// hardest puzzles. The result is meaningless once `cancel` is set.
Debrief debrief(const Game &game, const GameFacts &facts, const CancelToken &cancel = {});

/// What a hint gives away, for GameFacts::shown.
std::vector<Candidate> conclusionsOf(const Hint &hint);

} // namespace nonet

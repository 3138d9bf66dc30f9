#pragma once

#include <nonet/logic/candidates.h>
#include <nonet/logic/level.h>

#include <string>

namespace nonet {

/// What is known about a game besides its moves.
struct GameFacts {
    std::string title;  ///< The user's or a file's words, in UTF-8.
    std::string origin; ///< Such as "daily:2027-01-31"; empty for an ordinary game.
    std::optional<Level> level;
    std::int64_t elapsedMs = 0;
    std::int64_t playedAt = 0; ///< Seconds since 1970, UTC.
    int mistakes = 0;
    std::vector<std::string> hints; ///< One key, usually a technique's, for each hint taken.
    bool sawSolution = false;
    /// The clock's reading at each move of the history, or unknownTime. Later moves may be missing.
    std::vector<std::int64_t> moveTimesMs{};
    /// The digits that hints placed and the candidates that they ruled out; the solution tells which is
    /// which.
    std::vector<Candidate> shown{};

    static constexpr std::int64_t unknownTime = -1;

    bool operator==(const GameFacts &) const = default;
};

} // namespace nonet

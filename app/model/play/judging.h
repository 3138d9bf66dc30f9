#pragma once

#include <nonet/logic/level.h>
#include <nonet/solve/solve.h>

/// What the window finds out about a puzzle without being asked. A large killer can take hours to solve, so
/// each of these has a budget, and gives nothing once that is spent. There is no verdict on unread rules.
namespace nonet {

/// Quick enough for the UI thread. It settles every classic puzzle.
std::optional<Verdict> verdictAtAGlance(const Grid &givens);

/// A few seconds' worth of guesses on this board.
std::int64_t backgroundGuesses(const Grid &givens);

/// Takes a few seconds at most.
std::optional<Verdict> verdictInBackground(const Grid &givens, const CancelToken &cancel);

/// As grade(), without finding out how extreme an extreme puzzle is, which is the slow part.
Level levelInBackground(const Grid &givens, const CancelToken &cancel);

} // namespace nonet

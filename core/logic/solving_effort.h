#pragma once

#include <nonet/board/grid.h>
#include <nonet/support/cancel.h>

/// The model behind typicalMinutes(). tests/bench/time_figures.cpp fits it, and docs/times.md explains it.
namespace nonet::detail {

/// A position on the way to the solution, with the singles that it offers.
struct Outlook {
    int emptyCells = 0;
    int boxSingles = 0; ///< With the last cell of any house.
    int lineSingles = 0;
    int nakedSingles = 0;
};

/// What a puzzle asks of a person.
struct SolvingEffort {
    static constexpr int routes = 16;

    /// One for each digit that a single places, on all the routes together.
    std::vector<Outlook> outlooks;
    /// Of each step that is needed where no single is left, in tenths.
    std::vector<int> ratings;
};

SolvingEffort effortOf(const Grid &puzzle, const CancelToken &cancel = {});

struct TimeModel {
    double writingSeconds = 3.1;
    /// To find the only box single of a board with 40 empty cells.
    double searchSeconds = 32;
    /// How easily these are seen, beside a box single.
    double lineWeight = 0.72;
    double nakedWeight = 0.22;
    /// For each point of a step's rating. The first step costs more, since it takes notes.
    double firstStepSeconds = 25;
    double laterStepSeconds = 4.8;

    double secondsFor(const SolvingEffort &effort) const;
};

} // namespace nonet::detail

#pragma once

#include "cli/command.h"

#include <nonet/format/puzzle_record.h>

#include <deque>

namespace nonet {

/// One puzzle of the input, as a command's work sees it.
struct PuzzleJob {
    const PuzzleRecord &record;
    const Grid &givens;
    quint64 index;       ///< Among the puzzles of all the files, from 0.
    std::string &output; ///< Append whole lines of UTF-8.
    QString failure;     ///< If set, it is reported as `FILE:LINE: failure`, and the exit status is 1.
    QString warning;     ///< The same, but the exit status stays.

    /// Sets `failure` if the givens clash.
    bool refuseClashes();
    /// Sets `failure` if the puzzle has rules that were not read.
    bool refuseUnreadRules();
};

struct PuzzleTask {
    /// Runs on many threads at once.
    std::function<void(PuzzleJob &)> work;
    /// Written before and after everything else.
    std::string header;
    std::string footer;
    /// Whether `work` looks at entries or notes. If not, a puzzle is answered as soon as its line is read.
    bool needsProgress = false;
    /// Whether `work` calls refuseClashes() itself, when it has cause to, rather than never seeing a clash.
    bool refusesClashes = false;
    /// Whether `work` sees puzzles with unread rules. Nothing that a solver says of those is true.
    bool takesUnreadRules = false;
};

/// Runs `task` on each puzzle of the files that the operands name, or of standard input, on `--jobs`
/// threads and in constant memory. Output and refusals come in the order of the input.
ExitStatus processPuzzles(const Arguments &arguments, const PuzzleTask &task);

/// Reads the puzzles of `files`, or of standard input, into `puzzles`, for a command that needs them all at
/// once.
ExitStatus collectPuzzles(const QStringList &files, std::deque<PuzzleRecord> &puzzles);

} // namespace nonet

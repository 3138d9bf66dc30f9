#pragma once

#include <nonet/board/position.h>
#include <nonet/logic/ladder.h>
#include <nonet/solve/solve.h>

namespace nonet {

enum class HintKind {
    WrongEntry,       ///< The entries in `cells` belong to no solution.
    LostNote,         ///< The notes in `cells` lack the true digit.
    Step,             ///< `step` is the simplest deduction.
    BeyondTechniques, ///< No technique applies, so `found` comes from search.
    SeveralSolutions, ///< Logic cannot choose, so `found` comes from one of the solutions, by search.
    Solved,           ///< Nothing is left to do.
    NoSolution,       ///< The givens themselves cannot be completed.
};

/// Stands in for a technique's key where a hint mends an entry or a note.
inline constexpr std::string_view mistakeKey = "mistake";
/// The same where the help was a list of steps, or many steps taken at once.
inline constexpr std::string_view severalStepsKey = "steps";

struct Hint {
    HintKind kind = HintKind::Solved;
    /// The board that the hint reasons about, to show behind it.
    Candidates candidates;
    /// The cells that applying the hint changes, apart from the notes that a placed digit clears.
    CellSet cells;
    Step step;
    Candidate found;
};

/// Whether the hint is about a wrong entry or a lost note.
inline bool mendsMistake(const Hint &hint)
{
    return hint.kind == HintKind::WrongEntry || hint.kind == HintKind::LostNote;
}

/// The key of the hint's technique, or else mistakeKey or searchKey.
std::string_view keyOf(const Hint &hint);

/// A cell's candidates are all that its peers allow or, if it has notes, those of them that are noted.
Candidates candidatesOf(const Position &position);
/// The same, and it tells the entries from the givens if `verdict` is that those have one solution.
Candidates candidatesWith(const Position &position, const Verdict &verdict);

/// What a player should do next. `verdict` is that of the givens. A hint never changes a given, and applying
/// one after another always reaches a solution. The result is meaningless once `cancel` is set.
Hint nextHint(const Position &position, const Verdict &verdict, const CancelToken &cancel = {});

/// The same without the techniques that are `off`. Where only those go on, it is a step of one of them all
/// the same, which is better than a digit from search.
Hint nextHintWithout(const Position &position, const Verdict &verdict, const TechniqueSet &off,
                     const CancelToken &cancel);

/// The hint that shows a step of `board`.
Hint hintFor(const Candidates &board, Step step);

/// What there is to reason from in a player's position.
struct Footing {
    /// Why there is nothing: a mistake to mend first, a full board, or no solution.
    std::optional<Hint> obstacle;
    Candidates board;
    /// Where it is unknown there are several solutions, and the notes are taken on trust.
    Uniqueness uniqueness = Uniqueness::Known;
};

/// `verdict` is that of the givens. The result is meaningless once `cancel` is set.
Footing footingOf(const Position &position, const Verdict &verdict, const CancelToken &cancel = {});

/// Erases wrong entries; gives cells with lost notes all their candidates; writes eliminations as notes;
/// places digits, clearing them from their peers' notes.
Position applyHint(const Position &position, const Hint &hint);

/// The whole solution as grade() takes it, with digits from search wherever logic stops.
/// Empty for a puzzle that is full or has no solution.
std::vector<Hint> walkthrough(const Grid &puzzle, const Verdict &verdict, const CancelToken &cancel = {});

/// The rest of the solution from a player's entries and notes. Hints that mend them, if need be, come first.
std::vector<Hint> walkthroughFrom(const Position &position, const Verdict &verdict,
                                  const CancelToken &cancel = {});

} // namespace nonet

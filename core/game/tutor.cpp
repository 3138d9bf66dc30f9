#include <nonet/game/tutor.h>

#include "board/rules.h"
#include "game/step_hint.h"
#include "logic/finding_order.h"
#include "logic/nested/nested_chains.h"

#include <nonet/logic/grade.h>

#include <algorithm>

namespace nonet {
namespace {

/// Reveals a cell with the fewest candidates, which leaves the most to find out.
Hint searchHint(const Candidates &board, const Verdict &verdict)
{
    Cell best = board.emptyCells().first();
    for (const Cell cell : board.emptyCells()) {
        if (board[cell].count() < board[best].count())
            best = cell;
    }
    const bool unique = verdict.solutions == Solutions::One;
    return {.kind = unique ? HintKind::BeyondTechniques : HintKind::SeveralSolutions,
            .candidates = board,
            .cells = {best},
            .found = {best, verdict.solution[best]}};
}

/// With several solutions no entry is wrong by itself, so this keeps as many as will go together.
CellSet entriesToErase(const Position &position, const Verdict &verdict, const CancelToken &cancel)
{
    const CellSet entered = position.entries.filledCells() - position.givens.filledCells();
    const Grid digits = position.digits();
    const CellSet clashing = entered & (digits.clashes() | digits.geometry().rules().breaches(digits));
    Grid kept = position.givens;
    Grid solution = verdict.solution;
    CellSet wrong;
    for (const CellSet &cells : {entered - clashing, clashing}) {
        for (const Cell cell : cells) {
            kept.set(cell, position.entries[cell]);
            if (kept[cell] == solution[cell])
                continue;
            const Verdict other = verdict.solutions == Solutions::Several ? solve(kept, cancel) : Verdict();
            if (other.solutions != Solutions::None) {
                solution = other.solution;
            } else {
                wrong.insert(cell);
                kept.set(cell, 0);
            }
        }
    }
    return wrong;
}

std::optional<Hint> wrongEntryHint(const Position &position, const Verdict &verdict,
                                   const CancelToken &cancel)
{
    const CellSet wrong = entriesToErase(position, verdict, cancel);
    if (wrong.empty())
        return std::nullopt;
    return Hint{.kind = HintKind::WrongEntry, .candidates = candidatesOf(position), .cells = wrong};
}

std::optional<Hint> lostNoteHint(const Candidates &board, const Grid &solution)
{
    CellSet lost;
    for (const Cell cell : board.emptyCells()) {
        if (!board[cell].contains(solution[cell]))
            lost.insert(cell);
    }
    if (lost.empty())
        return std::nullopt;
    return Hint{.kind = HintKind::LostNote, .candidates = board, .cells = lost};
}

/// The player's entries may have left just one of several solutions.
Verdict verdictAfterEntries(const Position &position, const Verdict &verdict, const CancelToken &cancel)
{
    return verdict.solutions == Solutions::One || position.digits() == position.givens
               ? verdict
               : solve(position.digits(), cancel);
}

bool isNews(const Step &step, const Candidates &noted)
{
    return !step.placements.empty() || std::ranges::any_of(step.eliminations, [&](Candidate victim) {
        return noted.contains(victim);
    });
}

std::optional<Step> stepToHint(const Candidates &board, Uniqueness uniqueness, const TechniqueSet &off,
                               const CancelToken &cancel)
{
    std::optional<Step> step = detail::likeliestStep(board, uniqueness, off, cancel);
    if (!step && !off.empty())
        step = detail::likeliestStep(board, uniqueness, {}, cancel);
    return step;
}

/// Whatever ends a hint before the notes are looked at.
std::optional<Hint> hintAboutDigits(const Position &position, const Verdict &verdict,
                                    const CancelToken &cancel)
{
    const Grid digits = position.digits();
    if (verdict.solutions == Solutions::None || digits.geometry().hasUnreadRules())
        return Hint{.kind = HintKind::NoSolution, .candidates = candidatesOf(position)};
    if (auto hint = wrongEntryHint(position, verdict, cancel))
        return hint;
    if (digits.isFull())
        return Hint{.kind = HintKind::Solved, .candidates = Candidates(digits)};
    return std::nullopt;
}

Hint hintWithOneSolution(const Candidates &board, const Verdict &verdict, const TechniqueSet &off,
                         const CancelToken &cancel)
{
    if (auto hint = lostNoteHint(board, verdict.solution))
        return std::move(*hint);
    auto step = stepToHint(board, Uniqueness::Known, off, cancel);
    return step ? detail::stepHint(board, std::move(*step)) : searchHint(board, verdict);
}

/// Notes cannot be checked against a true digit here, so this reasons from the digits alone
/// and passes over the eliminations that the player has made already.
Hint hintWithSeveralSolutions(const Position &position, const Verdict &verdict, const TechniqueSet &off,
                              const CancelToken &cancel)
{
    const Candidates noted = candidatesOf(position);
    Candidates board(position.digits());
    while (auto step = stepToHint(board, Uniqueness::Unknown, off, cancel)) {
        if (isNews(*step, noted))
            return detail::stepHint(board, std::move(*step));
        apply(*step, board);
    }
    return searchHint(board, verdict);
}

void enterDigit(Position &position, Candidate placement)
{
    position.entries.set(placement.cell, placement.digit);
    position.notes[placement.cell] = {};
    for (const Cell peer : position.givens.geometry().peers(placement.cell))
        position.notes[peer].erase(placement.digit);
}

void writeStep(Position &position, const Hint &hint)
{
    Candidates after = hint.candidates;
    apply(hint.step, after);
    for (const Candidate victim : hint.step.eliminations) {
        // No notes at all would stand for every candidate.
        DigitSet &notes = position.notes[victim.cell];
        notes = notes.intersects(after[victim.cell]) ? notes & after[victim.cell] : after[victim.cell];
    }
    for (const Candidate placement : hint.step.placements)
        enterDigit(position, placement);
}

} // namespace

std::string_view keyOf(const Hint &hint)
{
    if (hint.kind == HintKind::Step)
        return key(hint.step.technique);
    return mendsMistake(hint) ? mistakeKey : searchKey;
}

Candidates candidatesOf(const Position &position)
{
    return candidatesWith(position, {});
}

Candidates candidatesWith(const Position &position, const Verdict &verdict)
{
    const Grid digits = position.digits();
    Candidates board(digits, (verdict.solutions == Solutions::One ? position.givens : digits).filledCells());
    for (const Cell cell : board.emptyCells()) {
        if (position.notes[cell].empty())
            continue;
        for (const Digit digit : board[cell] - position.notes[cell])
            board.remove({cell, digit});
    }
    return board;
}

Hint nextHint(const Position &position, const Verdict &verdict, const CancelToken &cancel)
{
    return nextHintWithout(position, verdict, {}, cancel);
}

Hint nextHintWithout(const Position &position, const Verdict &verdict, const TechniqueSet &off,
                     const CancelToken &cancel)
{
    if (auto hint = hintAboutDigits(position, verdict, cancel))
        return std::move(*hint);
    const Verdict now = verdictAfterEntries(position, verdict, cancel);
    return now.solutions == Solutions::One
               ? hintWithOneSolution(candidatesWith(position, verdict), now, off, cancel)
               : hintWithSeveralSolutions(position, now, off, cancel);
}

Hint hintFor(const Candidates &board, Step step)
{
    return detail::stepHint(board, std::move(step));
}

Footing footingOf(const Position &position, const Verdict &verdict, const CancelToken &cancel)
{
    Footing footing{.obstacle = hintAboutDigits(position, verdict, cancel),
                    .board = candidatesWith(position, verdict)};
    if (footing.obstacle)
        return footing;
    const Verdict now = verdictAfterEntries(position, verdict, cancel);
    if (now.solutions != Solutions::One)
        footing.uniqueness = Uniqueness::Unknown;
    if (now.solutions == Solutions::One || footing.board.isBroken())
        footing.obstacle = lostNoteHint(footing.board, now.solution);
    return footing;
}

Position applyHint(const Position &position, const Hint &hint)
{
    Position after = position;
    switch (hint.kind) {
    case HintKind::WrongEntry:
        for (const Cell cell : hint.cells)
            after.entries.set(cell, 0);
        break;
    case HintKind::LostNote:
        for (const Cell cell : hint.cells)
            after.notes[cell] = hint.candidates.digits().candidates(cell);
        break;
    case HintKind::Step: writeStep(after, hint); break;
    case HintKind::BeyondTechniques:
    case HintKind::SeveralSolutions: enterDigit(after, hint.found); break;
    case HintKind::Solved:
    case HintKind::NoSolution: break;
    }
    return after;
}

std::vector<Hint> walkthrough(const Grid &puzzle, const Verdict &verdict, const CancelToken &cancel)
{
    return walkthroughFrom(Position(puzzle), verdict, cancel);
}

std::vector<Hint> walkthroughFrom(const Position &position, const Verdict &verdict, const CancelToken &cancel)
{
    std::vector<Hint> hints;
    if (verdict.solutions == Solutions::None || position.givens.geometry().hasUnreadRules())
        return hints;
    Position mended = position;
    const auto mend = [&](std::optional<Hint> hint) {
        if (hint)
            mended = applyHint(mended, hints.emplace_back(std::move(*hint)));
    };
    mend(wrongEntryHint(mended, verdict, cancel));
    Verdict now = verdictAfterEntries(mended, verdict, cancel);
    if (now.solutions == Solutions::One)
        mend(lostNoteHint(candidatesOf(mended), now.solution));

    // With several solutions the notes cannot be checked, so they only say which steps are done.
    const Candidates noted = candidatesOf(mended);
    Candidates board = now.solutions == Solutions::One ? noted : Candidates(mended.digits());
    detail::NestedChains nested;
    while (now.solutions != Solutions::None && !board.emptyCells().empty() && !cancel.cancelled()) {
        const bool unique = now.solutions == Solutions::One;
        if (auto step = nested.stepOrChain(board, unique ? Uniqueness::Known : Uniqueness::Unknown, cancel)) {
            if (isNews(*step, noted))
                hints.push_back(detail::stepHint(board, *step));
            apply(*step, board);
            continue;
        }
        hints.push_back(searchHint(board, now));
        board.place(hints.back().found);
        if (!unique)
            now.solutions = solve(board.digits(), cancel).solutions;
    }
    return hints;
}

} // namespace nonet

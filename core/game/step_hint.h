#pragma once

#include <nonet/game/practice.h>

namespace nonet::detail {

inline Hint stepHint(const Candidates &board, Step step)
{
    Hint hint{.kind = HintKind::Step, .candidates = board, .step = std::move(step)};
    for (const auto *changes : {&hint.step.placements, &hint.step.eliminations}) {
        for (const Candidate change : *changes)
            hint.cells.insert(change.cell);
    }
    return hint;
}

inline Exercise exerciseAt(const Grid &puzzle, const Candidates &board, Step step)
{
    const bool needsNotes = !step.eliminations.empty()
                            || step.rating > baseRating(Technique::DirectHiddenTriple)
                            || board != Candidates(board.digits());
    Position position(puzzle);
    for (const Cell cell : board.geometry().cells() - puzzle.filledCells()) {
        position.entries.set(cell, board.digits()[cell]);
        position.notes[cell] = needsNotes ? board[cell] : DigitSet();
    }
    return {position, stepHint(board, std::move(step))};
}

} // namespace nonet::detail

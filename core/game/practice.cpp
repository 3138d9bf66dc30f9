#include <nonet/game/practice.h>

#include "game/step_hint.h"
#include "generate/practice_stock.h"
#include "logic/rivals.h"

#include <nonet/board/shuffle.h>
#include <nonet/logic/ladder.h>

namespace nonet {
namespace {

Exercise exerciseAt(const Grid &puzzle, const Candidates &board, Step step)
{
    const bool needsNotes = !step.eliminations.empty()
                            || step.rating > baseRating(Technique::DirectHiddenTriple)
                            || board != Candidates(board.digits());
    Position position(puzzle);
    for (const Cell cell : board.geometry().cells() - puzzle.filledCells()) {
        position.entries.set(cell, board.digits()[cell]);
        position.notes[cell] = needsNotes ? board[cell] : DigitSet();
    }
    return {position, detail::stepHint(board, std::move(step))};
}

} // namespace

std::optional<Exercise> exerciseFrom(const Grid &puzzle, Technique technique, const CancelToken &cancel)
{
    Candidates board(puzzle);
    while (auto step = nextStep(board, Uniqueness::Known, cancel)) {
        if (step->technique == technique)
            return exerciseAt(puzzle, board, std::move(*step));
        if (const auto rival = detail::rivalOf(technique); rival && step->rating >= baseRating(*rival)) {
            if (auto twin = findStep(board, technique, cancel))
                return exerciseAt(puzzle, board, std::move(*twin));
        }
        apply(*step, board);
    }
    return std::nullopt;
}

Exercise exampleExercise(Technique technique, Random &random)
{
    const Grid puzzle = detail::storedPuzzleFor(technique, random);
    // A disguise changes which of two equal steps comes first, and now and then that bypasses the technique.
    constexpr int attempts = 4;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (auto exercise = exerciseFrom(shuffled(puzzle, random), technique))
            return std::move(*exercise);
    }
    return exerciseFrom(puzzle, technique).value();
}

} // namespace nonet

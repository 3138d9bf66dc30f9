#include "model/play/judging.h"

#include <nonet/logic/grade.h>

namespace nonet {

std::optional<Verdict> verdictAtAGlance(const Grid &givens)
{
    constexpr int guesses = 50;
    if (givens.geometry().hasUnreadRules())
        return std::nullopt;
    return solveWithin(givens, guesses);
}

std::int64_t backgroundGuesses(const Grid &givens)
{
    // A guess takes about as long as the square of the number of cells.
    constexpr std::int64_t work = 3'000'000'000;
    const std::int64_t cells = givens.geometry().cellCount();
    return work / (cells * cells);
}

std::optional<Verdict> verdictInBackground(const Grid &givens, const CancelToken &cancel)
{
    if (givens.geometry().hasUnreadRules())
        return std::nullopt;
    return solveWithin(givens, backgroundGuesses(givens), cancel);
}

Level levelInBackground(const Grid &givens, const CancelToken &cancel)
{
    const std::optional<Grade> grade = gradeUpTo(givens, Level::Expert, cancel);
    return grade ? grade->level : Level::Extreme;
}

} // namespace nonet

#include "print/book.h"

#include <nonet/board/setting.h>
#include <nonet/game/technique_dealer.h>
#include <nonet/logic/grade.h>

#include <QLocale>

namespace nonet {
namespace {

void pose(BookPuzzle &puzzle, Exercise exercise)
{
    puzzle.position = std::move(exercise.position);
    puzzle.answer = std::make_shared<const Hint>(std::move(exercise.hint));
}

} // namespace

BookPuzzle BookPuzzle::from(const Position &position, const CancelToken &cancel)
{
    if (const Geometry &geometry = position.givens.geometry(); geometry.hasUnreadRules()) {
        // Only the setter knows its solution.
        BookPuzzle puzzle{
            position, {.solutions = Solutions::None, .solution = position.givens}, std::nullopt};
        const Setting setting = settingOf(geometry.constraints());
        for (Cell cell = 0; const Digit digit : setting.solution) {
            puzzle.verdict.solutions = Solutions::One;
            puzzle.verdict.solution.set(cell++, digit);
        }
        return puzzle;
    }
    BookPuzzle puzzle{position, solve(position.givens, cancel), std::nullopt};
    if (puzzle.verdict.solutions == Solutions::One) {
        // How extreme a puzzle is takes far longer to tell, and is not printed.
        const std::optional<Grade> found = gradeUpTo(position.givens, Level::Expert, cancel);
        puzzle.level = found ? found->level : Level::Extreme;
    }
    return puzzle;
}

BookPuzzle BookPuzzle::from(const PuzzleRecord &record, const CancelToken &cancel)
{
    BookPuzzle puzzle = from(record.position(), cancel);
    puzzle.title = QString::fromStdString(std::string(record.title()));
    return puzzle;
}

bool BookPuzzle::becomeQuestion(std::optional<Technique> technique, const CancelToken &cancel)
{
    std::optional<Exercise> exercise = exerciseAbout(position, verdict, technique, cancel);
    if (exercise)
        pose(*this, std::move(*exercise));
    return exercise.has_value();
}

Paper localPaper()
{
    constexpr std::array letterRegions{
        QLocale::UnitedStates, QLocale::Canada,     QLocale::Mexico,    QLocale::Chile,     QLocale::Colombia,
        QLocale::CostaRica,    QLocale::ElSalvador, QLocale::Guatemala, QLocale::Nicaragua, QLocale::Panama,
        QLocale::Philippines,  QLocale::PuertoRico, QLocale::Venezuela};
    return std::ranges::count(letterRegions, QLocale::system().territory()) != 0 ? Paper::Letter : Paper::A4;
}

Result<std::vector<BookPuzzle>, DealError> dealBook(std::span<const Level> levels, int count,
                                                    std::uint64_t seed, const BookProgress &progress,
                                                    const CancelToken &cancel, BoardKind kind)
{
    const std::vector<Level> reachable = levelsOf(kind);
    if (levels.empty())
        levels = reachable;
    if (levels.empty())
        return DealError::SizeNotDealt;
    std::vector<BookPuzzle> puzzles;
    for (int index = 0; index < count; ++index) {
        const Level level = levels[index * levels.size() / count];
        Random random = Random::forTask(seed, index);
        const Result<Grid, DealError> givens = generate({.level = level, .kind = kind}, random, cancel);
        if (!givens)
            return givens.error();
        puzzles.push_back({Position(*givens), solve(*givens, cancel), level});
        if (progress)
            progress(index + 1, count);
    }
    return puzzles;
}

Result<std::vector<BookPuzzle>, DealError> dealBook(Technique technique, bool asQuestions, int count,
                                                    std::uint64_t seed, const BookProgress &progress,
                                                    const CancelToken &cancel, BoardKind kind)
{
    TechniqueDealer dealer(technique, kind, seed);
    std::vector<BookPuzzle> puzzles;
    for (int index = 0; index < count; ++index) {
        const auto deal = dealer.next(cancel);
        if (!deal)
            return deal.error();
        BookPuzzle &puzzle =
            puzzles.emplace_back(BookPuzzle::from(Position(deal->exercise.position.givens), cancel));
        puzzle.twin = deal->twin;
        if (asQuestions)
            pose(puzzle, deal->exercise);
        if (progress)
            progress(index + 1, count);
    }
    return puzzles;
}

} // namespace nonet

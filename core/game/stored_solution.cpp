#include <nonet/game/stored_solution.h>

#include "board/copied_grid.h"
#include "board/rules.h"

#include <nonet/board/setting.h>

#include <algorithm>

namespace nonet {
namespace {

bool repeatsNoDigit(const Grid &solution, const House &house)
{
    DigitSet seen;
    for (const Cell cell : house.cells) {
        if (seen.contains(solution[cell]))
            return false;
        seen.insert(solution[cell]);
    }
    return true;
}

} // namespace

std::optional<Grid> storedSolution(const Grid &givens)
{
    const std::span<const Constraint> constraints = givens.geometry().constraints();
    const auto stored = std::ranges::find(constraints, std::string_view("solution"), &Constraint::kind);
    if (stored == constraints.end())
        return std::nullopt;
    Grid solution = givens;
    for (const Cell cell : givens.geometry().cells()) {
        if (const Digit digit = stored->values[cell]; digit != 0)
            solution.set(cell, digit);
    }
    const bool isOfUse = solution.contains(givens) && solution.filledCount() > givens.filledCount();
    return isOfUse ? std::optional(solution) : std::nullopt;
}

CellSet departures(const Grid &digits, const Grid &solution)
{
    CellSet cells;
    for (const Cell cell : digits.filledCells()) {
        if (solution[cell] != 0 && solution[cell] != digits[cell])
            cells.insert(cell);
    }
    return cells;
}

CellSet certainPeers(const Grid &givens, Cell cell)
{
    const Geometry &geometry = givens.geometry();
    if (!geometry.hasUnreadRules())
        return geometry.peerSet(cell);
    const std::optional<Grid> solution = storedSolution(givens);
    if (!solution || (*solution)[cell] == 0)
        return {};
    CellSet peers;
    // By kind, since to trust only some rows would give away which ones have a repeat.
    const auto add = [&](const House &own, std::span<const House> kind) {
        if (std::ranges::all_of(kind, [&](const House &house) { return repeatsNoDigit(*solution, house); }))
            peers |= own.cellSet;
    };
    add(geometry.rowOf(cell), geometry.rows());
    add(geometry.columnOf(cell), geometry.columns());
    add(geometry.boxOf(cell), geometry.boxes());
    return (peers & solution->filledCells()) - CellSet{cell};
}

bool rulesAllowStoredSolution(const Grid &givens)
{
    const std::optional<Grid> solution = storedSolution(givens);
    return !solution
           || (solution->clashes().empty() && givens.geometry().rules().breaches(*solution).empty());
}

bool confirmsStoredSolution(const Verdict &verdict, const Grid &givens)
{
    const std::optional<Grid> solution = storedSolution(givens);
    return !solution || (verdict.solutions == Solutions::One && verdict.solution.contains(*solution));
}

Game withUnreadRules(const Game &game)
{
    Shape shape = game.geometry().shape();
    addSetting(shape, {.unread = {std::string(Setting::proseRules)}});
    const GeometryPtr geometry = *Geometry::make(std::move(shape));
    Position start = game.start();
    start.givens = detail::copiedTo(geometry, start.givens);
    start.entries = detail::copiedTo(geometry, start.entries);

    Game moved(start);
    for (const Move &move : game.history()) {
        std::vector<Marks> marks(moved.allMarks().begin(), moved.allMarks().end());
        for (const Change &change : move.changes)
            marks[change.cell] = change.after;
        Annotations changed;
        for (const AnnotationChange &change : move.annotations)
            changed[change.subject] = change.after;
        switch (move.kind) {
        case Move::Kind::Edit: moved.editAndAnnotate(marks, changed); break;
        case Move::Kind::SetBookmark: moved.setBookmark(); break;
        case Move::Kind::ClearBookmark: moved.clearBookmark(); break;
        }
    }
    while (moved.movesMade() > game.movesMade())
        moved.undo();
    return moved;
}

} // namespace nonet

// What the digit keys do in the editor.

#include "model/editor/editor_input.h"

namespace nonet {
namespace {

/// The first cell from `from` on, going round the board, that has no cage or no sum; failing that, `from`.
Cell nextWithoutSum(const Sketch &sketch, Cell from)
{
    for (int ahead = 0; ahead < sketch.cellCount(); ++ahead) {
        const Cell cell = (from + ahead) % sketch.cellCount();
        if (sketch.cageOf(cell) == nullptr || sketch.cageOf(cell)->sum == 0)
            return cell;
    }
    return from;
}

/// Where settling a doubt in `cell` leads: to the next one, or nowhere after the last. Nothing if it has
/// none.
std::optional<Cell> doubtAfter(const Sketch &sketch, Cell cell)
{
    if (!sketch.reading() || sketch.reading()->doubtAt(cell) == nullptr)
        return std::nullopt;
    for (const CellDoubt &doubt : sketch.reading()->doubts) {
        if (doubt.cell != cell)
            return doubt.cell;
    }
    return cell;
}

} // namespace

void EditorInput::write(Cell cell, int value, Cell cursor)
{
    Sketch written = sketch();
    if (form() == Form::Regions)
        written.setRegion(cell, value - 1);
    else
        written.setDigit(cell, value);
    endStroke();
    change(written, cursor);
    if (form() != Form::Regions)
        emit typedGiven(cell);
}

void EditorInput::type(int digit)
{
    m_joining = false;
    if (digit < 0 || digit > (sums() ? 9 : sketch().size()))
        return;
    if (inMargin()) {
        typeMarginFigure(digit);
    } else if (sums()) {
        typeCageFigure(digit);
    } else {
        const Cell cell = cursor();
        const bool stays = cell + 1 == sketch().cellCount() || !takesKeys();
        const std::optional<Cell> doubt = form() == Form::Givens ? doubtAfter(sketch(), cell) : std::nullopt;
        write(cell, digit, doubt.value_or(stays ? cell : cell + 1));
        m_after = stays || doubt ? After::PickingAValue : After::Anything;
    }
}

void EditorInput::typeCageFigure(int figure)
{
    const bool goesOn = sumIsOpen();
    const int sum = figure + (goesOn ? 10 * sketch().cageOf(cursor())->sum : 0);
    if (sum == 0)
        return;
    Sketch summed = sketch();
    summed.setSum(cursor(), sum);
    const bool complete = 10 * sum > sketch().size() * (sketch().size() + 1) / 2;
    m_lastSummed = cursor();
    if (complete)
        change(summed, nextWithoutSum(summed, cursor()), After::ASum, goesOn);
    else
        change(summed, cursor(), After::AFigure, goesOn);
}

void EditorInput::typeMarginFigure(int figure)
{
    const int size = sketch().size();
    const std::optional<Constraint> clue = selectedClue();
    const bool goesOn = sumIsOpen() && clue;
    const int sum = figure + (goesOn ? 10 * clue->values[0] : 0);
    const int highest = m_step.manhattanLength() == 1 ? size * (size - 1) / 2 - 1
                                                      : size * static_cast<int>(lookout().cells(size).size());
    writeInMargin(sum, sum == 0 || 10 * sum > highest ? After::ASum : After::AFigure, goesOn);
}

void EditorInput::writeInMargin(int sum, After after, bool sameStep)
{
    const int size = sketch().size();
    Sketch next = sketch();
    if (const std::optional<Constraint> old = selectedClue())
        next.remove(*old);
    // Two clues in one place could not be read.
    next.removeIf([&](const Constraint &each) {
        return isInMargin(each) && Lookout::of(each, size).square == lookout().square;
    });
    next.add({m_tool->kind, lookout().cells(size), {sum}});
    change(next, cursor(), after, sameStep);
    reportLookout();
}

void EditorInput::backspace()
{
    if (!takesKeys()) {
        erase();
    } else if (!sums()) {
        const Cell cell = m_after == After::Anything ? std::max(0, cursor() - 1) : cursor();
        write(cell, 0, cell);
    } else if (inMargin()) {
        if (const std::optional<Constraint> clue = selectedClue(); clue && clue->values[0] >= 10)
            writeInMargin(clue->values[0] / 10, After::AFigure, false);
        else
            erase();
    } else {
        const Cell cell = m_after == After::ASum ? m_lastSummed : cursor();
        const int sum = sketch().cageOf(cell) == nullptr ? 0 : sketch().cageOf(cell)->sum;
        if (sum == 0) {
            erase();
            return;
        }
        Sketch shorter = sketch();
        shorter.setSum(cell, sum / 10);
        change(shorter, cell, After::AFigure);
    }
}

} // namespace nonet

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

} // namespace

void EditorInput::attach(EditorDraft &draft)
{
    m_draft = &draft;
    connect(&draft, &EditorDraft::changed, this, &EditorInput::followKind);
    followKind();
}

void EditorInput::followKind()
{
    const bool sameLayers = m_kind == sketch().kind() && (m_layer != Regions || sketch().hasRegions());
    if (sameLayers)
        return;
    m_kind = sketch().kind();
    m_layer = sketch().hasCages() ? Cages : sketch().hasRegions() && !sketch().puzzle() ? Regions : Givens;
    m_joining = false;
    emit changed();
}

void EditorInput::replace(const Sketch &other, Cell cursor)
{
    change(other, cursor, After::PickingAValue);
}

void EditorInput::change(const Sketch &next, Cell cursor, After after, bool sameStep)
{
    m_after = after;
    m_draft->set(next, cursor, sameStep);
    emit changed();
}

int EditorInput::valueAt(Cell cell) const
{
    return m_layer == Regions ? sketch().shape().regions[cell] + 1 : sketch().digit(cell);
}

void EditorInput::setLayer(Layer layer)
{
    if ((layer == Regions && !sketch().hasRegions()) || (layer == Cages && !sketch().hasCages()))
        return;
    m_layer = layer;
    m_joining = false;
    change(sketch(), 0);
}

void EditorInput::select(int cell, bool join)
{
    if (cell < 0 || cell >= sketch().cellCount())
        return;
    if ((join || m_joining) && m_layer != Givens) {
        this->join(cell);
        return;
    }
    change(sketch(), cell, valueAt(cell) != 0 ? After::PickingAValue : After::Anything);
}

void EditorInput::dragOver(int cell)
{
    if (m_layer != Givens && cell != cursor())
        select(cell, true);
}

void EditorInput::join(Cell cell)
{
    Sketch joined = sketch();
    if (m_layer == Regions)
        joined.extendRegion(cursor(), cell);
    else
        joined.extendCage(cursor(), cell);
    const bool stepBegun = m_after == After::AJoin;
    change(joined, cell, stepBegun || joined != sketch() ? After::AJoin : After::Anything, stepBegun);
}

bool EditorInput::moveCursor(int rows, int columns, bool join)
{
    const int size = sketch().size();
    const int row = cursor() / size + rows;
    const int column = cursor() % size + columns;
    const bool inside = std::min(row, column) >= 0 && std::max(row, column) < size;
    if (inside)
        select(row * size + column, join);
    return inside;
}

void EditorInput::write(Cell cell, int value, Cell cursor)
{
    Sketch written = sketch();
    if (m_layer == Regions)
        written.setRegion(cell, value - 1);
    else
        written.setDigit(cell, value);
    change(written, cursor);
    if (m_layer == Givens)
        emit typedGiven(cell);
}

void EditorInput::type(int digit)
{
    m_joining = false;
    if (m_layer == Cages) {
        typeFigure(digit);
    } else if (digit >= 0 && digit <= sketch().size()) {
        const Cell cell = cursor();
        const bool atEnd = cell + 1 == sketch().cellCount();
        write(cell, digit, atEnd ? cell : cell + 1);
        m_after = atEnd ? After::PickingAValue : After::Anything;
    }
}

void EditorInput::typeFigure(int figure)
{
    const bool goesOn = m_after == After::AFigure;
    const int sum = figure + (goesOn ? 10 * sketch().cageOf(cursor())->sum : 0);
    if (figure < 0 || figure > 9 || sum == 0)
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

void EditorInput::backspace()
{
    if (m_layer != Cages) {
        const Cell cell = m_after == After::Anything ? std::max(0, cursor() - 1) : cursor();
        write(cell, 0, cell);
        return;
    }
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

void EditorInput::erase()
{
    if (m_layer != Cages) {
        write(cursor(), 0, cursor());
        return;
    }
    Sketch fewer = sketch();
    fewer.removeCage(cursor());
    change(fewer, cursor());
}

void EditorInput::undo()
{
    m_after = After::Anything;
    m_draft->undo();
}

} // namespace nonet

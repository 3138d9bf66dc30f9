#include "model/tutor/explained_board.h"

#include <nonet/game/tutor.h>

#include <algorithm>

namespace nonet {

ExplainedBoard::ExplainedBoard(QObject *parent)
    : QObject(parent)
{
    connect(&m_explanation, &Explanation::changed, this, &ExplainedBoard::refresh);
    connect(&m_filter, &CandidateFilter::changed, this, &ExplainedBoard::refresh);
}

Position ExplainedBoard::uncluttered(Position position)
{
    const Grid digits = position.digits();
    if (digits.geometry().hasOnlyHouses())
        return position;
    for (const Cell cell : digits.geometry().cells()) {
        if (position.notes[cell] == digits.candidates(cell))
            position.notes[cell] = {};
    }
    return position;
}

Position ExplainedBoard::positionBehind(const Hint &hint, Position position)
{
    const Candidates &board = hint.candidates;
    const bool needsNotes = !hint.step.eliminations.empty() || board != Candidates(board.digits());
    for (const Cell cell : board.geometry().cells() - position.givens.filledCells()) {
        position.entries.set(cell, board.digits()[cell]);
        position.notes[cell] = needsNotes ? board[cell] : DigitSet();
    }
    return position;
}

void ExplainedBoard::show(Position position, Hint hint, Explanation::Stage stage)
{
    m_position = std::move(position);
    m_explanation.show(std::move(hint), stage);
}

CellSet ExplainedBoard::repeatsOf(Candidate tried) const
{
    const Grid digits = m_position.digits();
    CellSet repeats;
    for (const Cell peer : digits.geometry().peerSet(tried.cell)) {
        if (digits[peer] == tried.digit)
            repeats.insert(peer);
    }
    return repeats;
}

QString ExplainedBoard::repeatText(Candidate tried) const
{
    const CellSet repeats = repeatsOf(tried);
    if (repeats.empty())
        return {};
    const Geometry &geometry = m_position.givens.geometry();
    const auto repeatsIn = [&](const House &house) {
        return house.cellSet.contains(tried.cell) && !(repeats & house.cellSet).empty();
    };
    const Cage *cage = geometry.cageOf(tried.cell);
    return (repeatsIn(geometry.rowOf(tried.cell))      ? tr("This row has a %1 already.")
            : repeatsIn(geometry.columnOf(tried.cell)) ? tr("This column has a %1 already.")
            : repeatsIn(geometry.boxOf(tried.cell))    ? tr("This box has a %1 already.")
            : cage != nullptr && cage->cells.intersects(repeats)
                ? tr("This cage has a %1 already.")
                : tr("The rule forbids this cell to repeat the red %1."))
        .arg(tried.digit);
}

void ExplainedBoard::refresh()
{
    std::vector<CellView> cells = CellModel::viewOf(m_position);
    const Cell cursor = drawInput(cells);
    m_explanation.draw(cells);
    drawOver(cells);
    Digit highlighted = cursor < 0 ? 0 : m_position.digits()[cursor];
    if (m_filter.on() && stage() != Explanation::Why) {
        const Candidates board = candidatesOf(m_position);
        std::vector<DigitSet> candidates;
        for (const Cell cell : board.geometry().cells())
            candidates.push_back(board[cell]);
        m_filter.draw(cells, candidates);
        highlighted = m_filter.digit() != 0 ? m_filter.digit() : highlighted;
    }
    m_cells.show(m_position.givens.sharedGeometry(), std::move(cells), cursor, highlighted);
    emit changed();
}

} // namespace nonet

#include "model/tutor/explained_board.h"

namespace nonet {

ExplainedBoard::ExplainedBoard(QObject *parent)
    : QObject(parent)
{
    connect(&m_explanation, &Explanation::changed, this, &ExplainedBoard::refresh);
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

void ExplainedBoard::show(Position position, Hint hint, Explanation::Stage stage)
{
    m_position = std::move(position);
    m_explanation.show(std::move(hint), stage);
}

void ExplainedBoard::refresh()
{
    std::vector<CellView> cells = CellModel::viewOf(m_position);
    const Cell cursor = drawInput(cells);
    m_explanation.draw(cells);
    const Digit highlighted = cursor < 0 ? 0 : m_position.digits()[cursor];
    m_cells.show(m_position.givens.sharedGeometry(), std::move(cells), cursor, highlighted);
    emit changed();
}

} // namespace nonet

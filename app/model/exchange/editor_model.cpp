#include "model/exchange/editor_model.h"

namespace nonet {

EditorModel::EditorModel(QObject *parent)
    : QObject(parent)
{
    connect(&m_verdict, &EditorVerdict::changed, this, &EditorModel::redraw);
}

void EditorModel::setApp(AppModel *app)
{
    m_app = app;
    if (app == nullptr)
        return;
    // The application owns the draft, so that it outlives the page even when it may not be stored.
    m_draft = app->findChild<EditorDraft *>();
    if (m_draft == nullptr)
        m_draft = new EditorDraft(app->folder(), *app->preferences(), app);
    m_draft->load();
    connect(m_draft, &EditorDraft::changed, this, &EditorModel::followDraft);
    followDraft();
}

void EditorModel::followDraft()
{
    m_backspaceStays = false;
    if (m_draft->givens() == m_verdict.givens()) {
        redraw();
        return;
    }
    m_solutionShown = false;
    m_solutionSeen = false;
    m_replacedDraft = false;
    m_verdict.study(m_draft->givens());
}

void EditorModel::redraw()
{
    if (m_draft == nullptr)
        return;
    const Grid &givens = m_draft->givens();
    std::vector<CellView> cells = CellModel::viewOf(Position(givens));
    CellModel::shadeSelection(cells, givens.geometry(), m_draft->cursor(), 0);
    m_verdict.draw(cells, m_solutionShown);
    m_cells.show(givens.sharedGeometry(), std::move(cells), m_draft->cursor());
    emit changed();
}

QString EditorModel::notice() const
{
    if (m_replacedDraft || (canUndo() && givenCount() == 0 && m_draft->problem().isEmpty()))
        return tr("Undo brings back what you had typed.");
    return m_draft != nullptr ? m_draft->problem() : QString();
}

void EditorModel::load(const QString &puzzle)
{
    const std::optional<Grid> givens = Grid::fromLine(puzzle.toStdString());
    if (!givens || *givens == m_draft->givens())
        return;
    const bool hadDraft = givenCount() > 0;
    m_draft->set(*givens, givens->clashes().empty() ? 0 : givens->clashes().first());
    m_replacedDraft = hadDraft;
    m_backspaceStays = true;
    emit changed();
}

void EditorModel::select(int cell)
{
    if (cell < 0 || cell >= m_draft->givens().geometry().cellCount())
        return;
    m_draft->set(m_draft->givens(), cell);
    m_backspaceStays = m_draft->givens()[cell] != 0;
}

bool EditorModel::moveCursor(int rows, int columns)
{
    const Geometry &geometry = m_draft->givens().geometry();
    const int row = geometry.rowOf(m_draft->cursor()).number + rows;
    const int column = geometry.columnOf(m_draft->cursor()).number + columns;
    const bool inside = std::min(row, column) >= 0 && std::max(row, column) < geometry.size();
    if (inside)
        select(geometry.cellAt(row, column));
    return inside;
}

void EditorModel::write(Cell cell, Digit digit, Cell cursor)
{
    Grid givens = m_draft->givens();
    givens.set(cell, digit);
    m_draft->set(givens, cursor);
    if (givens.clashes().contains(cell))
        emit m_cells.shake(cell);
}

void EditorModel::type(int digit)
{
    const Geometry &geometry = m_draft->givens().geometry();
    if (digit < 0 || digit > geometry.size())
        return;
    const Cell cell = m_draft->cursor();
    const bool atEnd = cell + 1 == geometry.cellCount();
    write(cell, digit, atEnd ? cell : cell + 1);
    m_backspaceStays = atEnd;
}

void EditorModel::backspace()
{
    const Cell cell = m_backspaceStays ? m_draft->cursor() : std::max(0, m_draft->cursor() - 1);
    write(cell, 0, cell);
}

void EditorModel::undo()
{
    m_draft->undo();
}

void EditorModel::clear()
{
    m_draft->set(Grid(m_draft->givens().sharedGeometry()), 0);
}

void EditorModel::toggleSolution()
{
    m_solutionShown = !m_solutionShown && m_verdict.playable();
    m_solutionSeen = m_solutionSeen || m_solutionShown;
    redraw();
}

void EditorModel::play()
{
    if (!m_verdict.playable())
        return;
    connect(m_app->library(), &GameLibrary::opened, this, &EditorModel::clear, Qt::SingleShotConnection);
    m_app->openPuzzle(Position(m_draft->givens()), {.sawSolution = m_solutionSeen});
}

} // namespace nonet

#include "model/play/input_model.h"

namespace nonet {

InputModel::InputModel(GameModel &game, const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_game(game)
    , m_preferences(preferences)
{
    connect(&game, &GameModel::aboutToBeReplaced, this, [this] {
        m_mode = Digits;
        m_armedKey = noKey;
        select(0);
    });
    connect(&game, &GameModel::revisited, this, &InputModel::selectChangeOf);
    connect(&preferences, &Preferences::changed, this, [this] {
        if (!m_preferences.digitFirst())
            m_armedKey = noKey;
        if (!m_preferences.solverTools() && m_mode > Notes)
            m_mode = Digits;
        emit changed();
    });
}

void InputModel::setSelection(Cell cursor, const CellSet &cells)
{
    m_cursor = cursor;
    m_selection = cells;
    emit changed();
}

void InputModel::select(int cell)
{
    if (cell >= 0 && cell < m_game.game().geometry().cellCount())
        setSelection(cell, {cell});
}

void InputModel::selectChangeOf(const Move &move)
{
    CellSet changed;
    CellSet rewritten;
    for (const Change &change : move.changes) {
        changed.insert(change.cell);
        if (change.before.digit != change.after.digit)
            rewritten.insert(change.cell);
    }
    // A digit matters more than the notes that it cleared.
    const CellSet &cells = rewritten.empty() ? changed : rewritten;
    if (!cells.empty() && !cells.containsAll(m_selection))
        select(cells.first());
}

void InputModel::pressCell(int cell, bool extend)
{
    if (cell < 0 || cell >= m_game.game().geometry().cellCount())
        return;
    if (extend) {
        const CellSet others = m_selection - CellSet{cell};
        if (m_selection.contains(cell) && !others.empty())
            setSelection(others.first(), others);
        else
            setSelection(cell, others | CellSet{cell});
        return;
    }
    select(cell);
    if (m_armedKey == noKey)
        return;
    const bool takesBack = m_mode == Digits && m_game.game().marks(cell).digit == m_armedKey;
    write(takesBack ? eraseKey : m_armedKey);
}

void InputModel::dragOver(int cell)
{
    if (m_armedKey == noKey && cell >= 0 && cell < m_game.game().geometry().cellCount() && cell != m_cursor)
        setSelection(cell, m_selection | CellSet{cell});
}

void InputModel::moveCursor(int rows, int columns, bool extend)
{
    const Geometry &geometry = m_game.game().geometry();
    const auto wrapped = [size = geometry.size()](int line) { return (line % size + size) % size; };
    const Cell cell = geometry.cellAt(wrapped(geometry.rowOf(m_cursor).number + rows),
                                      wrapped(geometry.columnOf(m_cursor).number + columns));
    setSelection(cell, (extend ? m_selection : CellSet()) | CellSet{cell});
}

void InputModel::pressKey(int key)
{
    if (!m_preferences.digitFirst()) {
        write(key);
        return;
    }
    m_armedKey = key == m_armedKey ? noKey : key;
    emit changed();
}

void InputModel::writeAs(int key, Mode mode)
{
    if (key >= eraseKey && key <= maxSize && apply(key, mode))
        emit wrote();
}

bool InputModel::apply(int key, Mode mode)
{
    if (key != eraseKey && mode == Digits && m_selection.count() == 1)
        return m_game.enter(m_cursor, key);
    return m_game.play([&](Game &game) {
        if (key == eraseKey)
            return game.erase(m_selection);
        if (mode == Colours)
            return game.toggleColour(m_selection, key);
        // One digit in several cells can only be a note.
        return game.toggleNote(m_selection, key,
                               mode == CornerNotes ? NoteKind::Corner : NoteKind::Candidate);
    });
}

} // namespace nonet

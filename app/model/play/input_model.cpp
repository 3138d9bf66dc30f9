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
        m_filter.choose(0);
        select(0);
    });
    connect(&game, &GameModel::revisited, this, &InputModel::selectChangeOf);
    connect(&preferences, &Preferences::changed, this, [this] {
        if (!m_preferences.digitFirst())
            m_armedKey = noKey;
        if (!m_preferences.solverTools() && m_mode > Notes)
            setMode(Digits);
        if (!m_preferences.solverTools() && m_filter.on())
            m_filter.choose(0);
        emit changed();
    });
}

void InputModel::setMode(Mode mode)
{
    if (mode == m_mode)
        return;
    m_interrupted = std::exchange(m_mode, mode);
    if (mode != Filter && mode != Links)
        m_pen.lift();
    emit changed();
}

void InputModel::toggleMode(Mode mode)
{
    setMode(mode != m_mode ? mode : mode == Filter ? m_interrupted : Digits);
}

void InputModel::setSelection(Cell cursor, const CellSet &cells)
{
    m_cursor = cursor;
    m_selection = cells;
    if (!m_pen.refusal().isEmpty())
        m_pen.refuse({});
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
    for (const AnnotationChange &change : move.annotations)
        changed |= change.subject.spot.cells | change.subject.other.cells;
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
    if (m_armedKey == noKey || m_mode == Filter)
        return;
    const bool takesBack = m_mode == Digits && m_game.game().marks(cell).digit == m_armedKey;
    write(takesBack ? eraseKey : m_armedKey);
}

void InputModel::pressNote(int digit)
{
    // A click on an empty place only selects, and with a key armed the press has acted already.
    if (aimsAtNotes() && m_armedKey == noKey && digit >= 1 && digit <= maxSize
        && m_game.game().position().notes[m_cursor].contains(digit))
        write(digit);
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
    if (m_mode == Filter) {
        apply(key, Filter);
        return;
    }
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
    if (mode == Filter && m_mode == Filter)
        toggleMode(Filter);
}

bool InputModel::apply(int key, Mode mode)
{
    if (mode == Filter) {
        if (key >= eraseKey && key <= m_game.game().geometry().size())
            m_filter.choose(key);
        return false;
    }
    if (key == eraseKey)
        return erase(mode);
    if (mode == NoteColours)
        return m_pen.paint(m_selection, key);
    if (mode == Links)
        return m_pen.linkTo(m_selection, key);
    if (mode == Digits && m_selection.count() == 1)
        return m_game.enter(m_cursor, key);
    return m_game.play([&](Game &game) {
        if (mode == Colours)
            return mixColour(game, m_selection, key);
        // One digit in several cells can only be a note.
        return game.toggleNote(m_selection, key,
                               mode == CornerNotes ? NoteKind::Corner : NoteKind::Candidate);
    });
}

/// An analysing tool erases its own marks, which lie under the notes for any other.
bool InputModel::erase(Mode mode)
{
    if (mode == Links)
        m_pen.lift();
    return m_game.play([&](Game &game) {
        if (mode == NoteColours || mode == Links)
            return eraseAnnotations(game, mode == Links ? Subject::Kind::Link : Subject::Kind::NoteColour,
                                    m_selection);
        return (mode == Colours && eraseCellColours(game, m_selection)) || game.erase(m_selection);
    });
}

} // namespace nonet

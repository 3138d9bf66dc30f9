#pragma once

#include "model/play/game_model.h"

namespace nonet {

/// The selection and the mode of entry: it decides which move a tap or a key means. None of it is undoable.
class InputModel : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(InputModel)
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(Mode mode MEMBER m_mode NOTIFY changed)
    Q_PROPERTY(int armedKey READ armedKey NOTIFY changed)

public:
    enum Mode { Digits, Notes, CornerNotes, Colours };
    Q_ENUM(Mode)

    static constexpr int noKey = -1;
    static constexpr int eraseKey = 0;

    InputModel(GameModel &game, const Preferences &preferences, QObject *parent = nullptr);

    Mode mode() const { return m_mode; }
    Cell cursor() const { return m_cursor; }
    const CellSet &selection() const { return m_selection; }
    /// In digit-first entry, the key that a tap on a cell applies.
    int armedKey() const { return m_armedKey; }

    Q_INVOKABLE void select(int cell);
    /// With `extend`, the cell joins or leaves the selection.
    Q_INVOKABLE void pressCell(int cell, bool extend);
    Q_INVOKABLE void dragOver(int cell);
    /// Wraps at the edges.
    Q_INVOKABLE void moveCursor(int rows, int columns, bool extend);

    /// A key of the on-screen keypad: it writes or, in digit-first entry, is armed.
    Q_INVOKABLE void pressKey(int key);
    /// Writes to the selection at once.
    Q_INVOKABLE void write(int key) { writeAs(key, m_mode); }
    Q_INVOKABLE void writeAs(int key, nonet::InputModel::Mode mode);

signals:
    void changed();
    /// The player wrote on the board.
    void wrote();

private:
    void setSelection(Cell cursor, const CellSet &cells);
    void selectChangeOf(const Move &move);
    bool apply(int key, Mode mode);

    GameModel &m_game;
    const Preferences &m_preferences;
    Mode m_mode = Digits;
    Cell m_cursor = 0;
    CellSet m_selection{0};
    int m_armedKey = noKey;
};

} // namespace nonet

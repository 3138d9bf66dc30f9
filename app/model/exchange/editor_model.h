#pragma once

#include "model/app_model.h"
#include "model/exchange/editor_verdict.h"
#include "storage/editor_draft.h"

namespace nonet {

/// Typing a puzzle in, with a cursor that moves on by itself.
class EditorModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::AppModel *app MEMBER m_app WRITE setApp NOTIFY changed REQUIRED)
    Q_PROPERTY(nonet::CellModel *cells READ cells CONSTANT)
    Q_PROPERTY(nonet::EditorVerdict *verdict READ verdict CONSTANT)
    Q_PROPERTY(QString puzzle READ puzzle NOTIFY changed)
    Q_PROPERTY(int givenCount READ givenCount NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool solutionShown READ solutionShown NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)

public:
    explicit EditorModel(QObject *parent = nullptr);

    void setApp(AppModel *app);
    CellModel *cells() { return &m_cells; }
    EditorVerdict *verdict() { return &m_verdict; }
    QString puzzle() const { return QString::fromStdString(m_verdict.givens().toLine()); }
    int givenCount() const { return m_verdict.givens().filledCount(); }
    bool canUndo() const { return m_draft != nullptr && m_draft->canUndo(); }
    bool solutionShown() const { return m_solutionShown; }
    /// Trouble with the stored draft, or the way back to one that was replaced; often empty.
    QString notice() const;

    /// Replaces the draft, as a step that can be undone.
    Q_INVOKABLE void load(const QString &puzzle);
    Q_INVOKABLE void select(int cell);
    /// False at the edge of the board.
    Q_INVOKABLE bool moveCursor(int rows, int columns);
    /// Writes `digit`, or a blank for 0, and moves on.
    Q_INVOKABLE void type(int digit);
    /// Takes back the last cell typed, or erases the digit that the player has just selected.
    Q_INVOKABLE void backspace();
    Q_INVOKABLE void erase() { write(m_draft->cursor(), 0, m_draft->cursor()); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void clear();
    Q_INVOKABLE void toggleSolution();
    /// Starts the game, and leaves the editor clear for the next puzzle.
    Q_INVOKABLE void play();

signals:
    void changed();

private:
    void write(Cell cell, Digit digit, Cell cursor);
    void followDraft();
    void redraw();

    AppModel *m_app = nullptr;
    EditorDraft *m_draft = nullptr;
    CellModel m_cells;
    EditorVerdict m_verdict;
    bool m_solutionShown = false;
    bool m_solutionSeen = false;
    bool m_replacedDraft = false;
    bool m_backspaceStays = false;
};

} // namespace nonet

#pragma once

#include "model/editor/editor_draft.h"
#include "model/editor/editor_tool.h"
#include "model/editor/line_stroke.h"
#include "model/editor/lookout.h"

#include <QQmlEngine>

namespace nonet {

/// What choosing a cell or pressing a key does to the editor's draft, by the tool in hand.
class EditorInput : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(EditorInput)
    QML_UNCREATABLE("Owned by the editor")
    /// The key of an EditorTool.
    Q_PROPERTY(QString tool READ toolKey WRITE setTool NOTIFY changed)
    Q_PROPERTY(bool takesKeys READ takesKeys NOTIFY changed)
    /// Whether the keys write the figures of a sum, and not digits.
    Q_PROPERTY(bool sums READ sums NOTIFY changed)
    Q_PROPERTY(bool inMargin READ inMargin NOTIFY changed)
    Q_PROPERTY(bool canJoin READ canJoin NOTIFY changed)
    /// While it is on, each cell that is chosen joins the one before, as in a drag.
    Q_PROPERTY(bool joining READ joining WRITE setJoining NOTIFY changed)
    Q_PROPERTY(bool canErase READ canErase NOTIFY changed)

public:
    using Form = EditorTool::Form;

    using QObject::QObject;

    void attach(EditorDraft &draft);
    const Sketch &sketch() const { return m_draft->sketch(); }
    Cell cursor() const { return m_draft->cursor(); }

    const EditorTool &tool() const { return *m_tool; }
    QString toolKey() const { return m_tool->key; }
    void setTool(const QString &key);
    Form form() const { return m_tool->form; }
    bool takesKeys() const { return m_tool->takesKeys(); }
    bool sums() const { return form() == Form::Cages || inMargin(); }
    bool inMargin() const { return form() == Form::Margin; }
    bool canJoin() const { return form() >= Form::Regions && form() <= Form::Edge; }
    bool joining() const { return m_joining; }
    void setJoining(bool joining);
    bool canErase() const;
    /// Whether the next figure would lengthen the sum at the cursor.
    bool sumIsOpen() const { return m_after == After::AFigure; }
    /// The cell that a line or a mark goes on from while joining, or -1.
    Cell pen() const { return m_joining && !takesKeys() ? m_pen : -1; }
    /// The place in the margin that the keys write to. It sees the cursor.
    Lookout lookout() const;
    /// The tool's own clue at the cursor; for the eraser, any.
    std::optional<Constraint> selectedClue() const;

    /// One step to undo.
    void replace(const Sketch &other, Cell cursor);
    /// Whether the tool can look that way, and then it does.
    bool look(const Lookout &lookout);
    /// Puts the tool's mark between two cells that share a side, or takes it away.
    void toggleEdge(Cell one, Cell other);
    void removeClue(const Constraint &clue);
    void removeGiven(Cell cell);

    /// Only moves the cursor, unless it is joining a region or a cage.
    Q_INVOKABLE void select(int cell);
    /// Draws from the cursor to `cell`.
    void dragOver(Cell cell);
    /// What OK or a screen reader's press does: it starts, lengthens or ends a line, or sets a mark.
    Q_INVOKABLE void choose(int cell);
    /// False at the edge of the board.
    Q_INVOKABLE bool moveCursor(int rows, int columns, bool drawing = false);
    /// Looks the next way through the cursor.
    Q_INVOKABLE void turn();
    /// Writes `digit`, or a blank for 0, and moves on. A cage's sum moves on once it can take no other
    /// figure.
    Q_INVOKABLE void type(int digit);
    /// Takes back what was typed last, or erases what the player has just selected.
    Q_INVOKABLE void backspace();
    Q_INVOKABLE void erase();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

signals:
    void changed();
    void typedGiven(int cell);
    /// For a screen reader: what came of an action that the cell at the cursor does not tell.
    void reported(const QString &text);

private:
    /// What the last action was, where the next one may carry on from it.
    enum class After { Anything, PickingAValue, AFigure, ASum, AJoin };

    void followDraft();
    void takeFittingTool();
    void endStroke();
    void change(const Sketch &next, Cell cursor, After after = After::Anything, bool sameStep = false);
    /// A change that is one step to undo with the rest of its drag.
    void draw(const Sketch &next, Cell cursor);
    void extendLine(Cell cell);
    void setMark(Cell cell, bool on);
    void write(Cell cell, int value, Cell cursor);
    void typeCageFigure(int figure);
    void typeMarginFigure(int figure);
    void writeInMargin(int sum, After after, bool sameStep);
    void reportLookout();

    EditorDraft *m_draft = nullptr;
    const EditorTool *m_tool = &EditorTool::all().front();
    bool m_hadRegions = false;
    bool m_hadCages = false;
    bool m_joining = false;
    After m_after = After::Anything;
    Cell m_lastSummed = 0;
    Cell m_pen = 0;
    std::optional<LineStroke> m_stroke;
    QPoint m_step{1, 0}; ///< Of the lookout.
};

} // namespace nonet

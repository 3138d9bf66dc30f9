#pragma once

#include "model/editor/editor_draft.h"

#include <QQmlEngine>

namespace nonet {

/// What a tap or a key does to the editor's draft, with a cursor that moves on by itself.
class EditorInput : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(EditorInput)
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(Layer layer READ layer WRITE setLayer NOTIFY changed)
    /// While it is on, each cell that the cursor goes to joins the region or cage that it leaves.
    Q_PROPERTY(bool joining MEMBER m_joining NOTIFY changed)

public:
    /// What the keys write: a given, the number of a cell's region, or a figure of its cage's sum.
    enum Layer { Givens, Regions, Cages };
    Q_ENUM(Layer)

    using QObject::QObject;

    void attach(EditorDraft &draft);
    Layer layer() const { return m_layer; }
    void setLayer(Layer layer);
    /// What the cell shows in the layer of givens or of regions; 0 for nothing.
    int valueAt(Cell cell) const;
    /// Whether the next figure would lengthen the sum at the cursor.
    bool sumIsOpen() const { return m_after == After::AFigure; }

    void replace(const Sketch &other, Cell cursor);
    /// With `join`, the cell becomes part of the region or cage at the cursor.
    Q_INVOKABLE void select(int cell, bool join = false);
    Q_INVOKABLE void dragOver(int cell);
    /// False at the edge of the board.
    Q_INVOKABLE bool moveCursor(int rows, int columns, bool join = false);
    /// Writes `digit`, or a blank for 0, and moves on. A sum moves on once it can take no other figure.
    Q_INVOKABLE void type(int digit);
    /// Takes back what was typed last, or erases what the player has just selected.
    Q_INVOKABLE void backspace();
    Q_INVOKABLE void erase();
    Q_INVOKABLE void undo();

signals:
    void changed();
    void typedGiven(int cell);

private:
    /// What the last action was, where the next one may carry on from it.
    enum class After { Anything, PickingAValue, AFigure, ASum, AJoin };

    const Sketch &sketch() const { return m_draft->sketch(); }
    Cell cursor() const { return m_draft->cursor(); }
    void followKind();
    void change(const Sketch &next, Cell cursor, After after = After::Anything, bool sameStep = false);
    void write(Cell cell, int value, Cell cursor);
    void typeFigure(int figure);
    void join(Cell cell);

    EditorDraft *m_draft = nullptr;
    BoardKind m_kind;
    Layer m_layer = Givens;
    bool m_joining = false;
    After m_after = After::Anything;
    Cell m_lastSummed = 0;
};

} // namespace nonet

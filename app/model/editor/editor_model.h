#pragma once

#include "model/editor/editor_input.h"
#include "model/editor/editor_verdict.h"
#include "model/play/opener.h"

namespace nonet {

/// The puzzle being typed in: how it looks, what is known about it, and starting a game on it.
class EditorModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::EditorDraft *draft MEMBER m_draft NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::GameLibrary *library MEMBER m_library NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Opener *opener MEMBER m_opener NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::CellModel *cells READ cells CONSTANT)
    Q_PROPERTY(nonet::EditorInput *input READ input CONSTANT)
    Q_PROPERTY(nonet::EditorVerdict *verdict READ verdict CONSTANT)
    Q_PROPERTY(QString puzzle READ puzzle NOTIFY changed)
    Q_PROPERTY(QString variant READ variant NOTIFY changed)
    Q_PROPERTY(QString kindName READ kindName NOTIFY changed)
    Q_PROPERTY(bool hasRegions READ hasRegions NOTIFY changed)
    Q_PROPERTY(bool hasCages READ hasCages NOTIFY changed)
    Q_PROPERTY(int givenCount READ givenCount NOTIFY changed)
    Q_PROPERTY(bool blank READ blank NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool solutionShown READ solutionShown NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)

public:
    explicit EditorModel(QObject *parent = nullptr);

    CellModel *cells() { return &m_cells; }
    EditorInput *input() { return &m_input; }
    EditorVerdict *verdict() { return &m_verdict; }
    QString puzzle() const;
    QString variant() const;
    QString kindName() const;
    bool hasRegions() const { return sketch().hasRegions(); }
    bool hasCages() const { return sketch().hasCages(); }
    int givenCount() const { return sketch().givenCount(); }
    bool blank() const { return sketch().isBlank(); }
    bool canUndo() const { return m_draft != nullptr && m_draft->canUndo(); }
    bool solutionShown() const { return m_solutionShown; }
    /// Trouble with the stored draft, or the way back to one that was replaced; often empty.
    QString notice() const;

    /// Replaces the draft, as a step that can be undone.
    Q_INVOKABLE void load(const QString &puzzle);
    Q_INVOKABLE void setKind(const QString &variant, int size);
    Q_INVOKABLE void clear();
    Q_INVOKABLE void toggleSolution();
    /// Starts the game, and leaves the editor clear for the next puzzle.
    Q_INVOKABLE void play();

signals:
    void partGiven();
    void changed();

private:
    void start();
    const Sketch &sketch() const { return m_verdict.sketch(); }
    Cell cursor() const { return m_draft->cursor(); }
    void replace(const Sketch &other, Cell cursor);
    void followDraft();
    void redraw();

    EditorDraft *m_draft = nullptr;
    GameLibrary *m_library = nullptr;
    Opener *m_opener = nullptr;
    CellModel m_cells;
    EditorInput m_input;
    EditorVerdict m_verdict;
    bool m_solutionShown = false;
    bool m_solutionSeen = false;
    bool m_replacedDraft = false;
};

} // namespace nonet

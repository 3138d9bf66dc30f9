#pragma once

#include "model/editor/editor_pointer.h"
#include "model/editor/editor_verdict.h"
#include "model/editor/picture_check.h"
#include "model/play/opener.h"

#include <nonet/format/puzzle_record.h>

namespace nonet {

/// The open draft: how it looks, what is known about it, and starting a game on it.
class EditorModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::EditorDraft *draft MEMBER m_draft NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::GameLibrary *library MEMBER m_library NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Opener *opener MEMBER m_opener NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::CellModel *cells READ cells CONSTANT)
    Q_PROPERTY(nonet::EditorInput *input READ input CONSTANT)
    Q_PROPERTY(nonet::EditorPointer *pointer READ pointer CONSTANT)
    Q_PROPERTY(nonet::EditorVerdict *verdict READ verdict CONSTANT)
    Q_PROPERTY(nonet::PictureCheck *check READ check CONSTANT)
    /// Whether the setter's tools and findings are shown.
    Q_PROPERTY(bool forSetter READ forSetter WRITE setForSetter NOTIFY changed)
    Q_PROPERTY(bool candidatesShown READ candidatesShown WRITE showCandidates NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString author READ author NOTIFY changed)
    Q_PROPERTY(QString prose READ prose NOTIFY changed)
    /// The keys of the tools that the draft calls for.
    Q_PROPERTY(QStringList toolsInUse READ toolsInUse NOTIFY changed)
    /// How to use the tool in hand.
    Q_PROPERTY(QString instruction READ instruction NOTIFY changed)
    Q_PROPERTY(int givenCount READ givenCount NOTIFY changed)
    Q_PROPERTY(bool blank READ blank NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(bool solutionShown READ solutionShown NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)

public:
    explicit EditorModel(QObject *parent = nullptr);

    CellModel *cells() { return &m_cells; }
    EditorInput *input() { return &m_input; }
    EditorPointer *pointer() { return &m_pointer; }
    EditorVerdict *verdict() { return &m_verdict; }
    PictureCheck *check() { return &m_check; }
    const Sketch &sketch() const { return m_sketch; }
    bool forSetter() const { return m_verdict.forSetter(); }
    void setForSetter(bool forSetter) { m_draft->setForSetter(forSetter); }
    bool candidatesShown() const { return m_verdict.candidatesShown(); }
    void showCandidates(bool shown) { m_verdict.showCandidates(shown); }
    QString title() const { return m_sketch.title(); }
    QString author() const { return m_sketch.author(); }
    QString prose() const { return m_sketch.prose(); }
    QStringList toolsInUse() const;
    QString instruction() const;
    int givenCount() const { return m_sketch.givenCount(); }
    bool blank() const { return m_sketch.isBlank(); }
    bool canUndo() const { return m_started && m_draft->at(0).canUndo(); }
    bool canRedo() const { return m_started && m_draft->at(0).canRedo(); }
    bool solutionShown() const { return m_solutionShown; }
    /// Trouble with the stored drafts, or the way back to work that was put away; often empty.
    QString notice() const;

    /// As one word. Empty unless the verdict has a board.
    Q_INVOKABLE QString puzzle() const;
    /// It names the author too, unless puzzle() does.
    Q_INVOKABLE QString puzzleTitle() const;
    /// Opens it as a draft of its own.
    Q_INVOKABLE void load(const QString &puzzle);
    /// Clears away a picture's digits, which are not what someone who comes to type expects to find.
    Q_INVOKABLE void putPictureAway();
    /// Opens an empty draft to copy a puzzle into.
    Q_INVOKABLE void startCopying(int size);
    Q_INVOKABLE void setSize(int size);
    Q_INVOKABLE void setRule(const QString &rule, bool on);
    Q_INVOKABLE void setNames(const QString &title, const QString &author, const QString &prose);
    Q_INVOKABLE void clear();
    Q_INVOKABLE void toggleSolution();
    /// Puts right the slips that the verdict is sure of.
    Q_INVOKABLE void correct();
    /// Switches on the rule that the picture shows, or else the setter's tools to draw it with.
    Q_INVOKABLE void addPicturedRule();
    /// Starts the game. A puzzle that was only copied leaves the editor clear for the next. For one that
    /// seemed half typed, the first call only brings the verdict that was held back.
    Q_INVOKABLE void play();

signals:
    void partGiven();
    void changed();

private:
    enum class PutAway { Nothing, InUndo, PictureInUndo, InDrafts };

    void start();
    Cell cursor() const { return m_draft->cursor(); }
    std::optional<PuzzleRecord> finishedPuzzle() const;
    void replace(const Sketch &other, Cell cursor, bool losesWork = false);
    void followDraft();
    void followTyping(Cell cell);
    void shadeSelection(std::vector<CellView> &cells) const;
    void redraw();

    EditorDraft *m_draft = nullptr;
    GameLibrary *m_library = nullptr;
    Opener *m_opener = nullptr;
    CellModel m_cells;
    EditorInput m_input;
    EditorPointer m_pointer{m_input};
    EditorVerdict m_verdict;
    PictureCheck m_check{m_input};
    Sketch m_sketch;
    Cell m_lastTyped = -1;
    bool m_started = false;
    bool m_solutionShown = false;
    bool m_solutionSeen = false;
    PutAway m_putAway = PutAway::Nothing;
};

} // namespace nonet

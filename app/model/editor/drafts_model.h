#pragma once

#include "model/editor/editor_draft.h"
#include "model/play/game_model.h"

namespace nonet {

/// The list of the editor's drafts, the open one first.
class DraftsModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::EditorDraft *draft MEMBER m_draft NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::GameModel *game MEMBER m_game NOTIFY partGiven REQUIRED)
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// Says which draft restore() brings back; empty if none.
    Q_PROPERTY(QString deletion READ deletion NOTIFY changed)

public:
    explicit DraftsModel(QObject *parent = nullptr);

    int count() const { return m_draft != nullptr ? m_draft->count() : 0; }
    QString deletion() const;
    static QString headingOf(const Sketch &sketch);

    /// Its `picture` as a puzzle line, its `heading` and its `detail`.
    Q_INVOKABLE QVariantMap describe(int index) const;
    Q_INVOKABLE void open(int index) { m_draft->open(index); }
    Q_INVOKABLE void startBlank() { m_draft->start(Sketch()); }
    /// Starts a draft from the givens and the rules of the game on the board.
    Q_INVOKABLE void copyGame();
    Q_INVOKABLE void discard(int index) { m_draft->discard(index); }
    Q_INVOKABLE void restore() { m_draft->restore(); }

signals:
    void partGiven();
    void changed();

private:
    void start();

    EditorDraft *m_draft = nullptr;
    GameModel *m_game = nullptr;
};

} // namespace nonet

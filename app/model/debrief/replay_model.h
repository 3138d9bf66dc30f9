#pragma once

#include "model/debrief/debrief_model.h"
#include "model/tutor/explained_board.h"

namespace nonet {

/// A finished game to step through: its start at index 0, and then the board after each move.
class ReplayModel : public nonet::ExplainedBoard
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::DebriefModel *debrief MEMBER m_debrief NOTIFY partGiven REQUIRED)
    Q_PROPERTY(bool explains READ explains WRITE setExplains NOTIFY moved)
    Q_PROPERTY(int index READ index NOTIFY moved)
    Q_PROPERTY(int lastIndex READ lastIndex NOTIFY moved)
    Q_PROPERTY(bool concludes READ concludes NOTIFY moved)
    Q_PROPERTY(bool hasReason READ hasReason NOTIFY moved)
    Q_PROPERTY(QString title READ title NOTIFY moved)
    Q_PROPERTY(QString text READ text NOTIFY moved)

public:
    explicit ReplayModel(QObject *parent = nullptr);

    Q_INVOKABLE void goTo(int index);

    /// Whether a move that has a reason shows that, in place of the player's own board.
    bool explains() const { return m_explains; }
    void setExplains(bool explains);
    int index() const { return m_game.movesMade(); }
    int lastIndex() const { return m_lastIndex; }
    bool concludes() const { return credited().credit != Credit::None; }
    bool hasReason() const { return credited().reason != nullptr; }
    /// The move's credit.
    QString title() const;
    QString text() const;

signals:
    void partGiven();
    void moved();

protected:
    Cell drawInput(std::vector<CellView> &cells) const override;

private:
    void start();
    void follow();
    CreditedMove credited() const;
    QString deed() const;
    QString verdict() const;
    QString chore() const;

    DebriefModel *m_debrief = nullptr;
    Game m_game;
    int m_lastIndex = 0;
    bool m_explains = false;
};

} // namespace nonet

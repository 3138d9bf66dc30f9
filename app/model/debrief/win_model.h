#pragma once

#include "model/debrief/debrief_model.h"
#include "model/play/deal_model.h"
#include "model/play/game_origin.h"

namespace nonet {

/// What the game on the board has achieved, now that it is won.
class WinModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::GameModel *game MEMBER m_game NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::GameLibrary *library MEMBER m_library NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::DealModel *dealer MEMBER m_dealer NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Platform *platform MEMBER m_platform NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Preferences *preferences MEMBER m_preferences NOTIFY partGiven REQUIRED)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QVariantList figures MEMBER m_figures NOTIFY changed)
    Q_PROPERTY(bool daily READ daily NOTIFY changed)
    Q_PROPERTY(bool lesson READ lesson NOTIFY changed)
    Q_PROPERTY(QString collection READ collection NOTIFY changed)
    Q_PROPERTY(int collectionRow READ collectionRow NOTIFY changed)

public:
    explicit WinModel(QObject *parent = nullptr);

    QString title() const;
    QString text() const;
    bool daily() const { return origin().isDaily(); }
    bool lesson() const { return origin().isLesson(); }
    /// The id of the collection that the puzzle is from, if any.
    QString collection() const { return origin().collection(); }
    int collectionRow() const { return origin().collectionRow(); }

    /// Deals the same board at the same level.
    Q_INVOKABLE void dealAnother();
    /// Hands the result, which names no digit and no technique, to the share sheet. Where there is none, it
    /// copies it and returns true.
    Q_INVOKABLE bool share(nonet::DebriefModel *debrief);

signals:
    void partGiven();
    void changed();

private:
    void start();
    void refresh();
    void addRecord(const QList<GameResult> &results);
    void addFigure(const char *key, const QString &value, const QString &label, bool good = false);
    GameOrigin origin() const { return GameOrigin(m_facts.origin); }

    GameModel *m_game = nullptr;
    GameLibrary *m_library = nullptr;
    DealModel *m_dealer = nullptr;
    Platform *m_platform = nullptr;
    Preferences *m_preferences = nullptr;
    GameFacts m_facts;
    bool m_earned = false; ///< The player filled the board, and not from the solution.
    bool m_timed = false;
    bool m_checked = true;  ///< Otherwise the player marked it as finished.
    QVariantList m_figures; ///< Each is `{key, value, label, good}`.
};

} // namespace nonet

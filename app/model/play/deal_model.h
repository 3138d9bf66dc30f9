#pragma once

#include "model/play/game_library.h"

#include <nonet/generate/generate.h>

namespace nonet {

/// Deals the game that the options ask for, off the UI thread.
class DealModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)
    Q_PROPERTY(int fewestUniqueClues READ fewestUniqueClues CONSTANT)
    Q_PROPERTY(bool classic READ classic NOTIFY choiceChanged)
    Q_PROPERTY(QString kindName READ kindName NOTIFY choiceChanged)
    Q_PROPERTY(QString level READ level WRITE setLevel NOTIFY choiceChanged)
    /// The key that New game last dealt by, or empty. It lasts until Nonet closes.
    Q_PROPERTY(QString technique MEMBER m_technique NOTIFY choiceChanged)
    Q_PROPERTY(QStringList offeredKeys READ offeredKeys NOTIFY choiceChanged)
    Q_PROPERTY(QStringList offeredNames READ offeredNames NOTIFY choiceChanged)
    Q_PROPERTY(QStringList levelKeys READ levelKeys CONSTANT)
    Q_PROPERTY(QStringList levelNames READ levelNames NOTIFY namesChanged)
    Q_PROPERTY(QStringList symmetryKeys READ symmetryKeys CONSTANT)
    Q_PROPERTY(QStringList symmetryNames READ symmetryNames NOTIFY namesChanged)

public:
    DealModel(Platform &platform, GameLibrary &library, Preferences &preferences, QObject *parent = nullptr);

    Q_INVOKABLE void deal();
    /// Deals the chosen board with `technique`, whatever level is chosen.
    Q_INVOKABLE void dealByTechnique();
    /// Chooses the classic board's level and deals it, whatever board is chosen.
    Q_INVOKABLE void dealClassic(const QString &level);
    /// Of the classic board's puzzles at that level, or 0 for any other key.
    Q_INVOKABLE static int typicalMinutes(const QString &level);
    /// Deals that board at about that level, and leaves the options as they are.
    void dealLike(BoardKind board, std::optional<Level> wanted, bool wasDealt);
    /// For an empty board: a request that cannot be met falls back to the default one.
    void dealSomething();
    void cancel();
    /// The player tired of waiting. An empty board gets the default game instead.
    Q_INVOKABLE void giveUp();

    bool busy() const { return m_job.running(); }
    static int fewestUniqueClues() { return nonet::fewestUniqueClues(*Geometry::classic()); }
    /// Whether the classic board is chosen. Only that one is dealt by clues and symmetry too.
    bool classic() const { return kind() == BoardKind(); }
    QString kindName() const;
    /// The nearest to the player's choice that the chosen board reaches, or "any".
    QString level() const;
    void setLevel(const QString &level);
    /// The levels that the chosen board reaches.
    QStringList offeredKeys() const;
    QStringList offeredNames() const;
    static QStringList levelKeys();
    static QStringList levelNames();
    /// The dealer's own choice comes first.
    static QStringList symmetryKeys();
    static QStringList symmetryNames();

signals:
    void busyChanged();
    void namesChanged();
    void choiceChanged();
    void problem(const QString &notice);

private:
    BoardKind kind() const { return m_preferences.kind(); }
    Request request(BoardKind board) const;
    void start(const Request &request, bool mustSucceed);

    Platform &m_platform;
    GameLibrary &m_library;
    Preferences &m_preferences;
    QString m_technique;
    Job m_job;
    QString m_levelIfGivenUp; ///< A level that was pressed but never played does not become the usual one.
    bool m_mustSucceed = false;
};

} // namespace nonet

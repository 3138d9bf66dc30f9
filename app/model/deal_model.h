#pragma once

#include "model/game_library.h"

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
    Q_PROPERTY(QStringList levelKeys READ levelKeys CONSTANT)
    Q_PROPERTY(QStringList levelNames READ levelNames NOTIFY namesChanged)
    Q_PROPERTY(QStringList symmetryKeys READ symmetryKeys CONSTANT)
    Q_PROPERTY(QStringList symmetryNames READ symmetryNames NOTIFY namesChanged)

public:
    DealModel(GameLibrary &library, const Preferences &preferences, QObject *parent = nullptr);

    Q_INVOKABLE void deal();
    /// For an empty board: a request that cannot be met falls back to the default one.
    void dealSomething();
    void cancel();
    /// The player tired of waiting. An empty board gets the default game instead.
    Q_INVOKABLE void giveUp();

    bool busy() const { return m_job.running(); }
    static int fewestUniqueClues() { return nonet::fewestUniqueClues(*Geometry::classic()); }
    static QStringList levelKeys();
    static QStringList levelNames();
    /// The dealer's own choice comes first.
    static QStringList symmetryKeys();
    static QStringList symmetryNames();

signals:
    void busyChanged();
    void namesChanged();
    void problem(const QString &notice);

private:
    Request request() const;
    void start(const Request &request, bool mustSucceed);

    GameLibrary &m_library;
    const Preferences &m_preferences;
    Job m_job;
    bool m_mustSucceed = false;
};

} // namespace nonet

#pragma once

#include <QQmlEngine>
#include <QTimer>

namespace nonet {

/// Triggers once, `interval` ms after restart(): by default, as soon as the current changes have settled.
/// Qt 6.4's own Timer sometimes prints a warning as it stops, and its qmllint rejects Qt.callLater().
class Soon : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int interval MEMBER m_interval NOTIFY intervalChanged)

public:
    explicit Soon(QObject *parent = nullptr)
        : QObject(parent)
    {
        m_timer.setSingleShot(true);
        connect(&m_timer, &QTimer::timeout, this, &Soon::triggered);
    }

    Q_INVOKABLE void restart() { m_timer.start(m_interval); }

signals:
    void intervalChanged();
    void triggered();

private:
    QTimer m_timer;
    int m_interval = 0;
};

} // namespace nonet

#pragma once

#include <QLocalServer>

class QLocalSocket;

namespace nonet {

/// Keeps a desktop to one window for each user and data folder, since two would overwrite each other's saves.
class SingleInstance : public QObject
{
    Q_OBJECT

public:
    /// More than a command line can hold. A longer message is dropped.
    static constexpr qsizetype maxMessageLength = 500'000;

    explicit SingleInstance(const QString &dataFolder);

    /// True if another process runs and was given `message`, which may be empty: this one should then exit.
    /// Otherwise this process is the one from now on, and later launches' messages arrive as received().
    bool handOver(const QString &message);

    /// The socket's path; on Windows, the pipe's name.
    QString address() const { return m_address; }

signals:
    void received(const QString &message);

private:
    bool send(const QString &message) const;
    void read(QLocalSocket &socket);

    QString m_address;
    QString m_lockPath;
    QLocalServer m_server;
};

} // namespace nonet

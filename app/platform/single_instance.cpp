#include "platform/single_instance.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QLocalSocket>
#include <QLockFile>

#ifdef Q_OS_UNIX
#include <unistd.h>
#else
#include <qt_windows.h>
#endif

namespace nonet {

using namespace Qt::StringLiterals;

namespace {

constexpr int handOverTimeoutMs = 3000;

QString instanceName(const QString &dataFolder)
{
    QString identity = QDir::homePath() + u'\n' + QDir(dataFolder).absolutePath();
#ifdef Q_OS_UNIX
    identity += u'\n' + QString::number(geteuid());
#endif
    const QByteArray hash = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256);
    return "nonet-"_L1 + QString::fromLatin1(hash.first(8).toHex());
}

/// QStandardPaths would warn, and make a folder, where a session has no runtime folder.
QDir socketFolder()
{
    QString folder = qEnvironmentVariable("XDG_RUNTIME_DIR");
    // Only this part of it is shared between two launches of a Flatpak.
    if (qEnvironmentVariableIsSet("FLATPAK_ID"))
        folder += "/app/"_L1 + qEnvironmentVariable("FLATPAK_ID");
    return QFileInfo(folder).isWritable() ? QDir(folder) : QDir::temp();
}

} // namespace

SingleInstance::SingleInstance(const QString &dataFolder)
    : m_address(instanceName(dataFolder))
    , m_lockPath(socketFolder().filePath(m_address + ".lock"_L1))
{
#ifdef Q_OS_UNIX
    m_address = socketFolder().filePath(m_address);
#endif
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *socket = m_server.nextPendingConnection()) {
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { read(*socket); });
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        }
    });
}

bool SingleInstance::handOver(const QString &message)
{
    // Two launches at once take turns. If there is no lock to be had, Nonet must still open.
    QLockFile turn(m_lockPath);
    turn.tryLock(handOverTimeoutMs);
    if (send(message))
        return true;

    // Whatever is there was left by a process that was killed.
    QLocalServer::removeServer(m_address);
    m_server.listen(m_address);
    return false;
}

bool SingleInstance::send(const QString &message) const
{
#ifdef Q_OS_UNIX
    // The temporary folder is open to all, and links are not for other users' eyes.
    if (QFileInfo(m_address).ownerId() != geteuid())
        return false;
#else
    // Windows lets a window come to the front only by leave of the process that the user has just started.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    QLocalSocket socket;
    socket.connectToServer(m_address);
    if (!socket.waitForConnected(handOverTimeoutMs))
        return false;
    QDataStream stream(&socket);
    stream << message;
    while (socket.bytesToWrite() > 0 && socket.waitForBytesWritten(handOverTimeoutMs)) {
    }
    return true;
}

void SingleInstance::read(QLocalSocket &socket)
{
    constexpr qint64 maxBytes = sizeof(quint32) + maxMessageLength * sizeof(QChar);
    if (socket.bytesAvailable() > maxBytes) {
        socket.abort();
        return;
    }
    QDataStream stream(&socket);
    stream.startTransaction();
    QString message;
    stream >> message;
    if (stream.commitTransaction()) {
        socket.disconnectFromServer();
        emit received(message);
    }
}

} // namespace nonet

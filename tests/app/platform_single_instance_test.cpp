#ifdef NONET_COMMAND_LINE

#include "app/waiting.h"
#include "platform/single_instance.h"

#include <QDataStream>
#include <QFile>
#include <QLocalSocket>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {

using namespace Qt::StringLiterals;

class SingleInstanceTest : public testing::Test
{
protected:
    QTemporaryDir folder;
    SingleInstance first{folder.path()};
    QSignalSpy messages{&first, &SingleInstance::received};

    void expectHandOver(const QString &message)
    {
        ASSERT_TRUE(SingleInstance(folder.path()).handOver(message));
        ASSERT_TRUE(messages.wait(test::patienceMs));
        ASSERT_EQ(messages.size(), 1);
        EXPECT_EQ(messages.takeFirst().at(0).toString(), message);
    }
};

TEST_F(SingleInstanceTest, LaterLaunchesHandOverTheirMessages)
{
    ASSERT_FALSE(first.handOver(u"not sent"_s));
    expectHandOver(u"nonet://play?n=1\n数独"_s);
    expectHandOver({});
}

TEST_F(SingleInstanceTest, AnotherDataFolderHasItsOwnWindow)
{
    ASSERT_FALSE(first.handOver({}));
    EXPECT_FALSE(SingleInstance(folder.filePath(u"other"_s)).handOver({}));
}

TEST_F(SingleInstanceTest, DropsAnOverlongMessageAndGoesOn)
{
    ASSERT_FALSE(first.handOver({}));
    QLocalSocket socket;
    socket.connectToServer(first.address());
    ASSERT_TRUE(socket.waitForConnected());
    QDataStream stream(&socket);
    stream << QString(SingleInstance::maxMessageLength + 1, u'1');
    ASSERT_TRUE(test::eventually([&] { return socket.state() == QLocalSocket::UnconnectedState; }));
    expectHandOver(u"next"_s);
}

#ifdef Q_OS_UNIX
TEST_F(SingleInstanceTest, ReplacesWhatAKilledProcessLeftWithAPrivateSocket)
{
    ASSERT_TRUE(QFile(first.address()).open(QIODevice::WriteOnly));
    ASSERT_FALSE(first.handOver({}));
    expectHandOver(u"link"_s);
    EXPECT_FALSE(QFile::permissions(first.address()).testAnyFlags(QFile::WriteGroup | QFile::WriteOther));
}
#endif

} // namespace nonet

#endif

#include "app/test_platform.h"
#include "app/waiting.h"

#include <QDesktopServices>
#include <QFileOpenEvent>
#include <QFont>
#include <QPalette>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {

using namespace Qt::StringLiterals;

TEST(Platform, IsActiveOnlyInTheForeground)
{
    Platform platform;
    const QSignalSpy changes(&platform, &Platform::activeChanged);
    EXPECT_TRUE(platform.active());
    for (const auto state : {Qt::ApplicationInactive, Qt::ApplicationHidden, Qt::ApplicationSuspended}) {
        emit qGuiApp->applicationStateChanged(state);
        EXPECT_FALSE(platform.active());
    }
    emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
    EXPECT_TRUE(platform.active());
    EXPECT_EQ(changes.size(), 2);
}

TEST(Platform, IsInactiveWhileItsWindowIsMinimised)
{
    Platform platform;
    QWindow window;
    platform.attach(&window);
    window.showMinimized();
    EXPECT_FALSE(platform.active());
    window.showNormal();
    EXPECT_TRUE(platform.active());
}

TEST(Platform, KeepsALaunchLinkUntilItIsTakenOnce)
{
    Platform platform;
    const QString link = u"nonet://play?c=4SR*P_%21&l=zh"_s;
    platform.receive(link);
    platform.receive({});
    QDesktopServices::openUrl(QUrl(link));
    const QList<Incoming> items = platform.takeIncoming();
    ASSERT_EQ(items.size(), 1);
    EXPECT_EQ(*items[0].read(100, {}), link);
    EXPECT_TRUE(platform.takeIncoming().isEmpty());
}

TEST(Platform, SignalsLinksAndFilesThatArriveLater)
{
    Platform platform;
    QList<Incoming> opened;
    QObject::connect(&platform, &Platform::incoming, [&] { opened += platform.takeIncoming(); });

    const QString link = u"nonet://play?n=123"_s;
    QDesktopServices::openUrl(QUrl(link));
    QFileOpenEvent openFile(u"/puzzles/50% #1.sdk"_s);
    QCoreApplication::sendEvent(qGuiApp, &openFile);
    QFileOpenEvent openLink{QUrl(link)};
    QCoreApplication::sendEvent(qGuiApp, &openLink);

    ASSERT_EQ(opened.size(), 3);
    EXPECT_EQ(*opened[0].read(100, {}), link);
    EXPECT_EQ(opened[1].name, u"50% #1.sdk"_s);
    EXPECT_EQ(*opened[2].read(100, {}), link);
}

TEST(Platform, SeveralFilesAtOnceAreRefusedTogether)
{
    Platform platform;
    platform.receive("file:///a.sdk");
    platform.receive("file:///b.sdk");
    const QList<Incoming> items = platform.takeIncoming();
    ASSERT_EQ(items.size(), 1);
    EXPECT_EQ(items[0].read(100, {}).error(), "Open one file at a time.");
}

TEST(Platform, SignalsOnlyRealChanges)
{
    test::TestPlatform platform;
    const QSignalSpy insets(&platform, &Platform::insetsChanged);
    const QSignalSpy scales(&platform, &Platform::fontScaleChanged);
    platform.setInsets({1, 2, 3, 4});
    platform.setInsets({1, 47, 3, 4});
    platform.setInsets({1, 47, 3, 4});
    EXPECT_EQ(insets.size(), 2);

    for (const qreal scale : {2.0, 2.0, 0.0})
        platform.setFontScale(scale);
    EXPECT_EQ(scales.size(), 1);
    EXPECT_EQ(platform.fontScale(), 2);
}

#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
TEST(Platform, OnlyAPhonesWindowLiesUnderTheBars)
{
    EXPECT_TRUE(test::TestPlatform(true).windowFlags().testFlag(Qt::ExpandedClientAreaHint));
    EXPECT_EQ(test::TestPlatform(false).windowFlags(), Qt::Window);
}
#endif

#ifndef NONET_WIDGETS

TEST(Platform, APhoneDoesNotPrint)
{
    const auto platform = createPlatform();
    EXPECT_TRUE(platform->canLeave());
    EXPECT_FALSE(platform->canPrint());
}

TEST(Platform, APhoneSavesAndOpensThroughQtQuicksDialog)
{
    QQmlEngine engine;
    QQmlComponent component(&engine);
    component.setData("import QtQuick\nWindow { width: 400; height: 800; visible: true }", {});
    const std::unique_ptr<QWindow> window(qobject_cast<QWindow *>(component.create()));
    const auto platform = createPlatform();
    platform->attach(window.get());
    const QTemporaryDir folder;
    const auto choose = [&] {
        auto *dialog = window->findChild<QObject *>("fileDialog");
        ASSERT_TRUE(dialog != nullptr && dialog->property("visible").toBool());
        // FileDialog takes its answer from the picker, which on a desktop is one of Qt Quick's own.
        const QList<QObject *> parts = window->findChildren<QObject *>();
        const auto picker = std::ranges::find_if(parts, [](QObject *part) {
            return part->inherits("QQuickFileDialogImpl") && part->property("visible").toBool();
        });
        ASSERT_TRUE(picker != parts.end());
        (*picker)->setProperty("selectedFile", QUrl::fromLocalFile(folder.filePath("a.txt")));
        QMetaObject::invokeMethod(dialog, "accept");
    };

    std::optional<SaveOutcome> saved;
    platform->saveFile("Save", {"a.txt", "Text", "text/plain", "bytes"}, engine,
                       [&](const SaveOutcome &outcome) { saved = outcome; });
    EXPECT_EQ(window->findChild<QObject *>("fileDialog")->property("selectedFile").toUrl().fileName(),
              "a.txt");
    ASSERT_NO_FATAL_FAILURE(choose());
    ASSERT_TRUE(test::eventually([&] { return saved.has_value(); }));
    EXPECT_TRUE(saved->message.endsWith(folder.filePath("a.txt"))) << saved->message.toStdString();

    std::optional<Incoming> opened;
    platform->openFile("Open", {}, engine, [&](const Incoming &file) { opened = file; });
    ASSERT_NO_FATAL_FAILURE(choose());
    EXPECT_EQ(*opened.value().read(100, {}), "bytes");
}

#else

TEST(Platform, ADesktopFollowsTheSystemFont)
{
    const auto restore = qScopeGuard([font = QGuiApplication::font()] { QGuiApplication::setFont(font); });
    const auto platform = createPlatform();
    QGuiApplication::setFont(QFont(u"Inter"_s, 9));
    EXPECT_EQ(platform->fontScale(), 1);
    QGuiApplication::setFont(QFont(u"Inter"_s, 26));
    EXPECT_GE(platform->fontScale(), 2);
}

#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
TEST(Platform, ADesktopFollowsThePalette)
{
    const auto restore = qScopeGuard([] { QGuiApplication::setPalette(QPalette()); });
    const auto platform = createPlatform();
    QGuiApplication::setPalette(QPalette(Qt::black));
    EXPECT_TRUE(platform->darkMode());
    QGuiApplication::setPalette(QPalette(Qt::white));
    EXPECT_FALSE(platform->darkMode());
}
#endif

#endif

} // namespace nonet

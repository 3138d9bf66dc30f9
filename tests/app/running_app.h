#pragma once

#include "app/give_parts.h"
#include "app/test_platform.h"
#include "app/waiting.h"
#include "support/test_data.h"

#include <QDateTime>
#include <QDirIterator>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {

/// The application without its window, on a scratch data folder.
class RunningApp : public testing::Test
{
protected:
    void TearDown() override
    {
        app.reset();
        Translator().use("en");
    }

    static void waitUntil(const std::function<bool()> &condition)
    {
        ASSERT_TRUE(test::eventually(condition));
    }

    void launch(const QString &link = {})
    {
        app.reset();
        platform.receive("l=en&" + link);
        app.emplace(folder(), platform);
        app->start();
        waitUntil([this] { return app->game()->verdict().has_value(); });
    }

    void dealAnother()
    {
        app->dealer()->deal();
        waitUntil([this] { return !app->dealer()->busy(); });
    }

    void win()
    {
        const Grid solution = solve(game().givens()).solution;
        for (const Cell cell : solution.geometry().cells())
            app->game()->enter(cell, solution[cell]);
    }

    QString folder() const { return scratch.filePath("data"); }
    QString savePath() { return folder() + "/games/" + app->library()->currentId() + ".ini"; }
    const Game &game() { return app->game()->game(); }
    QString notice() { return app->notices()->text(); }

    QMap<QString, QByteArray> files() const
    {
        QMap<QString, QByteArray> contents;
        for (QDirIterator entry(scratch.path(), QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext();) {
            QFile file(entry.next());
            contents[file.fileName()] = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        }
        return contents;
    }

    static void overwrite(const QString &path, const QByteArray &content)
    {
        const QDateTime before = QFileInfo(path).lastModified();
        QFile file(path);
        ASSERT_TRUE(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(content);
        // Within one process QSettings keeps what it has read, unless the file's size or time has changed.
        if (before.isValid() && QFileInfo(path).lastModified() <= before)
            file.setFileTime(before.addMSecs(1), QFileDevice::FileModificationTime);
    }

    const QString puzzle = "n=" + QString::fromStdString(test::easyPuzzle().toLine('0'));
    QTemporaryDir scratch;
    test::TestPlatform platform;
    std::optional<AppModel> app;
};

} // namespace nonet

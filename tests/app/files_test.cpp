#include "app/test_platform.h"
#include "app/waiting.h"
#include "exchange/files.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {

TEST(Files, WritesAndReadsByUrlAndNamesEachFailure)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("数 #1%20");
    EXPECT_FALSE(writeFile(locationOf(QUrl::fromLocalFile(path)), "four"));
    EXPECT_EQ(*readFile(path, 4), "four");

    EXPECT_EQ(readFile(path, 3).error().problem, FileProblem::TooLarge);
    EXPECT_EQ(readFile(folder.filePath("missing"), 4).error().problem, FileProblem::NotFound);
    EXPECT_EQ(readFile(folder.path(), 4).error().problem, FileProblem::IsFolder);
    EXPECT_EQ(readFile("https://example.invalid/a", 4).error().problem, FileProblem::NotLocal);
    EXPECT_EQ(writeFile(folder.filePath("missing/a"), "x").value().problem, FileProblem::CannotWrite);

    const QString document = "content://documents/document/primary%3ADownload%2Fa%20b";
    EXPECT_EQ(locationOf(QUrl(document)), document);
}

TEST(Files, AFailedSaveIsToldEvenIfItsPageHasClosed)
{
    const QTemporaryDir folder;
    test::TestPlatform platform;
    platform.chooseFile = [&](const QString &name) {
        return QUrl::fromLocalFile(folder.filePath("missing/" + name));
    };
    QString notice;
    QObject::connect(&platform, &Platform::problem, [&](const QString &text) { notice = text; });
    {
        QObject page;
        platform.saveFile("Save", {"a.txt", "Text", "text/plain", "x"}, page,
                          [](const SaveOutcome &) { FAIL(); });
    }
    EXPECT_TRUE(test::eventually([&] { return notice.contains("a.txt"); }));
}

} // namespace nonet

#include "app/test_platform.h"
#include "app/waiting.h"
#include "exchange/files.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {
namespace {

/// As iOS, with a picker that the test answers.
class ExportingPlatform : public Platform
{
public:
    ExportingPlatform()
        : Platform({.savesByExport = true})
    {}

    QString offered;
    Callback<QString> answer;

private:
    void exportLocalFile(const QString &path, const Callback<QString> &exported) override
    {
        offered = path;
        answer = exported;
    }
};

} // namespace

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

TEST(Files, AnExportIsWholeBeforeThePickerOpensAndSavedOnlyOnceItIsAnswered)
{
    const QTemporaryDir temporary;
    const auto restore = qScopeGuard([before = QDir::tempPath()] { qputenv("TMPDIR", before.toUtf8()); });
    qputenv("TMPDIR", temporary.path().toUtf8());
    ExportingPlatform platform;
    std::optional<SaveOutcome> outcome;
    const auto save = [&](const QString &name) {
        platform.saveFile("Save", {name, "Text", "text/plain", "bytes"}, platform,
                          [&](const SaveOutcome &done) { outcome = done; });
    };

    save("a.txt");
    ASSERT_EQ(platform.offered, temporary.filePath("a.txt"));
    EXPECT_EQ(*readFile(platform.offered, 100), "bytes");
    EXPECT_FALSE(outcome);
    platform.answer("a 2.txt");
    EXPECT_EQ(outcome.value().message, "Saved as a 2.txt");
    EXPECT_FALSE(QFile::exists(platform.offered));

    platform.offered.clear();
    save("missing/a.txt");
    EXPECT_TRUE(outcome.value().failed);
    EXPECT_TRUE(platform.offered.isEmpty());
}

} // namespace nonet

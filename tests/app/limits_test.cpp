#include "exchange/document_reader.h"
#include "exchange/files.h"
#include "exchange/import.h"
#include "model/editor/draft.h"
#include "picture/decode_picture.h"
#include "platform/documents.h"
#include "storage/backup.h"
#include "storage/course_store.h"
#include "storage/game_store.h"
#include "support/test_data.h"

#include <nonet/board/setting.h>

#include <QDir>
#include <QTemporaryDir>
#include <QUrl>

#include <gtest/gtest.h>

// The address sanitizer reserves terabytes, and cannot run under a cap.
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)

#include <sys/mman.h>
#include <sys/resource.h>

namespace nonet {
namespace {

/// Ends the process, with 0 if `check` holds within 512 MB and a few seconds of CPU.
void exitUnderCap(const std::function<bool(const QString &folder)> &check)
{
    constexpr rlim_t cap = 512'000'000;
    const rlimit memory{cap, cap};
    const rlimit seconds{10, 10};
    bool held = setrlimit(RLIMIT_AS, &memory) == 0 && setrlimit(RLIMIT_CPU, &seconds) == 0
                && mmap(nullptr, cap, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED;
    held = held && check(QTemporaryDir().path());
    _exit(held ? 0 : 1);
}

QString gigabyteFile(const QString &path, const QByteArray &start)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(start) >= 0 && file.resize(1 << 30) ? path
                                                                                             : QString();
}

QString refusalOf(const QString &path, qint64 mostBytes)
{
    return Incoming::ofTextOrUrl(QUrl::fromLocalFile(path).toString()).read(mostBytes, {}).error();
}

bool refusesLinks(const QString & /*folder*/)
{
    const DecodedLink link = decodeLink(std::string("n=").append(50'000'000, '1'));
    const Import setters = importBytes("https://sudokupad.app/fpuzzles" + QByteArray(50'000'000, 'N'));
    return link.warnings.at(0).problem == LinkProblem::TooLong && setters.refusalCount == 1;
}

bool refusesPuzzleFiles(const QString &folder)
{
    const auto is = [](ReadProblem problem, const Import &import) {
        return import.refusals.at(0).problem == problem;
    };
    const auto startingWith = [](const QByteArray &start, const QByteArray &piece) {
        return importBytes(piece.repeated(60'000'000 / piece.size()).replace(0, start.size(), start));
    };
    return refusalOf(gigabyteFile(folder + "/a.xml", "<opensudoku>"), maxDocumentBytes).contains("64 MiB")
           && refusalOf("/dev/zero", maxDocumentBytes).contains("64 MiB")
           && is(ReadProblem::LineTooLong, startingWith("", "1111"))
           && is(ReadProblem::TooManyBoards, startingWith("", "classic:1.....2..3.....4\n"))
           && is(ReadProblem::TooDeep, startingWith("<opensudoku>", "<a>"))
           && is(ReadProblem::TooManyValues, startingWith("{\"cells\":  [", "[0],"));
}

bool refusesBackups(const QString &folder)
{
    return refusalOf(gigabyteFile(folder + "/a.json", "{"), Backup::mostBytes).contains("128 MiB")
           && refusalOf("/dev/zero", Backup::mostBytes).contains("128 MiB")
           && !Backup::fromJson(QByteArray("[0],").repeated(20'000'000).replace(0, 12, "{\"games\":  ["));
}

bool refusesSaves(const QString &folder)
{
    GameStore store(folder);
    QString notice;
    QObject::connect(&store, &GameStore::problem, [&notice](const QString &text) { notice = text; });
    gigabyteFile(folder + "/games/0a.ini", "[game]\nsave=@ByteArray(nonet-save 1");
    if (store.load("0a") || !notice.contains("damaged"))
        return false;

    // What could not be read is never written.
    store.setWritable(true);
    const Game game{Position(test::easyPuzzle())};
    GameFacts facts{
        .hints = std::vector<std::string>(GameStore::mostSaveBytes / 1024 - 1, std::string(1018, 'x'))};
    if (!store.save("0b", game, facts) || !GameStore(folder).load("0b"))
        return false;
    facts.hints.push_back(facts.hints.back());
    return !store.save("0b", game, facts) && notice.contains("too many moves")
           && GameStore(folder).load("0b");
}

bool refusesOtherStores(const QString &folder)
{
    const Preferences preferences(folder);
    CourseStore course(folder, preferences);
    gigabyteFile(folder + "/course.json", "{");
    const QByteArray nested =
        "[draft]\nsteps=@Variant(" + QByteArray(R"(\0\0\0\t\0\0\0\x1)").repeated(200'000) + ')';
    return course.progress().lessons.isEmpty() && QFile::exists(folder + "/course.json.unreadable")
           && !Draft::read(gigabyteFile(folder + "/draft.ini", "[draft]\nsteps="))
           && !writeFile(folder + "/draft-0a.ini", nested) && !Draft::read(folder + "/draft-0a.ini");
}

bool refusesPictures(const QString & /*folder*/)
{
    // Progressive, grey and 10000 by 6500. Each scan after the first says in 136 bytes that nothing changes.
    const auto jpegWith = [](int scans) {
        const QByteArray oneCode = QByteArray::fromHex("01").leftJustified(16, '\0');
        return QByteArray::fromHex("ffd8 ffdb004300") + QByteArray(64, 1)
               + QByteArray::fromHex("ffc2000b08 1964 2710 01011100 ffc4001400") + oneCode
               + QByteArray::fromHex("00 ffc4001410") + oneCode
               + QByteArray::fromHex("e0 ffda0008010100000000") + QByteArray(127'032, '\0')
               + (QByteArray::fromHex("ffda0008010100013f00") + QByteArray(126, '\0')).repeated(scans - 1)
               + QByteArray::fromHex("ffd9");
    };
    return checkPicture(jpegWith(200)) && !checkPicture(jpegWith(201)) && !decodePicture(jpegWith(50'000))
           && !sizeFault({10'000, 6'500}) && sizeFault({10'000, 6'501});
}

} // namespace

TEST(Limits, HoldToTheByte)
{
    const QByteArray cells = QByteArray::fromStdString(test::easyPuzzle().toLine('0'));
    for (const int past : {0, 1}) {
        const QByteArrayList inputs{
            (cells + ' ').leftJustified(qsizetype{TextReader::maxLineBytes} + past, 'x'),
            ("nonet://play?n=" + cells + "&x=").leftJustified(qsizetype{maxLinkBytes} + past, 'x'),
            "<opensudoku><game data='" + cells + "'/>" + QByteArray("<a>").repeated(63 + past)
                + QByteArray("</a>").repeated(63 + past) + "</opensudoku>",
            R"({"puzzle":")" + cells + R"(","x":)" + QByteArray(63 + past, '[') + QByteArray(63 + past, ']')
                + '}'};
        for (const QByteArray &input : inputs)
            EXPECT_EQ(importBytes(input).refusalCount, past) << input.left(20).toStdString();

        const QByteArray drawing = R"({"cells":["R1C1"],"value":"a","fontC":"#000000"},)";
        const QByteArray json =
            R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"title":")"
            + QByteArray(400 + past, 't') + R"(","ruleset":")" + QByteArray(8000 + past, 'r')
            + R"(","text":[)" + drawing.repeated(2000 + past).chopped(1) + "]}";
        const PuzzleRecord puzzle = importBytes(json).puzzles.at(0);
        const Setting setting = settingOf(puzzle.givens().geometry().constraints());
        EXPECT_EQ(puzzle.title().size(), 400U);
        EXPECT_EQ(setting.prose.size(), 8000U);
        EXPECT_EQ(setting.decorations.size(), 2000U);
    }
}

TEST(Limits, InputPastThemIsRefusedInLittleMemory)
{
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(exitUnderCap(refusesLinks), testing::ExitedWithCode(0), "");
    EXPECT_EXIT(exitUnderCap(refusesPuzzleFiles), testing::ExitedWithCode(0), "");
    EXPECT_EXIT(exitUnderCap(refusesBackups), testing::ExitedWithCode(0), "");
    EXPECT_EXIT(exitUnderCap(refusesSaves), testing::ExitedWithCode(0), "");
    EXPECT_EXIT(exitUnderCap(refusesOtherStores), testing::ExitedWithCode(0), "");
    EXPECT_EXIT(exitUnderCap(refusesPictures), testing::ExitedWithCode(0), "");
}

} // namespace nonet

#endif

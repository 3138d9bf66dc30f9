#include "exchange/document_reader.h"
#include "export_support.h"
#include "support/test_data.h"
#include "text/import_text.h"

#include <nonet/support/random.h>

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {
namespace {

QByteArray bytesOfFile(const QString &path)
{
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    return file.readAll();
}

QString formatsFolder()
{
    return QString::fromStdString(test::dataPath("formats").string());
}

QByteArray formatSample(const char *name)
{
    return bytesOfFile(formatsFolder() + '/' + name);
}

QStringList formatCasesIn(const QString &folder)
{
    QStringList paths;
    for (const QString &name : QDir(folder).entryList({"*.expected"}))
        paths.append(folder + '/' + name.chopped(9));
    EXPECT_FALSE(paths.isEmpty());
    return paths;
}

std::string givensOf(const Import &import)
{
    std::string lines;
    for (const PuzzleRecord &puzzle : import.puzzles)
        lines += puzzle.puzzleLine() + '\n';
    return lines;
}

void expectFormatCases(const QString &folder)
{
    for (const QString &path : formatCasesIn(folder)) {
        SCOPED_TRACE(path.toStdString());
        QByteArray expected = bytesOfFile(path + ".expected");
        const Import import = importBytes(bytesOfFile(path));
        const QString problems =
            import.refusalCount == 0 ? "" : ImportText::problems(import).join(' ').toLower();
        if (expected.startsWith("ERROR: unsupported") && !import.puzzles.empty()) {
            // The public cases say what a reader of classic puzzles alone must do.
            EXPECT_TRUE(std::ranges::none_of(import.puzzles, &PuzzleRecord::isClassic));
            EXPECT_EQ(problems.toStdString(), "");
        } else if (const qsizetype error = expected.indexOf("ERROR: "); error >= 0) {
            const QString cause =
                QString::fromUtf8(expected.mid(error + 7).trimmed()).replace(" (", ": ").remove(')');
            EXPECT_TRUE(problems.contains(cause)) << problems.toStdString();
            EXPECT_EQ(import.refusalCount, 1);
            EXPECT_EQ(givensOf(import), expected.left(error).toStdString());
        } else {
            const bool named = expected.contains(':');
            EXPECT_EQ(givensOf(import), (named ? expected : expected.replace('0', '.')).toStdString());
            EXPECT_EQ(problems.toStdString(), "");
        }
    }
}

TEST(Import, EveryWrittenCase)
{
    expectFormatCases(formatsFolder());
}

TEST(Import, EveryPublicCase)
{
    const std::filesystem::path folder = test::sharedPath("formats/public");
    if (!std::filesystem::exists(folder))
        GTEST_SKIP();
    expectFormatCases(QString::fromStdString(folder.string()));
}

TEST(Import, EncodingsAndLineEndingsChangeNothing)
{
    for (const char *name :
         {"opensudoku_v1.opensudoku", "gnome.save", "paste_box_drawing.txt", "markdown_table.md"}) {
        const QString text = QString::fromUtf8(formatSample(name));
        const std::string expected = givensOf(importText(text));
        ASSERT_NE(expected, "");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                    QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
            for (const char *ending : {"\n", "\r\n", "\r"}) {
                const QString saved = QString(text).replace('\n', ending);
                const QByteArray bytes =
                    QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(saved);
                EXPECT_EQ(givensOf(importBytes(bytes)), expected) << name;
            }
        }
        EXPECT_EQ(givensOf(importText("```text\n" + text + "\n```\n")), expected) << name;
    }
}

TEST(Import, PiecesOfAnySizeGiveTheSameResult)
{
    struct Lines : PuzzleSink {
        void addPuzzle(PuzzleRecord puzzle) override
        {
            text += puzzle.givens().toLine() + std::to_string(puzzle.line());
        }
        void addRefusal(Refusal refusal) override { text += "refused " + std::to_string(refusal.line); }
        void addLink(const DecodedLink & /*link*/, std::int64_t /*line*/) override { text += "link"; }
        bool takesAnyBoard() const override { return true; }
        std::string text;
    };
    const auto inPieces = [](std::string_view bytes, std::size_t size) {
        Lines lines;
        DocumentReader reader(lines);
        for (std::size_t start = 0; start < bytes.size(); start += size)
            reader.add(bytes.substr(start, size));
        reader.finish();
        return lines.text;
    };
    for (const QString &path : formatCasesIn(formatsFolder())) {
        const std::string bytes = bytesOfFile(path).toStdString();
        for (const std::size_t size : {1, 7})
            EXPECT_EQ(inPieces(bytes, size), inPieces(bytes, bytes.size())) << path.toStdString();
    }
}

TEST(Import, AnOldCodePageCostsNoLineEndingWhereverAPieceEnds)
{
    for (int length = 4090; length < 4100; ++length)
        EXPECT_EQ(
            importBytes(QByteArray(length, '#') + "\xE9\n" + formatSample("line_dots.txt")).puzzles.size(),
            1U);
}

TEST(Import, EntriesAndNotesStayEntriesAndNotes)
{
    const auto position = [](const char *name, int index = 0) {
        return importBytes(formatSample(name)).puzzles.at(index).position();
    };
    struct Case {
        Position position;
        Cell entered;
        Digit entry;
        Cell noted;
        DigitSet notes;
    };
    for (const Case &each : std::vector<Case>{
             {position("gnome.save"), 2, 3, 1, {1, 4, 6}},
             {position("sections.sdk"), 3, 9, 0, {1, 2, 3}},
             {position("progress.sdx"), 1, 6, 0, {1, 9}},
             {position("simple_clipboard_3grids.txt"), 1, 7, 8, {1}},
             {position("hodoku_library.txt"), 2, 2, 6, {1, 8, 9}},
             {position("ksudoku_plain.xml"), 1, 5, 0, {}},
             {position("opensudoku_v2_export.opensudoku", 0), 3, 2, 2, {1, 4, 8}},
             {position("opensudoku_v2_export.opensudoku", 1), 1, 1, 0, {6, 7, 8, 9}},
             {position("opensudoku_v2_export.opensudoku", 2), 1, 9, 0, {2, 6, 7}},
         }) {
        EXPECT_EQ(each.position.entries[each.entered], each.entry) << each.position.givens.toLine();
        EXPECT_EQ(each.position.notes[each.noted].bits(), each.notes.bits()) << each.position.givens.toLine();
    }
}

TEST(Import, TitlesKeepTheirOwnCharacters)
{
    EXPECT_EQ(importBytes(formatSample("opensudoku_v1.opensudoku")).title, "Fàcil 1 & 简单");
    EXPECT_TRUE(importBytes(formatSample("saved_cp1252_title.txt"))
                    .puzzles.at(0)
                    .title()
                    .starts_with("Col\uFFFDlecci"));
}

TEST(Import, OurOwnLinkComesWithItsOptionsAndWarnings)
{
    const Import sound = importText("Play this: nonet://play?n=53&d=4&h=a");
    ASSERT_TRUE(sound.link);
    EXPECT_EQ(sound.link->options.help, HelpMode::All);
    EXPECT_EQ(sound.puzzles.at(0).position().entries[2], 4);

    for (const char *text : {"nonet://play?n=11", "k=esyy99s8nf"}) {
        const Import warned = importText(text);
        ASSERT_TRUE(warned.link) << text;
        EXPECT_EQ(warned.link->warnings.size(), 1U);
        EXPECT_TRUE(warned.puzzles.empty() && warned.refusals.empty());
    }
    EXPECT_FALSE(importText("nonet://play?n=1\nnonet://play?n=2").link);
}

TEST(Import, CountsRefusalsBeyondThoseItKeeps)
{
    const Import import = importBytes(formatSample("line_dots.txt")
                                      + formatSample("refuse_duplicate_given.txt").repeated(1500));
    EXPECT_EQ(import.puzzles.size(), 1U);
    EXPECT_EQ(import.refusals.size(), Import::maxRefusalsKept);
    EXPECT_EQ(ImportText::problems(import, 1).at(0).toStdString(),
              "Line 2. Conflicting givens: the digit 3 is in row 1, column 1 and in row 1, column 2.");
    EXPECT_TRUE(ImportText::problems(import, 1).at(1).startsWith("1499 "));
}

TEST(Import, RefusesWhatIsPastALimit)
{
    const auto problem = [](const QByteArray &bytes) { return importBytes(bytes).refusals.at(0).problem; };
    EXPECT_EQ(problem(QByteArray(maxDocumentBytes + 1, Qt::Uninitialized)), ReadProblem::TooLarge);
    EXPECT_EQ(problem(QByteArray(3'000'000, '1')), ReadProblem::LineTooLong);
    EXPECT_EQ(problem("<opensudoku>" + QByteArray("<a>").repeated(100'000)), ReadProblem::TooDeep);
    EXPECT_EQ(problem("<opensudoku><name>" + QByteArray("<a>").repeated(100'000)), ReadProblem::TooDeep);
    EXPECT_EQ(problem("{\"cells\":" + QByteArray(100'000, '[')), ReadProblem::TooDeep);
    EXPECT_EQ(problem("<!DOCTYPE a [<!ENTITY b 'c'>]><opensudoku>&b;</opensudoku>"), ReadProblem::Malformed);
    EXPECT_EQ(problem(QByteArray("PK\3\4\24\0\0\0", 8)), ReadProblem::NotText);
    EXPECT_EQ(problem("%PDF-1.4\n"), ReadProblem::NotText);
}

TEST(Import, DamagedFilesAlwaysGetAnAnswer)
{
    Random random(5);
    for (const QString &path : formatCasesIn(formatsFolder())) {
        const QByteArray sample = bytesOfFile(path) + ' ';
        for (int i = 0; i < 12; ++i) {
            QByteArray bytes = sample;
            const auto place = [&] { return random.below(static_cast<int>(bytes.size())); };
            bytes[place()] = static_cast<char>(random.below(256));
            bytes.insert(place(), sample.mid(place(), random.below(40)));
            bytes.remove(place(), random.below(40));
            const Import import = importBytes(bytes);
            EXPECT_TRUE(import.link || !import.puzzles.empty()
                        || !ImportText::problems(import).value(0).isEmpty());
        }
    }
}

TEST(Import, ACancelledImportIsEmpty)
{
    const CancelToken cancel = CancelToken::cancellable();
    cancel.cancel();
    const Import import = importBytes(formatSample("collection_crlf.sdm"), cancel);
    EXPECT_TRUE(import.puzzles.empty() && import.refusals.empty());
}

Position playedPosition()
{
    Position position(test::easyPuzzle());
    position.entries.set(2, 4);
    position.entries.set(3, 5); // A mistake, which clashes with a given.
    position.notes[5] = {2, 8};
    position.notes[6] = {9};
    return position;
}

TEST(Export, EveryFormatReadsBackWithWhatItHolds)
{
    const Position played = playedPosition();
    for (const QString &key : exportFormatKeys()) {
        SCOPED_TRACE(key.toStdString());
        std::deque<PuzzleRecord> puzzles = importBytes(formatSample("collection_crlf.sdm")).puzzles;
        puzzles.insert(puzzles.begin() + 1, PuzzleRecord(played));
        const Import import = importBytes(exportPuzzles(*exportFormatFromKey(key), puzzles));
        ASSERT_EQ(givensOf(import), givensOf({puzzles}));
        EXPECT_EQ(import.refusalCount, 0);
        const Position read = import.puzzles[1].position();
        const bool holdsNotes = key == "sdk" || key == "opensudoku";
        EXPECT_EQ(read.entries == played.entries, holdsNotes || key == "link" || key == "candidates");
        EXPECT_EQ(read.notes == played.notes, holdsNotes);
    }
}

TEST(Export, TitlesStayText)
{
    for (const QString title :
         {"=1+2", "@x", "-3", "'=a", "a, \"b\"; c", "<b>&amp;</b>", "Col·lecció。１", "42"}) {
        for (const char *key : {"csv", "opensudoku", "sdk"}) {
            const QByteArray file = exportPuzzle(*exportFormatFromKey(key), playedPosition(), title);
            EXPECT_EQ(importBytes(file).puzzles.at(0).title(), title.toStdString()) << file.toStdString();
        }
    }
    EXPECT_TRUE(
        exportPuzzle(*exportFormatFromKey("csv"), playedPosition(), "\t=1+2").endsWith(",\"'=1+2\"\n"));
    EXPECT_EQ(importBytes(exportPuzzle(*exportFormatFromKey("opensudoku"), playedPosition(), "a\x01<")).title,
              "a<");
}

TEST(Export, CopiedTextHasZerosForBlanks)
{
    for (const bool asOneLine : {false, true}) {
        const QString text = textToCopy(test::easyPuzzle(), asOneLine);
        EXPECT_FALSE(text.contains('.'));
        EXPECT_EQ(importText(text).puzzles.at(0).givens(), test::easyPuzzle());
    }
}

} // namespace
} // namespace nonet

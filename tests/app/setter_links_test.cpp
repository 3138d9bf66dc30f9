#include "exchange/import.h"
#include "exchange/setters/fpuzzles_writer.h"
#include "support/test_data.h"
#include "text/export_text.h"
#include "text/import_text.h"

#include <nonet/board/setting.h>
#include <nonet/format/puzzle_line.h>
#include <nonet/format/saved_game.h>
#include <nonet/format/setter_link.h>
#include <nonet/solve/solve.h>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace nonet {
namespace {

const QString padPrefix = "https://sudokupad.app/fpuzzles";
/// With the answer 1234 3412 2143 4321.
const QString properCells = "1..4.4..2..3..2.";
const QString properAnswer = R"("solution":"1234341221434321")";

/// `cells` are the givens, whose number gives the size.
QString fpuzzlesText(const QString &keys, const QString &cells = QString(16, u'.'))
{
    const auto size = static_cast<int>(std::lround(std::sqrt(cells.size())));
    QStringList rows;
    for (int row = 0; row < size; ++row) {
        QStringList fields;
        for (const QChar cell : QStringView(cells).sliced(qsizetype{row} * size, size))
            fields += cell == u'.'   ? "{}"
                      : cell == u'n' ? R"({"region":null})"
                                     : QString(R"({"value":%1,"given":true})").arg(cell);
        rows += u'[' + fields.join(u',') + u']';
    }
    return QString(R"({"size":%1,"grid":[%2]%3})")
        .arg(size)
        .arg(rows.join(u','), keys.isEmpty() ? "" : u',' + keys);
}

QString payloadOf(const QString &json)
{
    return QString::fromStdString(sudokuPadLink(json.toStdU16String()))
        .sliced(padPrefix.size())
        .replace("%2F", "/");
}

PuzzleRecord onlyPuzzleIn(const QString &text)
{
    const Import import = importText(text);
    EXPECT_EQ(import.puzzles.size(), 1)
        << qPrintable(text.left(200) + ImportText::problems(import).join(u'\n'));
    EXPECT_EQ(import.refusalCount, 0) << qPrintable(text.left(200));
    return import.puzzles.empty() ? PuzzleRecord(Position()) : import.puzzles.front();
}

Setting settingIn(const QString &text)
{
    return settingOf(onlyPuzzleIn(text).givens().geometry().constraints());
}

/// The word without its cells.
std::string rulesIn(const QString &text)
{
    QStringList fields = QString::fromStdString(onlyPuzzleIn(text).puzzleLine()).split(u':');
    fields.removeAt(fields.size() > 1 ? 1 : 0);
    return fields.join(u':').toStdString();
}

std::optional<LinkFault> faultIn(const QString &text)
{
    const Import import = importText(text);
    if (import.refusalCount != 1 || import.refusals[0].problem != ReadProblem::UnreadableLink)
        return std::nullopt;
    return static_cast<LinkFault>(import.refusals[0].number);
}

QList<QJsonObject> publishedSet(const std::string &name)
{
    QList<QJsonObject> lines;
    QFile file(test::sharedPath("variants/" + name + ".jsonl"));
    for (bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();)
        lines += QJsonDocument::fromJson(file.readLine()).object();
    return lines;
}

void expectToReadBack(const PuzzleRecord &puzzle)
{
    const Grid givens = puzzle.givens();
    const PuzzleRecord again = onlyPuzzleIn(
        QString::fromStdString(sudokuPadLinkOf(puzzle, {}, ExportText::rules(givens.geometry()))));
    EXPECT_EQ(again.puzzleLine(), puzzle.puzzleLine());
    EXPECT_EQ(again.title(), puzzle.title());
    EXPECT_EQ(onlyPuzzleIn(QString::fromStdString(encodeLink(Position(givens)))).givens(), givens);
    const auto saved = readSave(writeSave(Game(Position(givens)), {}));
    EXPECT_TRUE(saved && saved->game.givens() == givens) << puzzle.puzzleLine();
}

const QString twoCells = R"([{"cells":["R1C1","R1C2"]%1}])";
const QString threeInLine = R"([{"lines":[["R1C2","R1C3","R2C4"]]}])";

/// Keys for an empty 6x6, and the word that each gives.
std::vector<std::pair<QString, std::string>> everyKey()
{
    std::vector<std::pair<QString, std::string>> keys{
        {R"("diagonal+":true,"diagonal-":true)", "diagonal"},
        {R"("diagonal+":true,"diagonal-":false)", "onediagonal:162534435261"},
        {R"("diagonal-":true)", "onediagonal:112233445566"},
        {R"("antiknight":true)", "antiknight"},
        {R"("antiking":true,"disjointgroups":true)", "antiking-disjoint"},
        {R"("nonconsecutive":true)", "nonconsecutive"},
        {R"("negative":["xv"])", "noxv"},
        {R"("negative":["ratio"])", "noratio"},
        {R"("negative":["difference"])", "nodifference"},
        {R"("odd":[{"cell":"R1C2"}],"even":[{"cell":"r6c5"}])", "odd-even:12:65"},
        {R"("maximum":[{"cell":"R1C2"}],"minimum":[{"cell":"R6C5"}])", "maximum-minimum:12:65"},
        {R"("killercage":[{"cells":["R1C1","R1C2"],"value":"7"},{"cells":["R1C2","R1C3"],"value":5},)"
         R"({"cells":["R3C1","R4C4"],"value":"8"},{"cells":["R6C1","R6C2"],"value":"0"}])",
         "killer-freecage:aa" + std::string(34, '0') + ":7:1213_5-3144_8-6162"},
        {R"("extraregion":)" + twoCells.arg(""), "extraregion:1112"},
        {R"("clone":[{"cells":["R1C1","R2C2"],"cloneCells":["R4C4","R2C2"]}])", "clone:1144"},
        {R"("quadruple":[{"cells":["R2C1","R2C2","R3C1","R3C2"],"values":[1,1,6]}])",
         "quadruple:21223132_1_1_6"},
        {R"("difference":)" + twoCells.arg(""), "difference:1112_1"},
        {R"("difference":)" + twoCells.arg(R"(,"value":"4")"), "difference:1112_4"},
        {R"("ratio":)" + twoCells.arg(R"(,"value":"")"), "ratio:1112_2"},
        {R"("xv":[{"cells":["R1C1","R1C2"],"value":"x"},{"cells":["R3C1","R3C2"]}])", "xv:1112_10"},
        {R"("thermometer":[{"lines":[["R1C1","R1C2"],["R1C1","R2C1"]]}])", "thermometer:1112-1121"},
        {R"("whispers":)" + threeInLine, "whispers:121324_3"},
        {R"("whispers":[{"lines":[["R1C1","R1C2"]],"value":"4"}])", "whispers:1112_4"},
        {R"("arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2","R1C3"],["R1C1","R3C2"]]},{"cells":["R6C6"],"lines":[]}])",
         "arrow:111213-1132-66"},
        {R"("arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R2C3","R3C4","R4C5"]]}])",
         "pill:1112233445_2_1"},
        {R"("littlekillersum":[{"cell":"R0C3","direction":"DL","value":"5"},{"cell":"R5C7","direction":"DL","value":"2"}])",
         "littlekiller:1221_5-66_2"},
        {R"("sandwichsum":[{"cell":"R0C2","value":"0"},{"cell":"R1C0"}])", "sandwich:122232425262_0"},
        {R"("xsum":[{"cell":"R2C7","value":"7"}])", "xsum:262524232221_7"},
        {R"("skyscraper":[{"cell":"R7C1","value":"2"}])", "skyscraper:615141312111_2"}};
    for (const QString key : {"columnindexer", "rowindexer", "boxindexer"})
        keys.emplace_back(QString(R"("%1":%2)").arg(key, twoCells.arg("")), key.toStdString() + ":11-12");
    for (const QString key :
         {"palindrome", "betweenline", "renban", "regionsumline", "entropicline", "modularline", "nabner",
          "zipperline", "doublearrow", "slowthermometer", "lockout"})
        keys.emplace_back(QString(R"("%1":%2)").arg(key, threeInLine),
                          QString(key).remove("line").toStdString() + ":121324");
    return keys;
}

} // namespace

TEST(SetterLinks, CompressionAgreesWithLzString)
{
    EXPECT_EQ(payloadOf(R"({"size":4})"), "N4IgzglgXgpiBcAWAvkA");
    EXPECT_EQ(payloadOf("aaaaaaaaπ"), "IY0wDwEA");
}

TEST(SetterLinks, EveryKeyIsReadAndWrittenBack)
{
    std::set<std::string> kinds;
    for (const auto &[keys, rules] : everyKey()) {
        const QString json = fpuzzlesText(keys, QString(36, u'.'));
        EXPECT_EQ(rulesIn(json), rules);
        const PuzzleRecord puzzle = onlyPuzzleIn(json);
        expectToReadBack(puzzle);
        // The keys alone must say it, for the sake of other programs.
        QJsonObject written = fpuzzlesOf(puzzle);
        written.remove("nonet");
        EXPECT_EQ(rulesIn(QJsonDocument(written).toJson()), rules);
        for (const Grid givens = puzzle.givens(); const Constraint &rule : givens.geometry().constraints())
            kinds.insert(rule.kind);
    }
    for (const std::string_view kind : constraintKeys()) {
        const bool isOfGrid = kind == "latin" || kind == "scattered" || kind == "candidates";
        EXPECT_TRUE(isOfGrid || isOfSetting(kind) || kinds.contains(std::string(kind))) << kind;
    }
}

TEST(SetterLinks, TheGridGivesRegionsAndCandidates)
{
    const auto changed = [](const QString &first, const QString &last) {
        QString json = fpuzzlesText("");
        return json.replace("[[{}", "[[" + first).replace("{}]]", last + "]]");
    };
    for (const auto &[json, rules] : std::vector<std::pair<QString, std::string>>{
             {fpuzzlesText("", QString(25, u'.')), "latin"},
             {fpuzzlesText("", QString(16, u'n')), "latin"},
             {fpuzzlesText("", "..nn..nnnnnnnnnn"), "latin-extraregion:11122122"},
             {changed(R"({"region":3})", R"({"region":0})"), "jigsaw-scattered:1233223344114412"},
             {changed(R"({"givenPencilMarks":[3,1]})", R"({"value":2})"), "candidates:11_1_3"}}) {
        EXPECT_EQ(rulesIn(json), rules);
        EXPECT_EQ(onlyPuzzleIn(json).givens().filledCount(), 0);
        expectToReadBack(onlyPuzzleIn(json));
    }
    // The line's middle cell is in no region, so its ends are equal, which their row forbids.
    const QString line = R"("regionsumline":[{"lines":[["R1C2","R3C2","R%1C3"]]}])";
    EXPECT_EQ(settingIn(fpuzzlesText(line.arg(1), "........nnnnnnnn")).unread,
              std::vector<std::string>{"ruleset"});
    EXPECT_EQ(settingIn(fpuzzlesText(line.arg(2), "........nnnnnnnn")).unread, std::vector<std::string>());
    EXPECT_EQ(settingIn(changed(R"({"region":3})", "{}")).unread, std::vector<std::string>{"region"});
    EXPECT_EQ(importText(fpuzzlesText("", QString(qsizetype{17} * 17, u'.'))).refusals.at(0).problem,
              ReadProblem::UnsupportedSize);
    EXPECT_EQ(onlyPuzzleIn(fpuzzlesText("", QString::fromStdString(test::easyPuzzle().toLine()))).givens(),
              test::easyPuzzle());
}

TEST(SetterLinks, RulesAreTrustedOnlyIfTheyGiveTheSettersOneSolution)
{
    using Names = std::vector<std::string>;
    const QString credits = R"("title":"<b>Four</b>","author":"Ann 😀","ruleset":"Line one\nLine two",)";
    const PuzzleRecord trusted = onlyPuzzleIn(fpuzzlesText(credits + properAnswer, properCells));
    EXPECT_EQ(trusted.puzzleLine(), properCells.toStdString());
    EXPECT_EQ(trusted.title(), "<b>Four</b> — Ann 😀");
    expectToReadBack(trusted);

    const QString several = fpuzzlesText(credits + properAnswer);
    const Setting setting = settingIn(several);
    EXPECT_EQ(setting.unread, Names{"ruleset"});
    EXPECT_EQ(setting.author, "Ann 😀");
    EXPECT_EQ(setting.prose, "Line one\nLine two");
    EXPECT_EQ(setting.solution, (std::vector{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}));
    const std::string word = onlyPuzzleIn(several).puzzleLine();
    EXPECT_EQ(word.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.:_-"),
              std::string::npos);
    EXPECT_EQ(word.find("1234"), std::string::npos);
    expectToReadBack(onlyPuzzleIn(several));

    EXPECT_EQ(settingIn(fpuzzlesText(R"("solution":"1324341221434321")", properCells)).unread,
              Names{"ruleset"});
    EXPECT_EQ(settingIn(fpuzzlesText(credits + properAnswer, "11" + QString(14, u'.'))).solution,
              std::vector<int>());
    EXPECT_EQ(settingIn(fpuzzlesText(R"("chess":[1],"unused":[])", properCells)).unread, Names{"chess"});
    EXPECT_EQ(importText(fpuzzlesText(R"("fogofwar":["R1C1"])")).refusals.at(0).name, "Fog of War");

    const QString line = R"("line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#FF000080","width":0.2}])";
    EXPECT_EQ(settingIn(fpuzzlesText(line)).unread, Names{"drawing"});
    const Setting drawn = settingIn(fpuzzlesText(line, properCells));
    EXPECT_EQ(drawn.unread, Names());
    EXPECT_EQ(drawn.decorations.at(0).stroke, 0x80FF0000);

    const Setting unsound =
        settingIn(fpuzzlesText(R"("killercage":)" + twoCells.arg(R"(,"value":"24")"), properCells));
    EXPECT_EQ(unsound.unread, Names{"killercage"});
    EXPECT_EQ(unsound.decorations.at(0).text, "24");
}

TEST(SetterLinks, ArriveInAnyWrapping)
{
    // A title is sought that puts two slashes in a row into the payload.
    QString json;
    QString payload;
    for (int number = 0; !payload.contains("//") || !payload.contains(u'+'); ++number) {
        json = fpuzzlesText(QString(R"("title":"%1%2%3","antiking":false)")
                                .arg(QString(number % 50, u'x'), QString(QChar(0x7FFF - number % 7)))
                                .arg(number),
                            properCells);
        payload = payloadOf(json);
    }
    const QString encoded = QUrl::toPercentEncoding(payload);
    const QString link = "https://f-puzzles.com/?load=" + payload;
    for (const QString &text :
         QStringList{json, u'[' + json + u']', payload, "fpuz" + payload, link,
                     padPrefix + encoded + "?setting-nogrid",
                     "See (https://example.org/sudoku/fpuzzles" + payload + "), it is good",
                     "https://example.org/short?puzzleid=fpuzzles" + encoded,
                     QString(link).replace(u'+', u' '), QString(link).replace("//", "/"),
                     "https://example.org/?to=" + QUrl::toPercentEncoding(padPrefix + encoded),
                     "Hello\n> " + link.first(70) + "\r\n> " + link.sliced(70, 40) + "\n> " + link.sliced(110)
                         + "\nBye",
                     link.first(70) + u' ' + link.sliced(70), R"({"url":")" + link + R"("})"})
        EXPECT_EQ(onlyPuzzleIn(text).puzzleLine(), properCells.toStdString());

    const Import list =
        importText(link + "\n" + link.chopped(20) + "\n" + QString::fromStdString(test::easyPuzzle().toLine())
                   + "\n" + link + " " + link);
    ASSERT_EQ(list.puzzles.size(), 4);
    EXPECT_EQ(list.puzzles[2].line(), 4);
    EXPECT_EQ(list.refusals.at(0).line, 2);
}

TEST(SetterLinks, FaultsAreNamed)
{
    for (const char *link : {"https://sudokupad.app/etg05f8sm8", "https://sudokupad.app/ann/four",
                             "https://sudokupad.app/fpuzzlesN4ab", "https://f-puzzles.com/?id=2abc",
                             "https://tinyurl.com/abcdef"})
        EXPECT_EQ(faultIn(link), LinkFault::Short) << link;
    const QString link = padPrefix + payloadOf(fpuzzlesText("", properCells));
    EXPECT_EQ(faultIn(link.chopped(12)), LinkFault::CutShort);
    EXPECT_EQ(faultIn(QString(link).replace(60, 8, "////////")), LinkFault::Damaged);
    EXPECT_EQ(faultIn(padPrefix + payloadOf("{\"" + QString(maxUnpackedLength, u'a'))), LinkFault::TooLarge);
}

TEST(SetterLinks, SudokuMakerHasTheSameRules)
{
    const auto link = [](const QString &constraints) {
        const QString json =
            R"({"formatVersion":"1.5.0","puzzle":{"type":"sudoku","size":4,"cells":[],"constraints":[)"
            R"({"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]},%1]}})";
        return "https://sudokumaker.app/?puzzle=" + payloadOf(json.arg(constraints)).replace(u'/', u'-');
    };
    for (
        const auto &[constraints, rules] : std::vector<std::pair<QString, std::string>>{
            {R"({"type":11},{"type":13,"disabled":true},{"type":4000,"disabled":true})",
             "onediagonal:14233241"},
            {R"({"type":200,"clues":[{"value":1,"edge":1},{"value":2,"edge":6}],"negative":[]})",
             "difference:1112_1-1323_2"},
            {R"({"type":202,"clues":[],"negative":[]},{"type":303,"clues":[{"corner":6,"digits":[4]}]})",
             "quadruple:11122122_4"},
            {R"({"type":408,"bulbsWithArrows":[{"bulbCells":[1,0],"arrows":[[1,2,7,13,12]]}]})",
             "pill:111213244241_2_1"},
            {R"({"type":406,"lines":[[0,1]],"groups":[8,18,4]})", "modular:1112"},
            {R"({"type":500,"clues":[{"value":3,"outerCell":3,"diagonal":1},{"value":4,"outerCell":18,"diagonal":-1}]})",
             "littlekiller:1221_3-41_4"},
            {R"({"type":501,"clues":[{"value":0,"outerCell":11}]})", "sandwich:14131211_0"}})
        EXPECT_EQ(rulesIn(link(constraints)), rules);
    const Setting setting =
        settingIn(link(R"({"type":1000,"definition":{}},{"type":504,"clues":[{"value":2,"outerCell":1}]})"));
    EXPECT_EQ(setting.unread, (std::vector<std::string>{"custom code", "numbered rooms"}));
    EXPECT_EQ(setting.decorations.at(0).text, "2");
    const Setting hidden =
        settingIn(link(R"({"type":305,"cells":[0,1,2,3,4],"style":{"color":"#00000000"}})"));
    EXPECT_EQ(hidden.unread, std::vector<std::string>{"different values"});
    EXPECT_TRUE(hidden.decorations.empty());
    const auto linesDrawn = [&](const char *colour) {
        const QString line = R"({"type":400,"lines":[[0,1,2,3,7]],"style":{"color":"%1"}})";
        return settingIn(link(line.arg(colour))).decorations.size();
    };
    EXPECT_GT(linesDrawn("#f067f0"), 0U);
    EXPECT_EQ(linesDrawn("#f067f000"), 0U);
}

TEST(SetterLinks, SudokuPadsOwnFormatIsDrawn)
{
    // A 4x4 with a margin above it.
    const QString shortened =
        "{id:'x',ce:[[,{v:7},,],[{v:1},,,],[,,,],[,,,],[,,,]],re:[[[1,0],[1,1],[2,0],[2,1]],[[1,2],[1,3],[2,"
        "2],[2,3]],"
        "[[3,0],[3,1],[4,0],[4,1]],[[3,2],[3,3],[4,2],[4,3]]],ca:[{v:'title: Ann\\'s \"four\"'},{v:'rules: "
        "a, b: c'},"
        "{v:'solution: ....1234341221434321'}],l:[{wp:[[1.5,0.5],[2.5,1.5]],c:001234,th:16}],"
        "o:[{ct:[2,2],w:0.5,h:0.5,r:t,c1:#0,c2:#F,te:12}]}";
    const QString link = "https://sudokupad.app/scl" + payloadOf(shortened);
    const PuzzleRecord puzzle = onlyPuzzleIn(link);
    EXPECT_EQ(puzzle.title(), "Ann's \"four\"");
    EXPECT_EQ(puzzle.givens().toLine(), "1...............");
    const Setting setting = settingIn(link);
    EXPECT_EQ(setting.prose, "a, b: c");
    EXPECT_EQ(setting.unread.size(), 1);
    EXPECT_EQ(setting.solution.at(4), 3);
    ASSERT_EQ(setting.decorations.size(), 4);
    EXPECT_EQ(setting.decorations[0].stroke, 0xFF001234);
    EXPECT_EQ(setting.decorations[0].points[1].y, 1.5);
    EXPECT_EQ(setting.decorations[1].form, Decoration::Form::Pill);
    EXPECT_EQ(setting.decorations[1].fill, 0xFFFFFFFF);
    EXPECT_EQ(setting.decorations[2].text, "12");
    EXPECT_EQ(setting.decorations[3].points[0].y, -0.5);
    expectToReadBack(puzzle);
    EXPECT_EQ(
        settingIn(
            R"({"cellSize":50,"cells":[[{},{},{},{}],[],[],[]],"metadata":{"author":"Ann","rules":["a","b"]}})")
            .prose,
        "a\nb");
}

TEST(SetterLinks, PublishedPuzzlesGiveTheirSolutionsAndAreSharedWhole)
{
    const QList<QJsonObject> lines = publishedSet("fpuzzles");
    if (lines.isEmpty())
        GTEST_SKIP() << "No public data";
    for (const QJsonObject &line : lines) {
        SCOPED_TRACE(line["title"].toString().toStdString());
        if (test::brief() && line["iss_guesses"].toInt() > 20)
            continue;
        const PuzzleRecord puzzle = onlyPuzzleIn(line["link"].toString());
        ASSERT_FALSE(puzzle.givens().geometry().hasUnreadRules());
        // Sharing gives up on the solution of the very hardest.
        if (line["iss_guesses"].toInt() > 100'000)
            continue;
        const QJsonObject written = fpuzzlesOf(puzzle);
        Grid answer = puzzle.givens();
        for (const Cell cell : answer.geometry().cells())
            answer.set(cell, written["solution"][cell].toInt());
        EXPECT_EQ(answer.toLine(), line["solution"].toString().toStdString());
        EXPECT_FALSE(written.contains("nonet"));
        if (line["iss_guesses"].toInt() < 1000)
            expectToReadBack(puzzle);
    }
}

TEST(SetterLinks, PuzzlesWithRulesOfTheirOwnOpenAndAreNotTrusted)
{
    const QList<QJsonObject> lines = publishedSet("unstated_rules") + publishedSet("sudokumaker");
    if (lines.isEmpty())
        GTEST_SKIP() << "No public data";
    for (const QJsonObject &line : lines) {
        SCOPED_TRACE(line["source"].toString().toStdString());
        const Import import = importText(line["link"].toString());
        if (import.puzzles.empty()) {
            EXPECT_EQ(import.refusals.at(0).name, "Fog of War");
            continue;
        }
        const Grid givens = import.puzzles[0].givens();
        if (line.contains("keys_alone") && !givens.geometry().hasUnreadRules()) {
            EXPECT_EQ(solve(givens).solutions, Solutions::Several);
        }
        if (!test::brief())
            expectToReadBack(import.puzzles[0]);
    }
}

} // namespace nonet

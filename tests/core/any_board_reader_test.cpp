#include "support/read_text.h"
#include "support/test_data.h"

#include <nonet/format/puzzle_line.h>
#include <nonet/format/text_reader.h>
#include <nonet/format/text_writer.h>

#include <gtest/gtest.h>

namespace nonet {
namespace {

using Found = std::vector<std::string>;

std::string refused(std::int64_t line, ReadProblem problem, const std::string &detail = {})
{
    return "line " + std::to_string(line) + ", problem " + std::to_string(static_cast<int>(problem)) + ' '
           + detail;
}

struct BoardSink : PuzzleSink {
    explicit BoardSink(const std::string &text, bool anyBoard = true)
        : anyBoard(anyBoard)
    {
        test::readText(text, *this);
    }

    void addPuzzle(PuzzleRecord puzzle) final
    {
        found.push_back(puzzle.puzzleLine());
        puzzles.push_back(std::move(puzzle));
    }
    void addRefusal(Refusal refusal) final
    {
        found.push_back(refused(refusal.line, refusal.problem, refusal.name));
        refusals.push_back(std::move(refusal));
    }
    void addLink(const DecodedLink &link, std::int64_t /*line*/) final
    {
        EXPECT_TRUE(anyBoard || !link.position || link.position->givens.geometry().isClassic());
    }
    bool takesAnyBoard() const final { return anyBoard; }

    bool anyBoard;
    Found found;
    std::vector<PuzzleRecord> puzzles;
    std::vector<Refusal> refusals;
};

class AnyBoardReading : public testing::Test
{
protected:
    static Found read(const std::string &text) { return BoardSink(text).found; }

    /// `pattern` over and over, with the next cell for each `#`, and as a number for each `@`.
    static std::string laidOut(const std::string &cells, std::string_view pattern,
                               const std::string &blank = ".")
    {
        std::string text;
        for (std::size_t next = 0; next < cells.size(); text += '\n') {
            for (const char symbol : pattern) {
                const char cell = symbol == '#' || symbol == '@' ? cells[next++] : '\0';
                if (cell == '.')
                    text += blank;
                else if (symbol == '@' && cell > '9')
                    text += std::to_string(cell - 'A' + 10);
                else
                    text += cell == '\0' ? symbol : cell;
            }
        }
        return text;
    }

    const std::string classic = test::easyPuzzle().toLine();
    const std::string four = "1.....2..3.....4";
    const std::string six = "......14.623..4..22..5..613.54......";
    const std::string twelve =
        "1.C.......A." + std::string(12, '.') + ".B..9..3...." + "234568" + std::string(101, '.') + '7';
    const std::string sixteen = "G..1....A......." + std::string(16, '.') + "..F.9..........C"
                                + std::string(64, '.') + "23456789BCDE" + std::string(132, '.');
    const std::string diagonal = "diagonal:" + std::string(80, '.') + '5';
    const std::string killer = "killer:................:aabbccddeeffgghh:3-7-7-3-4-6-6-4";
};

TEST_F(AnyBoardReading, ReadsWordsAloneAndAmongOtherFields)
{
    for (const std::string &word : {four, six, twelve, sixteen, diagonal, killer}) {
        for (const std::string &text :
             {word, "  " + word + " 4.2", "7,\"" + word + "\",", "Try `" + word + '`'})
            EXPECT_EQ(read(classic + '\n' + text + '\n' + classic), (Found{classic, word, classic})) << text;
        EXPECT_EQ(BoardSink(word + " # Sunday").puzzles.at(0).title(), "Sunday");
    }
    EXPECT_EQ(read("1000002003000004;1243342143122134"), Found{four});
    for (const int count : {2, 5, 16, 36, 1000}) {
        for (const std::string &word : {four, six}) {
            std::string text;
            for (int i = 0; i < count; ++i)
                text += word + '\n';
            EXPECT_EQ(read(text), Found(count, word)) << count;
        }
    }
}

TEST_F(AnyBoardReading, ANumberOrAHashIsNoPuzzle)
{
    for (const std::string &text :
         {std::string("1000000000000000"), std::string("2024010112300000"), std::string("0000000000000012"),
          std::string("4111111111111111"), std::string("Order 1020304000000000 is on its way"),
          std::string(16, '.'), std::string("123e4567-e89b-12d3-a456-426614174000"),
          std::string("2021\n2022\n2023\n2024"), std::string("1000\n0000\n0000\n0000"),
          std::string("10f3a9c27d4e8b65"), classic.substr(45) + ':' + test::easySolution().toLine(),
          "1000002003000004," + classic.substr(1), std::string(128, 'a') + std::string(128, '7')})
        EXPECT_TRUE(BoardSink(text).puzzles.empty()) << text;
}

TEST_F(AnyBoardReading, APieceOfAClassicPuzzleIsNoPuzzle)
{
    // Each starts or ends with cells that would do as a small puzzle.
    for (const auto &[puzzle, width] : {std::pair(four + classic.substr(16), 16),
                                        {six + classic.substr(36), 36},
                                        {classic.substr(0, 65) + four, 65},
                                        {classic.substr(0, 45) + six, 45}}) {
        const auto wrapped = [width = width](const std::string &cells) {
            std::string text;
            for (std::size_t start = 0; start < cells.size(); start += width)
                text += cells.substr(start, width) + '\n';
            return text;
        };
        EXPECT_EQ(read(wrapped(puzzle) + wrapped(puzzle)), (Found{puzzle, puzzle}));
        EXPECT_TRUE(BoardSink(wrapped(puzzle.substr(0, 80))).puzzles.empty()) << width;
    }
    EXPECT_TRUE(BoardSink(classic.substr(0, 64) + '\n' + four).puzzles.empty());
}

TEST_F(AnyBoardReading, ReadsTheCommonRowLayouts)
{
    const std::vector<std::pair<std::string, std::vector<std::string_view>>> layouts{
        {four,
         {"####", "##|##", "## ##", "| # # | # # |", "#,#,#,#", "[#, #, #, #],", "| # | # | # | # |",
          "####\n####\n"}},
        {six,
         {"######", "###|###", "# # # | # # #", "#;#;#;#;#;#", "#\t#\t#\t#\t#\t#",
          "### ###\n### ###\n-------"}},
        {twelve,
         {"############", "#### #### ####", "@ @ @ @ | @ @ @ @ | @ @ @ @", "@,@,@,@,@,@,@,@,@,@,@,@"}},
        {sixteen, {"################", "####|####|####|####", "@ @ @ @  @ @ @ @  @ @ @ @  @ @ @ @"}}};
    for (const auto &[puzzle, patterns] : layouts) {
        for (const std::string_view pattern : patterns) {
            for (const char *blank : {".", "0", "_", "-"}) {
                const std::string text = "Sunday\n" + laidOut(puzzle, pattern, blank);
                const BoardSink sink(text + '\n' + classic);
                ASSERT_EQ(sink.found, (Found{puzzle, classic})) << text;
                EXPECT_EQ(sink.puzzles[0].title(), "Sunday") << text;
            }
        }
    }
    for (const char *pattern : {"#,#,#,#,#,#", "#,#,#,#,#,#,"})
        EXPECT_EQ(read(laidOut(six, pattern, "")), Found{six});
    EXPECT_EQ(read("Week,1,,,,\n" + laidOut(six, "#,#,#,#,#,#", "")), Found{six});
    EXPECT_EQ(read(laidOut(four, "#.0;#,00;#.00E+00;#", "0")), Found{four});
    EXPECT_EQ(read(laidOut(twelve, "@,@,@,@,@,@,@,@,@,@,@,@").replace(4, 2, "1.20E+01")), Found{twelve});
    EXPECT_EQ(read("|1|2|3|4|\n|-|-|-|-|\n" + laidOut(four, "|#|#|#|#|", " ")), Found{four});
    EXPECT_EQ(BoardSink(laidOut("12" + std::string(34, '.'), "##|##|##"))
                  .puzzles.at(0)
                  .givens()
                  .geometry()
                  .boxWidth(),
              2);
}

TEST_F(AnyBoardReading, EverySizeReadsInEveryLayout)
{
    struct Layout {
        std::string heading; ///< Before the columns' numbers, if they have any.
        std::string start;   ///< `%` stands for the row's number.
        std::string between;
        std::string end;
        std::string blank;
    };
    const std::string eight = "1......8..3..6.." + std::string(40, '.') + ".2.4.5.7";
    for (const std::string &puzzle : {four, six, eight, classic, twelve, sixteen}) {
        const auto side = static_cast<std::size_t>(readPuzzleLine(puzzle)->geometry().size());
        for (const Layout &layout : std::vector<Layout>{{",", "%,", ",", "", ""},
                                                        {"row;", "%;", ";", ";", "0"},
                                                        {"", "", " ", " # row %", "."},
                                                        {"", "[", ", ", "], // row %", "-1"},
                                                        {"", "r% ", " ", "", "."},
                                                        {"", "% | ", " ", "", "_"},
                                                        {"", "  - [", ",", "]", "null"},
                                                        {"", "\t\t", "\t", "\t", "0"}}) {
            std::string text = layout.heading;
            for (std::size_t column = 1; !layout.heading.empty() && column <= side; ++column)
                text += std::to_string(column) + (column < side ? layout.between : layout.end + '\n');
            for (std::size_t row = 0; row < side; ++row) {
                const auto numbered = [row](std::string part) {
                    const std::size_t at = part.find('%');
                    return at == std::string::npos ? part : part.replace(at, 1, std::to_string(row + 1));
                };
                std::string cells = "@";
                for (std::size_t column = 1; column < side; ++column)
                    cells += layout.between + '@';
                cells = laidOut(puzzle.substr(row * side, side), cells, layout.blank);
                text += numbered(layout.start) + cells.insert(cells.size() - 1, numbered(layout.end));
            }
            EXPECT_EQ(read(text), Found{puzzle}) << text;
        }
    }
}

TEST_F(AnyBoardReading, ASpaceIsABlankWithinAFrame)
{
    EXPECT_EQ(read(laidOut(six, "| # # # | # # # |", " ")), Found{six});
    for (const char *pattern : {"|###|###|###|", "|# # #|# # #|# # #|", "# # # | # # # | # # #"})
        EXPECT_EQ(read(laidOut(classic, pattern, " ")), Found{classic}) << pattern;
}

TEST_F(AnyBoardReading, AFaultIsCountedWithoutTheLabels)
{
    const Refusal refusal =
        BoardSink(",1,2,3,4,5,6\n1,,2,,,,\n2,1,4,,6,,3\n3,,,4,,,2\n4,2,,,5,,\n5,6,1,3,,5,4\n").refusals.at(0);
    EXPECT_EQ(std::tuple(refusal.problem, refusal.number, refusal.size),
              std::tuple(ReadProblem::WrongCellCount, 30, 6));
}

TEST_F(AnyBoardReading, AMissingOrDoubledRowIsCountedAtEverySpacing)
{
    for (const std::string puzzle : {"12.4.41.2..3.321", ".2..1.14.623..4..22..5..613.54..5..."}) {
        const int side = puzzle.size() == 16 ? 4 : 6;
        for (const auto &[between, end, blank] : {std::tuple("", "", "0"), {",", "", ""}, {";", ";", ""}}) {
            for (const char *spacing : {"", "\n", "\n\n"}) {
                std::string row = "#";
                for (int column = 1; column < side; ++column)
                    row.append(between).append("#");
                row.append(end).append(spacing);
                const std::string whole = laidOut(puzzle, row, blank);
                for (const std::string &cells : {puzzle.substr(side), puzzle.substr(0, side) + puzzle}) {
                    const std::string text = laidOut(cells, row, blank).append("\n").append(whole);
                    const BoardSink sink(text);
                    ASSERT_EQ(sink.found, (Found{refused(1, ReadProblem::WrongCellCount), puzzle})) << text;
                    EXPECT_EQ(sink.refusals[0].number, std::ssize(cells)) << text;
                    EXPECT_EQ(sink.refusals[0].size, side) << text;
                }
            }
        }
    }
}

TEST_F(AnyBoardReading, ASmallGridThatFitsInTwoPlacesIsRefused)
{
    EXPECT_EQ(read(",1,,,\n,,,2,\n,3,,,\n,,,4,\n"), Found{refused(1, ReadProblem::UnclearEdges)});
}

TEST_F(AnyBoardReading, ASpreadsheetsErrorIsNoComment)
{
    for (const auto &[puzzle, row] : {std::pair(classic, "#,#,#,#,#,#,#,#,#"), {six, "#\t#\t#\t#\t#\t#"}}) {
        for (const int column : {1, 3}) {
            std::string cells = puzzle;
            cells[column - 1] = '?';
            std::string text = laidOut(cells, row, "");
            const BoardSink sink(text.replace(text.find('?'), 1, "#DIV/0!"));
            ASSERT_EQ(sink.found, Found{refused(1, ReadProblem::BadCell)}) << text;
            EXPECT_EQ(sink.refusals[0].number, column);
        }
    }
    EXPECT_EQ(read("#REF!\n7,#N/A," + test::easySolution().toLine() + '\n' + classic + ",#NUM!"),
              (Found{refused(1, ReadProblem::SheetError, "#REF!"),
                     refused(2, ReadProblem::SheetError, "#N/A"), classic}));
}

TEST_F(AnyBoardReading, PencilMarksKeepALoneCandidate)
{
    const Position read =
        BoardSink("1 2 | 3 4\n3 4 | 12 12\n2 13 | 4 13\n4 n3 | 12 123").puzzles.at(0).position();
    EXPECT_EQ(read.givens.toLine(), "123434..2.4.4...");
    EXPECT_TRUE(read.notes[13] == DigitSet{3} && read.notes[15] == (DigitSet{1, 2, 3}));
    const Position listed =
        BoardSink("1 2 | 3 4\n3 4 | 12 12\n2 13 | 4 13\n4 3 | 12 123").puzzles.at(0).position();
    EXPECT_TRUE(listed == read);
}

TEST_F(AnyBoardReading, ReadsDigitsFromZeroAndFromA)
{
    const std::string rest(252, '.');
    EXPECT_EQ(read("09AF" + rest), Found{"1ABG" + rest});
    EXPECT_EQ(read("AIJP" + rest), Found{"19AG" + rest});
    EXPECT_EQ(read("0a9g" + rest), Found{".A9G" + rest});
}

TEST_F(AnyBoardReading, NamesTheFaultyRowOfAGrid)
{
    const std::string grid = laidOut(six, "######");
    EXPECT_EQ(read(std::string(grid).erase(15, 1)), Found{refused(3, ReadProblem::UnevenRows)});
    EXPECT_EQ(read(std::string(grid).replace(15, 1, "7")), Found{refused(3, ReadProblem::BadCell)});
    EXPECT_EQ(read(laidOut(six.substr(6) + six.substr(0, 6), "#,#,#,#,#,#").replace(0, 1, "n/a!")),
              Found{refused(1, ReadProblem::BadCell)});
    EXPECT_EQ(read(grid.substr(0, 35)), Found{refused(1, ReadProblem::WrongCellCount)});
    EXPECT_EQ(BoardSink(grid.substr(0, 35)).refusals.at(0).size, 6);
    EXPECT_EQ(read(laidOut(sixteen, "################").erase(35, 1)),
              Found{refused(3, ReadProblem::UnevenRows)});
}

TEST_F(AnyBoardReading, RowsBelowAWordAreItsProgressOnlyIfTheyShowIt)
{
    Position position(*readPuzzleLine(killer));
    position.entries.set(1, 2);
    EXPECT_EQ(BoardSink(writeBoardCandidates(position)).puzzles.at(0).position().entries[1], 2);
    EXPECT_EQ(read(killer + '\n' + laidOut(four, "# # # #")), (Found{killer, four}));
    EXPECT_EQ(read(diagonal + '\n' + writeGrid(test::easyPuzzle())), (Found{diagonal, classic}));
    EXPECT_EQ(read(killer + "\n1234341221434321"), (Found{killer, "1234341221434321"}));
    EXPECT_EQ(read("diagonal:1...............\n1234341243212143"), Found{"diagonal:1..............."});
}

TEST_F(AnyBoardReading, ReadsSolosLongRunsLinksAndSaves)
{
    // Each row is a region: 72 open edges, then 72 walls and the last.
    std::string rows = "jigsaw:" + std::string(81, '.') + ':';
    for (char region = '1'; region <= '9'; ++region)
        rows += std::string(9, region);
    for (const std::string run : {"zzv", "zzt"})
        EXPECT_EQ(read("9j:zzzc," + run + std::string(72, '_')), Found{rows});
    EXPECT_EQ(read("9j:zzzc,zzu" + std::string(72, '_')), Found{refused(1, ReadProblem::Malformed)});

    const std::string pairs = "2x2k:p,abbba____________,3a7a7a3a4a6a6a4a";
    for (const char *tail : {"", ",Sunday", ",easy,12", ";4.2"})
        EXPECT_EQ(read(pairs + tail), Found{killer}) << tail;
    EXPECT_EQ(read("2x2:1e2b3e4,Sunday"), Found{four});
    EXPECT_EQ(read("2x2" + pairs.substr(4)), Found{refused(1, ReadProblem::Malformed)});
    EXPECT_EQ(read(classic + '\n' + std::string(pairs).replace(20, 1, "É")),
              (Found{classic, refused(2, ReadProblem::Malformed)}));
    EXPECT_EQ(read("https://example.org/puzzles/js/solo.html#" + pairs), Found{killer});
    const BoardSink save("SAVEFILE:41:x\nGAME    :4:Solo\nPARAMS  :4:4x4x\nDESC    :12:16zzzzzzzzzu\n"
                         "STATEPOS:1:3\nMOVE    :9:R15,15,12\nMOVE    :7:P1,0,15\n");
    ASSERT_EQ(save.found, Found{"diagonal:G" + std::string(255, '.')});
    EXPECT_EQ(save.puzzles[0].position().entries[255], 12);
    EXPECT_TRUE(save.puzzles[0].position().notes[1] == DigitSet{15});
}

TEST_F(AnyBoardReading, NamesWhatItCannotPlayAndWhatIsWrongWithAShape)
{
    const auto unsupported = [](const std::string &name) {
        return Found{refused(1, ReadProblem::UnsupportedVariant, name)};
    };
    EXPECT_EQ(read(std::string(729, '1')), unsupported("Sukaku"));
    EXPECT_EQ(read('1' + std::string(368, '.')), unsupported("Samurai"));
    EXPECT_EQ(read("windoku:" + classic), unsupported("windoku"));
    EXPECT_EQ(read("https://www.sudokuwiki.org/windoku.aspx?bd=" + classic), unsupported("Windoku"));
    EXPECT_EQ(BoardSink("SAVEFILE:41:x\nGAME    :4:Keen").refusals.at(0).name, "Keen");
    EXPECT_EQ(BoardSink("5x5:zzz").refusals.at(0).number, 25);

    const auto fault = [](const std::string &text) {
        const Refusal refusal = BoardSink("\n" + text).refusals.at(0);
        EXPECT_EQ(std::pair(refusal.problem, refusal.line),
                  std::pair(ReadProblem::BadShape, std::int64_t{2}));
        return refusal.fault.problem;
    };
    const std::string badRegions = "jigsaw:" + four + ":1112112233443344";
    EXPECT_EQ(fault(badRegions), ShapeProblem::RegionOfWrongSize);
    EXPECT_EQ(fault("nonet://play?variant=" + badRegions), ShapeProblem::RegionOfWrongSize);
    EXPECT_EQ(fault("killer:" + classic), ShapeProblem::Malformed);
    EXPECT_EQ(fault("4j:p,abbba____________"), ShapeProblem::RegionOfWrongSize);
    EXPECT_EQ(fault("2x2k:p,abbba____________,9a7a7a3a4a6a6a4a"), ShapeProblem::ImpossibleSum);
    EXPECT_EQ(fault("2x2k:p,abbba____________,3_3_7a7a3a4a6a6a4a"), ShapeProblem::OverlappingCages);
}

TEST_F(AnyBoardReading, ASinkThatDoesNotAskGetsClassicPuzzlesOnly)
{
    for (const std::string &text : {four, six, twelve, sixteen, "classic:" + six, laidOut(six, "# # # # # #"),
                                    std::string("3x2:f1b2a3_4a6a1b3a5a6_5a3b1f")})
        EXPECT_EQ(BoardSink(text, false).found, Found{refused(1, ReadProblem::UnsupportedSize)}) << text;
    for (const std::string &text : {diagonal, killer, "killer:" + classic, "nonet://play?variant=" + diagonal,
                                    std::string("3x3x:zzzc"), std::string("4j:p,abbba____________")})
        EXPECT_EQ(BoardSink(text, false).found, Found{refused(1, ReadProblem::UnsupportedVariant)}) << text;
    EXPECT_EQ(BoardSink("type: killer\n" + six, false).found,
              Found{refused(2, ReadProblem::UnsupportedSize)});
}

TEST_F(AnyBoardReading, TakesTheMissingValuesThatAClassicTableMayHave)
{
    EXPECT_EQ(read("1,n/a,n/a,4\nn/a,4,1,n/a\n2,n/a,n/a,3\nn/a,3,2,n/a\n"), Found{"1..4.41.2..3.32."});
}

} // namespace
} // namespace nonet

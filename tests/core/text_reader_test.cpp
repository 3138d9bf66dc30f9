#include "support/read_text.h"
#include "support/test_data.h"

#include <nonet/board/shuffle.h>
#include <nonet/format/text_reader.h>
#include <nonet/format/text_writer.h>

#include <gtest/gtest.h>

#include <algorithm>

namespace nonet {
namespace {

using Outcomes = std::vector<std::string>;

std::string refusedAt(std::int64_t line, ReadProblem problem, int number = 0)
{
    return "line " + std::to_string(line) + ", problem " + std::to_string(static_cast<int>(problem)) + ", "
           + std::to_string(number);
}

struct ReadText : PuzzleSink {
    explicit ReadText(const std::string &text, bool anyBoard = false)
        : anyBoard(anyBoard)
    {
        test::readText(text, *this);
    }

    void addPuzzle(PuzzleRecord puzzle) final
    {
        outcomes.push_back(puzzle.givens().toLine());
        puzzles.push_back(std::move(puzzle));
    }
    void addRefusal(Refusal refusal) final
    {
        outcomes.push_back(refusedAt(refusal.line, refusal.problem, refusal.number));
    }
    void addLink(const DecodedLink &link, std::int64_t /*line*/) final { links.push_back(link); }
    bool takesAnyBoard() const final { return anyBoard; }

    bool anyBoard;
    Outcomes outcomes;
    std::vector<PuzzleRecord> puzzles;
    std::vector<DecodedLink> links;
};

/// `pattern` once for each row: `#` stands for the row's next cell, and `@` for its number.
std::string rowsLike(const std::string &line, std::string_view pattern, std::string_view blank = ".")
{
    std::string text;
    for (std::size_t next = 0; next < line.size(); text += '\n') {
        const char number = static_cast<char>('1' + next / 9);
        for (const char symbol : pattern) {
            if (symbol != '#')
                text += symbol == '@' ? number : symbol;
            else if (const char cell = line[next++]; cell == '.')
                text += blank;
            else
                text += cell;
        }
    }
    return text;
}

std::string bandsLike(const std::string &line, std::string_view pattern, const std::string &between,
                      std::string_view blank = ".")
{
    return rowsLike(line.substr(0, 27), pattern, blank) + between
           + rowsLike(line.substr(27, 27), pattern, blank) + between
           + rowsLike(line.substr(54), pattern, blank);
}

class TextReading : public testing::Test
{
protected:
    static constexpr std::string_view plain = "#########";
    static constexpr std::string_view commas = "#,#,#,#,#,#,#,#,#";

    /// Whatever holds no other size must read the same to a sink that takes any board.
    static Outcomes read(const std::string &text)
    {
        Outcomes outcomes = ReadText(text).outcomes;
        const std::string otherSize =
            "problem " + std::to_string(static_cast<int>(ReadProblem::UnsupportedSize));
        if (std::ranges::none_of(
                outcomes, [&](const std::string &each) { return each.find(otherSize) != each.npos; })) {
            EXPECT_EQ(ReadText(text, true).outcomes, outcomes) << text;
        }
        return outcomes;
    }

    const std::string first = test::easyPuzzle().toLine();
    const std::string solution = test::easySolution().toLine();
    const std::string other =
        "..59.8.1....7..9...2.4....3.37..54.....1.98..1.9.7.......8...74...5...........3.2";
    const std::string emptyFirstRow = "........." + first.substr(9);
};

TEST_F(TextReading, ReadsEveryLayoutWithEveryBlank)
{
    for (const char *pattern :
         {"#########", "###|###|###", "\t### ### ###", "###\t###\t###", "> | # # # | # # # | # # # |",
          "###!###!###", "#;#;#;#;#;#;#;#;#;", "{#, #, #, #, #, #, #, #, #},",
          "['#','#','#','#','#','#','#','#','#'], // row @", "\"#########\",", "r@ # # #  # # #  # # #",
          "@ | # # # | # # # | # # #", "@,#,#,#,#,#,#,#,#,#", "| # | # | # || # | # | # || # | # | # |",
          "| # # # | # # # | # # # |  <- here", "#########\n", "######### ######### #########",
          "#########/#########/#########/#########/#########/#########/#########/#########/#########"}) {
        for (const char *blank : {".", "0", "_", "*", "-", "X"}) {
            for (const std::string &puzzle : {first, emptyFirstRow})
                EXPECT_EQ(read(rowsLike(puzzle, pattern, blank)), Outcomes{puzzle})
                    << rowsLike(puzzle, pattern, blank);
        }
    }
}

TEST_F(TextReading, DashesAreARowOnlyWhereDashesAreBlanks)
{
    for (const char *between :
         {"---------\n", "---+---+---\n", "- - - + - - - + - - -\n", "=========\n", "\n", "*********\n"}) {
        EXPECT_EQ(read(bandsLike(emptyFirstRow, plain, between)), Outcomes{emptyFirstRow}) << between;
        EXPECT_EQ(read(bandsLike(emptyFirstRow, plain, between, "-")), Outcomes{emptyFirstRow}) << between;
    }
    EXPECT_EQ(read(std::string(81, '-') + '\n' + first), Outcomes{first});
}

TEST_F(TextReading, NumbersAndDatesAboveAGridAreTitles)
{
    for (const std::string title :
         {"12", "1.", "13.4.2025", "2025-01-02", "2025-01-02 10:30:00", "No. 123456", "123456789", "n=9",
          "https://example.org/topic?p=12&n=5", "12:30", "3x3: mine"}) {
        const auto titled = [&](const std::string &puzzle) { return title + '\n' + rowsLike(puzzle, plain); };
        EXPECT_EQ(read(titled(first) + titled(other)), (Outcomes{first, other})) << title;
    }
}

TEST_F(TextReading, FindsTheGridWithinASpreadsheetsMargins)
{
    const std::string spacer = ",,,,,,,,\n";
    const std::string sheet = rowsLike(first, commas, "");
    EXPECT_EQ(read("Title" + spacer + spacer + sheet + spacer), Outcomes{first});
    EXPECT_EQ(read(sheet + spacer + rowsLike(other, commas, "")), (Outcomes{first, other}));
    EXPECT_EQ(read(rowsLike(emptyFirstRow, commas, "") + spacer), Outcomes{emptyFirstRow});
    EXPECT_EQ(read(bandsLike(first, ",#,#,#,,#,#,#,,#,#,#", ",,,,,,,,,,,\n", "")), Outcomes{first});
    EXPECT_EQ(read(",1,2,3,4,5,6,7,8,9\n" + rowsLike(first, "@,#,#,#,#,#,#,#,#,#", "")), Outcomes{first});

    const std::string sparse = std::string(40, '.') + '5' + std::string(40, '.');
    EXPECT_EQ(read(rowsLike(sparse, commas, "") + spacer), Outcomes{refusedAt(1, ReadProblem::UnclearEdges)});
}

TEST_F(TextReading, NeverBorrowsCellsFromTheNextPuzzle)
{
    const std::string eighty = first.substr(0, 80);
    EXPECT_EQ(read(eighty + '\n' + other), (Outcomes{refusedAt(1, ReadProblem::WrongCellCount, 80), other}));
    EXPECT_EQ(read("1\n" + eighty + "\n2\n" + other),
              (Outcomes{refusedAt(2, ReadProblem::WrongCellCount, 80), other}));
    const Outcomes eightRowsShort{refusedAt(1, ReadProblem::WrongCellCount, 72), other};
    EXPECT_EQ(read(first.substr(0, 72) + '\n' + rowsLike(other, plain)), eightRowsShort);
    EXPECT_EQ(read(rowsLike(first.substr(0, 72), plain) + '\n' + rowsLike(other, plain)), eightRowsShort);
    EXPECT_EQ(read(rowsLike(first.substr(0, 27), plain) + "\n\n" + bandsLike(other, plain, "\n")),
              (Outcomes{refusedAt(1, ReadProblem::WrongCellCount, 27), other}));
}

TEST_F(TextReading, JoinsALineWrappedAnywhere)
{
    for (const std::size_t width : {20, 27, 40, 72, 76, 80}) {
        std::string text;
        for (const std::string &puzzle : {first, other}) {
            for (std::size_t start = 0; start < puzzle.size(); start += width)
                text += puzzle.substr(start, width) + '\n';
        }
        EXPECT_EQ(read(text), (Outcomes{first, other})) << width;
    }
}

TEST_F(TextReading, NamesABadLineAndReadsTheRest)
{
    const auto between = [&](const std::string &line) { return read(first + '\n' + line + '\n' + other); };
    const auto refused = [&](ReadProblem problem, int number) {
        return Outcomes{first, refusedAt(2, problem, number), other};
    };
    EXPECT_EQ(between(first + '1'), refused(ReadProblem::WrongCellCount, 82));
    EXPECT_EQ(between(first + first), refused(ReadProblem::WrongCellCount, 162));
    EXPECT_EQ(between("12345"), refused(ReadProblem::WrongCellCount, 5));
    EXPECT_EQ(between("53.é" + first.substr(4)), refused(ReadProblem::BadCell, 4));
    EXPECT_EQ(between(first.substr(1) + ',' + solution), refused(ReadProblem::WrongCellCount, 80));
    EXPECT_EQ(between("5.3007E+80," + solution), refused(ReadProblem::RoundedNumber, 0));
    EXPECT_EQ(between("1G" + std::string(254, '.')), refused(ReadProblem::UnsupportedSize, 16));
    EXPECT_EQ(between(std::string(729, '1')), refused(ReadProblem::UnsupportedVariant, 0));
    EXPECT_EQ(between("https://sudokupad.app/abc123"),
              refused(ReadProblem::UnreadableLink, static_cast<int>(LinkFault::Short)));
    EXPECT_EQ(between("nonet://play?n=" + std::string(maxLinkBytes, '0')),
              refused(ReadProblem::LinkTooLong, maxLinkBytes));
    EXPECT_EQ(between(first + std::string(TextReader::maxLineBytes, ' ')),
              refused(ReadProblem::LineTooLong, TextReader::maxLineBytes));
}

TEST_F(TextReading, NamesTheFaultyRowOfAGrid)
{
    const std::string grid = rowsLike(first, plain);
    EXPECT_EQ(read(std::string(grid).erase(42, 1)), Outcomes{refusedAt(5, ReadProblem::UnevenRows, 8)});
    EXPECT_EQ(read(std::string(grid).erase(42, 1).insert(2, ".")),
              Outcomes{refusedAt(1, ReadProblem::UnevenRows, 10)});
    EXPECT_EQ(read(std::string(grid).replace(42, 1, "q")), Outcomes{refusedAt(5, ReadProblem::BadCell, 3)});
    EXPECT_EQ(read(grid + ".........\n"), Outcomes{refusedAt(1, ReadProblem::WrongCellCount, 90)});
    EXPECT_EQ(read("1" + rowsLike(first, commas, "")), Outcomes{refusedAt(1, ReadProblem::BadCell, 1)});
    EXPECT_EQ(read(rowsLike(first.substr(0, 36), "######")),
              Outcomes{refusedAt(1, ReadProblem::UnsupportedSize, 6)});
}

TEST_F(TextReading, ASolutionIsNoNewPuzzle)
{
    for (const std::string &text :
         {first + '\n' + solution, solution + ',' + first, "7,\"" + first + "\",\"" + solution + '"',
          rowsLike(first, plain) + "Solution:\n" + rowsLike(solution, plain)}) {
        const ReadText read(text);
        ASSERT_EQ(read.outcomes, Outcomes{first}) << text;
        EXPECT_FALSE(read.puzzles[0].hasProgress());
    }
    EXPECT_EQ(read(other + '\n' + solution + '\n' + solution), (Outcomes{other, solution, solution}));
}

TEST_F(TextReading, ALaterGridGivesEntriesButALaterLineIsAPuzzle)
{
    const std::string later = std::string(first).replace(2, 1, "4");
    EXPECT_EQ(read(first + '\n' + later), (Outcomes{first, later}));
    const ReadText read(first + "\nSo far:\n" + rowsLike(later, plain));
    ASSERT_EQ(read.outcomes, Outcomes{first});
    EXPECT_EQ(read.puzzles[0].position().digits().toLine(), later);
}

TEST_F(TextReading, KeepsTitles)
{
    const auto title = [](const std::string &text) {
        return std::string(ReadText(text).puzzles.at(0).title());
    };
    EXPECT_EQ(title(first + " #Easy (412)"), "Easy (412)");
    EXPECT_EQ(title(first + ',' + solution + ",25,Hard,"), "Hard");
    EXPECT_EQ(title(first + '\t' + solution + "\t25\tHard, but fair\t"), "Hard, but fair");
    EXPECT_EQ(title("```csv\n" + rowsLike(first, plain)), "");
    EXPECT_EQ(title("sep=;\nSunday\n" + rowsLike(first, plain)), "Sunday");
    EXPECT_EQ(title(first + ":1:" + solution), "");
    EXPECT_EQ(title("## Sunday\n\n" + rowsLike(first, plain)), "Sunday");
    EXPECT_EQ(title("#ASomeone\n#DSunday\n#LEasy\n" + rowsLike(first, plain)), "Sunday");
    EXPECT_EQ(title("Two lines\nof prose\n" + rowsLike(first, plain)), "");
}

TEST_F(TextReading, FindsLinksInSentences)
{
    const Position position(test::easyPuzzle());
    const std::string digits = position.givens.toLine('0');
    const std::string own = encodeLink(position, {.help = HelpMode::All}, LinkForm::Long, LinkTarget::Web);
    for (const std::string &text :
         {"Try " + own + ".", "<" + own + ">", "[this](" + own + ")", own.substr(own.find('?') + 1)}) {
        const ReadText read(text);
        ASSERT_EQ(read.outcomes, Outcomes{first}) << text;
        EXPECT_EQ(read.links.at(0).options.help, HelpMode::All) << text;
    }
    for (const std::string &text :
         {"sudoku.coach/en/play/" + digits, "See https://sudoku.secuso.org/" + digits + ".",
          "https://example.org/#/?sudokuIndex=1&sudoku=" + digits + "&sudokuCollectionName=easy",
          "https://sudokuexchange.com/play/?s=" + first + "&d=3",
          "www.sudokuwiki.org/sudoku.htm?bd=" + first}) {
        const ReadText read(text);
        EXPECT_EQ(read.outcomes, Outcomes{first}) << text;
        EXPECT_TRUE(read.links.empty());
    }
    EXPECT_EQ(read("https://sudoku.coach/en/s/SCv7_32_f2e7"),
              Outcomes{refusedAt(1, ReadProblem::UnreadableLink)});
}

TEST_F(TextReading, ReadsASoloSaveUpToItsCurrentMove)
{
    const ReadText read(
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nPARAMS  :3:3x3\nDESC    :5:5zzzb\n"
        "STATEPOS:1:3\nMOVE    :6:R1,0,7\nMOVE    :6:P0,1,4\nMOVE    :6:R2,0,9\n");
    Position expected(test::grid('5' + std::string(80, '.')));
    expected.entries.set(1, 7);
    expected.notes[9] = {4};
    EXPECT_TRUE(read.puzzles.at(0).position() == expected);
}

TEST_F(TextReading, LongRunsOfGridsLoseNone)
{
    Random random(3);
    Outcomes puzzles;
    std::array<std::string, 4> texts;
    for (int i = 0; i < 230; ++i) {
        const std::string &line = puzzles.emplace_back(shuffled(test::easyPuzzle(), random).toLine());
        texts[0] += rowsLike(line, plain);
        texts[1] += bandsLike(line, plain, "\n") + '\n';
        texts[2] += writeCandidates(Position(test::grid(line))) + '\n';
        texts[3] += rowsLike(line, "####################"
                                   "#######");
    }
    for (const std::string &text : texts)
        EXPECT_EQ(read(text), puzzles);
}

TEST(PuzzleRecord, FindsTheClashesThatAGridFinds)
{
    Random random(4);
    int clashing = 0;
    for (int i = 0; i < 2000; ++i) {
        Grid grid = test::easyPuzzle();
        grid.set(random.below(81), random.below(10));
        clashing += grid.clashes().empty() ? 0 : 1;
        EXPECT_EQ(PuzzleRecord(Position(grid)).hasClashes(), !grid.clashes().empty()) << grid.toLine();
    }
    EXPECT_GT(clashing, 0);
}

TEST(PuzzleRecord, ShortensATitleBetweenCharacters)
{
    std::string title = "a\nb";
    for (int i = 0; i < 200; ++i)
        title += "数";
    EXPECT_EQ(PuzzleRecord(Position(), title).title(), "a b" + title.substr(3, 396));
}

} // namespace
} // namespace nonet

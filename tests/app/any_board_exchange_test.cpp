#include "export_support.h"
#include "storage/collection_store.h"
#include "support/random_boards.h"
#include "text/import_text.h"

#include <nonet/format/puzzle_line.h>

#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {
namespace {

/// One position of every board, from empty to well filled, and several of each plain small one.
std::deque<PuzzleRecord> positionsOfEveryBoard(std::uint64_t seed)
{
    Random random(seed);
    std::vector<GeometryPtr> boards = test::boardsOfEveryShape(random);
    for (const int size : {4, 6, 12, 16})
        boards.insert(boards.end(), size == 4 ? 20 : 4, *Geometry::boxed(size));
    std::deque<PuzzleRecord> puzzles;
    for (const GeometryPtr &board : boards) {
        const int tries = random.below(4) == 0 ? random.below(3) : board->cellCount();
        // A classic grid that contains the one before it would be a later position.
        const bool mayMerge = board->shape() == Shape{.size = board->size()} && board->size() > 4;
        puzzles.emplace_back(
            test::scribbledPosition(random, board, mayMerge && tries > 0 ? board->cellCount() : tries),
            "No. " + std::to_string(puzzles.size()) + ", \"数\"");
    }
    return puzzles;
}

TEST(AnyBoard, EveryFormatThatHoldsItReadsBack)
{
    std::uint64_t seed = 0;
    for (const QString &key : exportFormatKeys()) {
        const ExportFormat format = *exportFormatFromKey(key);
        std::deque<PuzzleRecord> puzzles = positionsOfEveryBoard(++seed);
        std::erase_if(puzzles, [&](const PuzzleRecord &puzzle) {
            return !canHold(format, puzzle.givens().geometry());
        });
        EXPECT_EQ(puzzles.size() > 100, key != "sdk" && key != "ss" && key != "opensudoku");
        const Import import = importBytes(exportPuzzles(format, puzzles));
        EXPECT_EQ(ImportText::problems(import).join(' ').toStdString(), "") << key.toStdString();
        ASSERT_EQ(import.puzzles.size(), puzzles.size()) << key.toStdString();
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            SCOPED_TRACE(key.toStdString() + ' ' + puzzles[index].puzzleLine());
            const Position read = import.puzzles[index].position();
            EXPECT_TRUE(read.givens == puzzles[index].givens());
            if (key == "link" || key == "candidates") {
                EXPECT_EQ(read.entries.toLine(), puzzles[index].position().entries.toLine());
            }
            if (key == "csv") {
                EXPECT_EQ(import.puzzles[index].title(), puzzles[index].title());
            }
        }
    }
}

TEST(AnyBoard, EveryFormOfLinkAndCopiedTextReadsBack)
{
    int turn = 0;
    for (const PuzzleRecord &puzzle : positionsOfEveryBoard(20)) {
        SCOPED_TRACE(puzzle.puzzleLine());
        const Position position = puzzle.position();
        const auto form = static_cast<LinkForm>(++turn % 3);
        const Import linked = importBytes(
            QByteArray::fromStdString("Try " + encodeLink(position, {.help = HelpMode::All}, form) + '.'));
        ASSERT_TRUE(linked.link && linked.link->position);
        EXPECT_TRUE(linked.link->position->givens == position.givens
                    && linked.link->position->entries == position.entries);
        EXPECT_EQ(linked.link->options.help, HelpMode::All);
        const Import pasted = importText(textToCopy(position.givens, turn % 2 == 0));
        ASSERT_EQ(pasted.puzzles.size(), 1U);
        EXPECT_EQ(pasted.puzzles[0].puzzleLine(), puzzle.puzzleLine());
    }
}

TEST(AnyBoard, ACollectionKeepsItWhole)
{
    const QTemporaryDir folder;
    const CollectionStore store(folder.path());
    const CollectionPtr written = CollectionStore::collect("All", positionsOfEveryBoard(21));
    ASSERT_FALSE(store.write(*written));
    const auto read = store.load(written->summary.id).collection;
    ASSERT_TRUE(read);
    ASSERT_EQ(read->puzzles.size(), written->puzzles.size());
    for (std::size_t row = 0; row < written->puzzles.size(); ++row) {
        EXPECT_TRUE(read->puzzles[row].position() == written->puzzles[row].position()) << row;
        EXPECT_EQ(read->puzzles[row].title(), written->puzzles[row].title());
    }
}

/// The puzzle's line and its entries, or what was wrong.
std::string readKSudoku(const QString &graph, const QString &groups,
                        const QString &values = "c_______________", const QString &moves = {})
{
    const Import import =
        importText("<ksudoku><game><puzzle>\n<graph " + graph + ">\n" + groups + "</graph>\n<values>" + values
                   + "</values></puzzle><history>" + moves + "</history></game></ksudoku>");
    if (import.puzzles.empty())
        return ImportText::problems(import).join(' ').toStdString();
    const PuzzleRecord &puzzle = import.puzzles[0];
    return puzzle.puzzleLine() + (puzzle.hasProgress() ? ' ' + puzzle.position().entries.toLine() : "");
}

const QString customOfFour = "order='4' type='custom' name='Mine' sizeX='4' sizeY='4' sizeZ='1'";
const QString withBlocks = "<sudokugroups at='0' withblocks='1'/>";
const QString withoutBlocks = "<sudokugroups at='0' withblocks='0'/>";

TEST(KSudoku, ReadsSizesAndVariantsColumnByColumn)
{
    EXPECT_EQ(
        readKSudoku("order='4' type='sudoku'", {}, "_c__d___________", "<simple-event index='2' value='4'/>"),
        ".3..2........... ........4.......");
    EXPECT_EQ(readKSudoku("order='16' type='sudoku'", {}, "_q" + QString(254, '_')),
              std::string(16, '.') + 'G' + std::string(239, '.'));
    EXPECT_EQ(readKSudoku(customOfFour, withBlocks + "<clique>0 5 10 15</clique><clique>3 6 9 12</clique>"),
              "diagonal:2...............");
    EXPECT_EQ(readKSudoku(customOfFour, withoutBlocks
                                            + "<clique>0 1 2 4</clique><clique>3 5 6 7</clique>"
                                              "<clique>8 9 12 13</clique><clique>10 11 14 15</clique>"),
              "jigsaw:2...............:1122132213443344");
    EXPECT_EQ(
        readKSudoku(customOfFour,
                    withBlocks
                        + "<cage operator='4' value='5'>0 1</cage><cage operator='0' value='3'>4</cage>"),
        "killer:2...............:ab00a00000000000:5-3");
}

TEST(KSudoku, NamesWhatItCannotPlay)
{
    const auto unsupported = [](const std::string &name) {
        return "Line 2. Unsupported variant: Nonet does not play " + name + '.';
    };
    EXPECT_EQ(readKSudoku("order='9' type='roxdoku'", {}), unsupported("Roxdoku"));
    EXPECT_EQ(readKSudoku("order='9' type='custom' name='Samurai' sizeX='21' sizeY='21'", {}),
              unsupported("Samurai"));
    EXPECT_EQ(readKSudoku(customOfFour + " specific-type='Mathdoku'", withoutBlocks),
              unsupported("Mathdoku"));
    EXPECT_EQ(readKSudoku(customOfFour, withBlocks + "<clique>5 6 9 10</clique>"), unsupported("Mine"));
    EXPECT_EQ(readKSudoku("order='25' type='sudoku'", {}),
              "Line 2. Unsupported size: Nonet cannot play this 25×25 board.");
}

TEST(KSudoku, NamesTheFaultInAShape)
{
    const QString cage = "<cage operator='4' value='%1'>%2</cage>";
    EXPECT_EQ(readKSudoku(customOfFour, withBlocks + cage.arg("3", "0 1") + cage.arg("7", "1 2")),
              "Line 2. Two cages overlap at row 2, column 1.");
    EXPECT_EQ(readKSudoku(customOfFour, withBlocks + cage.arg("8", "4 5")),
              "Line 2. The sum 8 is impossible for the cage at row 1, column 2: it must be from 3 to 7.");
    EXPECT_TRUE(readKSudoku(customOfFour, withoutBlocks + "<clique>0 1 2</clique>")
                    .starts_with("Line 2. The region at row 1, column 1 has 3 cell"));
    EXPECT_TRUE(
        readKSudoku(customOfFour, withBlocks + cage.arg("3", "0 16")).starts_with("Line 3. Malformed"));
}

} // namespace
} // namespace nonet

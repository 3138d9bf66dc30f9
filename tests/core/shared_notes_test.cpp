#include "format/ascii.h"
#include "support/random_boards.h"
#include "support/test_data.h"

#include <nonet/format/link.h>
#include <nonet/format/text_reader.h>
#include <nonet/format/text_writer.h>
#include <nonet/game/tutor.h>
#include <nonet/generate/generate.h>

#include <gtest/gtest.h>

#include <algorithm>

namespace nonet {
namespace {

std::string linkWithNotes(const Position &position, LinkForm form = LinkForm::Short)
{
    return encodeLinkWith(position, {}, form, LinkTarget::App, LinkNotes::Carried);
}

Position withAllCandidates(Position position)
{
    const Candidates board = candidatesOf(position);
    for (const Cell cell : board.geometry().cells())
        position.notes[cell] = board[cell];
    return position;
}

struct PastedPositions : PuzzleSink {
    void addPuzzle(PuzzleRecord puzzle) override { positions.push_back(puzzle.position()); }
    void addRefusal(Refusal /*refusal*/) override {}
    void addLink(const DecodedLink & /*link*/, std::int64_t /*line*/) override {}
    bool takesAnyBoard() const override { return true; }

    std::vector<Position> positions;
};

std::vector<Position> positionsPasted(std::string_view text)
{
    PastedPositions sink;
    TextReader reader(sink);
    for (const std::string_view line : detail::ascii::split(text, '\n'))
        reader.addLine(line);
    reader.finish();
    return sink.positions;
}

TEST(LinkNotes, ReadBackOnEveryBoardAndInEveryForm)
{
    Random random(3);
    for (const GeometryPtr &board : test::boardsOfEveryShape(random)) {
        const Position position = test::scribbledPosition(random, board, 12);
        for (const LinkForm form : {LinkForm::Long, LinkForm::Short, LinkForm::Compact}) {
            const std::string link = linkWithNotes(position, form);
            EXPECT_EQ(decodeLink(link), DecodedLink{position}) << link;
            const std::string onSite =
                encodeSiteLink("https://example.org/", position, {}, form, LinkNotes::Carried);
            EXPECT_EQ(positionsPasted("See " + onSite + "."), std::vector{position}) << onSite;
        }
    }
}

TEST(LinkNotes, OnlyAddAParameterAndOnlyWhenAsked)
{
    Position position(test::easyPuzzle());
    const std::string bare = encodeLink(position);
    EXPECT_EQ(linkWithNotes(position), bare);
    position = withAllCandidates(position);
    EXPECT_EQ(encodeLink(position), bare);
    EXPECT_TRUE(linkWithNotes(position).starts_with(bare + "&notes="));
    EXPECT_EQ(encodeLinkWith(position, {}, LinkForm::Short, LinkTarget::Web, LinkNotes::Carried),
              encodeLink(Position(position.givens), {}, LinkForm::Short, LinkTarget::Web));
}

TEST(LinkNotes, KeepTheirFormat)
{
    Position position(test::grid("53..7" + std::string(76, '.')));
    position.notes[2] = {1, 2, 4};
    position.notes[5] = {6, 8};
    EXPECT_EQ(linkWithNotes(position), "nonet://play?n=53007&notes=0bz50pk");
    EXPECT_EQ(decodeLink("n=53007&NOTES=0BZ50PK").position, position);
}

TEST(LinkNotes, ThatAreMangledGetAWarningAndTheRestApplies)
{
    Position bare(test::easyPuzzle());
    const Cell entered = (bare.givens.geometry().cells() - bare.givens.filledCells()).first();
    bare.entries.set(entered, test::easySolution()[entered]);
    const std::string link = linkWithNotes(withAllCandidates(bare));
    const DecodedLink warned{bare, {}, {{LinkProblem::BadNotes, "notes"}}};
    const std::size_t start = link.find("notes=") + 6;
    for (std::size_t at = start; at < link.size(); ++at) {
        for (const char other : {'0', 'k', 'z', '!'}) {
            if (link[at] == other)
                continue;
            EXPECT_EQ(decodeLink(std::string(link).replace(at, 1, 1, other)), warned) << at << other;
        }
        if (at > start) {
            EXPECT_EQ(decodeLink(link.substr(0, at)), warned) << at;
        }
    }
    EXPECT_EQ(decodeLink("n=12345&" + link.substr(start - 6)).warnings, warned.warnings);
}

TEST(PencilMarks, LookAsOnTheForums)
{
    const std::string grid = writePencilMarks(Position(
        test::grid("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")));
    EXPECT_TRUE(grid.starts_with(".-")) << grid;
    EXPECT_NE(grid.find("\n| 5    3     124    | 26    7   2468 | 1489   1249  248  |\n"), std::string::npos)
        << grid;
    EXPECT_NE(grid.find("-:\n| 8 "), std::string::npos) << grid;
    EXPECT_TRUE(grid.ends_with("-'\n")) << grid;
    EXPECT_EQ(grid.find_first_of("un"), std::string::npos) << grid;
}

TEST(PencilMarks, PasteBackAtEveryStepOfASolution)
{
    Random random(4);
    for (const BoardKind kind :
         {BoardKind(), BoardKind{4}, BoardKind{12}, BoardKind{6, Variant::Jigsaw},
          BoardKind{9, Variant::Diagonal}, BoardKind{6, Variant::Killer}, BoardKind{6, Variant::Thermo}}) {
        const Grid puzzle =
            *generate({.level = std::min(levelsOf(kind).back(), Level::Medium), .kind = kind}, random);
        Position position(puzzle);
        for (const Hint &hint : walkthrough(puzzle, solve(puzzle))) {
            position = withAllCandidates(position);
            const std::string grid = writePencilMarks(position);
            const std::vector<Position> pasted = positionsPasted(grid);
            ASSERT_EQ(pasted.size(), 1U) << grid;
            ASSERT_EQ(pasted[0].digits(), position.digits()) << grid;
            ASSERT_EQ(pasted[0].notes, position.notes) << grid;
            ASSERT_TRUE(kind == BoardKind() || pasted[0] == position) << grid;
            position = applyHint(position, hint);
        }
    }
}

TEST(PencilMarks, KeepAnEntryThatClashes)
{
    Position position(
        test::grid("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"));
    position.entries.set(2, 5);
    EXPECT_EQ(positionsPasted(writePencilMarks(position)), std::vector{withAllCandidates(position)});
}

} // namespace
} // namespace nonet

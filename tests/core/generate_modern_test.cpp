#include "board/constraint_kind.h"
#include "constraints/windows.h"
#include "support/deal_refusal.h"

#include <nonet/format/puzzle_line.h>
#include <nonet/generate/generate.h>
#include <nonet/generate/mixture.h>
#include <nonet/logic/grade.h>
#include <nonet/solve/solve.h>

#include <gtest/gtest.h>

#include <set>

namespace nonet {
namespace {

Grid withoutVariant(const Grid &puzzle, Variant variant)
{
    Shape shape = puzzle.geometry().shape();
    std::erase_if(shape.constraints, [variant](const Constraint &each) {
        return detail::kindWithKey(each.kind)->variant == variant;
    });
    return *Grid::fromLine(puzzle.toLine(), *Geometry::make(shape));
}

std::set<Variant> variantsIn(const Grid &puzzle)
{
    std::set<Variant> variants;
    for (const Constraint &constraint : puzzle.geometry().constraints())
        variants.insert(detail::kindWithKey(constraint.kind)->variant);
    return variants;
}

/// Lines step to touching cells, and share neither a cell nor a corner.
void expectUntangled(const Geometry &board)
{
    const int size = board.size();
    std::set<std::pair<int, int>> halfCells;
    const auto take = [&](Cell one, Cell other) {
        EXPECT_LE(std::max(std::abs(one / size - other / size), std::abs(one % size - other % size)), 1);
        EXPECT_TRUE(halfCells.emplace(one / size + other / size, one % size + other % size).second);
    };
    for (const Constraint &line : board.constraints()) {
        if (!std::set<std::string>{"thermometer", "arrow", "whispers", "renban"}.contains(line.kind))
            continue;
        for (std::size_t place = 0; place < line.cells.size(); ++place) {
            take(line.cells[place], line.cells[place]);
            if (place > 0)
                take(line.cells[place - 1], line.cells[place]);
        }
    }
}

Grid checkedModern(const Request &request, Random &random)
{
    const auto puzzle = generate(request, random);
    if (!puzzle) {
        ADD_FAILURE() << "No " << key(request.kind->variant) << " of size " << request.kind->size;
        return {};
    }
    SCOPED_TRACE(writePuzzleLine(*puzzle));
    EXPECT_EQ(kindOf(puzzle->geometry()), *request.kind);
    EXPECT_EQ(countSolutions(*puzzle, 2), 1U);
    if (request.level) {
        EXPECT_EQ(grade(*puzzle).level, *request.level);
    }
    for (const Variant variant : variantsIn(*puzzle))
        EXPECT_EQ(countSolutions(withoutVariant(*puzzle, variant), 2), 2U) << key(variant) << " is idle";
    expectUntangled(puzzle->geometry());
    return *puzzle;
}

} // namespace

TEST(GenerateModern, DealsEveryKindAtEveryLevel)
{
    Random random(1);
    for (const Variant variant : modernVariants) {
        EXPECT_EQ(levelsOf({9, variant}).back(), Level::Expert);
        for (const int size : dealtSizes) {
            for (const Level level : levelsOf({size, variant}))
                checkedModern({.level = level, .kind = BoardKind{size, variant}}, random);
        }
    }
}

TEST(GenerateModern, MixesAnyTwo)
{
    Random random(2);
    for (const Variant one : modernVariants) {
        for (const Variant other : modernVariants) {
            const Request request{.kind = BoardKind{9, Variant::Modern}, .mixture = {one, other}};
            if (one < other) {
                EXPECT_EQ(variantsIn(checkedModern(request, random)), (std::set{one, other}));
            }
        }
    }
}

TEST(GenerateModern, ChoosesAMixtureOfTwoOrThree)
{
    Random random(3);
    std::set<std::size_t> counts;
    for (const int size : {6, 9, 9}) {
        const BoardKind kind{size, Variant::Modern};
        for (const Level level : levelsOf(kind))
            counts.insert(variantsIn(checkedModern({.level = level, .kind = kind}, random)).size());
    }
    EXPECT_EQ(counts, (std::set<std::size_t>{2, 3}));
}

TEST(GenerateModern, KeepsTheSymmetryOfGivensAndLines)
{
    Random random(4);
    const auto expectMirrored = [&](std::optional<Symmetry> symmetry, Cell (*image)(Cell)) {
        const Grid puzzle =
            checkedModern({.symmetry = symmetry, .kind = BoardKind{9, Variant::Thermo}}, random);
        CellSet lines;
        for (const Constraint &line : puzzle.geometry().constraints())
            lines |= detail::cellSetOf(line);
        for (const Cell cell : puzzle.geometry().cells()) {
            EXPECT_EQ(puzzle[cell] == 0, puzzle[image(cell)] == 0);
            EXPECT_EQ(lines.contains(cell), lines.contains(image(cell)));
        }
    };
    expectMirrored(std::nullopt, [](Cell cell) { return 80 - cell; });
    expectMirrored(Symmetry::Mirror, [](Cell cell) { return cell / 9 * 9 + 8 - cell % 9; });
    expectMirrored(Symmetry::Diagonal, [](Cell cell) { return cell % 9 * 9 + cell / 9; });
    expectMirrored(Symmetry::Rotate90, [](Cell cell) { return cell % 9 * 9 + 8 - cell / 9; });
}

TEST(GenerateModern, UsesATechniqueThatIsAskedFor)
{
    Random random(5);
    for (const auto &[variant, technique] :
         {std::pair(Variant::Arrow, Technique::Arrow), std::pair(Variant::Thermo, Technique::NakedPair),
          std::pair(Variant::AntiKnight, Technique::KnightMove)}) {
        const Grid puzzle = checkedModern({.technique = technique, .kind = BoardKind{9, variant}}, random);
        EXPECT_GT(std::ranges::count(solutionSteps(puzzle), technique, &Step::technique), 0)
            << key(technique);
    }
}

TEST(GenerateModern, SaysWhyARequestCannotBeMet)
{
    using enum Variant;
    const BoardKind thermo{9, Thermo};
    EXPECT_EQ(refusalOf({.clues = 10, .kind = thermo}), DealError::CluesOutOfRange);
    EXPECT_EQ(refusalOf({.level = Level::Extreme, .kind = thermo}), DealError::LevelOutOfReach);
    EXPECT_EQ(refusalOf({.technique = Technique::Innie, .kind = thermo}), DealError::TechniqueNotOnBoard);
    EXPECT_EQ(refusalOf({.technique = Technique::Arrow, .kind = thermo}), DealError::TechniqueNotOnBoard);
    EXPECT_EQ(refusalOf({.level = Level::Easy, .technique = Technique::XWing, .kind = thermo}),
              DealError::TechniqueAboveLevel);
    EXPECT_EQ(refusalOf({.kind = BoardKind{12, Thermo}}), DealError::SizeNotDealt);
    EXPECT_EQ(refusalOf({.kind = BoardKind{6, Modern}, .mixture = {Thermo, Windoku}}),
              DealError::SizeNotDealt);
    for (const std::vector<Variant> &mixture : {std::vector{Thermo},
                                                {Thermo, Thermo},
                                                {Thermo, Killer},
                                                {Thermo, Modern},
                                                {Thermo, Arrow, Xv, Renban}}) {
        EXPECT_FALSE(canMix(mixture, 9));
        EXPECT_TRUE(refusalOf({.kind = BoardKind{9, Modern}, .mixture = mixture}));
    }
    const CancelToken cancelled = CancelToken::cancellable();
    cancelled.cancel();
    EXPECT_EQ(refusalOf({.kind = thermo}, cancelled), DealError::Cancelled);
}

TEST(GenerateModern, OnlyTheUsualWindowsMakeAWindoku)
{
    Shape shape{.constraints = detail::windokuWindows()};
    EXPECT_EQ(kindOf(**Geometry::make(shape)).variant, Variant::Windoku);
    shape.constraints.pop_back();
    EXPECT_EQ(kindOf(**Geometry::make(shape)).variant, Variant::Modern);
}

} // namespace nonet

#include "model/tutor/explanation.h"
#include "support/mixed_boards.h"
#include "support/modern_boards.h"
#include "support/step_checks.h"
#include "support/test_data.h"
#include "text/step_text.h"
#include "text/technique_text.h"
#include "text/translator.h"

#include <nonet/logic/ladder.h>

#include <QRegularExpression>
#include <QSet>

#include <gtest/gtest.h>

namespace nonet {
namespace {

/// A hint for each argument that each kind of rule makes, with and without candidates.
void addHintsOfEveryRule(std::vector<Hint> &hints)
{
    Random random(2);
    QSet<QString> seen;
    test::Kinds kinds = test::laidKinds;
    kinds.insert(kinds.end(), test::wholeBoardKinds.begin(), test::wholeBoardKinds.end());
    for (const std::string &kind : kinds) {
        const Grid solution = test::solvedModernBoard(9, {kind}, 6, random);
        Candidates board(test::partOf(solution, 15, random));
        for (int pass = 0; pass < 4; ++pass, test::thinOut(board, solution, random)) {
            for (const Technique technique : allTechniques()) {
                if (family(technique) < Family::Cages || !appliesTo(technique, board.geometry()))
                    continue;
                forEachStep(board, technique, [&](const Step &step) {
                    const QString sort = QString::fromStdString(kind)
                                         + QString(" %1 %2 %3")
                                               .arg(static_cast<int>(step.argument))
                                               .arg(usesCandidates(step) ? 1 : 0)
                                               .arg(step.houses.empty() ? 1 : 0);
                    if (!seen.contains(sort))
                        hints.push_back({.kind = HintKind::Step, .candidates = board, .step = step});
                    seen.insert(sort);
                    return true;
                });
            }
        }
    }
}

/// A hint for every form of every technique that the stored exercises have, and one of each other kind.
std::vector<Hint> hintsOfEveryKind()
{
    std::vector<Hint> hints;
    Random random(1);
    QSet<QPair<int, int>> seen;
    for (const Technique due : allTechniques()) {
        const Hint example = exampleExercise(due, random).hint;
        hints.push_back(example);
        for (const Technique technique : allTechniques()) {
            if (technique != due && family(technique) != Family::Uniqueness
                && technique != Technique::Colouring)
                continue;
            forEachStep(example.candidates, technique, [&](const Step &step) {
                if (const QPair form(static_cast<int>(technique), static_cast<int>(step.form));
                    !seen.contains(form)) {
                    seen.insert(form);
                    hints.push_back({.kind = HintKind::Step, .candidates = example.candidates, .step = step});
                }
                return true;
            });
        }
    }
    for (const test::BoardRecipe &recipe :
         {test::BoardRecipe{.size = 6, .diagonals = true, .jigsaw = true, .cagedPercent = 100},
          test::BoardRecipe{.size = 12, .cagedPercent = 100}, test::BoardRecipe{.thermometers = 6},
          test::BoardRecipe{.parityMarks = 9}}) {
        const Candidates board(test::partOf(test::solvedBoard(recipe, random), 25, random));
        for (const Technique technique : allTechniques()) {
            const bool basic = family(technique) <= Family::Subsets || family(technique) >= Family::Cages;
            if (const auto step = basic ? findStep(board, technique) : std::nullopt)
                hints.push_back({.kind = HintKind::Step, .candidates = board, .step = *step});
        }
    }
    addHintsOfEveryRule(hints);
    for (const HintKind kind :
         {HintKind::WrongEntry, HintKind::LostNote, HintKind::BeyondTechniques, HintKind::SeveralSolutions}) {
        for (const CellSet &cells : {CellSet{0}, CellSet{0, 1}})
            hints.push_back({.kind = kind,
                             .candidates = Candidates(test::easyPuzzle()),
                             .cells = cells,
                             .found = {2, 4}});
    }
    return hints;
}

QStringList sentencesOf(const Hint &hint)
{
    const StepText text(hint);
    QStringList sentences =
        QStringList{text.where(), text.why(), text.conclusion(), text.task()} + text.links();
    // An outline's lines are indented.
    sentences << text.whole().split(QRegularExpression("\n +"));
    Explanation drawn;
    drawn.show(hint, Explanation::Where);
    sentences << drawn.text();
    drawn.setStage(Explanation::Why);
    for (int view = 0; view <= drawn.linkCount(); ++view, drawn.stepLink(1))
        sentences << drawn.text();
    return sentences;
}

std::string explained(const Candidates &board, Technique technique)
{
    const Hint hint{.kind = HintKind::Step, .candidates = board, .step = findStep(board, technique).value()};
    return StepText(hint).whole().toStdString();
}

class StepTextTest : public testing::Test
{
protected:
    void SetUp() override { translator.use("en"); }
    void TearDown() override { translator.use("en"); }

    Translator translator;
};

} // namespace

TEST_F(StepTextTest, ExplainsAHiddenSingleWithItsOwnCells)
{
    const Candidates board(test::easyPuzzle());
    const Hint hint{.kind = HintKind::Step, .candidates = board, .step = *nextStep(board)};
    const StepText text(hint);
    EXPECT_EQ(text.title().toStdString(), "Hidden single");
    EXPECT_EQ(text.where().toStdString(), "Look at box 2: one digit has only one place left there.");
    EXPECT_EQ(text.why().toStdString(),
              "The digit 8 must be somewhere in box 2. Every empty cell there except "
              "r1c6 already sees it in r3c3 or r5c4.");
    EXPECT_EQ(text.conclusion().toStdString(), "Write 8 in row 1, column 6.");
}

TEST_F(StepTextTest, SpellsOutTheRuleOf45ForTheBoardsSize)
{
    Candidates board{Grid(*Geometry::make({.size = 6, .cages = {{{0, 1}, 7}, {{2, 3, 8}, 11}}}))};
    board.place({8, 5});
    board.place({4, 2});
    EXPECT_EQ(explained(board, Technique::Innie),
              "The digits in row 1 add up to 21. Cages and written digits cover all those cells except r1c6, "
              "and come to 7 + (11 − 5) + 2 = 15. Brackets take off what a cage already has outside. "
              "So r1c6 = 21 − 15 = 6. Write 6 in row 1, column 6.");
}

TEST_F(StepTextTest, SpellsOutCombinationsWithLettersAboveNine)
{
    Candidates board{Grid(*Geometry::make({.size = 12, .cages = {{{0, 1, 2}, 27}}}))};
    board.place({0, 4});
    const std::string text = explained(board, Technique::UniqueCombination);
    EXPECT_EQ(text, "In the 27 cage at r1c1, the 2 empty cells must add up to 27 − 4 = 23. With no digit "
                    "repeated in the cage, the only combination is 11+12. In sums, A counts as 10, B as 11, "
                    "and so on. Remove the candidates 1, 2, 3, 5, 6, 7, 8, 9 and A from r1c2 and r1c3.");
}

TEST_F(StepTextTest, NamesAJigsawsRegionByItsFirstCell)
{
    const GeometryPtr jigsaw = test::jigsaw6();
    EXPECT_EQ(BoardNames(*jigsaw).house(jigsaw->boxOf(0).index).toStdString(), "the region of r1c1");
}

TEST_F(StepTextTest, SaysWhenALinkRunsThroughACage)
{
    const Hint hint{.kind = HintKind::Step,
                    .candidates = Candidates(Grid(*Geometry::make({.cages = {{{20, 21, 30}, 12}}}))),
                    .step = {.links = {{.from = {{20}, 2, true}, .to = {{30}, 2, false}, .constraint = 0}}}};
    EXPECT_EQ(StepText(hint).links().first().toStdString(),
              "If the digit 2 is in r3c3, it is not in r4c4, since they share a cage.");
}

TEST_F(StepTextTest, SaysWhatAThermometerLeaves)
{
    Candidates board{Grid(*Geometry::make({.size = 6, .constraints = {{"thermometer", {0, 7, 14}}}}))};
    board.place({7, 4});
    EXPECT_EQ(explained(board, Technique::Thermometer),
              "Digits rise along a thermometer, starting from its bulb. Here r2c2 is 4. So the cell after it "
              "is at least 5. So the cell before it is at most 3. Remove the candidates 1, 2, 3 and 4 from "
              "r3c3. Remove the candidates 5 and 6 from r1c1.");
    const Hint hint{.kind = HintKind::Step,
                    .candidates = board,
                    .step = {.links = {{.from = {{0}, 3, true}, .to = {{14}, 4, false}, .constraint = 0}}}};
    EXPECT_EQ(
        StepText(hint).links().first().toStdString(),
        "Digits rise along a thermometer, starting from its bulb. So if r1c1 is 3, then r3c3 is not 4.");
}

TEST_F(StepTextTest, BoundsAnArrowsCircleByItsCells)
{
    const Candidates board{Grid(*Geometry::make({.constraints = {{"arrow", {0, 1, 2, 3}}}}))};
    const std::string text = explained(board, Technique::Arrow);
    EXPECT_NE(
        text.find(
            "The sum of r1c2, r1c3 and r1c4 is at least 1+2+3 = 6. So the circle at r1c1 is at least 6."),
        std::string::npos)
        << text;
}

TEST_F(StepTextTest, ALatinSquareHasNoBoxesToName)
{
    const GeometryPtr latin = *Geometry::make({.size = 5, .constraints = {{"latin"}}});
    EXPECT_EQ(BoardNames(*latin).house(latin->boxOf(7).index).toStdString(), "row 2");
}

TEST_F(StepTextTest, ASingleNamesTheKnightsMoveThatItRestsOn)
{
    Candidates board{Grid(*Geometry::make({.size = 4, .constraints = {{"antiknight"}}}))};
    for (const Candidate written : {Candidate{1, 1}, {4, 2}, {6, 3}})
        board.place(written);
    EXPECT_TRUE(explained(board, Technique::NakedSingle).starts_with("Cells a knight’s move apart"));
}

TEST_F(StepTextTest, GroupsEliminationsByTheirCells)
{
    const Hint hint{.kind = HintKind::Step,
                    .step = {.eliminations = {{0, 1}, {0, 2}, {0, 3}, {1, 3}, {10, 3}}}};
    EXPECT_EQ(StepText(hint).conclusion().toStdString(),
              "Remove the candidates 1 and 2 from r1c1. Remove the candidate 3 from r1c1, r1c2 and r2c2.");
}

TEST_F(StepTextTest, EverySentenceIsWholeInEveryLanguage)
{
    const std::vector<Hint> hints = hintsOfEveryKind();
    // A placeholder left or empty, a small first letter, or an article that should have contracted.
    const QRegularExpression flaw(R"(%|  | [.,]|^\p{Ll}|\b(a|de|per) el (bloc|bloque|grup|grupo)\b|\(s\))");
    QSet<QString> english;
    for (const Hint &hint : hints) {
        for (const QString &sentence : sentencesOf(hint))
            english.insert(sentence);
    }
    for (const QString &language : Translator::languages()) {
        translator.use(language);
        for (const Hint &hint : hints) {
            EXPECT_EQ(StepText(hint).links().size(), std::ssize(hint.step.links));
            for (const QString &sentence : sentencesOf(hint)) {
                EXPECT_TRUE(sentence.endsWith(language.startsWith("zh") ? u'。' : u'.')
                            && !sentence.contains(flaw) && (language == "en" || !english.contains(sentence)))
                    << sentence.toStdString();
            }
        }
    }
}

TEST_F(StepTextTest, ATranslatedNameComesWithTheEnglishOne)
{
    EXPECT_EQ(TechniqueText::englishName(Technique::NakedTriple), "");
    translator.use("es");
    EXPECT_EQ(TechniqueText::englishName(Technique::NakedTriple), "Naked triple");
    EXPECT_EQ(TechniqueText::englishName(Technique::Nishio), "");
}

TEST_F(StepTextTest, EveryTechniqueHasItsOwnNameAndLessonInEveryLanguage)
{
    QSet<QString> lessons;
    for (const QString &language : Translator::languages()) {
        translator.use(language);
        QSet<QString> names;
        for (const Technique technique : allTechniques()) {
            names.insert(TechniqueText::name(technique));
            lessons.insert(TechniqueText::lesson(technique));
        }
        for (const Family each : allFamilies)
            names.insert(TechniqueText::name(each));
        EXPECT_EQ(names.size(), std::ssize(allTechniques()) + std::ssize(allFamilies));
        EXPECT_FALSE(names.contains(QString()));
    }
    EXPECT_EQ(lessons.size(), Translator::languages().size() * std::ssize(allTechniques()));
    EXPECT_FALSE(lessons.contains(QString()));
}

} // namespace nonet

#include "model/editor/editor_verdict.h"

#include "model/editor/lookout.h"
#include "model/editor/slip_text.h"
#include "model/play/judging.h"
#include "text/board_text.h"
#include "text/constraint_text.h"
#include "text/import_text.h"
#include "text/language_watcher.h"
#include "text/shape_text.h"

#include <nonet/game/game.h>
#include <nonet/generate/generate.h>

namespace nonet {
namespace {

/// A jigsaw or a killer that is still being drawn has made no mistake yet.
bool isUnfinished(const Sketch &sketch)
{
    const Shape &shape = sketch.shape();
    return std::ranges::count(shape.regions, Shape::noRegion) > 0 || (sketch.hasCages() && sketch.isBlank())
           || std::ranges::count(shape.cages, 0, &Cage::sum) > 0;
}

} // namespace

EditorVerdict::Breach EditorVerdict::breachIn(const Grid &givens)
{
    Position position{Grid(givens.sharedGeometry())};
    position.entries = givens;
    const Game game(position);
    Breach breach;
    for (const Cell cell : givens.filledCells()) {
        const Constraint *broken = game.brokenBy(cell, HelpMode::All);
        if (broken == nullptr)
            continue;
        if (breach.cells.empty())
            breach.first = *broken;
        breach.cells.insert(cell);
    }
    return breach;
}

EditorVerdict::EditorVerdict(QObject *parent)
    : QObject(parent)
{
    connect(&m_findings, &SetterFindings::changed, this, &EditorVerdict::changed);
    onLanguageChange(this, [this] { emit changed(); });
}

void EditorVerdict::study(const Sketch &sketch, bool sumIsOpen, bool forSetter, const Copying &copying)
{
    m_job.cancel();
    m_findings.clear();
    m_forSetter = forSetter;
    m_sketch = sketch;
    m_level.reset();
    m_atFault = {};
    m_copying = copying;
    m_slips = {};
    if (isUnfinished(sketch)) {
        m_kind = Unfinished;
    } else if (const auto puzzle = sketch.puzzle()) {
        m_givens = *puzzle;
        studyGivens();
    } else {
        m_fault = puzzle.error();
        const bool aboutSums = m_fault.problem == ShapeProblem::ImpossibleSum
                               || m_fault.problem == ShapeProblem::WrongTotal || isInMargin({m_fault.kind});
        m_kind = sumIsOpen && aboutSums ? Unfinished : BadShape;
        m_atFault = m_kind == BadShape ? m_fault.cells : CellSet();
    }
    emit changed();
}

void EditorVerdict::showCandidates(bool shown)
{
    m_candidatesShown = shown;
    emit changed();
}

bool EditorVerdict::agreesWith(const std::vector<Digit> &stored) const
{
    if (m_kind != UnreadRules)
        return m_kind == OneSolution && std::ranges::equal(stored, m_verdict.solution.bytes());
    return std::ranges::equal(stored, m_givens.bytes(),
                              [](Digit digit, Digit given) { return given == 0 || given == digit; });
}

void EditorVerdict::studyGivens()
{
    if (m_givens.geometry().hasUnreadRules()) {
        m_kind = UnreadRules;
        return;
    }
    m_breach = breachIn(m_givens);
    const CellSet broken = m_givens.clashes().empty() ? m_breach.cells : m_givens.clashes();
    if (m_givens.filledCount() == 0 && m_givens.geometry().hasOnlyHouses()) {
        m_kind = Empty;
    } else if (!broken.empty()) {
        m_atFault = broken.count() <= 2 ? broken : CellSet();
        findSlips();
    } else {
        m_kind = Checking;
        m_job.start(
            [givens = m_givens](const CancelToken &cancel) { return verdictInBackground(givens, cancel); },
            [this](std::optional<Verdict> verdict) {
                m_kind = TooHardToJudge;
                if (verdict)
                    adopt(std::move(*verdict));
                emit changed();
            });
    }
}

void EditorVerdict::adopt(Verdict verdict)
{
    m_verdict = std::move(verdict);
    if (m_forSetter)
        m_findings.study(m_givens, m_verdict);
    switch (m_verdict.solutions) {
    case Solutions::None: findSlips(); break;
    case Solutions::One:
        m_kind = OneSolution;
        m_job.start(
            [givens = m_givens](const CancelToken &cancel) { return levelInBackground(givens, cancel); },
            [this](Level level) {
                m_level = level;
                emit changed();
            });
        break;
    case Solutions::Several: m_kind = SeveralSolutions; break;
    }
}

void EditorVerdict::findSlips()
{
    m_kind = NoSolution;
    m_job.start(
        [givens = m_givens, copying = m_copying](const CancelToken &cancel) {
            return likelySlips(givens, copying, backgroundGuesses(givens) / 5, cancel);
        },
        [this](const LikelySlips &slips) {
            m_slips = slips;
            m_atFault = slips.suspects.empty() ? m_breach.cells : CellSet();
            for (const Cell cell : slips.suspects)
                m_atFault.insert(cell);
            emit changed();
        });
}

void EditorVerdict::setWhole(bool whole)
{
    if (std::exchange(m_whole, whole) != whole)
        emit changed();
}

CellSet EditorVerdict::uncagedCells() const
{
    CellSet uncaged = m_givens.geometry().cells();
    for (const Cage &cage : m_sketch.shape().cages)
        uncaged -= cage.cells;
    return uncaged;
}

bool EditorVerdict::halfTyped() const
{
    // A killer is all there once its last cage is.
    return m_kind == SeveralSolutions && !m_forSetter && !m_whole && !uncagedCells().empty();
}

CellSet EditorVerdict::differences() const
{
    if (m_kind != SeveralSolutions || m_forSetter || halfTyped())
        return {};
    CellSet cells;
    for (const Cell cell : m_givens.geometry().cells()) {
        if (m_verdict.solution[cell] != m_verdict.another[cell])
            cells.insert(cell);
    }
    return cells;
}

QString EditorVerdict::title() const
{
    switch (m_kind) {
    case Empty: return m_forSetter ? tr("Add the first clue") : tr("Type the givens row by row");
    case Checking: return tr("Checking…");
    case NoSolution: return tr("No solution");
    case OneSolution: return tr("One solution");
    case SeveralSolutions:
        if (halfTyped())
            return tr("Keep going");
        return m_findings.countText().isEmpty() ? tr("Several solutions") : m_findings.countText();
    case Unfinished: return whatIsUnfinished().title;
    case UnreadRules: return tr("Nonet cannot read every rule");
    case TooHardToJudge: return tr("Too hard to check");
    case BadShape: return tr("This board cannot work");
    }
    return {};
}

QString EditorVerdict::reasonForNoSolution() const
{
    using enum LikelySlips::Extent;
    const CellSet clashes = m_givens.clashes();
    const CellSet broken = clashes.empty() ? m_breach.cells : CellSet();
    // A rule that just the marked givens break says more than that they are suspect.
    const bool selfEvident = m_atFault == clashes || (!broken.empty() && broken.containsAll(m_atFault));
    if (corrections() > 0 || ((m_slips.extent == One || m_slips.extent == Two) && !selfEvident))
        return SlipText::of(m_slips, m_givens);
    if (m_slips.extent == More && m_givens.geometry().hasOnlyHouses() && !m_sketch.hasRegions())
        return tr("More than two givens are wrong. Compare each row with the original.");
    if (!clashes.empty())
        return ImportText::cause(Refusal::clash(PuzzleRecord(Position(m_givens))));
    if (!broken.empty())
        return ConstraintText::of(m_breach.first.kind)
            .breach(m_breach.first, BoardText::digit(m_givens[broken.first()]));
    if (!m_sketch.shape().constraints.empty())
        return tr("No grid obeys all these clues together. Undo the last one, or remove another.");
    return m_sketch.hasCages() ? tr("No grid has all these sums. Check each cage.")
                               : tr("No digit is repeated, but the grid cannot be completed.");
}

QString EditorVerdict::reasonForBadShape() const
{
    if (m_fault.problem != ShapeProblem::BadConstraint || !isInMargin({m_fault.kind}))
        return ShapeText::fault(m_fault);
    return tr("The marked cells cannot add up to the sum in the margin.");
}

EditorVerdict::Words EditorVerdict::whatIsUnfinished() const
{
    if (std::ranges::count(m_sketch.shape().regions, Shape::noRegion) > 0)
        return {tr("Draw the regions"),
                tr("Drag over the cells of each region, or type each cell’s region number.")};
    if (isUnfinished(m_sketch) || m_fault.kind.empty())
        return {tr("Draw the cages"), tr("Drag over the cells of a cage, then type its sum.")};
    return {tr("Type the rest of the sum")};
}

QString EditorVerdict::textOfSeveral() const
{
    if (m_forSetter)
        return m_findings.text(m_candidatesShown);
    if (halfTyped())
        return m_sketch.hasCages() ? tr("Go on with the cages, or type the givens.")
                                   : tr("Nothing clashes so far. Press Play after the last given.");
    return tr("Two of them differ in the %n cell(s) with small digits.", nullptr, differences().count());
}

QString EditorVerdict::text() const
{
    switch (m_kind) {
    case Empty:
        return m_forSetter
                   ? tr("Choose a tool and draw on the board, or type givens. Nonet counts the solutions as "
                        "you go.")
                   : tr("The cursor moves on by itself. Skip leaves a cell empty, as does a keyboard’s 0 or "
                        "space bar.");
    case Checking: return {};
    case NoSolution: return reasonForNoSolution();
    case OneSolution: {
        const QString level =
            m_level ? tr("Level: %1.").arg(BoardText::level(*m_level)) : tr("Working out its level…");
        const QString first = m_givens.isFull() ? tr("The grid is complete and correct.") : level;
        return m_forSetter ? first + '\n' + m_findings.text(m_candidatesShown) : first;
    }
    case SeveralSolutions: return textOfSeveral();
    case Unfinished: return whatIsUnfinished().text;
    case UnreadRules: return tr("It cannot check this puzzle, but you can play and share it.");
    case TooHardToJudge:
        return tr("Nonet cannot tell quickly whether it has one solution, but you can play it.");
    case BadShape: return reasonForBadShape();
    }
    return {};
}

void EditorVerdict::draw(std::vector<CellView> &cells, bool withSolution) const
{
    for (const Cell cell : m_atFault) {
        cells[cell].clash = true;
        cells[cell].suspect =
            std::ranges::count(m_slips.suspects, cell) > 0 && !m_givens.clashes().contains(cell);
        cells[cell].shade = Shade::Error;
    }
    if (m_candidatesShown)
        m_findings.drawCandidates(cells);
    for (const Cell cell : differences()) {
        if (cells[cell].digit == 0)
            cells[cell].notes = {m_verdict.solution[cell], m_verdict.another[cell]};
        // Doubts have the fill to themselves, and with too few givens it would cover the board.
        if (m_copying.typed && m_givens.filledCount() >= fewestUniqueClues(m_givens.geometry()))
            cells[cell].shade = Shade::Hint;
    }
    if (!withSolution || !solvable())
        return;
    for (const Cell cell : m_givens.geometry().cells() - m_givens.filledCells()) {
        cells[cell].digit = m_verdict.solution[cell];
        cells[cell].revealed = true;
        cells[cell].notes = {};
        cells[cell].marks = {};
    }
}

} // namespace nonet

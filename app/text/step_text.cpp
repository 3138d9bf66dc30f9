#include "text/step_text.h"

#include "text/board_text.h"
#include "text/lemma_text.h"
#include "text/technique_text.h"

namespace nonet {

QString StepText::title() const
{
    switch (m_hint.kind) {
    case HintKind::WrongEntry: return tr("Wrong digit");
    case HintKind::LostNote: return tr("Missing note");
    case HintKind::Step: return TechniqueText::name(m_step.technique);
    case HintKind::BeyondTechniques:
    case HintKind::SeveralSolutions: return tr("Found by search");
    case HintKind::Solved: return tr("Nothing left to solve");
    case HintKind::NoSolution:
        return m_hint.candidates.geometry().hasUnreadRules() ? tr("No hints") : tr("No solution");
    }
    return {};
}

QString StepText::where() const
{
    const bool several = m_hint.cells.count() > 1;
    switch (m_hint.kind) {
    case HintKind::WrongEntry:
        return (several ? tr("Some of your digits are wrong. One of them is in %1.")
                        : tr("One of your digits in %1 is wrong."))
            .arg(boxOf(m_hint.cells.first()));
    case HintKind::LostNote:
        return tr("Check your notes in %1: a cell is missing its true digit.")
            .arg(boxOf(m_hint.cells.first()));
    case HintKind::Step: return whereStep();
    case HintKind::BeyondTechniques:
        return tr("None of Nonet’s techniques makes progress here, but a search can reveal a digit in %1.")
            .arg(boxOf(m_hint.found.cell));
    case HintKind::SeveralSolutions:
        return tr("There are several solutions from here, so you will have to choose. A search can suggest a "
                  "digit in %1.")
            .arg(boxOf(m_hint.found.cell));
    case HintKind::Solved:
    case HintKind::NoSolution: break;
    }
    return why();
}

QString StepText::why() const
{
    const bool several = m_hint.cells.count() > 1;
    const QString cells = m_names.cells(m_hint.cells);
    switch (m_hint.kind) {
    case HintKind::WrongEntry:
        if (several)
            return tr("The puzzle cannot be finished with your digits in %1.").arg(cells);
        return tr("The puzzle cannot be finished with the digit %1 in %2.")
            .arg(BoardText::digit(m_hint.candidates.digits()[m_hint.cells.first()]), cells);
    case HintKind::LostNote:
        return (several ? tr("The notes in %1 leave out the digits that belong there.")
                        : tr("The notes in %1 leave out the digit that belongs there."))
            .arg(cells);
    case HintKind::Step: {
        const QString drawn = m_names.drawn() ? whyDrawn() : QString();
        const Family kind = family(m_step.technique);
        const bool restsOnSight = kind == Family::Singles
                                      ? m_step.technique != Technique::LastCell && restsOnDigits()
                                      : kind == Family::Wings || kind == Family::AlmostLockedSets;
        return BoardNames::paragraph(
            {restsOnSight ? rules().sight() : QString(), drawn.isEmpty() ? whyStep() : drawn});
    }
    case HintKind::BeyondTechniques:
        return tr("No technique applies. A search through all possibilities shows that %1 is %2.")
            .arg(cells, BoardText::digit(m_hint.found.digit));
    case HintKind::SeveralSolutions:
        return tr("Logic cannot choose between several solutions. In one of them, found by search, %1 is %2.")
            .arg(cells, BoardText::digit(m_hint.found.digit));
    case HintKind::Solved: return tr("Every cell is filled in correctly.");
    case HintKind::NoSolution:
        if (m_hint.candidates.geometry().hasUnreadRules())
            return tr("Nonet cannot read all of this puzzle’s rules, so it has no hints.");
        if (kindOf(m_hint.candidates.geometry()).variant >= Variant::Modern)
            return tr("This puzzle has no solution, so no hint can help. Check its rules and any givens.");
        if (!m_hint.candidates.geometry().hasOnlyHouses())
            return tr("This puzzle has no solution, so no hint can help. Check its cages and any givens.");
        return tr("This puzzle has no solution, so no hint can help. Check its givens.");
    }
    return {};
}

QString StepText::conclusion() const
{
    switch (m_hint.kind) {
    case HintKind::WrongEntry: return tr("Erase %1.").arg(m_names.cells(m_hint.cells));
    case HintKind::LostNote:
        return tr("Note every possible digit in %1 again.").arg(m_names.cells(m_hint.cells));
    case HintKind::Step:
        if (m_names.drawn() && family(m_step.technique) == Family::Singles)
            return {};
        return m_step.placements.empty() ? eliminations() : placement(m_step.placements.front());
    case HintKind::BeyondTechniques:
    case HintKind::SeveralSolutions: return placement(m_hint.found);
    case HintKind::Solved:
    case HintKind::NoSolution: break;
    }
    return {};
}

QString StepText::proof(std::span<const Lemma> outline, int index) const
{
    Hint part{.kind = HintKind::Step, .candidates = m_hint.candidates};
    part.step.technique = m_step.technique;
    part.step.links = outline[index].links;
    const LemmaText words(m_hint, outline);
    return BoardNames::paragraph(QStringList(words.premises(index))
                                 << StepText(part).links() << words.result(index));
}

QString StepText::whole(Lemmas detail) const
{
    if (const std::vector<Lemma> lemmas = outlineOf(m_step); !lemmas.empty()) {
        const LemmaText words(m_hint, lemmas);
        QStringList lines(BoardNames::paragraph({why(), conclusion(), words.introduction()}));
        for (int index = 0; index < std::ssize(lemmas); ++index) {
            lines << "  " + words.heading(index);
            if (detail == Lemmas::Proved)
                lines << "    " + proof(lemmas, index);
        }
        return lines.join('\n');
    }
    // The explanation of a wing or a colouring has been through its links already.
    const Family kind = family(m_step.technique);
    const bool chained =
        !isColouring(m_step.technique)
        && (isChain(m_step.technique) || kind == Family::SingleDigit || !m_step.sets.empty());
    return BoardNames::paragraph(QStringList(why()) + (chained ? links() : QStringList()) << conclusion());
}

QString StepText::task() const
{
    return m_step.placements.empty() ? tr("Find the pattern, and remove the notes that it rules out.")
                                     : tr("Find the digit that this technique reveals, and write it in.");
}

QString StepText::outcome(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Correct: return tr("That’s it. Well spotted!");
    case Outcome::Incomplete: return tr("Nothing wrong so far, but there is more to find.");
    case Outcome::OtherReasoning: return tr("That is true, but it does not follow from this technique.");
    case Outcome::Wrong: return tr("That does not agree with the solution. Try again.");
    }
    return {};
}

QString StepText::placement(Candidate candidate) const
{
    if (m_names.drawn())
        return tr("Write %1 in %2.").arg(BoardText::digit(candidate.digit), m_names.cells({candidate.cell}));
    const Geometry &geometry = m_hint.candidates.geometry();
    return tr("Write %1 in row %2, column %3.")
        .arg(BoardText::digit(candidate.digit))
        .arg(geometry.rowOf(candidate.cell).number + 1)
        .arg(geometry.columnOf(candidate.cell).number + 1);
}

QString StepText::eliminations() const
{
    if (m_names.drawn())
        return tr("Remove the struck candidate(s).", nullptr, static_cast<int>(m_step.eliminations.size()));
    std::array<CellSet, maxSize + 1> cellsLosing{};
    DigitSet left;
    for (const Candidate victim : m_step.eliminations) {
        cellsLosing[victim.digit].insert(victim.cell);
        left.insert(victim.digit);
    }
    // Digits that leave the same cells share a sentence.
    QStringList sentences;
    while (!left.empty()) {
        const CellSet &cells = cellsLosing[left.first()];
        DigitSet digits;
        for (const Digit digit : left) {
            if (cellsLosing[digit] == cells)
                digits.insert(digit);
        }
        left -= digits;
        sentences << (digits.isSingle() ? tr("Remove the candidate %1 from %2.")
                                        : tr("Remove the candidates %1 from %2."))
                         .arg(BoardNames::digits(digits), m_names.cells(cells));
    }
    return BoardNames::paragraph(sentences);
}

} // namespace nonet

#include "text/step_text.h"

#include "text/board_text.h"
#include "text/lemma_text.h"
#include "text/sum_text.h"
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
        return tr("None of Nonet's techniques makes progress here, but a search can reveal a digit in %1.")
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
            return tr("Nonet cannot read all of this puzzle's rules, so it has no hints.");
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
    case Outcome::Correct: return tr("That's it. Well spotted!");
    case Outcome::Incomplete: return tr("Nothing wrong so far, but there is more to find.");
    case Outcome::OtherReasoning: return tr("That is true, but it does not follow from this technique.");
    case Outcome::Wrong: return tr("That does not agree with the solution. Try again.");
    }
    return {};
}

// This and whyStep() name every technique and have no default, so that a new one cannot go without its
// sentences.
QString StepText::whereStep() const
{
    using enum Technique;
    const QString size = QString::number(m_step.cells.count());
    switch (m_step.technique) {
    case LastCell: return tr("Look at %1: it is almost full.").arg(houses());
    case HiddenSingle: return tr("Look at %1: one digit has only one place left there.").arg(houses());
    case NakedSingle:
        return tr("Look in %1 for a cell where only one digit fits.").arg(boxOf(m_step.cells.first()));
    case NakedPair:
    case NakedTriple:
    case NakedQuad:
        return tr("Look in %1 for %2 cells that have only %2 candidates between them.").arg(houses(), size);
    case DirectHiddenPair:
    case DirectHiddenTriple:
    case HiddenPair:
    case HiddenTriple:
    case HiddenQuad:
        return tr("Look in %1 for %2 digits that fit in only %2 cells.").arg(houses(), size);
        // clang-format off
    case DirectPointing: case DirectClaiming: case Pointing: case Claiming: case XWing: case Swordfish:
    case FinnedXWing: case Jellyfish: case FinnedSwordfish: case FinnedJellyfish: case FrankenFish:
    case MutantFish: case Skyscraper: case TwoStringKite: case TurbotFish: case EmptyRectangle:
    case GroupedTurbotFish: case ThreeStrongLinks:
    // clang-format on
    case FourStrongLinks: return wherePlaces();
    case Colouring:
        return tr("Colour the strong links of the digit %1, starting from %2.")
            .arg(digits(), anyOf(m_step.links.front().from.cells));
    case XyWing:
    case XyzWing: return tr("Look at %1 and the cells with two candidates that it sees.").arg(cells());
    case WWing:
        return tr("Look for two cells that have only the candidates %1.")
            .arg(BoardNames::digits(m_step.digits | m_step.otherDigits));
    case WxyzWing:
    case VwxyzWing:
    case UvwxyzWing:
    case AlsXz:
        return tr("Look at %1, and in %2 for a group of cells with one candidate more than it has cells.")
            .arg(cells(), m_names.house(m_step.houses.back()));
    case UniqueRectangle:
    case UniqueLoop:
    case HiddenRectangle:
        return tr("Look at the cells where the candidates %1 appear together.").arg(digits());
    case Bug: return tr("Almost every empty cell has two candidates. Look for those with more.");
    case AlignedPairExclusion: return tr("Think about which digits %1 can take together.").arg(cells());
    case XChain:
    case XyChain:
    case Aic:
    case ContinuousLoop:
    case GroupedAic:
    case GroupedLoop:
    case AlsAic:
    case AlsLoop:
    case DeathBlossom:
    case Nishio:
    case CellForcingChain:
    case RegionForcingChain:
    case NestedForcingChain:
    case DynamicForcingChain: return whereChain();
    case LawOfLeftovers:
    case MultiColouring:
    case Medusa:
    case AvoidableRectangle:
    case SueDeCoq:
    case AlsXyWing:
    case AlsChain:
        return whereExtra();
        // clang-format off
    case CageLastCell: case UniqueCombination: case Innie: case Outie: case CageCombinations:
    case CageLayouts: case CagePointing: case CageClaiming: case InnieSum: case OutieSum:
    case ClashingCombination:
    // clang-format on
    case InnieOutieDifference:
        return SumText(m_hint.candidates, m_step, m_names).where();
        // clang-format off
    case VariantRule: case OddEven: case Thermometer: case KropkiDot: case XvPair: case Whispers:
    case Renban: case Arrow: case LittleKiller: case Sandwich: case KnightMove:
    // clang-format on
    case RulePointing: return rules().where();
    case ExtraRegion: return m_step.argument == Argument::None ? wherePlaces() : rules().where();
    }
    return {};
}

QString StepText::wherePlaces() const
{
    return tr("Look at where the digit %1 can go in %2.").arg(digits(), houses());
}

QString StepText::whereChain() const
{
    const Node &start = m_step.links.front().from;
    if (m_step.form == Form::Contradiction)
        return tr("Make a supposition about the digit %1 in %2, and see where it leads.")
            .arg(BoardText::digit(start.digit), boxOf(start.cells.first()));
    if (m_step.form != Form::Cases)
        return tr("Look for a chain that starts from the candidate %1 in %2.")
            .arg(BoardText::digit(start.digit), anyOf(start.cells));
    if (m_step.houses.empty())
        return tr("Try each candidate of %1 in turn.").arg(otherCells());
    return tr("Try each place for the digit %1 in %2 in turn.").arg(otherDigits(), houses());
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

QStringList StepText::links() const
{
    QStringList sentences;
    int branch = -1;
    for (const Link &each : m_step.links) {
        const bool opensCase = m_step.form == Form::Cases && each.branch != branch;
        branch = each.branch;
        const QString label = m_names.drawn() ? caseLetter(branch) : QString::number(branch + 1);
        //: The number or letter of one case of a forcing chain, and the whole sentence that opens it.
        sentences << (opensCase ? tr("Case %1: %2").arg(label, link(each)) : link(each));
    }
    return sentences;
}

QString StepText::patternLink(const Link &link) const
{
    const Geometry &geometry = m_hint.candidates.geometry();
    std::vector<int> houses{link.house};
    QString sentence;
    // In all four, %1 and %2 are the cell and the digit that have just parted, and %3 and %4 those that part
    // now.
    if (link.pattern == Technique::NakedPair) {
        sentence = tr("Once %1 is not %2, only %5 are left for %6, a naked pair in %7. So %3 is not %4.");
    } else if (link.pattern == Technique::HiddenPair) {
        sentence =
            tr("Once %1 is not %2, the digits %5 fit only in %6, a hidden pair in %7. So %3 is not %4.");
    } else if (link.pattern == Technique::XWing) {
        sentence = tr("Once %1 is not %2, the digit %5 has only %6 left in %7, an X-wing. So %3 is not %4.");
        const bool inRows = geometry.houses()[link.house].kind == HouseKind::Row;
        houses.clear();
        for (const House &line : inRows ? geometry.rows() : geometry.columns()) {
            if (line.cellSet.intersects(link.patternCells))
                houses.push_back(line.index);
        }
    } else {
        sentence = tr("Once %1 is not %2, the digit %5 has only %6 left in %7. Since %3 sees them all, it is "
                      "not %4.");
    }
    return sentence.arg(anyOf(link.from.cells), BoardText::digit(link.from.digit), anyOf(link.to.cells),
                        BoardText::digit(link.to.digit), BoardNames::digits(link.patternDigits),
                        BoardNames(geometry).cells(link.patternCells), m_names.houses(houses));
}

QString StepText::link(const Link &link) const
{
    const QString from = anyOf(link.from.cells);
    const QString to = anyOf(link.to.cells);
    const QString digit = BoardText::digit(link.from.digit);
    const QString nextDigit = BoardText::digit(link.to.digit);
    if (!link.set.empty())
        return linkThroughSet(link);
    if (isColouring(m_step.technique) && link.house == noHouse)
        return tr("Only %2 and %3 fit in %1, so those take opposite colours.").arg(from, digit, nextDigit);
    if (isColouring(m_step.technique))
        return tr("In %1, the digit %2 is either in %3 or in %4, so those take opposite colours.")
            .arg(m_names.house(link.house), digit, from, to);
    if (link.pattern == Technique::CageLayouts)
        return tr("Once %1 is not %2, no way left to fill its cage puts %4 in %3.")
            .arg(from, digit, to, nextDigit);
    if (link.constraint != noConstraint)
        return rules().link(link);
    if (link.pattern)
        return patternLink(link);
    if (link.house == noHouse && link.from.cells != link.to.cells)
        return tr("If the digit %1 is in %2, it is not in %3, since they see each other.")
            .arg(digit, from, to);
    if (link.house == noHouse) {
        if (!link.isStrong())
            return tr("If %1 is %2, it is not %3.").arg(from, digit, nextDigit);
        return (link.needsEarlier ? tr("If %1 is not %2 either, only %3 is left for it.")
                                  : tr("If %1 is not %2, it must be %3."))
            .arg(from, digit, nextDigit);
    }
    const QString house = m_names.house(link.house);
    if (!link.isStrong())
        return tr("If the digit %1 is in %2, it is not in %3, since they share %4.")
            .arg(digit, from, to, house);
    return (link.needsEarlier ? tr("If the digit %1 is not in %2 either, its last place in %4 is %3.")
                              : tr("If the digit %1 is not in %2, then %4 must have it in %3."))
        .arg(digit, from, to, house);
}

} // namespace nonet

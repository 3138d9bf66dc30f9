#include "text/board_text.h"
#include "text/step_text.h"

#include "text/sum_text.h"

namespace nonet {

bool StepText::isPlainIntersection() const
{
    return m_step.technique == Technique::ExtraRegion && m_step.argument == Argument::None;
}

QString StepText::whyStep() const
{
    using enum Technique;
    if (family(m_step.technique) == Family::Cages)
        return SumText(m_hint.candidates, m_step, m_names).why();
    if (family(m_step.technique) == Family::Constraints)
        return isPlainIntersection() ? whyIntersection() : rules().why();
    switch (m_step.technique) {
    case LastCell:
    case HiddenSingle:
    case NakedSingle: return whySingle();
    case DirectPointing:
    case DirectClaiming:
    case Pointing:
    case Claiming: return whyIntersection();
    case DirectHiddenPair:
    case DirectHiddenTriple:
    case NakedPair:
    case HiddenPair:
    case NakedTriple:
    case HiddenTriple:
    case NakedQuad:
    case HiddenQuad: return whySubset();
    case XWing:
    case Swordfish:
    case FinnedXWing:
    case Jellyfish:
    case FinnedSwordfish:
    case FinnedJellyfish: return whyFish();
    case Skyscraper:
    case TwoStringKite:
    case TurbotFish:
    case EmptyRectangle:
    case GroupedTurbotFish:
    case ThreeStrongLinks:
    case FourStrongLinks: return whyStrongLinks();
    case Colouring: return whyColouring();
    case XyWing:
    case XyzWing:
    case WWing: return whyWing();
    case WxyzWing:
    case VwxyzWing:
    case UvwxyzWing:
    case AlsXz: return whyLinkedSets();
    case UniqueRectangle:
    case UniqueLoop:
    case Bug:
    case AvoidableRectangle:
    case HiddenRectangle: return BoardNames::paragraph({whyDeadly(), whyEscape()});
    case AlignedPairExclusion: return whyExclusion();
    case XChain:
    case XyChain:
    case Aic:
    case ContinuousLoop: return whyChain();
    case Nishio:
    case CellForcingChain:
    case RegionForcingChain:
    case NestedForcingChain:
    case DynamicForcingChain: return whyForcing();
    case LawOfLeftovers: return whyLeftovers();
    case FrankenFish:
    case MutantFish: return whyComplexFish();
    case MultiColouring: return whyMultiColouring();
    case Medusa: return whyMedusa();
    case SueDeCoq: return whySueDeCoq();
    case AlsXyWing:
    case AlsChain: return whySetChain();
    case DeathBlossom: return whyBlossom();
    case GroupedAic:
    case GroupedLoop:
    case AlsAic:
    case AlsLoop: return whyGroupedChain();
    default: return {};
    }
}

bool StepText::restsOnDigits() const
{
    const Grid &grid = m_hint.candidates.digits();
    const Cell cell = m_step.cells.first();
    if (m_step.technique == Technique::NakedSingle)
        return grid.candidates(cell).isSingle();
    bool allBlocked = !m_step.otherCells.empty();
    for (const Cell other : grid.geometry().houses()[m_step.houses.front()].cells)
        allBlocked = allBlocked && (other == cell || !grid.candidates(other).intersects(m_step.digits));
    return allBlocked;
}

QString StepText::whySingle() const
{
    if (m_step.technique == Technique::LastCell)
        return tr("Only %1 is still empty in %2, and only the digit %3 is missing there.")
            .arg(cells(), houses(), digits());
    if (m_step.technique == Technique::NakedSingle) {
        if (!restsOnDigits())
            return tr("The only candidate left in %1 is %2.").arg(cells(), digits());
        return (kindOf(m_hint.candidates.geometry()).variant == Variant::Classic
                    ? tr("The cell %1 sees every digit but %2 in its row, column and box.")
                    : tr("The cell %1 already sees every digit but %2."))
            .arg(cells(), digits());
    }
    if (!restsOnDigits())
        return tr("The digit %1 must be somewhere in %2, and %3 is the only cell that still has it as a "
                  "candidate.")
            .arg(digits(), houses(), cells());
    return tr("The digit %1 must be somewhere in %2. Every empty cell there except %3 already sees it in %4.")
        .arg(digits(), houses(), cells(), anyOf(m_step.otherCells));
}

QString StepText::oneOfThemIsTrue(Digit digit, const CellSet &places) const
{
    if (m_names.drawn())
        return tr("So one of the %1s on a diamond is true, and a cell that sees them all cannot be %1.")
            .arg(BoardText::digit(digit));
    return tr("So the digit %1 is in %2, and a cell that sees them all cannot have it.")
        .arg(BoardText::digit(digit), anyOf(places));
}

QString StepText::groups() const
{
    QStringList sentences;
    for (const Link &each : m_step.links) {
        for (const CellSet &group : {each.from.cells, each.to.cells}) {
            if (group.count() > 1)
                sentences << (m_names.drawn()
                                  ? tr("Cells framed together are a group, which counts as one place.")
                                  : tr("The cells %1 are a group, which counts as one option.")
                                        .arg(m_names.cells(group)));
        }
    }
    sentences.removeDuplicates();
    return BoardNames::paragraph(sentences);
}

QString StepText::onePlaceLeft(int house) const
{
    if (m_step.placements.empty())
        return {};
    const Candidate single = m_step.placements.front();
    return tr("That leaves %1 as the only place for the digit %2 in %3.")
        .arg(m_names.cells({single.cell}), BoardText::digit(single.digit), m_names.house(house));
}

QString StepText::whyIntersection() const
{
    return BoardNames::paragraph(
        {tr("In %1, the digit %2 can only be in %3. In every case it is in %4, which cannot have it anywhere "
            "else.")
             .arg(houses(), digits(), anyOf(m_step.cells), m_names.house(m_step.otherHouses.front())),
         onePlaceLeft(m_step.otherHouses.back())});
}

QString StepText::whySubset() const
{
    using enum Technique;
    if (m_step.technique == NakedPair || m_step.technique == NakedTriple || m_step.technique == NakedQuad) {
        std::vector<int> all = m_step.houses;
        all.insert(all.end(), m_step.otherHouses.begin(), m_step.otherHouses.end());
        return tr("Between them, %1 have only the candidates %2, so they use them all up. Those "
                  "digits can go nowhere else in %3.")
            .arg(cells(), digits(), m_names.houses(all));
    }
    return BoardNames::paragraph({tr("In %1, the digits %2 fit only in %3. They need all those cells, which "
                                     "leaves no room there for any other digit.")
                                      .arg(houses(), digits(), cells()),
                                  onePlaceLeft(m_step.houses.front())});
}

QString StepText::whyFish() const
{
    if (m_step.otherCells.empty()) {
        const bool inRows =
            m_hint.candidates.geometry().houses()[m_step.houses.front()].kind == HouseKind::Row;
        return (inRows ? tr("In %1, the digit %2 can only be in %3. Each row puts it in a different column, "
                            "so those columns cannot have it anywhere else.")
                       : tr("In %1, the digit %2 can only be in %3. Each column puts it in a different row, "
                            "so those rows cannot have it anywhere else."))
            .arg(houses(), digits(), otherHouses());
    }
    return tr("In %1, the digit %2 can only be in %3, apart from the fin in %4. Either the fin is true, or "
              "the fish clears the digit from the rest of those lines. A cell on them that sees the whole "
              "fin loses it both ways.")
        .arg(houses(), digits(), otherHouses(), otherCells());
}

QString StepText::whyStrongLinks() const
{
    if (m_step.form == Form::Ring)
        return BoardNames::paragraph({groups(), whyChain()});
    const CellSet &first = m_step.links.front().from.cells;
    const CellSet &last = m_step.links.back().to.cells;
    const QString chain =
        tr("The digit %1 has just two options in each of %2, and they are linked: if it is not in %3, it "
           "must be in %4. So a cell that sees %5 cannot have it.")
            .arg(digits(), houses(), anyOf(first), anyOf(last), m_names.cells(first | last));
    return BoardNames::paragraph({groups(), chain});
}

QString StepText::whyColouring() const
{
    return BoardNames::paragraph(
        {tr("Strong links split the digit %1 into two colours: it is either in all of %2, or in all of %3.")
             .arg(digits(), cells(), otherCells()),
         m_step.form == Form::Contradiction
             ? tr("The first colour would put it twice in %1, so that colour is false.").arg(houses())
             : tr("A cell that sees both colours cannot have it.")});
}

QString StepText::whyWing() const
{
    const Cell first = m_step.otherCells.first();
    const Cell second = (m_step.otherCells - CellSet{first}).first();
    const QString firstDigit = BoardNames::digits(m_hint.candidates[first] - m_step.otherDigits);
    const QString secondDigit = BoardNames::digits(m_hint.candidates[second] - m_step.otherDigits);
    if (m_step.technique == Technique::WWing)
        return tr("Here %1 are each %2 or %3. If both were %2, that digit would have no place in %4. So "
                  "one of them is %3, and a cell that sees both cannot be.")
            .arg(otherCells(), digits(), otherDigits(), houses());
    return (m_step.technique == Technique::XyWing
                ? tr("If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. So a cell that sees both %3 "
                     "and %5 cannot be %6.")
                : tr("If %1 is %2, then %3 is %6. If it is %4, then %5 is %6. Otherwise it is %6 itself. So "
                     "a cell that sees all three cannot be %6."))
        .arg(cells(), firstDigit, m_names.cell(first), secondDigit, m_names.cell(second), otherDigits());
}

QString StepText::whyLinkedSets() const
{
    const Candidates &board = m_hint.candidates;
    const QString first = BoardNames::digits(board.digitsIn(m_step.cells));
    const QString second = BoardNames::digits(board.digitsIn(m_step.otherCells));
    const QString sets =
        m_names.drawn() ? tr("The blue group (%1) and the green group (%2) each have one candidate to spare.")
                              .arg(first, second)
                        : tr("Two groups each have one candidate to spare: %1 with %2, and %3 with %4.")
                              .arg(cells(), first, otherCells(), second);
    if (m_step.form == Form::Ring)
        return BoardNames::paragraph(
            {sets, tr("Neither of the digits %1 can be in both groups, so each group takes one and needs all "
                      "its other digits too. A cell that sees all the places left for one of these digits "
                      "cannot have it.")
                       .arg(digits())});
    QStringList sentences{sets, tr("Only one group can have the digit %1, because its places in the two see "
                                   "each other. The other group needs all its remaining digits.")
                                    .arg(digits())};
    for (const Digit digit : m_step.otherDigits) {
        const CellSet places = (m_step.cells | m_step.otherCells) & board.cellsWith(digit);
        sentences << oneOfThemIsTrue(digit, places);
    }
    return BoardNames::paragraph(sentences);
}

QString StepText::whyExclusion() const
{
    const Cell cell = m_step.eliminations.front().cell;
    return tr("If %1 were %2, nothing would fit in %3: each of its candidates would either clash with that "
              "digit or leave nothing for %4.")
        .arg(m_names.cells({cell}), digits(), m_names.cells(m_step.cells - CellSet{cell}),
             anyOf(m_step.otherCells));
}

QString StepText::whyDeadly() const
{
    if (m_step.technique == Technique::Bug
        && kindOf(m_hint.candidates.geometry()).variant != Variant::Classic)
        return tr("Without the extra candidates in %1, every empty cell would have two, each with just "
                  "two places wherever it must appear once. Such a grid never has exactly one solution.")
            .arg(otherCells());
    if (m_step.technique == Technique::Bug)
        return tr("Without the extra candidates in %1, every empty cell would have two, each appearing twice "
                  "in its row, column and box. Such a grid never has exactly one solution.")
            .arg(otherCells());
    if (m_step.technique == Technique::AvoidableRectangle)
        return tr("No corner is a given. If %1 held only the digits %2, those could be swapped to give a "
                  "second solution. This puzzle has just one.")
            .arg(cells(), digits());
    return tr("If %1 held only the digits %2, those could be swapped to give a second solution. This puzzle "
              "has just one.")
        .arg(cells(), digits());
}

QString StepText::whyEscape() const
{
    CellSet partners;
    for (const Mark &mark : m_step.marks) {
        if (mark.role == Role::On)
            partners.insert(mark.candidate.cell);
    }
    switch (m_step.form) {
    case Form::OneCell: return tr("So %1 must be %2.").arg(otherCells(), anyOf(m_step.otherDigits));
    case Form::OneDigit: return oneOfThemIsTrue(m_step.otherDigits.first(), m_step.otherCells);
    case Form::Subset:
        return tr("So %1 takes an extra candidate, and together with %2 uses up the digits %3 in %4.")
            .arg(anyOf(m_step.otherCells),
                 m_names.drawn() ? tr("the other marked cell(s)", nullptr, partners.count())
                                 : m_names.cells(partners),
                 otherDigits(), houses());
    case Form::LockedDigit:
        return tr("In %1 the digit %2 must be in %3, so the other of the two has to take an extra candidate.")
            .arg(houses(), otherDigits(), anyOf(m_step.otherCells));
    case Form::Crossed:
        return tr("The digit %1 must take two opposite corners, and putting it in %2 would force just that "
                  "pattern.")
            .arg(otherDigits(), otherCells());
    default:
        return tr("In %1 the digit %2 fits only in these corners, so the digit %4 in %3 would force just "
                  "that pattern.")
            .arg(houses(), otherDigits(), otherCells(),
                 BoardNames::digits(m_step.digits - m_step.otherDigits));
    }
}

QString StepText::whyChain() const
{
    const Node &first = m_step.links.front().from;
    const Node &last = m_step.links.back().to;
    if (m_step.form == Form::Ring)
        return tr("Strong and weak links alternate in a closed loop through %1. So each weak link has "
                  "exactly one true end, and a candidate that conflicts with both its ends is false.")
            .arg(cells());
    if (m_step.form == Form::Contradiction)
        return tr("Suppose that %1 is not %2. The chain comes round to show that it is %2 after all, so the "
                  "supposition is impossible.")
            .arg(anyOf(first.cells), BoardText::digit(first.digit));
    return tr("If %1 is not %2, the chain shows that %3 is %4. So at least one of the two is true, and a "
              "candidate that conflicts with both is false.")
        .arg(anyOf(first.cells), BoardText::digit(first.digit), anyOf(last.cells),
             BoardText::digit(last.digit));
}

QString StepText::whyForcing() const
{
    const bool places = !m_step.placements.empty();
    const Candidate goal = (places ? m_step.placements : m_step.eliminations).front();
    const QString cell = m_names.cells({goal.cell});
    const QString digit = BoardText::digit(goal.digit);
    if (m_step.form == Form::Contradiction) {
        return (places ? tr("Suppose that %1 is not %2. It follows both that %3 is %4 and that it is not, "
                            "which is impossible.")
                       : tr("Suppose that %1 is %2. It follows both that %3 is %4 and that it is not, which "
                            "is impossible."))
            .arg(cell, digit, otherCells(), otherDigits());
    }
    const QString cases =
        m_step.houses.empty()
            ? tr("One way or another, %1 must be %2.").arg(otherCells(), anyOf(m_step.otherDigits))
            : tr("In %1, the digit %2 must be in %3.").arg(houses(), otherDigits(), anyOf(m_step.otherCells));
    return BoardNames::paragraph({cases,
                                  (places ? tr("In every case, a chain shows that %1 is %2.")
                                          : tr("In every case, a chain shows that %1 is not %2."))
                                      .arg(cell, digit),
                                  m_names.drawn() && outlineOf(m_step).empty()
                                      ? tr("Each case has its own colour and letter.")
                                      : QString()});
}

} // namespace nonet

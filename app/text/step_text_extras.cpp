// The sentences of the techniques that are off the ladder.

#include "text/board_text.h"
#include "text/step_text.h"

#include <algorithm>

namespace nonet {

QString StepText::whereExtra() const
{
    using enum Technique;
    const Node start = m_step.links.empty() ? Node() : m_step.links.front().from;
    switch (m_step.technique) {
    case LawOfLeftovers:
        return tr("Look at which regions stick out, and which reach in, in %1.").arg(houses());
    case MultiColouring:
        return tr("Colour two networks of strong links of the digit %1, starting from %2.")
            .arg(digits(), m_names.cells({m_step.sets.front().first(), m_step.sets.back().first()}));
    case Medusa:
        return tr("Colour strong links, in cells and between them, starting from the candidate %1 in %2.")
            .arg(BoardText::digit(start.digit), anyOf(start.cells));
    case AvoidableRectangle: return tr("Look at %1: a rectangle without a given.").arg(cells());
    case SueDeCoq:
        return tr("Look at %1, and in %2 for cells with the same candidates.").arg(cells(), houses());
    default:
        return tr("Look for almost locked sets that are linked one to the next, starting from %1.")
            .arg(m_names.cells(m_step.sets.front()));
    }
}

QString StepText::whyLeftovers() const
{
    return BoardNames::paragraph(
        {tr("Every digit appears %1 times in %2, and as often in %3. Leave out the cells that they share, "
            "and "
            "the digits in %4 must be the same as those in %5.")
             .arg(QString::number(m_step.houses.size()), houses(), otherHouses(), cells(), otherCells()),
         m_step.placements.empty()
             ? tr("No %1 can go in %2, so none can go in %3.")
                   .arg(anyOf(m_step.digits), otherCells(), cells())
             : tr("The digit %1 is in %2, and has just one place left on the other side.")
                   .arg(digits(), anyOf(m_step.otherCells))});
}

QString StepText::whyComplexFish() const
{
    const QString size = QString::number(m_step.houses.size());
    QStringList sentences;
    if (m_step.otherCells.empty())
        sentences << tr("In %1, the digit %2 must appear %3 times, and all its places there lie in %4. Those "
                        "have room for only %3, so they cannot have it anywhere else.")
                         .arg(houses(), digits(), size, otherHouses());
    else
        sentences
            << tr("In %1, the digit %2 must appear %3 times, and but for the fin in %5, all its places "
                  "there lie in %4. Either the fin is true, or those have no room for the digit anywhere "
                  "else. A cell in them that sees the whole fin loses it both ways.")
                   .arg(houses(), digits(), size, otherHouses(), otherCells());
    CellSet base;
    bool crosses = false;
    for (const int house : m_step.houses) {
        const CellSet places = m_hint.candidates.geometry().houses()[house].cellSet & m_step.otherCells;
        crosses = crosses || places.intersects(base);
        base |= places;
    }
    if (crosses)
        sentences << tr(
            "A candidate in two of the areas that need the digit would serve both, so it counts as "
            "a fin.");
    if (std::ranges::any_of(m_step.eliminations,
                            [&](Candidate each) { return m_step.cells.contains(each.cell); }))
        sentences << tr("A candidate of the fish that would use up two of the covering areas goes too.");
    return BoardNames::paragraph(sentences);
}

QString StepText::whyMultiColouring() const
{
    const bool wraps = m_step.form == Form::Contradiction;
    if (m_names.drawn()) {
        return BoardNames::paragraph(
            {tr("Strong links make a blue and a green network of the digit %1. In each, either all the discs "
                "are true or all the diamonds.")
                 .arg(digits()),
             wraps
                 ? tr("In %1, the blue network’s discs meet both a disc and a diamond of the green one. One "
                      "of those is true, so the blue network’s discs are false.")
                       .arg(houses())
                 : tr("Discs of both networks meet in %1, so at least one network’s diamonds are true. A "
                      "cell that sees a diamond of each cannot be %2.")
                       .arg(houses(), digits())});
    }
    const auto part = [&](const CellSet &colour, int network) {
        return m_names.cells(colour & m_step.sets[network]);
    };
    return BoardNames::paragraph(
        {tr("Strong links make two networks of the digit %1, each with two colours. In the first, it is in "
            "all "
            "of %2, or in all of %3. In the second, it is in all of %4, or in all of %5.")
             .arg(digits(), part(m_step.cells, 0), part(m_step.otherCells, 0), part(m_step.cells, 1),
                  part(m_step.otherCells, 1)),
         (wraps
              ? tr("In %1, the first network’s first colour meets both colours of the other, so it is false.")
              : tr("The two first colours meet in %1, so one of the second colours is true. A cell that sees "
                   "both of those cannot have the digit."))
             .arg(houses())});
}

QString StepText::whyMedusa() const
{
    const auto coloured = [&](Role role) {
        QStringList items;
        for (const Mark &mark : m_step.marks) {
            if (mark.role == role) {
                //: A candidate in a list: its digit and its cell.
                items << tr("%1 in %2")
                             .arg(BoardText::digit(mark.candidate.digit), m_names.cell(mark.candidate.cell));
            }
        }
        return BoardNames::list(items, BoardNames::Join::And);
    };
    const QString colours =
        m_names.drawn()
            ? tr("Strong links split these candidates into two colours. Either the first (discs) is "
                 "all true, or the second (diamonds).")
            : tr("Strong links split some candidates into two colours, one of which is all true. "
                 "The first is %1. The second is %2.")
                  .arg(coloured(Role::On), coloured(Role::Off));
    QString verdict;
    if (m_step.form != Form::Contradiction)
        verdict = tr("A candidate that conflicts with both colours is false.");
    else if (!m_step.houses.empty())
        verdict = tr("The first colour would put the digit %1 twice in %2, so that colour is false.")
                      .arg(otherDigits(), houses());
    else if (!m_step.otherDigits.empty())
        verdict =
            tr("The first colour would put two digits in %1, so that colour is false.").arg(otherCells());
    else
        verdict =
            tr("The first colour would leave nothing for %1, so that colour is false.").arg(otherCells());
    return BoardNames::paragraph({colours, verdict});
}

QString StepText::whySueDeCoq() const
{
    QStringList sentences(tr("The candidates of %1, where two areas cross, are %2.").arg(cells(), digits()));
    DigitSet unshared = m_step.digits;
    for (std::size_t side = 0; side < m_step.sets.size(); ++side) {
        const CellSet &companions = m_step.sets[side];
        const DigitSet theirs = m_hint.candidates.digitsIn(companions);
        unshared -= theirs;
        sentences
            << tr("In %1, only %2 can fill %3, which leaves at most %4 of those digits for the crossing.")
                   .arg(m_names.house(m_step.houses[side]), BoardNames::digits(theirs),
                        BoardNames(m_hint.candidates.geometry()).cells(companions),
                        QString::number(theirs.count() - companions.count()));
    }
    sentences << tr("That is only just enough for %1, so every one of these digits is used, and the rest of "
                    "its area loses it.")
                     .arg(cells());
    if (!unshared.empty())
        sentences << tr("The crossing needs %1 as well, so the rest of both areas cannot have %2.")
                         .arg(BoardNames::digits(unshared), anyOf(unshared));
    return BoardNames::paragraph(sentences);
}

QString StepText::almostLockedSets() const
{
    if (m_step.sets.empty())
        return {};
    QStringList sentences(tr("An almost locked set has one candidate more than it has cells, so if it loses "
                             "one, it needs all the others."));
    // Sets overlap and lie in pieces, so frames alone would not tell them apart.
    const BoardNames coordinates(m_hint.candidates.geometry());
    for (const CellSet &set : m_step.sets)
        sentences << tr("The set at %1 has the candidates %2.")
                         .arg(coordinates.cells(set), BoardNames::digits(m_hint.candidates.digitsIn(set)));
    return BoardNames::paragraph(sentences);
}

QString StepText::whySetChain() const
{
    const DigitSet drawn = DigitSet::of(m_step.otherDigits.first());
    const DigitSet others = m_step.otherDigits - drawn;
    return BoardNames::paragraph(
        {almostLockedSets(), m_names.drawn() ? tr("The first and the last set are green.") : QString(),
         tr("If the first set has no %1, the links show that the last has one. So a cell that sees every %1 "
            "of both cannot be %1.")
             .arg(BoardNames::digits(drawn)),
         others.empty() ? QString() : tr("The same holds for %1.").arg(BoardNames::digits(others))});
}

QString StepText::whyBlossom() const
{
    return BoardNames::paragraph(
        {almostLockedSets(),
         tr("Whether the stem, %1, is %2, one of the sets loses that digit and so needs its %3. A cell that "
            "sees every %3 of the sets cannot be %3.")
             .arg(otherCells(), anyOf(m_step.digits), otherDigits()),
         m_names.drawn() ? tr("Each case has its own colour and letter.") : QString()});
}

QString StepText::whyGroupedChain() const
{
    const Node &first = m_step.links.front().from;
    const Node &last = m_step.links.back().to;
    QString chain;
    if (m_step.form != Form::Plain)
        chain = whyChain();
    else if (m_names.drawn())
        chain = drawnChain();
    else
        chain =
            tr("If the digit %1 is not in %2, the chain shows that the digit %3 is in %4. So at least one "
               "of the two is true, and a candidate that conflicts with both is false.")
                .arg(BoardText::digit(first.digit), anyOf(first.cells), BoardText::digit(last.digit),
                     anyOf(last.cells));
    return BoardNames::paragraph({m_step.sets.empty() ? groups() : almostLockedSets(), chain,
                                  m_step.form == Form::Ring && !m_step.sets.empty()
                                      ? tr("Each set lacks one of its two linked digits, so it has all its "
                                           "others. A cell that sees all "
                                           "the places of one of those cannot have it.")
                                      : QString()});
}

QString StepText::linkThroughSet(const Link &link) const
{
    const DigitSet left = m_hint.candidates.digitsIn(link.set) - DigitSet::of(link.from.digit);
    return tr("If the digit %1 is not in %2, just %3 are left to fill those cells, so one of them is %4.")
        .arg(BoardText::digit(link.from.digit), anyOf(link.set), BoardNames::digits(left),
             BoardText::digit(link.to.digit));
}

} // namespace nonet

// The sentences of a chain, one for each link.

#include "text/board_text.h"
#include "text/step_text.h"

namespace nonet {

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

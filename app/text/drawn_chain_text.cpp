#include "text/drawn_chain_text.h"

#include "text/board_text.h"

namespace nonet {

QString DrawnChainText::node(const CellDigits &spot) const
{
    //: A candidate: a digit, and its cell.
    return tr("%1 in %2")
        .arg(BoardNames::digits(spot.digits), m_names.cells(spot.cells, BoardNames::Join::Or));
}

QString DrawnChainText::fault(const FaultyLink &fault) const
{
    const QString from = node(fault.link.from);
    const QString to = node(fault.link.to);
    const QString digits = BoardNames::digits(fault.witness.digits, BoardNames::Join::Or);
    const QString cells = m_names.cells(fault.witness.cells, BoardNames::Join::Or);
    switch (fault.fault) {
    case LinkFlaw::NoCandidate:
        return tr("A link ends on %1, which the board rules out.").arg(node(fault.witness));
    case LinkFlaw::AnotherPlace:
        return tr("The link from %1 to %2 is not strong: %3 can also have the digit in %4.")
            .arg(from, to, m_names.house(fault.house), cells);
    case LinkFlaw::AnotherDigit:
        return tr("The link from %1 to %2 is not strong: the cell can also hold %3.").arg(from, to, digits);
    case LinkFlaw::BothCanFail:
        return tr("The link from %1 to %2 is not strong: no rule needs one of the two.").arg(from, to);
    case LinkFlaw::BothCanHold:
        return tr("The link from %1 to %2 is not weak: neither rules out the other.").arg(from, to);
    }
    return {};
}

QString DrawnChainText::byDigit(std::span<const Candidate> candidates, const QString &phrase) const
{
    std::map<Digit, CellSet> cells;
    for (const Candidate candidate : candidates)
        cells[candidate.digit].insert(candidate.cell);
    QStringList sentences;
    for (const auto &[digit, places] : cells)
        sentences += phrase.arg(BoardText::digit(digit), m_names.cells(places));
    return BoardNames::paragraph(sentences);
}

QString DrawnChainText::verdict(const ChainCheck &check) const
{
    if (!check.faults.empty()) {
        const int more = static_cast<int>(check.faults.size()) - 1;
        return BoardNames::paragraph(
            {fault(check.faults.front()), more > 0 ? tr("%n more link(s) fail.", nullptr, more) : QString()});
    }
    if (check.contradicts)
        return tr("These notes and digits lead to a contradiction, so one of them is wrong.");
    const QString standing = check.gap
                                 ? tr("The chain breaks at %1, where strong and weak links stop alternating.")
                                       .arg(node(*check.gap))
                             : check.isLoop           ? tr("The loop is sound.")
                             : check.chain.size() > 1 ? tr("The chain is sound.")
                             : check.chain.empty()    ? tr("Every link is sound.")
                                                      : tr("The link is sound.");
    const QString conclusions =
        BoardNames::paragraph({byDigit(check.placements, tr("It places %1 in %2.")),
                               byDigit(check.eliminations, tr("It removes %1 from %2."))});
    if (conclusions.isEmpty())
        return BoardNames::paragraph({standing, check.gap ? QString() : tr("Nothing follows yet.")});
    return BoardNames::paragraph(
        {standing, check.gap ? tr("A part of it is sound.") : QString(), conclusions});
}

} // namespace nonet

// The reasons that read differently when there is a drawing to point at. The others only change their names.

#include "text/board_text.h"
#include "text/step_text.h"

namespace nonet {

QString StepText::whyDrawn() const
{
    using enum Technique;
    const Family kind = family(m_step.technique);
    if (kind == Family::Singles)
        return drawnSingle();
    if (m_step.technique == XyWing || m_step.technique == XyzWing)
        return drawnWing();
    if (m_step.technique == Colouring || !isOnLadder(m_step.technique) || m_step.form != Form::Plain)
        return {};
    if (kind == Family::SingleDigit) {
        return BoardNames::paragraph(
            {tr("Each solid arrow joins the only two places for the digit %1 in an outlined area.")
                 .arg(digits()),
             groups(),
             tr("If one green end is not %1, the other is, so a cell that sees both cannot be %1.")
                 .arg(digits())});
    }
    return kind == Family::Chains ? drawnChain() : QString();
}

QString StepText::drawnChain() const
{
    return tr("The chain’s ends are green. If the %1 at its start is false, the arrows show that the %2 at "
              "its end is true. So a candidate that conflicts with both is false.")
        .arg(BoardText::digit(m_step.links.front().from.digit),
             BoardText::digit(m_step.links.back().to.digit));
}

QString StepText::drawnSingle() const
{
    if (!restsOnDigits())
        return {};
    if (m_step.technique == Technique::NakedSingle)
        return tr("The ringed digits rule out everything but %1 in the yellow cell.").arg(digits());
    QString sentence;
    switch (m_step.otherCells.count()) {
    case 1: sentence = tr("This %1 leaves %2 just one place for its own %1: the yellow cell."); break;
    case 2: sentence = tr("These two %1s leave %2 just one place for its %1: the yellow cell."); break;
    case 3: sentence = tr("These three %1s leave %2 just one place for its %1: the yellow cell."); break;
    default: sentence = tr("The ringed %1s leave %2 just one place for its %1: the yellow cell."); break;
    }
    return sentence.arg(digits(), houses());
}

QString StepText::drawnWing() const
{
    const DigitSet options = m_step.digits - m_step.otherDigits;
    const DigitSet first = DigitSet::of(options.first());
    return (m_step.technique == Technique::XyWing
                ? tr("If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. So a cell "
                     "that "
                     "sees both green cells cannot be %3.")
                : tr("If the blue cell is %1, one green cell is %3. If it is %2, the other is %3. Otherwise "
                     "it "
                     "is %3 itself. So a cell that sees all three cannot be %3."))
        .arg(BoardNames::digits(first), BoardNames::digits(options - first), otherDigits());
}

} // namespace nonet

// The sentences that say where to look for a step.

#include "text/board_text.h"
#include "text/step_text.h"
#include "text/sum_text.h"

namespace nonet {

QString StepText::whereStep() const
{
    using enum Technique;
    if (family(m_step.technique) == Family::Cages)
        return SumText(m_hint.candidates, m_step, m_names).where();
    if (family(m_step.technique) == Family::Constraints)
        return isPlainIntersection() ? wherePlaces() : rules().where();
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
    case HiddenQuad: return tr("Look in %1 for %2 digits that fit in only %2 cells.").arg(houses(), size);
    case DirectPointing:
    case DirectClaiming:
    case Pointing:
    case Claiming:
    case XWing:
    case Swordfish:
    case FinnedXWing:
    case Jellyfish:
    case FinnedSwordfish:
    case FinnedJellyfish:
    case FrankenFish:
    case MutantFish:
    case Skyscraper:
    case TwoStringKite:
    case TurbotFish:
    case EmptyRectangle:
    case GroupedTurbotFish:
    case ThreeStrongLinks:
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
    case AlsChain: return whereExtra();
    default: return {};
    }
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

} // namespace nonet

#include "text/technique_text.h"

namespace nonet {

QString TechniqueText::name(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case LastCell: return tr("Last cell");
    case HiddenSingle: return tr("Hidden single");
    case NakedSingle: return tr("Naked single");
    case DirectPointing: return tr("Direct pointing");
    case DirectClaiming: return tr("Direct claiming");
    case Pointing: return tr("Pointing");
    case Claiming: return tr("Claiming");
    case DirectHiddenPair: return tr("Direct hidden pair");
    case DirectHiddenTriple: return tr("Direct hidden triple");
    case NakedPair: return tr("Naked pair");
    case HiddenPair: return tr("Hidden pair");
    case NakedTriple: return tr("Naked triple");
    case HiddenTriple: return tr("Hidden triple");
    case NakedQuad: return tr("Naked quad");
    case HiddenQuad: return tr("Hidden quad");
    case XWing: return tr("X-wing");
    case Swordfish: return tr("Swordfish");
    case FinnedXWing: return tr("Finned X-wing");
    case Jellyfish: return tr("Jellyfish");
    case FinnedSwordfish: return tr("Finned swordfish");
    case FinnedJellyfish: return tr("Finned jellyfish");
    case Skyscraper: return tr("Skyscraper");
    case TwoStringKite: return tr("Two-string kite");
    case TurbotFish: return tr("Turbot fish");
    case EmptyRectangle: return tr("Empty rectangle");
    case GroupedTurbotFish: return tr("Grouped turbot fish");
    case ThreeStrongLinks: return tr("Three strong links");
    case FourStrongLinks: return tr("Four strong links");
    case Colouring: return tr("Colouring");
    case XyWing: return tr("XY-wing");
    case XyzWing: return tr("XYZ-wing");
    case WxyzWing: return tr("WXYZ-wing");
    case VwxyzWing: return tr("VWXYZ-wing");
    case UvwxyzWing: return tr("UVWXYZ-wing");
    case WWing: return tr("W-wing");
    case UniqueRectangle: return tr("Unique rectangle");
    case UniqueLoop: return tr("Unique loop");
    case Bug: return tr("Bivalue universal grave (BUG)");
    case HiddenRectangle: return tr("Hidden rectangle");
    case AlignedPairExclusion: return tr("Aligned pair exclusion");
    case AlsXz: return tr("ALS-XZ");
    case XChain: return tr("X-chain");
    case XyChain: return tr("XY-chain");
    case Aic: return tr("Alternating inference chain");
    case ContinuousLoop: return tr("Continuous loop");
    case Nishio: return tr("Nishio");
    case CellForcingChain: return tr("Cell forcing chain");
    case RegionForcingChain: return tr("Region forcing chain");
    case DynamicForcingChain: return tr("Dynamic forcing chain");
    case CageLastCell: return tr("Last cell of a cage");
    case UniqueCombination: return tr("Unique combination");
    case Innie: return tr("Innie");
    case Outie: return tr("Outie");
    case CageCombinations: return tr("Cage combinations");
    case CageLayouts: return tr("Cage layouts");
    case CagePointing: return tr("Cage pointing");
    case CageClaiming: return tr("Cage claiming");
    case InnieSum: return tr("Sum of innies");
    case OutieSum: return tr("Sum of outies");
    case ClashingCombination: return tr("Clashing combination");
    case InnieOutieDifference: return tr("Innie–outie difference");
    case VariantRule: return tr("Variant rule");
    }
    return {};
}

QString TechniqueText::name(Family family)
{
    switch (family) {
    case Family::Singles: return tr("Singles");
    case Family::Intersections: return tr("Intersections");
    case Family::Subsets: return tr("Subsets");
    case Family::Fish: return tr("Fish");
    case Family::SingleDigit: return tr("Single-digit patterns");
    case Family::Wings: return tr("Wings");
    case Family::Uniqueness: return tr("Uniqueness");
    case Family::AlmostLockedSets: return tr("Almost locked sets");
    case Family::Chains: return tr("Chains");
    case Family::ForcingChains: return tr("Forcing chains");
    case Family::Cages: return tr("Killer cages");
    case Family::Constraints: return tr("Other variants");
    }
    return {};
}

QString TechniqueText::rating(int tenths)
{
    return QString::number(tenths / 10) + '.' + QString::number(tenths % 10);
}

} // namespace nonet

#include "text/technique_text.h"

namespace nonet {

const char *TechniqueText::sourceName(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case LastCell: return QT_TR_NOOP("Last cell");
    case HiddenSingle: return QT_TR_NOOP("Hidden single");
    case NakedSingle: return QT_TR_NOOP("Naked single");
    case DirectPointing: return QT_TR_NOOP("Direct pointing");
    case DirectClaiming: return QT_TR_NOOP("Direct claiming");
    case Pointing: return QT_TR_NOOP("Pointing");
    case Claiming: return QT_TR_NOOP("Claiming");
    case DirectHiddenPair: return QT_TR_NOOP("Direct hidden pair");
    case DirectHiddenTriple: return QT_TR_NOOP("Direct hidden triple");
    case NakedPair: return QT_TR_NOOP("Naked pair");
    case HiddenPair: return QT_TR_NOOP("Hidden pair");
    case NakedTriple: return QT_TR_NOOP("Naked triple");
    case HiddenTriple: return QT_TR_NOOP("Hidden triple");
    case NakedQuad: return QT_TR_NOOP("Naked quad");
    case HiddenQuad: return QT_TR_NOOP("Hidden quad");
    case XWing: return QT_TR_NOOP("X-wing");
    case Swordfish: return QT_TR_NOOP("Swordfish");
    case FinnedXWing: return QT_TR_NOOP("Finned X-wing");
    case Jellyfish: return QT_TR_NOOP("Jellyfish");
    case FinnedSwordfish: return QT_TR_NOOP("Finned swordfish");
    case FinnedJellyfish: return QT_TR_NOOP("Finned jellyfish");
    case Skyscraper: return QT_TR_NOOP("Skyscraper");
    case TwoStringKite: return QT_TR_NOOP("Two-string kite");
    case TurbotFish: return QT_TR_NOOP("Turbot fish");
    case EmptyRectangle: return QT_TR_NOOP("Empty rectangle");
    case GroupedTurbotFish: return QT_TR_NOOP("Grouped turbot fish");
    case ThreeStrongLinks: return QT_TR_NOOP("Three strong links");
    case FourStrongLinks: return QT_TR_NOOP("Four strong links");
    case Colouring: return QT_TR_NOOP("Colouring");
    case XyWing: return QT_TR_NOOP("XY-wing");
    case XyzWing: return QT_TR_NOOP("XYZ-wing");
    case WxyzWing: return QT_TR_NOOP("WXYZ-wing");
    case VwxyzWing: return QT_TR_NOOP("VWXYZ-wing");
    case UvwxyzWing: return QT_TR_NOOP("UVWXYZ-wing");
    case WWing: return QT_TR_NOOP("W-wing");
    case UniqueRectangle: return QT_TR_NOOP("Unique rectangle");
    case UniqueLoop: return QT_TR_NOOP("Unique loop");
    case Bug: return QT_TR_NOOP("Bivalue universal grave (BUG)");
    case HiddenRectangle: return QT_TR_NOOP("Hidden rectangle");
    case AlignedPairExclusion: return QT_TR_NOOP("Aligned pair exclusion");
    case AlsXz: return QT_TR_NOOP("ALS-XZ");
    case XChain: return QT_TR_NOOP("X-chain");
    case XyChain: return QT_TR_NOOP("XY-chain");
    case Aic: return QT_TR_NOOP("Alternating inference chain");
    case ContinuousLoop: return QT_TR_NOOP("Continuous loop");
    case Nishio: return QT_TR_NOOP("Nishio");
    case CellForcingChain: return QT_TR_NOOP("Cell forcing chain");
    case RegionForcingChain: return QT_TR_NOOP("Region forcing chain");
    case DynamicForcingChain: return QT_TR_NOOP("Dynamic forcing chain");
    case NestedForcingChain: return QT_TR_NOOP("Nested forcing chain");
    case CageLastCell: return QT_TR_NOOP("Last cell of a cage");
    case UniqueCombination: return QT_TR_NOOP("Unique combination");
    case Innie: return QT_TR_NOOP("Innie");
    case Outie: return QT_TR_NOOP("Outie");
    case CageCombinations: return QT_TR_NOOP("Cage combinations");
    case CageLayouts: return QT_TR_NOOP("Cage layouts");
    case CagePointing: return QT_TR_NOOP("Cage pointing");
    case CageClaiming: return QT_TR_NOOP("Cage claiming");
    case InnieSum: return QT_TR_NOOP("Sum of innies");
    case OutieSum: return QT_TR_NOOP("Sum of outies");
    case ClashingCombination: return QT_TR_NOOP("Clashing combination");
    case InnieOutieDifference: return QT_TR_NOOP("Innie–outie difference");
    case VariantRule: return QT_TR_NOOP("Variant rule");
    case OddEven: return QT_TR_NOOP("Odd and even");
    case Thermometer: return QT_TR_NOOP("Thermometer");
    case KropkiDot: return QT_TR_NOOP("Kropki dot");
    case XvPair: return QT_TR_NOOP("X and V");
    case Whispers: return QT_TR_NOOP("Whispers");
    case Renban: return QT_TR_NOOP("Renban");
    case Arrow: return QT_TR_NOOP("Arrow");
    case LittleKiller: return QT_TR_NOOP("Little killer");
    case Sandwich: return QT_TR_NOOP("Sandwich");
    case KnightMove: return QT_TR_NOOP("Knight’s move");
    case ExtraRegion: return QT_TR_NOOP("Extra region");
    case RulePointing: return QT_TR_NOOP("Needed digit");
    default: return extraName(technique);
    }
}

QString TechniqueText::name(Technique technique)
{
    return tr(sourceName(technique));
}

QString TechniqueText::englishName(Technique technique)
{
    const QString english = QString::fromUtf8(sourceName(technique));
    return name(technique).contains(english, Qt::CaseInsensitive) ? QString() : english;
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

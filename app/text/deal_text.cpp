#include "text/deal_text.h"

#include "text/key_text.h"

#include <algorithm>

namespace nonet {

QString DealText::error(DealError error)
{
    switch (error) {
    case DealError::Cancelled: return tr("Dealing was cancelled.");
    case DealError::CluesOutOfRange:
        return tr("The number of givens must be between 0 and the number of cells.");
    case DealError::CluesBreakSymmetry:
        return tr("That number of givens cannot be laid out with that symmetry. A quarter turn, for example, "
                  "places them four at a time. Change the number or the symmetry.");
    case DealError::TooFewCluesToGrade:
        return tr(
            "A puzzle with so few givens has several solutions, so it has no level. Ask for more givens.");
    case DealError::TooManyCluesForLevel:
        return tr(
            "Puzzles with so many givens are hardly ever that difficult. Ask for fewer givens or a lower "
            "level.");
    case DealError::TechniqueAboveLevel:
        return tr("That technique is too hard for that level. Choose a higher level.");
    case DealError::BoardHasNoSolution: return tr("This board cannot be filled within the rules.");
    case DealError::NotFound:
        return tr("No such puzzle was found; it is very rare or impossible. Try another number of givens, "
                  "level or symmetry.");
    case DealError::SizeNotDealt: return tr("Puzzles of that size are not dealt. Choose 4, 6, 9, 12 or 16.");
    case DealError::LevelOutOfReach:
        return tr("That kind of board is not dealt at that level. Choose another level, size or variant.");
    case DealError::TechniqueNotOnBoard:
        return tr(
            "That technique does not apply to that kind of board. Choose another technique or variant.");
    }
    return {};
}

QString DealText::error(DealError error, const Request &request)
{
    if (!request.kind || request.kind->variant < Variant::Modern)
        return DealText::error(error);
    switch (error) {
    case DealError::CluesOutOfRange:
        return tr("This variant gets as few givens as its level allows, so their number cannot be chosen.");
    case DealError::SizeNotDealt:
        return request.kind->variant == Variant::Windoku
                       || std::ranges::count(request.mixture, Variant::Windoku) != 0
                   ? tr("Windoku is dealt only at size 9.")
                   : tr("This variant is dealt only at sizes 6 and 9.");
    case DealError::NotFound:
        return tr("No such puzzle was found; it is very rare or impossible. Try another level or variant.");
    default: return DealText::error(error);
    }
}

QString DealText::techniqueError(DealError error)
{
    switch (error) {
    case DealError::LevelOutOfReach:
        return tr("Puzzles on this board are never hard enough to need this technique. Choose another "
                  "technique or board.");
    case DealError::NotFound:
        return tr("No puzzle with this technique was found on this board; they are very rare or impossible. "
                  "Try again, or choose another board.");
    default: return DealText::error(error);
    }
}

QString DealText::badMixture(const QString &typed)
{
    return tr("“%1” cannot be mixed. Choose two or three different variants from: %2.")
        .arg(typed, keyTexts(modernVariants).join(u", "));
}

QString DealText::symmetry(Symmetry symmetry)
{
    switch (symmetry) {
    case Symmetry::None: return tr("No symmetry");
    case Symmetry::Rotate180: return tr("Half turn");
    case Symmetry::Rotate90: return tr("Quarter turn");
    case Symmetry::Mirror: return tr("Mirror");
    case Symmetry::Diagonal: return tr("Diagonal mirror");
    }
    return {};
}

} // namespace nonet

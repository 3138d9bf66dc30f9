#include "text/technique_text.h"

namespace nonet {

QString TechniqueText::cageLesson(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case CageLastCell:
        return tr("In a killer, the digits in a dashed cage add up to the number in its corner. When only "
                  "one of its cells is empty, take the written digits from that sum, and what is left goes "
                  "in the cell. Check the cage whenever you write a digit.");
    case UniqueCombination:
        return tr("No digit repeats in a cage, so some sums can be made in only one way. On a 9×9 board, "
                  "two cells make 3 only as 1+2 and 17 only as 8+9, and three cells make 7 only as 1+2+4. "
                  "Remove every other candidate from the cage. Look for very low and very high sums.");
    case Innie:
        return tr("Every row, column and box has the same total: 45 on a 9×9 board, and 21 on a 6×6. This "
                  "is the rule of 45. Add up the cages and digits that lie inside one. If a single cell is "
                  "left over, the innie, it holds what is missing. Neighbouring rows, columns or boxes work"
                  " together too: two make 90.");
    case Outie:
        return tr("Add up the cages that cover a row, column or box, or a few neighbouring ones. If just "
                  "one of their cells sticks out, the outie, it holds whatever the cages have beyond the "
                  "known total: 45 for each on a 9×9 board. Look for cages that follow the edge of a box "
                  "but for one cell.");
    case CageCombinations:
        return tr("List the sets of different digits that make a cage’s sum. Two cells make 6 as 1+5 or "
                  "2+4, so they cannot hold 3, nor anything above 5. Remove each digit that is in no "
                  "combination. When you write a digit in the cage, work out the rest again.");
    case CageLayouts:
        return tr("A combination counts only if its digits can be shared out among the cage’s cells. If two"
                  " cells make 10 and one of them cannot be 3, the other cannot be 7. Take each candidate "
                  "in turn, and remove it if the other cells cannot make up the rest. Start with small "
                  "cages.");
    case CagePointing:
        return tr("A digit may be in every combination that a cage has left: three cells make 8 as 1+2+5 or"
                  " 1+3+4, always with a 1. The cage must then hold it, so a cell that sees all its places "
                  "in the cage cannot. Look at cages that lie within one row, column or box.");
    case CageClaiming:
        return tr("A digit’s places in a row, column or box may all lie in one cage. The cage must then "
                  "hold it in one of those cells. Remove it from the rest of the cage, drop the "
                  "combinations that lack it, and remove the digits that only those had.");
    case InnieSum:
        return tr("When the rule of 45 leaves two, three or four cells over, it still gives their sum. "
                  "Remove each candidate that cannot help to make it. Innies that do not see each other "
                  "may hold the same digit. Very low and very high sums tell the most.");
    case OutieSum:
        return tr("When two, three or four cells stick out of a row, column or box, the rule of 45 gives "
                  "their sum. Remove each candidate that cannot help to make it. Take care: unlike the "
                  "cells of a cage, outies that do not see each other may hold the same digit.");
    case ClashingCombination:
        return tr("A combination is impossible if it would leave nothing for a cell or a cage that sees all"
                  " its cells. Two cells that make 5 need 1+4 or 2+3, so a cage in the same row cannot be "
                  "2+4. Drop that combination, and remove the candidates that only it could use.");
    case InnieOutieDifference:
        return tr("Add up the cages that lie mostly inside a row, column or box. They may miss some of its "
                  "cells and stick out into others. The rule of 45 then gives the difference between the "
                  "two: an innie might be 6 more than an outie, and so at least 7. Remove each candidate "
                  "that cannot give that difference.");
    default: return {};
    }
}

} // namespace nonet

#include "text/technique_text.h"

#include "text/variant_lessons.h"

namespace nonet {

QString TechniqueText::lesson(Technique technique)
{
    if (!isOnLadder(technique))
        return extraLesson(technique);
    switch (family(technique)) {
    case Family::Singles:
    case Family::Intersections:
    case Family::Subsets: return basicLesson(technique);
    case Family::Fish:
    case Family::SingleDigit: return singleDigitLesson(technique);
    case Family::Wings:
    case Family::AlmostLockedSets: return wingLesson(technique);
    case Family::Uniqueness: return uniquenessLesson(technique);
    case Family::Chains:
    case Family::ForcingChains: return chainLesson(technique);
    case Family::Cages: return cageLesson(technique);
    case Family::Constraints: return VariantLessons::idea(technique);
    }
    return {};
}

QString TechniqueText::basicLesson(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case LastCell:
        return tr(
            "Every row, column and box holds each digit exactly once. When only one of its cells is empty, "
            "that cell takes the one digit that is missing. Check for this whenever you write a digit.");
    case HiddenSingle:
        return tr("Pick a digit and a box that lacks it. Cross out, in your mind, the rows and columns that "
                  "have the digit already. If just one cell of the box is left, the digit goes there. The "
                  "same works for a row or a column.");
    case NakedSingle:
        return tr("A cell sees all the other cells of its row, column and box, and cannot repeat their "
                  "digits. If it sees every digit but one, it must take that one. Look where a well-filled "
                  "row, column and box meet.");
    case DirectPointing:
        return tr("When a digit’s places in a box all lie in one row or column, they block that line just as "
                  "a written digit would. Follow the line into the next boxes: it may leave the digit a "
                  "single place there. You need no notes for this.");
    case DirectClaiming:
        return tr("When a digit’s places in a row or column all lie in one box, the rest of that box cannot "
                  "have it. Look at the other lines through the box: one of them may have a single place "
                  "left for the digit. You need no notes for this.");
    case Pointing:
        return tr("A digit’s candidates in a box may all lie in one row or column. One of them must be true, "
                  "so the digit can be removed from the rest of that line. Go through the boxes one digit at "
                  "a time, looking for two or three candidates in a line.");
    case Claiming:
        return tr("A digit’s candidates in a row or column may all lie in one box. The line claims the "
                  "digit, so it can be removed from the rest of that box. Go through the lines one digit at "
                  "a time, looking for candidates that huddle together.");
    case DirectHiddenPair:
        return tr("If two digits fit only in the same two cells of a row, column or box, they fill those "
                  "cells between them. Treat both cells as taken, and a third digit may have just one place "
                  "left. Look for two digits that are blocked by the same lines.");
    case DirectHiddenTriple:
        return tr("If three digits fit only in the same three cells of a row, column or box, they fill those "
                  "cells between them. Treat all three as taken, and a fourth digit may have just one place "
                  "left. Look for three digits that are blocked by the same lines.");
    case NakedPair:
        return tr("Two cells of a row, column or box have the same two candidates and no others. They will "
                  "use up both digits, one way round or the other, so no other cell there can have either. "
                  "With full notes, look for twin cells.");
    case HiddenPair:
        return tr("Two digits have only the same two cells left in a row, column or box. They need both "
                  "cells, so every other candidate in those cells can go. Look for digits that appear just "
                  "twice, and compare their places.");
    case NakedTriple:
        return tr("Three cells of a row, column or box have only three candidates between them, so no other "
                  "cell there can have those digits. Each cell need not have all three: 12, 23 and 13 make a "
                  "triple. Start from the cells with the fewest notes.");
    case HiddenTriple:
        return tr("Three digits have only the same three cells left in a row, column or box, so every other "
                  "candidate in those cells can go. Each digit need not appear in all three. List the digits "
                  "that have two or three places, and compare them.");
    case NakedQuad:
        return tr("Four cells of a row, column or box have only four candidates between them, so no other "
                  "cell there can have those digits. Look where nearly all the cells are empty: with fewer, "
                  "a smaller hidden subset says the same.");
    case HiddenQuad:
        return tr("Four digits have only the same four cells left in a row, column or box, so every other "
                  "candidate in those cells can go. The remaining empty cells always form a naked subset, "
                  "which is often easier to see.");
    default: return {};
    }
}

QString TechniqueText::singleDigitLesson(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case XWing:
        return tr("In two rows, a digit fits only in the same two columns. It will take opposite corners of "
                  "that rectangle, one in each column, so the rest of both columns cannot have it. Rows and "
                  "columns can swap roles. Highlight one digit and look for lines where it appears twice.");
    case Swordfish:
        return tr("In three rows, a digit fits only in the same three columns. The rows supply it to all "
                  "three columns, so the rest of those columns cannot have it. Each row needs only two of "
                  "the three places, and rows and columns can swap roles.");
    case Jellyfish:
        return tr("In four rows, a digit fits only in the same four columns, so the rest of those columns "
                  "cannot have it. Rows and columns can swap roles. Try digits that have hardly been placed "
                  "yet, and lines with at most four places.");
    case FinnedXWing:
        return tr("This would be an X-wing but for an extra candidate or two in one box: the fin. Either the "
                  "fin is true or the X-wing is. So remove the candidates that the X-wing would remove and "
                  "that also see the whole fin.");
    case FinnedSwordfish:
        return tr("This would be a swordfish but for extra candidates in one box: the fin. Either the fin is "
                  "true or the swordfish is, so remove only what both would remove. When a swordfish just "
                  "fails, check whether the spoilers share a box.");
    case FinnedJellyfish:
        return tr("This would be a jellyfish but for extra candidates in one box: the fin. Either the fin is "
                  "true or the jellyfish is, so remove only what both would remove. The eliminations lie in "
                  "the fin’s box.");
    case Skyscraper:
        return tr("A digit has just two places in each of two parallel lines, and one place of each is level "
                  "with the other: the base. The base can hold the digit only once, so at least one of the "
                  "two tops has it. Remove the digit from cells that see both tops.");
    case TwoStringKite:
        return tr("A digit has just two places in a row and two in a column, and one of each lies in the "
                  "same box. The box can hold the digit only once, so at least one of the two far ends has "
                  "it. Remove the digit from the cell that sees both far ends.");
    case TurbotFish:
        return tr(
            "A digit’s only two places in a row, column or box form a strong link: if one is false, the "
            "other is true. Take two strong links, one of them in a box, with an end of each seeing the "
            "other. At least one of the far ends is true, so cells that see both lose the digit.");
    case EmptyRectangle:
        return tr(
            "A digit’s candidates in a box lie on one row and one column, like a cross, so it is on one arm "
            "or the other. Find a line where the digit has just two places, one of them in line with an arm. "
            "The cell that is in line with the other arm and sees the other place loses the digit.");
    case GroupedTurbotFish:
        return tr("Two or three candidates side by side in one box can act as a single end of a strong link. "
                  "Join two such links as in a kite or a skyscraper. A cell loses the digit only if it sees "
                  "every candidate of both far ends.");
    case ThreeStrongLinks:
        return tr("Join three strong links on one digit, so that the end of each sees the start of the next. "
                  "If the very first candidate is false, the links make the very last one true. Cells that "
                  "see both lose the digit. Mark the digit’s strong links first, then try to connect them.");
    case FourStrongLinks:
        return tr("Join four strong links on one digit, so that the end of each sees the start of the next. "
                  "One of the two outer ends must be true, so cells that see both lose the digit. When three "
                  "links lead nowhere, try adding one more at either end.");
    case Colouring:
        return tr("Wherever a digit has just two places in a row, column or box, give them opposite colours, "
                  "and carry on from there. One colour is all true and the other all false. A cell that sees "
                  "both colours loses the digit, and a colour that sees itself is the false one.");
    default: return {};
    }
}

QString TechniqueText::wingLesson(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case XyWing:
        return tr("A pivot cell with candidates XY sees two pincers, XZ and YZ. Whichever digit the pivot "
                  "takes, one pincer becomes Z, so cells that see both pincers lose Z. Look among the cells "
                  "with two candidates for three that share three digits.");
    case XyzWing:
        return tr("A pivot cell with candidates XYZ sees two pincers, XZ and YZ. One of the three cells must "
                  "be Z, so cells that see all three lose Z. One pincer shares the pivot’s box, and the "
                  "eliminations lie in that box too.");
    case WxyzWing:
        return tr("Three cells of a row, column or box have four candidates between them, and a cell XZ sees "
                  "all their Xs. Either that cell is Z, or it takes X away and the three cells need all "
                  "their other digits, Z included. Cells that see every Z of the pattern lose Z.");
    case VwxyzWing:
        return tr("This is a WXYZ-wing with one more cell: four cells with five candidates, and a cell XZ "
                  "that sees all their Xs. Z must be in that cell or among the four, so cells that see every "
                  "Z of the pattern lose it. Start from the cell with two candidates.");
    case UvwxyzWing:
        return tr("This wing has five cells with six candidates, and a cell XZ that sees all their Xs. Z "
                  "must be in that cell or among the five, so cells that see every Z of the pattern lose it. "
                  "The five are often all but one of the empty cells of a row, column or box.");
    case WWing:
        return tr("Two cells that do not see each other have the same two candidates, XZ. Somewhere X has "
                  "only two places, each seeing one of the cells, so they cannot both be X. One of them is "
                  "Z, and cells that see both lose Z.");
    case AlignedPairExclusion:
        return tr("List the combinations of digits that two cells could take together. Strike out any that "
                  "would leave nothing for a two-candidate cell that sees them both. A candidate that "
                  "survives in no combination can be removed.");
    case AlsXz:
        return tr("An almost locked set is a group of cells in a row, column or box with one candidate more "
                  "than it has cells. If all the Xs of two such sets see each other, one set must do without "
                  "X and use all its other digits. So a digit Z that both have is in one of them, and cells "
                  "that see all their Zs lose it.");
    default: return {};
    }
}

QString TechniqueText::uniquenessLesson(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case UniqueRectangle:
        return tr(
            "Four empty cells in two rows, two columns and two boxes cannot end up with just two digits: you "
            "could swap them and get a second solution. So if the puzzle has one solution, one of the "
            "corners takes some other candidate. Look for the same pair in two or three corners.");
    case UniqueLoop:
        return tr(
            "This is a unique rectangle stretched to six or more cells, with two in each row, column and box "
            "that it visits. If they all took the same two digits, swapping those would give a second "
            "solution. So one of the extra candidates is true. Follow a pair that appears many times.");
    case Bug:
        return tr("If every empty cell had two candidates, each appearing twice in its row, column and box, "
                  "the puzzle would have two solutions or none. So one of the candidates that break that "
                  "pattern is true. Late in a puzzle, look for a lone cell with three candidates: it takes "
                  "the one that appears three times in its row.");
    case HiddenRectangle:
        return tr("Start from a corner of a possible unique rectangle that has only the pair, and look at "
                  "the opposite corner. If its row and its column have one digit of the pair only inside the "
                  "rectangle, it cannot take the other digit. That would force the pair into all four "
                  "corners and allow a second solution.");
    default: return {};
    }
}

QString TechniqueText::chainLesson(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case XChain:
        return tr("A strong link says that if one candidate is false, the next is true; a weak link, that if "
                  "one is true, the next is false. Alternate them on a single digit, starting and ending "
                  "with a strong one. One of the two ends is true, so cells that see both lose the digit.");
    case XyChain:
        return tr("Hop between cells that have two candidates, each seeing the next and sharing a digit with "
                  "it. If the first is not Z, each cell forces the next, until the last becomes Z. So one "
                  "end is Z, and cells that see both ends lose it.");
    case Aic:
        return tr("Alternate strong and weak links freely, within cells as well as along rows, columns and "
                  "boxes. A chain that starts and ends with a strong link proves that one of its ends is "
                  "true. Remove any candidate that conflicts with both ends.");
    case ContinuousLoop:
        return tr("When a chain’s last candidate conflicts with its first, the chain closes into a loop. "
                  "Then every weak link in it has exactly one true end. Go round the loop, and remove "
                  "whatever conflicts with both ends of any weak link.");
    case Nishio:
        return tr("Suppose that a digit is in a certain cell, and follow that digit alone, placing it "
                  "wherever it has one place left. If it then cannot fit in every row, column and box, the "
                  "supposition was wrong. It works best for a digit with few candidates.");
    case CellForcingChain:
        return tr("Try each candidate of one cell in turn, and follow a chain from it. One of them must be "
                  "true, so whatever all the chains agree on is certain. Choose a cell with three candidates "
                  "that has many strong links around it.");
    case RegionForcingChain:
        return tr("Try each place that a digit has in one row, column or box, and follow a chain from it. "
                  "One of them must be true, so whatever all the chains agree on is certain. Choose a digit "
                  "with three places there.");
    case DynamicForcingChain:
        return tr("Make a supposition and follow it as you would solve, keeping every elimination along the "
                  "way. If it ends in a contradiction it was wrong, and if every case gives the same result "
                  "that result is certain. Only extreme puzzles need it.");
    case NestedForcingChain:
        return tr("Make a supposition and follow it until it stalls. Then, still inside it, suppose a second "
                  "candidate. If that ends in a contradiction, strike the second candidate and carry on with "
                  "the first. Each such result is a lemma. When the first supposition ends in a "
                  "contradiction too, it was wrong. This is the last resort of logic, for the very hardest "
                  "puzzles.");
    default: return {};
    }
}

} // namespace nonet

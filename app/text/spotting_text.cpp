#include "text/spotting_text.h"

#include "text/variant_lessons.h"

namespace nonet {

QString SpottingText::of(Technique technique)
{
    if (family(technique) == Family::Constraints)
        return VariantLessons::spotting(technique);
    using enum Technique;
    switch (technique) {
    case LastCell:
        return tr("Run your eye along each row, column and box, and stop at any that has a single gap. "
                  "Count from 1 to 9 until you reach the digit that is not there.");
    case HiddenSingle:
        return tr("Start with a digit that is on the board many times. Take three boxes side by side: if "
                  "two have it, the third has just one line left for it. A “single” is a digit that is "
                  "certain, and this one is “hidden” because other digits seem to fit its cell too.");
    case NakedSingle:
        return tr("When scanning gives nothing, pick a line with three or four gaps and name its missing "
                  "digits. Try them in each gap: the crossing line and the box may rule out all but one.");
    case Pointing:
        return tr("Select a written digit to light up its notes. In each box, ask whether they form one "
                  "straight line. If so, follow that line out of the box. A candidate is “true” if it is "
                  "its cell’s answer, and “false” if it is not.");
    case Claiming:
        return tr("Light up one digit’s notes, and read each row and column in thirds. If only one third "
                  "has the digit, look at the other six cells of that box.");
    case NakedPair:
        return tr("Each time you meet a cell with two notes, glance along its row, column and box for the "
                  "same two. Twins that share both a line and a box clear both. “Naked” means that the "
                  "cells have no other notes.");
    case HiddenPair:
        return tr("Find two written digits that often stand in the same lines. Where those lines cross a "
                  "box, both digits are shut out of the same cells. If just two cells are left, the pair is"
                  " hiding among their other notes.");
    case NakedTriple:
        return tr("In a row, column or box with five or more gaps, ignore every cell with four or more "
                  "notes. Take two of the rest that have three digits between them, and look for a third "
                  "that adds no new one.");
    case HiddenTriple:
        return tr("Try a row, column or box with seven or more gaps. Ignore every digit that has four or "
                  "more places there. Of the rest, take two that cover three cells, and look for a third "
                  "that stays inside them.");
    case XWing:
        return tr("Light up one digit, and find a row where it has exactly two places. Slide down those two"
                  " columns, looking for another row with just the same two. Then try the columns. Patterns"
                  " of this kind are called fish.");
    case Swordfish:
        return tr("For one digit, list the rows where it has two or three places. Take two that cover three"
                  " columns between them, and look for a third row that adds no new column. Then try the "
                  "columns.");
    case FinnedXWing:
        return tr("Start from a line where the digit has two places, and find a parallel line that would "
                  "match but for extras in the box of one corner. Remove the digit only inside that box. "
                  "That corner itself may be missing: the fish is then called sashimi, and works just the "
                  "same.");
    case FinnedSwordfish:
        return tr("Look for three lines that nearly make a swordfish, and cover one box with your finger. "
                  "If what is left fits three crossing lines, the fin is under your finger, and so is all "
                  "that you can remove. As in a sashimi X-wing, the fin’s line may have just one other "
                  "place.");
    default: return ofLater(technique);
    }
}

QString SpottingText::ofLater(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case Skyscraper:
        return tr("A digit’s only two places in a row, column or box are a strong link: if one is false, "
                  "the other is true. Look for two parallel links, like an X-wing with one corner out of "
                  "line. What you can remove lies in the boxes of the two tops.");
    case TwoStringKite:
        return tr("Find one digit’s strong links in rows, then in columns. Look for a box where one of each"
                  " ends, in different cells. Follow both strings away from the box, and check the cell "
                  "where their far ends’ lines cross.");
    case EmptyRectangle:
        return tr("Look for a box where the digit’s notes make an L, a T or a cross. The four cells off "
                  "those arms are the empty rectangle. Follow one arm out of the box until it meets a "
                  "strong link, go to the link’s other end, and turn back towards the other arm’s line.");
    case XyWing:
        return tr("Look only at cells with two notes. Take one as the pivot, say 1 and 2. Among the cells "
                  "that it sees, find a 1 and a 2 that have the same partner, such as 1 and 7, and 2 and 7."
                  " Those are the pincers, and 7 is Z.");
    case XyzWing:
        return tr("Start from a cell with three notes. Find a cell in its box with two of them, and a cell "
                  "in its row or column with another two. At most two cells see all three: the pivot’s "
                  "neighbours in that line, inside its box.");
    case WWing:
        return tr("Find twin cells with two notes that do not see each other. Check first that some cell "
                  "sees both and has one of their digits. Then light up the other digit, and look for a "
                  "strong link with an end in sight of each twin.");
    case UniqueRectangle:
        return tr("Find twin cells in one line, complete a rectangle in two boxes, and look at the corners’"
                  " extra notes.\n"
                  "Type 1: one corner has extras. It loses the pair.\n"
                  "Types 2 and 5: the extras are all one digit. Cells that see them all lose it.\n"
                  "Type 3: two corners’ extras act as one cell of a naked pair or triple, which clears its "
                  "line or box.\n"
                  "Type 4: one digit of the pair has no other place in the line or box of the two corners "
                  "with extras. They lose the other digit.");
    case Bug:
        return tr("When nearly every cell has two notes, go to those with more. A note is extra if it "
                  "appears three times in its row, column and box. A lone extra is true, so remove its "
                  "cell’s other notes. With several, reason as in the unique rectangle’s types 2, 3 and 4.");
    case XChain:
        return tr("Light up one digit and find all its strong links. Suppose that one end is false, so the "
                  "other is true. Hop to an end of another link that it sees, and repeat: false, true, "
                  "false, true. At each “true”, look for a note that sees both it and the start.");
    case XyChain:
        return tr("Pick a cell with two notes, and suppose that it is not one of them, Z. Follow what that "
                  "forces through other cells with two notes. Whenever one becomes Z, look for a Z that "
                  "sees both it and the start.");
    case Aic:
        return tr(
            "Strong links are of two kinds: a cell with two notes, and a digit with two places. Start"
            " where they are plentiful, suppose that one end is false, and use either kind. If the ends "
            "are different digits in cells that see each other, each cell loses the other’s digit.");
    case NestedForcingChain:
        return tr("Suppose a candidate that leaves many cells with two notes and many digits with two "
                  "places. Write down what follows, and then look for ordinary chains among what is left, as "
                  "if it were a new puzzle.");
    case CageLastCell:
        return tr("Start with the cages of one cell, whose sum is their digit. After each digit that you "
                  "write, count the gaps in its cage before you look anywhere else.");
    case UniqueCombination:
        return tr("A combination is a set of digits that makes a cage’s sum. Learn the sums that have only "
                  "one: 3, 4, 16 and 17 in two cells; 6, 7, 23 and 24 in three; 10, 11, 29 and 30 in four. "
                  "What is left of a part-filled cage counts too.");
    case CageCombinations:
        return tr("Take cages with two or three gaps first. Drop each combination that needs a digit which "
                  "none of the gaps can hold. An even sum in two cells never uses its half: 10 cannot be "
                  "5+5.");
    case Innie:
        return tr("Trace the border of each box, and of the outer rows and columns. Look for one that only "
                  "a single cage crosses, with just one cell on the inside. Add up the other cages, and "
                  "take the total from 45.");
    case Outie:
        return tr("Trace the same borders as for an innie, but look for a cage with just one cell on the "
                  "outside. Add up all the cages, that one included, and take 45 away. A cell that is "
                  "filled already does not count as sticking out: subtract its digit.");
    case InnieSum:
        return tr("When the rule of 45 leaves more than one cell, do not give up. Treat the leftover cells "
                  "as a cage of their own, work out its sum, and list its combinations.");
    default: return ofExpert(technique);
    }
}

QString SpottingText::ofExpert(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case LawOfLeftovers:
        return tr("Lay a ruler across the board, after the second, third or fourth line from an edge. Look "
                  "for a place where only a few cells stick out beyond it. Compare them with the cells that "
                  "reach in, starting from any written digit.");
    case AvoidableRectangle:
        return tr("Whenever you write a digit, look for the same one, also yours, in a neighbouring box of "
                  "the same band or stack. If a third corner of their rectangle is yours too, its digit "
                  "cannot go in the fourth.");
    case SueDeCoq:
        return tr("Start from two cells with two notes each and no digit in common, one in a box and one in "
                  "a line through it. Then check whether the empty cells where the two cross have just those "
                  "four digits, or one more for a third cell.");
    case FrankenFish:
        return tr(
            "Light up one digit, and find two rows that nearly make a swordfish. In place of a third row, "
            "try a box whose places lie in the same columns. Then try it with rows and columns swapped.");
    case MutantFish:
        return tr("Light up one digit, and take a row and a column where it has few places. A box where both "
                  "have places covers those at once. Add a third line or box, and try to cover all that is "
                  "left with two more.");
    case Colouring:
        return tr("Light up a digit with many strong links. Give one place a colour, its partners the other, "
                  "and go on until no link is left. Look first for a colour that is twice in a line or box, "
                  "and then for notes that see both.");
    case MultiColouring:
        return tr("When one network gives nothing, leave its colours on and start another with two new ones. "
                  "Look for a line or box that has a cell of each network, and then check what the two "
                  "opposite colours see together.");
    case Medusa:
        return tr("Start where cells with two notes are plentiful, and colour single candidates. Each time "
                  "you colour one, ask two things: has its cell just one other note, and has its digit just "
                  "one other place in a line or box?");
    case AlsXz:
        return tr("The smallest sets are the easiest: a cell with two notes, or two cells with three. Find "
                  "two sets with two digits in common. Check that all the places of one of those see each "
                  "other, and then look for notes that see all those of the other.");
    case AlsXyWing:
        return tr("The middle set is easiest to find where it is one cell with two notes. For each of its "
                  "two digits, look for a set whose places for that digit all see the middle set’s. Then "
                  "compare the other digits of the two outer sets.");
    case AlsChain:
        return tr("Follow an XY-chain until it runs out of cells with two notes. Then look for two or three "
                  "cells that the last digit would turn into a naked pair or triple, and carry on from one "
                  "of its digits.");
    case DeathBlossom:
        return tr("Pick a cell with three notes. Try each in turn, and see which single, naked pair or "
                  "triple it would make nearby. If one digit is in all three results, look for a note that "
                  "sees all its places in them.");
    case GroupedAic:
        return tr("When a chain stops because a digit has three or four places in a line, see whether they "
                  "fall in just two boxes. In a box, see whether they fall in just two lines. If so, one "
                  "part being false makes the other true.");
    case GroupedLoop:
        return tr(
            "Each time a chain reaches a true node, check whether that rules out its start. If so, do not "
            "stop at the ends: go back over every weak link, since each may clear a line, a box or a cell.");
    case AlsAic:
        return tr("Before you start, find the places where two cells have three notes between them. When a "
                  "chain takes one of the three from both cells, they become a naked pair, and the chain can "
                  "go on from either digit.");
    case AlsLoop:
        return tr("Start from one digit of a set, and try to lead a chain round to another digit of the same "
                  "set. If it closes, clear each weak link first, and then each set’s digits that the loop "
                  "does not use.");
    default: return {};
    }
}

} // namespace nonet

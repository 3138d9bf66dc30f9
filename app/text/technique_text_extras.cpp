// The names and the lessons of the techniques that are off the ladder.

#include "text/technique_text.h"

namespace nonet {

const char *TechniqueText::extraName(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case LawOfLeftovers: return QT_TR_NOOP("Law of leftovers");
    case FrankenFish: return QT_TR_NOOP("Franken fish");
    case MutantFish: return QT_TR_NOOP("Mutant fish");
    case MultiColouring: return QT_TR_NOOP("Multi-colouring");
    case AvoidableRectangle: return QT_TR_NOOP("Avoidable rectangle");
    case SueDeCoq: return QT_TR_NOOP("Sue de Coq");
    case AlsXyWing: return QT_TR_NOOP("ALS-XY-wing");
    case AlsChain: return QT_TR_NOOP("ALS chain");
    case DeathBlossom: return QT_TR_NOOP("Death blossom");
    case Medusa: return QT_TR_NOOP("3D Medusa");
    case GroupedAic: return QT_TR_NOOP("Grouped chain");
    case GroupedLoop: return QT_TR_NOOP("Grouped loop");
    case AlsAic: return QT_TR_NOOP("Chain with ALS nodes");
    case AlsLoop: return QT_TR_NOOP("Loop with ALS nodes");
    default: return "";
    }
}

QString TechniqueText::extraLesson(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case LawOfLeftovers:
        return tr("In a jigsaw, any few neighbouring rows or columns hold the same digits as that many "
                  "regions. Take the regions that lie mostly in those lines. The cells where they stick out "
                  "must hold the same digits as the cells where other regions reach in. A digit that cannot "
                  "be on one side cannot be on the other.");
    case FrankenFish:
        return tr("A fish may use boxes as well as lines. Take some rows and boxes, its base, whose places "
                  "for a digit all lie in as many columns and boxes, its cover. The base needs the digit as "
                  "often as the cover has room for it, so the rest of the cover loses it. With a fin, only "
                  "cells that see the whole fin do.");
    case MutantFish:
        return tr(
            "A mutant fish mixes rows, columns and boxes freely, in its base and in its cover. The count is "
            "that of any fish: the base needs the digit as often as the cover has room for it, so the rest "
            "of the cover loses it. A candidate where two parts of the base cross counts as a fin.");
    case MultiColouring:
        return tr("Colour two separate networks of one digit’s strong links, each with its own pair of "
                  "colours. If a colour of one sees a colour of the other, they are not both true, so one of "
                  "their opposites is: cells that see both opposites lose the digit. A colour that sees both "
                  "colours of the other network is false.");
    case AvoidableRectangle:
        return tr("The corners of a unique rectangle may be filled already, as long as none is a given: "
                  "digits that you worked out could be swapped just as well. So if three corners hold A, B "
                  "and A, the fourth cannot be B. If two are filled, one of the other two takes a candidate "
                  "that breaks the pattern.");
    case SueDeCoq:
        return tr("Where a line crosses a box, two cells have four candidates, or three have five. A cell "
                  "elsewhere in the line has just two of them, and a cell elsewhere in the box has two "
                  "others. That makes as many digits as cells, and none can appear twice, so all are used. "
                  "The line loses the first pair, and the box the second.");
    case AlsXyWing:
        return tr(
            "This is an XY-wing made of three almost locked sets. The middle set’s Xs see all those of the "
            "first, and its Ys all those of the last. It cannot do without both, so one of the outer sets "
            "loses a digit and needs all its others. Cells that see every Z of both outer sets lose Z.");
    case AlsChain:
        return tr("Link four or more almost locked sets, each to the next by a digit whose places in the two "
                  "all see each other, and never by the same digit twice running. If the first set has no Z, "
                  "each set takes a digit from the next, until the last needs its Z. Cells that see every Z "
                  "of both ends lose it.");
    case DeathBlossom:
        return tr("Each candidate of one cell, the stem, sees all its own places in an almost locked set, a "
                  "petal. Whatever the stem takes, one petal loses that digit and needs all its others. So "
                  "if every petal has a Z, one of those is true, and cells that see them all lose Z.");
    case Medusa:
        return tr("Colour as you would one digit, but also pass through cells with two candidates, which "
                  "take opposite colours. One colour is all true. A colour is false if it puts two digits in "
                  "a cell, repeats a digit in a row, column or box, or leaves a cell with nothing. "
                  "Otherwise, remove whatever conflicts with both colours.");
    case GroupedAic:
        return tr("Two or three places for a digit where a line crosses a box can be one node of a chain, "
                  "which is true if any of them is. If the digit has only that group and one other node in "
                  "the line or the box, they are a strong link. A weak link must see the whole group. The "
                  "ends work as in any chain.");
    case GroupedLoop:
        return tr("A chain with groups may close into a loop, just as one of single candidates does. Every "
                  "weak link then has exactly one true end. Go round the loop, and remove whatever conflicts "
                  "with both ends of a weak link: for a group, that means seeing all its cells.");
    case AlsAic:
        return tr(
            "Any two digits of an almost locked set are a strong link, since the set cannot do without both. "
            "So a chain may enter a set by ruling out all its Xs, and leave it by its Ys, one of which must "
            "then be true. A cell with two candidates is the smallest case. The ends work as in any chain.");
    case AlsLoop:
        return tr("When a chain through almost locked sets closes into a loop, each weak link has exactly "
                  "one true end, as in any loop. Each set also lacks one of its two linked digits, so it "
                  "must have all its others. Cells that see all the places of one of those lose it too.");
    default: return {};
    }
}

} // namespace nonet

#include "model/course/guided_script.h"

#include "model/course/syllabus.h"

namespace nonet {

GuidedScript GuidedScript::of(const QString &lesson)
{
    using enum Goal;
    // clang-format off
    if (lesson == Syllabus::notes) {
        return {"3..." "..1." ".4.." "..2.", {
            {QT_TR_NOOP("Two digits still fit in the selected cell. They are its candidates, and notes are small "
                        "digits that remember them. Turn Notes on, and note both."),
             Note, {1}, {0, 1, 2, 3, 4, 5, 9, 13}},
            {QT_TR_NOOP("Now this cell. Note each digit that is not yet in its row, its column or its box."),
             Note, {4}, {0, 1, 4, 5, 6, 7, 8, 12}},
            {QT_TR_NOOP("Only one digit fits here, so it needs no note. Turn Notes off, and write it in."),
             Write, {5}, {0, 1, 4, 5, 6, 7, 9, 13}},
            {QT_TR_NOOP("The box now has its 2, so the two small 2s are out of date. Turn Notes on, and press 2 "
                        "in each of those cells to remove them."),
             Note, {1, 4}, {0, 1, 4, 5}},
            {QT_TR_NOOP("A cell with one candidate left is solved. Turn Notes off, and write both digits in."),
             Write, {1, 4}},
            },
            QT_TR_NOOP("That is all there is to notes. In a game, scan first and write notes once you are stuck, "
                       "starting with the cells that have only two candidates. Auto notes can write them all and "
                       "keep them up to date for you.")};
    }
    return {"31.2" "4..." "2..1" "...4", {
        {QT_TR_NOOP("Every row holds 1, 2, 3 and 4, once each. Which digit is missing from the top row? Press "
                    "it."),
         Write, {2}, {0, 1, 2, 3}},
        {QT_TR_NOOP("Every column holds each digit once, too. Which one is missing from the first column?"),
         Write, {12}, {0, 4, 8, 12}},
        {QT_TR_NOOP("So does every box, which is a square with a thick border. Complete the top left box."),
         Write, {5}, {0, 1, 4, 5}},
        {QT_TR_NOOP("The bottom left box needs a 4, but the bottom row has one already. Choose the only cell "
                    "where the 4 can go, and write it in."),
         Find, {9}, {8, 9, 12, 13}},
        {QT_TR_NOOP("Those are all the rules. Fill the last five cells by yourself: choose a cell, then its "
                    "digit. You never need to guess."),
         Find, {6, 7, 10, 13, 14}},
        },
        QT_TR_NOOP("You have solved a Sudoku! A full-size one works the same way, with the digits 1 to 9. The "
                   "digits that it starts with are called givens, and never change. If you get stuck, Hint shows "
                   "the next step.")};
    // clang-format on
}

} // namespace nonet

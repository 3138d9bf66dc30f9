#pragma once

#include <nonet/game/game.h>
#include <nonet/logic/candidates.h>

/// Colours, links and crossed-out combinations. Each edit is one move, and says whether it changed anything.
namespace nonet {

/// All the colours of a cell, as digits from 1.
DigitSet coloursOf(const Game &game, Cell cell);
/// Adds a colour to those of `cells`, or takes it off if they all have it.
bool mixColour(Game &game, const CellSet &cells, int colour);
bool eraseCellColours(Game &game, const CellSet &cells);
/// Those of candidates too.
bool eraseAllColours(Game &game);

/// For each cell, the digits that can be coloured, linked or filtered: its notes or, if it has none, all that
/// its peers allow. An annotation of any other digit waits unseen, as notes do under a digit.
std::vector<DigitSet> markableDigits(const Game &game);

/// 0 for none.
int noteColourOf(const Game &game, Candidate candidate);
/// Colours `digit` in those of `cells` where it is markable, or takes that colour off if they all have it.
bool toggleNoteColour(Game &game, const CellSet &cells, Digit digit, int colour);

/// Says that its two ends, each one digit in one cell or several, are not both false (strong) or not both
/// true (weak). It has no direction.
struct DrawnLink {
    CellDigits from;
    CellDigits to;
    bool strong = true;

    bool operator==(const DrawnLink &) const = default;
};

/// Those whose ends are both still markable, less any cells of a group that are not.
std::vector<DrawnLink> drawnLinks(const Game &game);
/// Draws the link, in place of any between the same ends; or takes it off, if it is there as it is.
bool toggleLink(Game &game, const DrawnLink &link);

bool isCrossedOut(const Game &game, const CellSet &cells, DigitSet combination);
bool toggleCombination(Game &game, const CellSet &cells, DigitSet combination);

/// Takes off the annotations of one kind that touch `cells`.
bool eraseAnnotations(Game &game, Subject::Kind kind, const CellSet &cells);

} // namespace nonet

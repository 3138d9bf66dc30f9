#include "model/play/player_marks.h"

#include <nonet/game/annotate.h>

namespace nonet {

void drawCellMarks(const Game &game, std::vector<CellView> &cells)
{
    for (const Cell cell : game.geometry().cells()) {
        cells[cell].colour = game.marks(cell).colour;
        if (game.digits()[cell] == 0)
            cells[cell].cornerNotes = game.marks(cell).cornerNotes;
    }
}

void drawAnalysisColours(const Game &game, std::vector<CellView> &cells)
{
    if (game.annotations().empty())
        return;
    const std::vector<DigitSet> markable = markableDigits(game);
    for (const Cell cell : game.geometry().cells()) {
        AnalysisMarks &analysis = cells[cell].analysis;
        if (const DigitSet colours = coloursOf(game, cell); colours != DigitSet::of(cells[cell].colour))
            analysis.colours = colours;
        for (const Digit digit : markable[cell])
            analysis.noteColours[digit - 1] = static_cast<std::uint8_t>(noteColourOf(game, {cell, digit}));
    }
}

} // namespace nonet

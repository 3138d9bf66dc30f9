#include <nonet/photo/read_picture.h>

#include "photo/player_marks.h"
#include "photo/print_style.h"

namespace nonet {

namespace {

/// Whether too much is guesswork for the reading to be worth correcting.
bool isIllegible(const photo::UprightCells &board)
{
    int clear = 0;
    int unclear = 0;
    for (const photo::SeenCell &cell : board.cells) {
        const photo::CellGuess &guess = cell.guess;
        if (guess.likeliest == 0)
            unclear += guess.margin() < 3 ? 1 : 0;
        else if (guess.handwritten > 4 || (guess.handwritten < -2 && guess.margin() >= 3))
            ++clear;
        else
            ++unclear;
    }
    return unclear >= 10 && unclear > clear;
}

/// Makes the cells empty, with the given odds against their digits being givens after all.
void setAside(photo::UprightCells &board, const CellSet &cells, float odds)
{
    for (const Cell cell : cells) {
        photo::CellGuess &guess = board.cells[cell].guess;
        for (float &against : guess.against)
            against += odds;
        guess.against[0] = 0;
        guess.likeliest = 0;
    }
}

} // namespace

Result<PictureReading, PictureFault> readPicture(const GreyImage &image, const CancelToken &cancel)
{
    const auto grid = photo::findGrid(image, cancel);
    if (!grid)
        return grid.error();
    const bool classic = grid->look == GridLook::Classic;
    photo::UprightCells board = photo::readUprightCells(image, *grid, cancel);

    const photo::PlayerMarks marks = photo::playerMarks(image, board, cancel);
    Grid entries;
    for (const Cell cell : marks.entries)
        entries.set(cell, board.cells[cell].guess.likeliest);
    // One or two odd digits are weak evidence of a game in progress, and are shown as doubts.
    setAside(board, marks.entries, marks.entries.count() <= 2 ? 0.5F : 30.0F);
    setAside(board, marks.notes, 3);

    PictureReading reading = photo::settle(photo::oddsOfGivens(board.cells), classic, cancel);
    if (classic && !reading.sound && isIllegible(board))
        return PictureFault{PictureProblem::Blurred};
    reading.entries = entries;
    reading.look = grid->look;
    reading.otherGrids = grid->otherGrids;
    reading.straightened =
        photo::straighten(image, board.mesh, std::clamp(int(board.mesh.cellSide()), 48, 96), cancel);
    return reading;
}

} // namespace nonet

#include <nonet/photo/read_picture.h>

#include "photo/print_style.h"

namespace nonet {

Result<PictureReading, PictureFault> readPicture(const GreyImage &image, const CancelToken &cancel)
{
    const auto grid = photo::findGrid(image, cancel);
    if (!grid)
        return grid.error();
    const photo::UprightCells upright = photo::readUprightCells(image, *grid, cancel);
    PictureReading reading =
        photo::settle(photo::oddsOfGivens(upright.cells), grid->look == GridLook::Classic, cancel);
    reading.look = grid->look;
    reading.straightened =
        photo::straighten(image, upright.mesh, std::clamp(int(upright.mesh.cellSide()), 48, 96), cancel);
    return reading;
}

} // namespace nonet

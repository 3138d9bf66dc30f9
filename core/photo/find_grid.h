#pragma once

#include "photo/mesh.h"

#include <nonet/photo/read_picture.h>

namespace nonet::photo {

struct FoundGrid {
    Mesh mesh;                ///< Never mirrored, and at the quarter turn nearest to the picture's own.
    bool lightOnDark = false; ///< Whether the digits are lighter than their cells.
    GridLook look = GridLook::Classic;
    int otherGrids = 0; ///< How many more whole 9x9 grids of about its size were seen.
};

/// The most prominent 9x9 grid in a picture. The result is meaningless once `cancel` is set.
Result<FoundGrid, PictureFault> findGrid(const GreyImage &image, const CancelToken &cancel = {});

} // namespace nonet::photo

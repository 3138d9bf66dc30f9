#pragma once

#include "picture/qr_reader.h"

#include <QByteArray>

namespace nonet {

/// A puzzle that a QR code links to.
struct CodedPuzzle {
    QByteArray link;
    Grid givens;
};

/// Every puzzle that a picture offers: its largest grid, and its QR codes.
struct PictureImport {
    Result<PictureReading, PictureFault> grid = PictureFault{};
    std::vector<CodedPuzzle> codes; ///< In the page's order, and each puzzle once.
    /// The code that holds the grid's own puzzle. It is exact, and has any rules, so it stands for the grid.
    std::optional<std::size_t> codeOfGrid;
    /// A grid is in view, but says too little to be compared with the codes, or to be offered beside them.
    bool gridUnchecked = false;
    int unreadCodes = 0;
    int foreignCodes = 0; ///< Those that link to no puzzle.

    /// Whether the grid is one puzzle, and some code another.
    bool offersChoice() const { return grid && !gridUnchecked && codes.size() > (codeOfGrid ? 1U : 0U); }
};

/// Sets a picture's codes beside what was made of its grid.
PictureImport matchCodesToGrid(Result<PictureReading, PictureFault> grid, const QrCodes &codes);

/// It may run on any thread. The result is meaningless once `cancel` is set.
PictureImport importPicture(const GreyImage &image, const CancelToken &cancel = {});

} // namespace nonet

#pragma once

#include "picture/picture_header.h"
#include "picture/picture_import.h"

#include <QCoreApplication>
#include <QStringList>

namespace nonet {

/// What became of a picture. The editor has its own sentences for a reading's doubts.
class PictureText
{
    Q_DECLARE_TR_FUNCTIONS(PictureText)

public:
    static QString fault(const DecodeFault &fault);
    /// Why a picture with neither a grid that was read nor a puzzle's code gave nothing.
    static QString nothingFound(const PictureImport &import);
    /// What a picture holds, where it offersChoice().
    static QString choice(const PictureImport &import);
    /// Where the puzzles of its codes came from, and what may be missing. Empty for one sure code.
    static QString aboutCodes(const PictureImport &import);

    // For the command line, which cannot show the picture.
    /// Why a reading that is not sound is refused.
    static QString unsound(const PictureReading &reading);
    /// Empty where nothing is in doubt.
    static QStringList warnings(const PictureReading &reading);

private:
    static QString fault(const PictureFault &fault);
    static QString unreadCodes(int count);
    static QString otherGrids(int count);
    static QString look(GridLook look);
    static QString doubts(const PictureReading &reading, DoubtReason reason);
};

} // namespace nonet

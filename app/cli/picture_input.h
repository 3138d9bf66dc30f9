#pragma once

#include <nonet/format/puzzle_record.h>

#include <QCoreApplication>
#include <QStringList>

#include <optional>

namespace nonet {

/// A picture has no lines, so its puzzles are numbered in their place.
struct PictureLine {
    int number = 1;
    std::optional<PuzzleRecord> puzzle;
    QString refusal; ///< Where there is no puzzle.
    QStringList warnings;
};

class PictureInput
{
    Q_DECLARE_TR_FUNCTIONS(PictureInput)

public:
    /// The picture's grid, unless one of its QR codes stands for it, and then the codes.
    static std::vector<PictureLine> read(const QByteArray &bytes);
};

} // namespace nonet

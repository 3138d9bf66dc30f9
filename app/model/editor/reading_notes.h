#pragma once

#include <nonet/photo/read_picture.h>

#include <QString>

#include <map>

namespace nonet {

/// What is still to be said about a classic sketch that was read from a picture.
struct ReadingNotes {
    static ReadingNotes of(const PictureReading &reading, const QString &pictureId);

    /// A field of a sketch's text.
    static std::optional<ReadingNotes> fromText(const QString &text);
    QString toText() const;

    const CellDoubt *doubtAt(Cell cell) const;
    /// Someone has said what the cell holds.
    void settle(Cell cell);

    bool operator==(const ReadingNotes &) const = default;

    QString pictureId;
    GridLook look = GridLook::Classic;
    /// In the order in which they are asked about. Handwriting is first, since one answer may settle it all.
    std::vector<CellDoubt> doubts;
    /// A player's digits in a screenshot. None is in a doubtful cell.
    std::map<Cell, Digit> entries;
    bool moreGrids = false;
};

} // namespace nonet

#pragma once

#include "exchange/export.h"

#include <deque>

namespace nonet {

/// A file of many puzzles, put together as `nonet-cli convert` does it.
inline QByteArray exportPuzzles(const ExportFormat &format, const std::deque<PuzzleRecord> &puzzles)
{
    std::string text = format.header({});
    for (const PuzzleRecord &puzzle : puzzles)
        text += exportItem(format, puzzle, &puzzle == &puzzles.front());
    return QByteArray::fromStdString(text.append(format.footer));
}

} // namespace nonet

#pragma once

#include <nonet/format/text_reader.h>

#include <QByteArray>

namespace nonet {

/// Reads a game saved by GNOME Sudoku, or refuses it. False for sound JSON of another kind.
bool readGnomeSave(const QByteArray &json, PuzzleSink &sink);

} // namespace nonet

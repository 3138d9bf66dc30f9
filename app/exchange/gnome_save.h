#pragma once

#include <nonet/format/text_reader.h>

#include <QByteArray>

namespace nonet {

/// Reads a game saved by GNOME Sudoku, or refuses it. False for any other text.
bool readGnomeSave(const QByteArray &json, PuzzleSink &sink);

} // namespace nonet

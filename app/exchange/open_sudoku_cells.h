#pragma once

#include <nonet/format/refusal.h>

#include <QString>

/// The `data` attribute of a game in an OpenSudoku file.
namespace nonet {

/// 81 digits, or `version: N` and 81 times `value|marks|editable|`. Version 4 adds second marks before
/// the last field, which join the notes, and version 5 then a colour, which only sets `coloured`.
Result<Position, Refusal> readOpenSudokuCells(QStringView data, bool &coloured);

/// The digits alone, unless there are entries or notes.
QString writeOpenSudokuCells(const Position &position);

} // namespace nonet

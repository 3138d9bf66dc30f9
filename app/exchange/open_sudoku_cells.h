#pragma once

#include <nonet/format/refusal.h>

#include <QString>

/// The `data` attribute of a game in an OpenSudoku file.
namespace nonet {

/// 81 digits, or `version: N` and 81 times `value|note|editable|`.
Result<Position, Refusal> readOpenSudokuCells(QStringView data);

/// The digits alone, unless there are entries or notes.
QString writeOpenSudokuCells(const Position &position);

} // namespace nonet

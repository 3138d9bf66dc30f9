#pragma once

#include <nonet/format/text_reader.h>
#include <nonet/support/cancel.h>

namespace nonet {

/// The value of the key `format` in a backup.
inline constexpr QLatin1StringView backupFormat("nonet-backup");

/// Looks for puzzles in the values of a JSON or JSON Lines file, whatever its keys are.
/// False for text that only starts like one, such as a list in a program, and is best read line by line.
bool readJson(std::string_view text, PuzzleSink &sink, const CancelToken &cancel);

} // namespace nonet

#pragma once

#include "format/text/reading.h"

namespace nonet::detail {

/// The parts of a .sdk file. Only the first holds givens.
enum class SdkSection { None, Puzzle, State, PencilMarks, Colours, Other };

/// The section that a line such as `[State]` starts, after `current`. A forum's `[code]` starts None.
std::optional<SdkSection> sectionStartedBy(std::string_view line, SdkSection current);

/// Reads nine comma-separated lists of digits.
bool appendPencilMarks(std::string_view line, std::vector<DigitSet> &notes);

} // namespace nonet::detail

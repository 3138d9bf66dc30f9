#include "format/programs/formats.h"

namespace nonet::detail {

/// These sites compress the puzzle, and what looks like cells or our parameters in that is neither.
std::optional<Finding> readSudokuPadAddress(const Address &address)
{
    if (!mentionsAny(address.place, {"sudokupad", "f-puzzles", "crackingthecryptic"}))
        return std::nullopt;
    return readIfOurs({{}, address.parts.fragment}).value_or(Finding{Refusal{ReadProblem::UnreadableLink}});
}

} // namespace nonet::detail

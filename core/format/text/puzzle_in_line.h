#pragma once

#include "format/text/address.h"

namespace nonet::detail {

struct WholeLine {
    LinkReading content;
    bool isLink = false;
    std::string title{};
    bool isNamed = false;               ///< A word that starts with its variant.
    std::vector<PuzzleRecord> others{}; ///< Further classic puzzles on the line.
};

/// The puzzle that one line holds in any format, or what is wrong with it.
/// Nothing for prose, for a row, and for what may be a piece of a wrapped line.
std::optional<WholeLine> readWholeLine(std::string_view line, std::string_view original);

} // namespace nonet::detail

#pragma once

#include "format/text/reading.h"

/// Solo, of Simon Tatham's Portable Puzzle Collection.
namespace nonet::detail {

/// `params:desc` or `params#seed`; nothing for any other word.
std::optional<Reading> readSoloId(std::string_view word);

} // namespace nonet::detail

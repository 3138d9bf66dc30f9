#pragma once

#include "format/text/reading.h"

#include <nonet/format/link.h>

namespace nonet::detail {

struct LinkReading {
    Reading reading;
    std::optional<DecodedLink> own; ///< If it is in our own format.
    /// Any page may be quoted beside a puzzle, or have a parameter that shares a name with ours.
    /// Such a link counts only where the text holds nothing else.
    bool doubtful = false;
};

/// Reads, offline, the first link in `line` that holds a puzzle, or else the first of all.
std::optional<LinkReading> readLinkIn(std::string_view line);

} // namespace nonet::detail

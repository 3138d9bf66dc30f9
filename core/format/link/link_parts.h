#pragma once

#include <nonet/format/link.h>

namespace nonet::detail {

/// The parameters of a link, by where they stand.
struct LinkParts {
    std::vector<LinkParameter> query;
    std::vector<LinkParameter> fragment; ///< Empty unless one of them is ours.
};

LinkParts linkParts(std::string_view text);
/// The fragment overrides the query, for what it carries.
DecodedLink decodeLinkParts(const LinkParts &parts);

} // namespace nonet::detail

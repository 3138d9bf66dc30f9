#pragma once

#include "format/link/link_parts.h"
#include "format/text/reading.h"

namespace nonet::detail {

/// A web address, which is only ever read offline.
struct Address {
    std::string_view text;
    std::string place = ascii::lowered(text.substr(0, text.find_first_of("?#")));
    LinkParts parts = linkParts(text);

    bool isOurs() const { return place.starts_with("nonet:") || ascii::contains(place, "yasminoku"); }
};

bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> parts);
std::string parameterValue(const std::vector<LinkParameter> &parameters, std::string_view name);

/// Our parameters at an address that is not ours, unless they may be the page's own.
std::optional<Finding> readIfOurs(LinkParts parts);
/// Our parameters without any address.
Finding readBareQuery(std::string_view query);

} // namespace nonet::detail

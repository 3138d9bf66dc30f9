#include "format/link/link_parts.h"

#include "format/ascii.h"
#include "format/link/link_fields.h"

namespace nonet {
namespace detail {
namespace {

std::string_view queryOf(std::string_view text)
{
    text = text.substr(0, text.find('#'));
    const std::size_t mark = text.find('?');
    const std::string_view before = text.substr(0, mark);
    if (ascii::contains(before.substr(0, before.find('=')), '/'))
        return mark == ascii::npos ? std::string_view() : text.substr(mark + 1);
    // In a bare query, a question mark is part of a value.
    return mark == ascii::npos || ascii::contains(before, '=') ? text : text.substr(mark + 1);
}

bool hasAppScheme(std::string_view text)
{
    constexpr std::string_view scheme = "nonet:";
    return ascii::lowered(ascii::trimmed(text).substr(0, scheme.size())) == scheme;
}

/// Only a web address has parameters after `#`. In `?#` and `#&`, the sign ends a query, as in Yasminoku;
/// `#/` and `#!` start the route of some other web application.
std::string_view fragmentOf(std::string_view text)
{
    const std::string_view before = ascii::takeField(text, "#");
    const bool isWebAddress =
        ascii::contains(before.substr(0, before.find_first_of("?=")), '/') && !hasAppScheme(before);
    if (!isWebAddress || before.ends_with('?') || text.find_first_of("&/!") == 0)
        return {};
    return text.substr(0, text.find('#'));
}

std::vector<LinkParameter> splitParameters(std::string_view query)
{
    std::vector<LinkParameter> parameters;
    while (!query.empty()) {
        std::string_view value = ascii::takeField(query, "&");
        const std::string_view name = ascii::takeField(value, "=");
        if (!name.empty())
            parameters.push_back({ascii::lowered(ascii::trimmed(ascii::percentDecoded(name))),
                                  std::string(ascii::trimmed(ascii::percentDecoded(value)))});
    }
    return parameters;
}

bool setsSomething(const LinkParameter &parameter)
{
    return !parameter.value.empty()
           && (linkField(parameter.name) || isPackedName(parameter.name)
               || parameter.name == variantParameter);
}

} // namespace

LinkParts linkParts(std::string_view text)
{
    LinkParts parts{splitParameters(queryOf(text)), splitParameters(fragmentOf(text))};
    if (std::ranges::none_of(parts.fragment, setsSomething))
        parts.fragment.clear();
    return parts;
}

} // namespace detail

std::vector<LinkParameter> linkParameters(std::string_view text)
{
    detail::LinkParts parts = detail::linkParts(text);
    parts.query.insert(parts.query.end(), parts.fragment.begin(), parts.fragment.end());
    return std::move(parts.query);
}

bool isLink(std::string_view text)
{
    return detail::hasAppScheme(text)
           || std::ranges::any_of(linkParameters(text.substr(0, maxLinkBytes)), detail::setsSomething);
}

} // namespace nonet

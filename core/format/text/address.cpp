#include "format/text/address.h"

#include "format/programs/formats.h"
#include "format/text/classic_cells.h"

#include <nonet/format/puzzle_line.h>

namespace nonet::detail {
namespace {

/// The address in a word, without the brackets and punctuation of the sentence round it.
std::string_view addressIn(std::string_view word)
{
    const std::string lower = ascii::lowered(word);
    std::size_t start =
        std::min({lower.find("http://"), lower.find("https://"), lower.find("nonet:"), lower.find("www.")});
    if (start == ascii::npos && ascii::contains(lower, '/')
        && (mentionsAny(lower, {".org/", ".com/", ".coach/", ".app/", "/?"})
            || !linkParts(word).fragment.empty()))
        start = 0;
    if (start == ascii::npos || lower.ends_with("nonet:"))
        return {};

    const char opener = start > 0 ? word[start - 1] : ' ';
    std::string_view address = word.substr(start);
    const bool isIpv6 = address.substr(address.find(':') + 1).starts_with("//[");
    address = address.substr(0, address.find_first_of("[]`", isIpv6 ? address.find(']') + 1 : 0));
    if (opener == '(' || opener == '\'')
        address = address.substr(0, address.rfind(opener == '(' ? ')' : opener));
    // These signs may be the last cell, or the last base-69 digit; after an option's word they cannot.
    const std::string_view bare = address.substr(0, address.find_last_not_of(".!,;") + 1);
    const std::string_view last = bare.substr(bare.find_last_of("?&#") + 1);
    if (constexpr std::string_view variant = "variant="; last.starts_with(variant)) {
        const std::string_view dotted = address.substr(0, address.find_first_not_of('.', bare.size()));
        const std::string_view value = dotted.substr(bare.size() - last.size() + variant.size());
        return dotted.size() > bare.size() && readPuzzleLine(value) ? dotted : bare;
    }
    const bool endsPacked = ascii::lowered(last).starts_with("c=") && std::ranges::count(last, '_') < 2;
    const bool endsInCells =
        last.size() < classicCells + 2 && ascii::contains(last.substr(0, last.size() - 1), '.');
    return endsPacked || (endsInCells && ascii::contains(last, '=')) ? ascii::trimmed(address, ",;") : bare;
}

Finding readAddress(std::string_view text)
{
    if (text.size() > maxLinkBytes)
        return {Refusal{ReadProblem::LinkTooLong, maxLinkBytes}};
    const Address address{text};
    for (const auto read : siteFormats) {
        if (std::optional<Finding> found = read(address))
            return std::move(*found);
    }
    std::string words = ascii::percentDecoded(text);
    std::ranges::replace(words, '?', '/');
    const auto cells = readFirstToken(words);
    // An anchor such as `#help=all` does not hide the cells that an address spells out.
    if (auto own = readIfOurs(address.parts);
        own
        && (own->reading || !own->doubtful || address.parts.fragment.empty() || !cells || !cells->reading))
        return std::move(*own);
    return {.reading = cells ? cells->reading : Refusal{ReadProblem::UnreadableLink},
            .doubtful = !cells || (!cells->reading && !ascii::contains(address.place, "sudoku"))};
}

/// A query without an address, which is not a line of program code or a label before a puzzle.
bool isBareQuery(std::string_view line)
{
    const std::string_view name = line.substr(0, line.find('='));
    return name.size() < line.size() && line.find_first_of("[{") == ascii::npos
           && std::ranges::all_of(
               name, [](char symbol) { return ascii::isLetter(symbol) || ascii::contains("_?&", symbol); })
           && isLink(line) && (line.find_first_of(" \t") == ascii::npos || !readFirstToken(line));
}

/// The first link that holds a puzzle, or else the first of all.
std::optional<Finding> bestLinkIn(std::string_view line)
{
    if (isBareQuery(line))
        return line.size() > maxLinkBytes ? readAddress(line) : readBareQuery(line);
    if (!ascii::contains(line, '/') && !ascii::contains(line, '?'))
        return std::nullopt;

    // Among the digits of a link that stands alone, a space is an empty cell.
    if (const std::size_t space = line.find(' ');
        space != ascii::npos && Address{line.substr(0, space)}.isOurs()
        && addressIn(line.substr(0, space)).size() == space && ascii::isDigit(line[space - 1])
        && ascii::consistsOf(line.substr(space, line.find('&', space) - space), " 0123456789"))
        return readAddress(line);

    std::optional<Finding> first;
    while (!line.empty()) {
        std::string address(addressIn(ascii::takeField(line, " \t<>\"")));
        if (address.empty())
            continue;
        for (std::size_t at = 0; (at = address.find("&amp;", at)) != ascii::npos;)
            address.erase(++at, 4);
        Finding link = readAddress(address);
        if (link.reading && !link.doubtful)
            return link;
        if (!first)
            first = std::move(link);
    }
    return first;
}

} // namespace

bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(parts, [text](std::string_view part) { return ascii::contains(text, part); });
}

std::string parameterValue(const std::vector<LinkParameter> &parameters, std::string_view name)
{
    const auto found = std::ranges::find(parameters, name, &LinkParameter::name);
    return found == parameters.end() ? std::string() : found->value;
}

std::optional<Finding> readLinkIn(std::string_view line)
{
    std::optional<Finding> link = bestLinkIn(line);
    // A page that is merely quoted gives way to a puzzle beside it.
    const auto cells = link && link->doubtful && !link->reading ? readFirstToken(line) : std::nullopt;
    if (!link || (cells && cells->reading))
        return std::nullopt;
    link->source = Finding::Source::Link;
    return link;
}

} // namespace nonet::detail

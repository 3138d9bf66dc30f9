#include "format/text/address.h"

#include "format/link/link_fields.h"
#include "format/link/link_parts.h"
#include "format/programs/solo_format.h"
#include "format/text/classic_cells.h"
#include "format/text/named_word.h"

#include <nonet/format/puzzle_line.h>

namespace nonet::detail {
namespace {

bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(parts, [text](std::string_view part) { return ascii::contains(text, part); });
}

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

std::string parameterValue(const std::vector<LinkParameter> &parameters, std::string_view name)
{
    const auto found = std::ranges::find(parameters, name, &LinkParameter::name);
    return found == parameters.end() ? std::string() : found->value;
}

/// Two base-32 digits a cell: the candidates, shifted above a bit that marks a given.
Reading readSudokuWikiPacked(std::string_view packed)
{
    Position position;
    for (Cell cell = 0; cell < classicCells; ++cell) {
        unsigned value = 0;
        const char *const pair = packed.data() + 2 * cell;
        const bool parsed = std::from_chars(pair, pair + 2, value, 32).ptr == pair + 2;
        const DigitSet digits = DigitSet::fromBits(value >> 1);
        const bool given = (value & 1) != 0;
        if (!parsed || (given && !digits.isSingle()))
            return Refusal{ReadProblem::UnreadableLink};
        if (digits.isSingle())
            (given ? position.givens : position.entries).set(cell, digits.first());
        else
            position.notes[cell] = digits;
    }
    return position;
}

Reading readSudokuWiki(std::string_view board)
{
    if (board.size() == 2 * classicCells)
        return readSudokuWikiPacked(board);
    return std::ranges::all_of(board, isCellSymbol) ? readCells(board) : Refusal{ReadProblem::UnreadableLink};
}

/// In the short form each character is a digit and up to five zeros after it.
Reading readSudokuExchange(std::string_view board)
{
    constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    if (board.size() >= classicCells || !ascii::consistsOf(board, alphabet))
        return readCells(board);
    std::string cells;
    for (const char symbol : board) {
        const std::size_t value = alphabet.find(symbol);
        cells.append(1, static_cast<char>('0' + value % 10)).append(value / 10, '0');
    }
    return readCells(cells);
}

/// Whether the link has a variant, or enough digits that they can only be a puzzle.
bool carriesPuzzle(const DecodedLink &link, const std::vector<LinkParameter> &parameters)
{
    if (const std::string word = parameterValue(parameters, variantParameter);
        ascii::contains(word, ':') && word.size() > maxSize)
        return true;
    if (!link.position)
        return false;
    const Grid &givens = link.position->givens;
    const auto isWhole = [](const LinkParameter &each) {
        return (each.name == linkNames[0].full || each.name == linkNames[0].letter)
               && each.value.size() >= classicCells - classicSide
               && std::ranges::all_of(each.value, isCellSymbol);
    };
    return !givens.geometry().isClassic() || std::ranges::any_of(parameters, isWhole)
           || (givens.filledCount() >= fewestProperGivens && givens.clashes().empty());
}

bool hasOnlyOurNames(const std::vector<LinkParameter> &parameters)
{
    return std::ranges::all_of(parameters,
                               [](const LinkParameter &each) { return isLink(each.name + "=0"); });
}

/// Whether a query or a fragment at an unknown address is in our format beyond doubt. Any site may use `n`,
/// `s` or `c`.
bool isPlainlyOurs(const DecodedLink &link, const std::vector<LinkParameter> &parameters)
{
    if (!hasOnlyOurNames(parameters) || !link.warnings.empty() || link == DecodedLink())
        return false;
    const std::vector<LinkParameter> written = linkParameters(encodeLink({}, link.options));
    int choices = 0;
    for (const auto &[name, value] : parameters) {
        if (name.size() > 1 || name == "k" || (name == "c" && value.find_first_of("-_") != ascii::npos))
            return true;
        choices += hasWords(value) && parameterValue(written, name) == ascii::lowered(value) ? 1 : 0;
    }
    return choices > 1;
}

LinkReading readOwnLink(const LinkParts &parts, bool doubtful = false)
{
    const DecodedLink link = decodeLinkParts(parts);
    const auto bad = std::ranges::find(link.warnings, LinkProblem::BadVariant, &LinkWarning::problem);
    if (bad == link.warnings.end())
        return {link.position ? Reading(*link.position) : Refusal{ReadProblem::LinkWithoutPuzzle}, link,
                doubtful};
    const std::string word = parameterValue(parts.fragment, variantParameter);
    const auto named = readNamedWordIn(word.empty() ? parameterValue(parts.query, variantParameter) : word);
    return {named && !named->reading ? named->reading : Refusal::ofShape(bad->fault), link, doubtful};
}

enum class LinkClaim { None, Options, Puzzle };

/// At an unknown address, a query or a fragment may be the page's own business, and is then emptied.
LinkClaim linkClaimOf(std::vector<LinkParameter> &part)
{
    const DecodedLink link = decodeLink(part);
    if (carriesPuzzle(link, part))
        return LinkClaim::Puzzle;
    if (isPlainlyOurs(link, part))
        return LinkClaim::Options;
    if (link.position || !link.warnings.empty() || !hasOnlyOurNames(part))
        part.clear();
    return LinkClaim::None;
}

std::optional<LinkReading> readIfOurs(LinkParts parts)
{
    const LinkClaim claim = std::max({linkClaimOf(parts.query), linkClaimOf(parts.fragment)});
    return claim == LinkClaim::None ? std::nullopt
                                    : std::optional(readOwnLink(parts, claim == LinkClaim::Options));
}

/// Nothing for the classic solver's page.
std::optional<Refusal> refuseSudokuWikiPage(std::string_view place)
{
    if (ascii::contains(place, "windoku"))
        return Refusal::ofVariant("Windoku");
    if (ascii::contains(place, "colour"))
        return Refusal::ofVariant("Colour Sudoku");
    if (mentionsAny(place, {"sudokux", "jigsaw", "killer"}))
        return Refusal{ReadProblem::UnreadableLink};
    return std::nullopt;
}

bool isOurAddress(std::string_view address)
{
    const std::string place = ascii::lowered(address.substr(0, address.find_first_of("?#")));
    return place.starts_with("nonet:") || ascii::contains(place, "yasminoku");
}

LinkReading readAddress(std::string_view address)
{
    if (address.size() > maxLinkBytes)
        return {Refusal{ReadProblem::LinkTooLong, maxLinkBytes}};
    const std::string place = ascii::lowered(address.substr(0, address.find_first_of("?#")));
    const LinkParts parts = linkParts(address);
    if (isOurAddress(address))
        return readOwnLink(parts);

    const std::vector<LinkParameter> &parameters = parts.query;
    if (const auto refusal = refuseSudokuWikiPage(place); refusal && ascii::contains(place, "sudokuwiki"))
        return {*refusal};
    if (const std::string board = parameterValue(parameters, "bd"); !board.empty())
        return {readSudokuWiki(board)};
    if (const std::string board = parameterValue(parameters, "s");
        !board.empty() && ascii::contains(place, "sudokuexchange"))
        return {readSudokuExchange(board)};
    if (const std::size_t mark = address.find('#'); mark != ascii::npos) {
        if (auto game = readSoloId(ascii::percentDecoded(address.substr(mark + 1))))
            return {std::move(*game)};
    }

    const bool holdsBlob = mentionsAny(place, {"sudokupad", "f-puzzles", "crackingthecryptic"});
    std::string words = ascii::percentDecoded(address);
    std::ranges::replace(words, '?', '/');
    const auto token = holdsBlob ? std::nullopt : readFirstToken(words);
    if (auto own = readIfOurs(holdsBlob ? LinkParts{{}, parts.fragment} : parts)) {
        // An anchor such as `#help=all` does not hide the cells that an address spells out.
        if (own->reading || !own->doubtful || parts.fragment.empty() || !token || !token->reading)
            return std::move(*own);
    }
    if (token)
        return {token->reading, {}, !token->reading && !ascii::contains(place, "sudoku")};
    return {Refusal{ReadProblem::UnreadableLink}, {}, !holdsBlob};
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

LinkReading readBareQuery(std::string_view query)
{
    const std::vector<LinkParameter> parameters = linkParameters(query);
    const DecodedLink link = decodeLink(parameters);
    const bool carries = carriesPuzzle(link, parameters);
    // In `page=2&n=5` the 5 is no puzzle.
    if (link.position && !carries && !hasOnlyOurNames(parameters))
        return {Refusal{ReadProblem::UnreadableLink}, {}, true};
    return readOwnLink({parameters, {}}, !carries);
}

} // namespace

std::optional<LinkReading> readLinkIn(std::string_view line)
{
    if (isBareQuery(line))
        return line.size() > maxLinkBytes ? readAddress(line) : readBareQuery(line);
    if (!ascii::contains(line, '/') && !ascii::contains(line, '?'))
        return std::nullopt;

    // Among the digits of a link that stands alone, a space is an empty cell.
    if (const std::size_t space = line.find(' ');
        space != ascii::npos && isOurAddress(line.substr(0, space))
        && addressIn(line.substr(0, space)).size() == space && ascii::isDigit(line[space - 1])
        && ascii::consistsOf(line.substr(space, line.find('&', space) - space), " 0123456789"))
        return readAddress(line);

    std::optional<LinkReading> first;
    while (!line.empty()) {
        std::string address(addressIn(ascii::takeField(line, " \t<>\"")));
        if (address.empty())
            continue;
        for (std::size_t at = 0; (at = address.find("&amp;", at)) != ascii::npos;)
            address.erase(++at, 4);
        LinkReading link = readAddress(address);
        if (link.reading && !link.doubtful)
            return link;
        if (!first)
            first = std::move(link);
    }
    return first;
}

} // namespace nonet::detail

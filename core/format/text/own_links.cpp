#include "format/link/link_fields.h"
#include "format/programs/formats.h"

namespace nonet::detail {
namespace {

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
    return std::ranges::all_of(parameters, [](const LinkParameter &each) {
        return each.name == notesParameter || isLink(each.name + "=0");
    });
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
        if ((name.size() > 1 && name != notesParameter) || name == "k"
            || (name == "c" && value.find_first_of("-_") != ascii::npos))
            return true;
        choices += hasWords(value) && parameterValue(written, name) == ascii::lowered(value) ? 1 : 0;
    }
    return choices > 1;
}

Finding readOwnLink(const LinkParts &parts, bool doubtful = false)
{
    const DecodedLink link = decodeLinkParts(parts);
    Reading reading = link.position ? Reading(*link.position) : Refusal{ReadProblem::LinkWithoutPuzzle};
    if (const auto bad = std::ranges::find(link.warnings, LinkProblem::BadVariant, &LinkWarning::problem);
        bad != link.warnings.end()) {
        const std::string word = parameterValue(parts.fragment, variantParameter);
        const auto named =
            readNamedWordIn(word.empty() ? parameterValue(parts.query, variantParameter) : word);
        reading = named && !named->reading ? named->reading : Refusal::ofShape(bad->fault);
    }
    return {.reading = std::move(reading), .doubtful = doubtful, .ownLink = link};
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

} // namespace

std::optional<Finding> readNonetAddress(const Address &address)
{
    return address.isOurs() ? std::optional(readOwnLink(address.parts)) : std::nullopt;
}

std::optional<Finding> readIfOurs(LinkParts parts)
{
    const LinkClaim claim = std::max({linkClaimOf(parts.query), linkClaimOf(parts.fragment)});
    return claim == LinkClaim::None ? std::nullopt
                                    : std::optional(readOwnLink(parts, claim == LinkClaim::Options));
}

Finding readBareQuery(std::string_view query)
{
    const std::vector<LinkParameter> parameters = linkParameters(query);
    const DecodedLink link = decodeLink(parameters);
    const bool carries = carriesPuzzle(link, parameters);
    // In `page=2&n=5` the 5 is no puzzle.
    if (link.position && !carries && !hasOnlyOurNames(parameters))
        return {.reading = Refusal{ReadProblem::UnreadableLink}, .doubtful = true};
    return readOwnLink({parameters, {}}, !carries);
}

} // namespace nonet::detail

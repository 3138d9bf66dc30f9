#pragma once

#include <nonet/board/position.h>
#include <nonet/game/options.h>

namespace nonet {

/// A longer link is refused whole.
inline constexpr std::size_t maxLinkBytes = 65'536;

enum class LinkProblem {
    TooLong,        ///< Nothing was read.
    NotAGrid,       ///< A word where the digits should be.
    BadClues,       ///< Not a number from 0 to 81.
    BadSeconds,     ///< Not a number from 0 to 300.
    BadOptions,     ///< Packed options that are malformed.
    BadPuzzle,      ///< A packed puzzle that is not base 69, or has too large a piece.
    BadEntries,     ///< The same, for the entries.
    ClashingGivens, ///< The puzzle was read all the same.
    BadVariant,     ///< `fault` says what is wrong with it.
    BadNotes,       ///< Notes that were changed or cut short, or do not fit the puzzle.
};

struct LinkWarning {
    LinkProblem problem;
    std::string parameter; ///< Its name in the link, in lower case. Empty for TooLong.
    ShapeFault fault{};

    bool operator==(const LinkWarning &) const = default;
};

/// What a link carries. The format is that of the web game Yasminoku, with one more parameter for
/// puzzles that are not classic, and one for notes.
struct DecodedLink {
    std::optional<Position> position;
    Options options; ///< Only those that the link sets.
    std::vector<LinkWarning> warnings;

    bool operator==(const DecodedLink &) const = default;
};

/// A name, long or short, and its value, already percent-decoded.
struct LinkParameter {
    std::string name;
    std::string value;
};

/// Reads `nonet://play?QUERY`, any web address with such a query, or a bare query, in UTF-8. A web
/// address may also have parameters after `#`, which override those of its query.
/// Whatever cannot be used is left out with a warning, and the rest still applies.
DecodedLink decodeLink(std::string_view text);
/// The same for parameters that come from elsewhere, such as the flags of a command line.
DecodedLink decodeLink(std::span<const LinkParameter> parameters);

/// The parameters in the query of `text` and then after its `#`, known or not, with their names in lower
/// case.
std::vector<LinkParameter> linkParameters(std::string_view text);

/// Whether `text` starts with `nonet:`, or gives a value to any parameter of the format.
bool isLink(std::string_view text);

enum class LinkForm {
    Long,   ///< `sudoku=…&help=all`
    Short,  ///< `n=…&h=a`
    Compact ///< `c=…` or `k=…`. It carries all the options or none, so unset ones become their defaults.
};

enum class LinkTarget {
    App, ///< `nonet://play`
    Web  ///< Yasminoku's page, where `solutionSeconds` becomes an even number from 2.
};

/// A link to a position, to options, or to both. Yasminoku plays classic puzzles only, so a link
/// for the web leaves any other out.
std::string encodeLink(const std::optional<Position> &position, const Options &options = {},
                       LinkForm form = LinkForm::Short, LinkTarget target = LinkTarget::App);

enum class LinkNotes { LeftOut, Carried };

/// encodeLink() leaves a position's notes out. A link for Yasminoku's page always does.
std::string encodeLinkWith(const std::optional<Position> &position, const Options &options, LinkForm form,
                           LinkTarget target, LinkNotes notes);

/// `SITE#QUERY`, for a site that hosts Nonet's browser build. A browser sends the host nothing after `#`.
std::string encodeSiteLink(std::string_view site, const std::optional<Position> &position,
                           const Options &options = {}, LinkForm form = LinkForm::Short,
                           LinkNotes notes = LinkNotes::LeftOut);

} // namespace nonet

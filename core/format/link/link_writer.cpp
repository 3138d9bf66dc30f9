#include "format/ascii.h"
#include "format/link/link_fields.h"
#include "format/link/link_notes.h"
#include "format/link/link_packing.h"
#include "format/text/reading.h"

#include <nonet/format/link.h>
#include <nonet/format/puzzle_line.h>

namespace nonet {
namespace detail {
namespace {

/// By LinkField. An empty one is left out of the link.
using LinkValues = std::array<std::string, linkNames.size()>;

std::string withoutTrailingZeros(std::string digits)
{
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits;
}

std::string linkPuzzle(const Position &position)
{
    const std::string digits = withoutTrailingZeros(position.givens.toLine('0'));
    return digits.empty() ? "0" : digits;
}

std::string linkEntries(const Position &position)
{
    const std::string all = position.entries.toLine('0');
    std::string digits;
    for (const Cell cell : position.givens.geometry().cells() - position.givens.filledCells())
        digits += all[cell];
    return withoutTrailingZeros(digits);
}

Options withEveryOption(const Options &options)
{
    return {options.language.value_or(Language::Auto),
            options.showPanel.value_or(true),
            options.autosave.value_or(true),
            options.clues.value_or(Options::defaultClues),
            options.aspect.value_or(Aspect::Stretch),
            options.solutionSeconds.value_or(Options::defaultSolutionSeconds),
            options.lightweight.value_or(Lightweight::None),
            options.help.value_or(HelpMode::FixedOnly)};
}

/// Yasminoku ignores odd seconds and mishandles 0, "until dismissed", for which its longest time stands in.
int secondsForWeb(int seconds)
{
    return seconds == 0 ? Options::maxSolutionSeconds : seconds + seconds % 2;
}

LinkValues linkValues(const Position *position, const Options &options, LinkForm form)
{
    const auto word = [form](const auto &words, auto option) {
        const std::string_view full = option ? words[static_cast<std::size_t>(*option)] : "";
        return std::string(form == LinkForm::Long ? full : full.substr(0, 1));
    };
    const auto number = [](std::optional<int> option) { return option ? std::to_string(*option) : ""; };
    const bool namesLanguage =
        options.language && (form == LinkForm::Compact || options.language != Language::Auto);
    return {position ? linkPuzzle(*position) : "",
            position ? linkEntries(*position) : "",
            std::string(namesLanguage ? linkLanguages[static_cast<std::size_t>(*options.language)] : ""),
            word(linkSwitches, options.showPanel),
            word(linkSwitches, options.autosave),
            number(options.clues),
            word(linkAspects, options.aspect),
            number(options.solutionSeconds),
            word(linkLightweights, options.lightweight),
            word(linkHelpModes, options.help)};
}

std::string namedQuery(const LinkValues &values, LinkForm form)
{
    std::string query;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!values[i].empty()) {
            query.append(query.empty() ? "" : "&")
                .append(form == LinkForm::Long ? linkNames[i].full : linkNames[i].letter);
            query.append("=").append(values[i]);
        }
    }
    return query;
}

std::string compactQuery(const LinkValues &values)
{
    const std::string &puzzle = values[static_cast<std::size_t>(LinkField::Puzzle)];
    const std::string &entries = values[static_cast<std::size_t>(LinkField::Entries)];
    std::string options;
    for (const std::string &value : std::span(values).subspan(static_cast<std::size_t>(LinkField::Language)))
        options += value;

    if (puzzle.empty())
        return options.empty() ? "" : "k=" + options;
    std::string query = "c=" + packDigits(puzzle);
    if (!entries.empty() || !options.empty())
        query.append("_").append(packDigits(entries.empty() ? "0" : entries));
    if (!options.empty())
        query.append("_").append(options);
    return query;
}

std::string variantQuery(const Position &position, LinkForm form)
{
    LinkValues entries;
    entries[static_cast<std::size_t>(LinkField::Entries)] = linkEntries(position);
    const std::string progress = namedQuery(entries, form);
    return std::string(variantParameter) + '=' + writePuzzleLine(position.givens, '0')
           + (progress.empty() ? "" : '&' + progress);
}

/// Chat programs take such a last character for the end of the sentence.
void protectLastCharacter(std::string &link)
{
    const char last = link.back();
    if (ascii::contains(".!')*", last))
        link.replace(link.size() - 1, 1, {'%', '2', "0123456789ABCDEF"[last & 0xF]});
}

enum class LinkHome { App, Yasminoku, Site };

/// On a site, a few digits could be any page's parameter, so a sparse puzzle is written out.
void spellOut(LinkValues &values, const Grid &givens, LinkForm form)
{
    std::string &entries = values[static_cast<std::size_t>(LinkField::Entries)];
    if (form == LinkForm::Short)
        values[static_cast<std::size_t>(LinkField::Puzzle)] = givens.toLine('0');
    else if (form == LinkForm::Compact && entries.empty())
        entries = "0";
}

std::string linkAt(std::string link, LinkHome home, const std::optional<Position> &position,
                   const Options &options, LinkForm form, LinkNotes withNotes)
{
    const bool fits = position && position->givens.geometry().isClassic();
    const bool isSparse =
        fits && home == LinkHome::Site && position->givens.filledCount() < fewestProperGivens;
    const std::string notes = position && withNotes == LinkNotes::Carried ? packNotes(*position) : "";
    // Beside a name that it does not know, an older Nonet takes only whole cells for a puzzle.
    if (isSparse && !notes.empty())
        form = LinkForm::Short;

    Options carried = form == LinkForm::Compact && options != Options() ? withEveryOption(options) : options;
    if (home == LinkHome::Yasminoku && carried.solutionSeconds)
        carried.solutionSeconds = secondsForWeb(*carried.solutionSeconds);

    LinkValues values = linkValues(fits ? &*position : nullptr, carried, form);
    if (isSparse)
        spellOut(values, position->givens, form);
    std::string query = form == LinkForm::Compact ? compactQuery(values) : namedQuery(values, form);
    if (position && !fits && home != LinkHome::Yasminoku)
        query = variantQuery(*position, form) + (query.empty() ? "" : '&' + query);
    if (!notes.empty())
        query.append("&").append(notesParameter).append("=").append(notes);

    if (!query.empty()) {
        link.append(home == LinkHome::Site ? "#" : "?").append(query);
        protectLastCharacter(link);
    }
    return link;
}

} // namespace
} // namespace detail

std::string encodeLink(const std::optional<Position> &position, const Options &options, LinkForm form,
                       LinkTarget target)
{
    return encodeLinkWith(position, options, form, target, LinkNotes::LeftOut);
}

std::string encodeLinkWith(const std::optional<Position> &position, const Options &options, LinkForm form,
                           LinkTarget target, LinkNotes notes)
{
    using namespace detail;
    if (target == LinkTarget::App)
        return linkAt("nonet://play", LinkHome::App, position, options, form, notes);
    return linkAt("http://yasminoku.tuxfamily.org/new/online/", LinkHome::Yasminoku, position, options, form,
                  LinkNotes::LeftOut);
}

std::string encodeSiteLink(std::string_view site, const std::optional<Position> &position,
                           const Options &options, LinkForm form, LinkNotes notes)
{
    return detail::linkAt(std::string(site), detail::LinkHome::Site, position, options, form, notes);
}

} // namespace nonet

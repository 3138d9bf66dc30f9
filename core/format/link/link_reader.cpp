#include "format/ascii.h"
#include "format/link/link_fields.h"
#include "format/link/link_notes.h"
#include "format/link/link_packing.h"
#include "format/link/link_parts.h"

#include <nonet/format/link.h>
#include <nonet/format/puzzle_line.h>
#include <nonet/support/keys.h>

namespace nonet {
namespace detail {
namespace {

template<typename Value, std::size_t Count>
Value linkChoice(const std::array<std::string_view, Count> &words, std::string_view value, Value otherwise)
{
    for (std::size_t i = 0; i < Count; ++i) {
        if (value == words[i] || value == words[i].substr(0, 1))
            return static_cast<Value>(i);
    }
    return otherwise;
}

/// One digit for each character, as '0' plus its value, or nothing for a mere word.
std::optional<std::string> linkDigits(std::string_view value, int size)
{
    const std::string_view symbols = std::string_view("0123456789abcdefg").substr(0, std::max(size, 9) + 1);
    if (value.find_first_of(symbols) == ascii::npos && std::ranges::any_of(value, ascii::isLetter))
        return std::nullopt;
    std::string digits;
    for (const char symbol : value) {
        const std::size_t digit = symbols.find(symbol);
        if (!ascii::continuesCharacter(symbol))
            digits += static_cast<char>('0' + (digit <= static_cast<std::size_t>(size) ? digit : 0));
    }
    return digits;
}

/// The eight values of `k`, from the language on.
std::optional<std::vector<std::string_view>> splitPackedOptions(std::string_view packed)
{
    if (packed.size() < 2)
        return std::nullopt;
    std::vector<std::string_view> values{packed.substr(0, 2)};
    packed.remove_prefix(2);
    for (const char shape : std::string_view("aa0a0aa")) {
        if (packed.empty() || !(shape == '0' ? ascii::isDigit(packed[0]) : ascii::isLetter(packed[0])))
            return std::nullopt;
        values.push_back(shape == '0' ? ascii::takeDigits(packed) : packed.substr(0, 1));
        packed.remove_prefix(shape == '0' ? 0 : 1);
    }
    return packed.empty() ? std::optional(values) : std::nullopt;
}

/// Applies parameters one after another, each overriding those before.
class LinkReader
{
public:
    void read(const std::string &name, std::string_view value)
    {
        m_parameter = name;
        if (name == "c")
            readCompact(value);
        else if (name == "k")
            readPackedOptions(value);
        else if (name == variantParameter)
            readVariant(value);
        else if (name == notesParameter)
            m_notes = ascii::lowered(value);
        else if (const auto field = linkField(name))
            readField(*field, ascii::lowered(value));
    }

    /// The entries and notes go with the puzzle that they were for.
    void forgetPuzzle()
    {
        if (m_puzzle || m_variant) {
            m_entries.clear();
            m_notes.clear();
        }
        m_puzzle.reset();
        m_variant.reset();
    }

    DecodedLink finish()
    {
        if (!m_puzzle && !m_variant)
            return m_link;
        if (!m_variant)
            m_puzzle->resize(linkCells, '0');
        Position &position = m_link.position.emplace(m_variant ? *m_variant : *Grid::fromLine(*m_puzzle));
        std::size_t next = 0;
        for (const Cell cell : position.givens.geometry().cells()) {
            if (position.givens[cell] == 0 && next < m_entries.size())
                position.entries.set(cell, m_entries[next++] - '0');
        }
        if (!m_notes.empty())
            addNotes(position);
        if (!position.givens.geometry().hasUnreadRules() && !position.givens.clashes().empty())
            m_link.warnings.push_back(
                {LinkProblem::ClashingGivens, m_variant ? std::string(variantParameter) : m_puzzleParameter});
        return m_link;
    }

private:
    void warn(LinkProblem problem, const ShapeFault &fault = {})
    {
        const LinkWarning warning{problem, m_parameter, fault};
        if (std::ranges::find(m_link.warnings, warning) == m_link.warnings.end())
            m_link.warnings.push_back(warning);
    }

    void addNotes(Position &position)
    {
        const auto notes = unpackNotes(m_notes, position.givens);
        if (!notes) {
            m_link.warnings.push_back({LinkProblem::BadNotes, std::string(notesParameter)});
            return;
        }
        for (const Cell cell : position.givens.geometry().cells() - position.entries.filledCells())
            position.notes[cell] = (*notes)[cell];
    }

    void setDigits(LinkField field, const std::optional<std::string> &digits, LinkProblem ifMissing)
    {
        if (!digits) {
            warn(ifMissing);
        } else if (field == LinkField::Entries) {
            m_entries = *digits;
        } else {
            m_puzzle = digits;
            m_puzzleParameter = m_parameter;
        }
    }

    void setNumber(std::optional<int> &option, std::optional<int> number, LinkProblem ifMissing)
    {
        if (number)
            option = number;
        else
            warn(ifMissing);
    }

    void readField(LinkField field, std::string_view value)
    {
        Options &options = m_link.options;
        switch (field) {
        case LinkField::Puzzle: setDigits(field, linkDigits(value, 9), LinkProblem::NotAGrid); break;
        case LinkField::Entries:
            setDigits(field, linkDigits(value, m_variant ? m_variant->geometry().size() : 9),
                      LinkProblem::NotAGrid);
            break;
        case LinkField::Language:
            if (const auto language = fromKey<Language>(linkLanguages, value); language > Language::Auto)
                options.language = language;
            break;
        case LinkField::ShowPanel: options.showPanel = linkChoice(linkSwitches, value, true); break;
        case LinkField::Autosave: options.autosave = linkChoice(linkSwitches, value, true); break;
        case LinkField::Clues:
            setNumber(options.clues, ascii::toNumber(value, linkCells), LinkProblem::BadClues);
            break;
        case LinkField::Aspect: options.aspect = linkChoice(linkAspects, value, Aspect::Stretch); break;
        case LinkField::Seconds:
            setNumber(options.solutionSeconds, ascii::toNumber(value, Options::maxSolutionSeconds),
                      LinkProblem::BadSeconds);
            break;
        case LinkField::Lightweight:
            options.lightweight = linkChoice(linkLightweights, value, Lightweight::None);
            break;
        case LinkField::Help: options.help = linkChoice(linkHelpModes, value, HelpMode::None); break;
        }
    }

    void readVariant(std::string_view line)
    {
        if (const auto puzzle = readPuzzleLine(line))
            m_variant = *puzzle;
        else
            warn(LinkProblem::BadVariant, puzzle.error());
    }

    void readPackedOptions(std::string_view packed)
    {
        const auto values = splitPackedOptions(packed);
        if (!values) {
            warn(LinkProblem::BadOptions);
            return;
        }
        int field = static_cast<int>(LinkField::Language);
        for (const std::string_view value : *values)
            readField(static_cast<LinkField>(field++), ascii::lowered(value));
    }

    void readCompact(std::string_view value)
    {
        if (const std::string_view puzzle = ascii::takeField(value, "_"); !puzzle.empty())
            setDigits(LinkField::Puzzle, unpackDigits(puzzle), LinkProblem::BadPuzzle);
        if (const std::string_view entries = ascii::takeField(value, "_"); !entries.empty() && !m_variant)
            setDigits(LinkField::Entries, unpackDigits(entries), LinkProblem::BadEntries);
        if (!value.empty())
            readPackedOptions(value);
    }

    DecodedLink m_link;
    std::string m_parameter;
    std::optional<std::string> m_puzzle;
    std::optional<Grid> m_variant;
    std::string m_puzzleParameter;
    std::string m_entries;
    std::string m_notes;
};

void readParameters(LinkReader &reader, std::span<const LinkParameter> parameters)
{
    // The board's size decides which entries are digits, so it is read first.
    const auto variant = std::find_if(parameters.rbegin(), parameters.rend(), [](const LinkParameter &each) {
        return ascii::lowered(each.name) == variantParameter && !ascii::trimmed(each.value).empty();
    });
    if (variant != parameters.rend())
        reader.read(std::string(variantParameter), ascii::trimmed(variant->value));

    std::string_view packedOptions;
    std::string_view compact;
    for (const LinkParameter &parameter : parameters) {
        const std::string name = ascii::lowered(parameter.name);
        const std::string_view value = ascii::trimmed(parameter.value);
        if (std::string_view &first = name == "k" ? packedOptions : compact; isPackedName(name))
            first = first.empty() ? value : first;
        else if (!value.empty() && name != variantParameter)
            reader.read(name, value);
    }
    if (!packedOptions.empty())
        reader.read("k", packedOptions);
    reader.read("c", compact);
}

} // namespace

DecodedLink decodeLinkParts(const LinkParts &parts)
{
    LinkReader reader;
    readParameters(reader, parts.query);
    if (decodeLink(parts.fragment).position)
        reader.forgetPuzzle();
    readParameters(reader, parts.fragment);
    return reader.finish();
}

} // namespace detail

DecodedLink decodeLink(std::span<const LinkParameter> parameters)
{
    detail::LinkReader reader;
    detail::readParameters(reader, parameters);
    return reader.finish();
}

DecodedLink decodeLink(std::string_view text)
{
    if (text.size() > maxLinkBytes)
        return {.warnings = {{LinkProblem::TooLong, {}}}};
    return detail::decodeLinkParts(detail::linkParts(text));
}

} // namespace nonet

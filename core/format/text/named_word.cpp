#include "format/programs/formats.h"
#include "format/text/classic_cells.h"
#include "format/text/rule_words.h"
#include "format/word/constraint_field.h"
#include "format/word/variant_names.h"

#include <nonet/format/puzzle_line.h>

namespace nonet::detail {
namespace {

/// `NAME:CELLS`. If its name or fields are not known it is refused, or its rule would be dropped.
std::optional<Reading> readNamedWord(std::string_view word)
{
    constexpr std::size_t fewestCells = 12;
    std::string_view rest = word;
    const std::string_view name = ascii::takeField(rest, ":");
    const std::string_view cells = ascii::takeField(rest, ":");
    const auto digitsAndBlanks = static_cast<std::size_t>(std::ranges::count_if(cells, isCellSymbol));
    if (cells.size() < fewestCells || digitsAndBlanks * 3 < cells.size() || name.empty()
        || !ascii::isLetter(name[0]) || word.find_first_of("/?=") < name.size() + cells.size())
        return std::nullopt;
    if (!namesVariant(word)) {
        // A name with a number or a dot in it is an id, or a file's.
        const bool isLabel =
            isOrdinaryName(name)
            || (name.find_first_of(".0123456789") != ascii::npos && ruleMarkOf({}, name).name.empty());
        return looksLikeCells(cells)
                       && !(isLabel && (rest.empty() || ascii::consistsOf(rest, ":.0123456789")))
                   ? std::optional<Reading>(Refusal::ofVariant(name.substr(0, longestRuleName)))
                   : std::nullopt;
    }
    if (ascii::lowered(name) == key(Variant::Classic) && rest.empty() && readCells(cells))
        return std::nullopt;
    const auto puzzle = readPuzzleLine(word);
    if (puzzle)
        return Position(*puzzle);
    // The last dot may end a sentence.
    if (const auto shorter = readPuzzleLine(word.substr(0, word.size() - 1)); shorter && word.ends_with('.'))
        return Position(*shorter);
    Refusal refusal = Refusal::ofShape(puzzle.error());
    if (puzzle.error().problem == ShapeProblem::Malformed && puzzle.error().kind.empty())
        refusal.name = name;
    return refusal;
}

/// Whether `tail` starts with another of the word's constraints, which a wrong separator has cut off.
bool goesOnIn(std::string_view word, std::string_view tail)
{
    tail = ascii::trimmed(tail, " ,;");
    const std::string_view next = ascii::takeField(tail, " \t,;-");
    return !next.empty() && readPuzzleLine(std::string(word).append("-").append(next));
}

} // namespace

std::optional<Finding> readNamedWordIn(std::string_view line)
{
    for (std::string_view rest = ascii::contains(line, ':') ? line : ""; !rest.empty();) {
        const std::string_view word = ascii::takeField(rest, " \t,;|\"'`()[]{}<>");
        if (word.size() == classicCells && readCells(word))
            break;
        std::optional<Reading> reading = readNamedWord(word);
        if (!reading)
            continue;
        const std::size_t end = endOf(word, line);
        if (*reading && !namesOf(word)->kinds.empty() && goesOnIn(word, line.substr(end)))
            reading = Refusal::ofShape(
                unreadableField(namesOf(word)->kinds.back(), (*reading)->givens.geometry().size()));
        return Finding{std::move(*reading), end, Finding::Source::NamedWord};
    }
    return std::nullopt;
}

} // namespace nonet::detail

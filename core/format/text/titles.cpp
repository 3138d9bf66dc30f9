#include "format/text/titles.h"

#include "format/text/classic_cells.h"

#include <utility>

namespace nonet::detail {
namespace {

/// The text of the CSV field whose opening quote `field` follows.
std::string unquotedField(std::string_view field)
{
    std::string text;
    for (std::size_t i = 0; i < field.size(); ++i) {
        if (field[i] == '"' && field.substr(++i, 1) != "\"")
            break;
        text += field[i];
    }
    // An apostrophe keeps a spreadsheet from running the rest as a formula.
    const bool guarded = text.size() > 1 && text[0] == '\'' && ascii::contains("=+-@'", text[1]);
    return guarded ? text.substr(1) : text;
}

} // namespace

std::string titleInTail(std::string_view tail)
{
    if (tail.starts_with('"'))
        tail.remove_prefix(1);
    while (!tail.empty()) {
        const bool isField = ascii::contains(",;:|\t", tail[0]);
        // Between tabs, the other separators are just punctuation.
        const std::string_view ends = tail[0] == '\t' ? "\t" : ",;:|\t";
        tail.remove_prefix(isField ? 1 : 0);
        const bool quoted = isField && tail.starts_with('"');
        const std::string_view field = isField ? tail.substr(0, tail.find_first_of(ends)) : tail;
        if (quoted && !looksLikeCells(ascii::trimmed(field, "\"")))
            return unquotedField(tail.substr(1));
        if (hasWords(field))
            return std::string(ascii::trimmed(field, " \t#"));
        tail.remove_prefix(field.size());
    }
    return {};
}

void Captions::addComment(std::string_view line)
{
    const std::string_view words = ascii::trimmed(line, "# \t");
    // `#Daily` is a comment; `#D Daily` and `#DDaily` are headers.
    const auto isLower = [&](std::size_t i) {
        return i < words.size() && words[i] >= 'a' && words[i] <= 'z';
    };
    const bool isHeader = !words.empty() && ascii::contains("ADCBSLUNH", words[0])
                          && ascii::trimmed(line).substr(1).starts_with(words[0])
                          && (!isLower(1) || words[0] == 'U');
    if (!isHeader)
        addText(words);
    else if (words[0] == 'D')
        m_description = words.substr(1);
}

void Captions::addText(std::string_view line)
{
    const auto separators =
        std::ranges::count_if(line, [](char symbol) { return ascii::contains(",;\t", symbol); });
    if (const bool namesColumns = separators >= 3 && line.find(", ") == std::string_view::npos; namesColumns)
        return;
    // A chat's fence round code, and Excel's line that names the separator.
    if (line.starts_with("```") || line.starts_with("sep="))
        return;
    const bool opensList = line.ends_with('[') || line.ends_with('{');
    m_text = m_text || opensList ? std::string_view() : line;
}

std::string Captions::take()
{
    std::string text = m_text.value_or("");
    const std::string header = takeHeader();
    return header.empty() ? text : header;
}

std::string Captions::takeHeader()
{
    m_text.reset();
    return std::exchange(m_description, {});
}

} // namespace nonet::detail

#include "format/text/titles.h"

#include "format/ascii.h"

#include <algorithm>
#include <utility>

namespace nonet::detail {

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

#include "format/sdk_sections.h"

#include <utility>

namespace nonet::detail {

std::optional<SdkSection> sectionStartedBy(std::string_view line, SdkSection current)
{
    if (line.size() < 3 || line.front() != '[' || line.back() != ']')
        return std::nullopt;
    const std::string name = ascii::lowered(line.substr(1, line.size() - 2));
    if (!ascii::consistsOf(name, "abcdefghijklmnopqrstuvwxyz/") || ascii::consistsOf(name, "x"))
        return std::nullopt;
    if (name == "puzzle")
        return SdkSection::Puzzle;
    if (name == "state")
        return SdkSection::State;
    if (name == "pencilmarks")
        return SdkSection::PencilMarks;
    const bool unknownPart = current != SdkSection::None && !ascii::contains(name, "code");
    return name == "colours" || unknownPart ? SdkSection::Other : SdkSection::None;
}

bool appendPencilMarks(std::string_view line, std::vector<DigitSet> &notes)
{
    if (!ascii::consistsOf(line, "0123456789, ") || std::ranges::count(line, ',') != classicSide - 1)
        return false;
    for (const std::string_view list : ascii::split(line, ',')) {
        DigitSet &digits = notes.emplace_back();
        for (const char symbol : list)
            digits.insert(isGivenSymbol(symbol) ? symbol - '0' : 0);
    }
    return true;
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

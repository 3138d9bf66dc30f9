#include "format/programs/sadman.h"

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
    if (name == "colours")
        return SdkSection::Colours;
    const bool unknownPart = current != SdkSection::None && !ascii::contains(name, "code");
    return unknownPart ? SdkSection::Other : SdkSection::None;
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

} // namespace nonet::detail

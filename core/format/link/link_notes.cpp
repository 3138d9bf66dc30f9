#include "format/link/link_notes.h"

#include "format/ascii.h"

namespace nonet::detail {
namespace {

/// Base 32, and then the sign for a cell without notes.
constexpr std::string_view noteSymbols = "0123456789abcdefghijklmnopqrstuvz";
constexpr int noteSymbolBits = 5;
constexpr unsigned noteBase = 1U << noteSymbolBits;
constexpr int noteCheckLength = 2;

int symbolsForCell(const Geometry &geometry)
{
    return (geometry.size() + noteSymbolBits - 1) / noteSymbolBits;
}

std::string inBase32(unsigned value, int length)
{
    std::string symbols;
    for (int place = length - 1; place >= 0; --place)
        symbols += noteSymbols[(value >> place * noteSymbolBits) % noteBase];
    return symbols;
}

/// Nearly any run of letters would pass for notes, and a wrong note misleads without ever showing it.
std::string noteCheckOf(std::string_view cells, const Grid &givens)
{
    constexpr unsigned prime = 1021;
    unsigned check = 0;
    const auto add = [&check](std::size_t value) { check = (check * noteSymbols.size() + value) % prime; };
    for (const Cell cell : givens.geometry().cells())
        add(givens[cell]);
    for (const char symbol : cells)
        add(noteSymbols.find(symbol));
    return inBase32(check, noteCheckLength);
}

} // namespace

std::string packNotes(const Position &position)
{
    const Geometry &geometry = position.givens.geometry();
    std::string cells;
    for (const Cell cell : geometry.cells() - position.givens.filledCells()) {
        const DigitSet notes = position.notes[cell] & geometry.digits();
        if (notes.empty() || position.entries[cell] != 0)
            cells += noteSymbols.back();
        else
            cells += inBase32(notes.bits(), symbolsForCell(geometry));
    }
    cells.erase(cells.find_last_not_of(noteSymbols.back()) + 1);
    return cells.empty() ? cells : cells + noteCheckOf(cells, position.givens);
}

std::optional<std::vector<DigitSet>> unpackNotes(std::string_view packed, const Grid &givens)
{
    if (packed.size() <= noteCheckLength || !ascii::consistsOf(packed, noteSymbols))
        return std::nullopt;
    std::string_view cells = packed.substr(0, packed.size() - noteCheckLength);
    if (!packed.ends_with(noteCheckOf(cells, givens)))
        return std::nullopt;
    const Geometry &geometry = givens.geometry();
    const std::size_t length = symbolsForCell(geometry);
    std::vector<DigitSet> notes(geometry.cellCount());
    for (const Cell cell : geometry.cells() - givens.filledCells()) {
        if (cells.empty())
            break;
        const bool isBare = cells.front() == noteSymbols.back();
        const std::string_view group = cells.substr(0, isBare ? 1 : length);
        cells.remove_prefix(group.size());
        if (isBare)
            continue;
        unsigned bits = 0;
        for (const char symbol : group)
            bits = bits * noteBase + static_cast<unsigned>(noteSymbols.find(symbol));
        if (group.size() < length || ascii::contains(group, noteSymbols.back())
            || bits >> geometry.size() != 0)
            return std::nullopt;
        notes[cell] = DigitSet::fromBits(bits);
    }
    return cells.empty() ? std::optional(notes) : std::nullopt;
}

} // namespace nonet::detail

#include "format/programs/formats.h"
#include "format/text/classic_cells.h"

namespace nonet::detail {

std::optional<Finding> readSudokuExchangeAddress(const Address &address)
{
    constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    const std::string written = parameterValue(address.parts.query, "s");
    if (written.empty() || !ascii::contains(address.place, "sudokuexchange"))
        return std::nullopt;
    if (written.size() >= classicCells || !ascii::consistsOf(written, alphabet))
        return Finding{readCells(written)};
    // In the short form each character is a digit and up to five zeros after it.
    std::string cells;
    for (const char symbol : written) {
        const std::size_t value = alphabet.find(symbol);
        cells.append(1, static_cast<char>('0' + value % 10)).append(value / 10, '0');
    }
    return Finding{readCells(cells)};
}

} // namespace nonet::detail

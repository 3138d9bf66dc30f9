#include "format/programs/formats.h"

namespace nonet::detail {

std::optional<Reading> readGnomeCode(std::string_view comment)
{
    constexpr std::size_t headerLength = 6;
    constexpr char zero = '!';
    if (comment.size() <= headerLength || comment[0] != '#')
        return std::nullopt;

    // It looks like a comment, so it is a code only if every count and cell adds up.
    Position position;
    std::size_t next = headerLength;
    for (Digit digit = 1; digit <= classicSide + 1; ++digit) {
        const int pair = comment[(digit + 1) / 2] - zero;
        const int count = digit % 2 == 1 ? pair % classicSide : pair / classicSide;
        if (pair < 0 || (digit > classicSide && count > 0) || next + count > comment.size())
            return std::nullopt;
        for (const char symbol : comment.substr(next, count)) {
            const int index = symbol - zero;
            const Cell cell = index % classicSide * classicSide + index / classicSide;
            if (index < 0 || index >= classicCells || position.givens[cell] != 0)
                return std::nullopt;
            position.givens.set(cell, digit);
        }
        next += count;
    }
    return next == comment.size() ? std::optional<Reading>(position) : std::nullopt;
}

} // namespace nonet::detail

#include "format/link/link_packing.h"

#include "format/ascii.h"

#include <cstdint>

namespace nonet::detail {
namespace {

constexpr std::string_view base69 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz.~!'()*";
constexpr std::size_t pieceDigits = 9;
constexpr int largestPiece = 999'999'999;

} // namespace

std::string packDigits(std::string_view digits)
{
    std::string packed;
    for (std::size_t start = 0; start < digits.size(); start += pieceDigits) {
        std::string decimal(digits.substr(start, pieceDigits));
        decimal.resize(pieceDigits, '0');
        if (start > 0)
            packed += '-';
        const std::size_t pieceStart = packed.size();
        std::size_t value = ascii::toNumber(decimal, largestPiece).value();
        do {
            packed.insert(pieceStart, 1, base69[value % base69.size()]);
            value /= base69.size();
        } while (value > 0);
    }
    return packed;
}

std::optional<std::string> unpackDigits(std::string_view packed)
{
    std::string digits;
    for (const std::string_view piece : ascii::split(packed, '-')) {
        std::uint64_t value = 0;
        for (const char symbol : piece) {
            const std::size_t digit = base69.find(symbol);
            value = value * base69.size() + digit;
            if (digit == ascii::npos || value > largestPiece)
                return std::nullopt;
        }
        const std::string decimal = std::to_string(value);
        digits.append(pieceDigits - decimal.size(), '0').append(decimal);
    }
    return digits;
}

} // namespace nonet::detail

#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Text helpers that no locale affects.
namespace nonet::detail::ascii {

inline constexpr std::string_view whiteSpace = " \t\r\n\f\v";
/// By digit, from the 0 of an empty cell.
inline constexpr std::string_view digitSymbols = "0123456789ABCDEFG";
inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool isDigit(char symbol)
{
    return symbol >= '0' && symbol <= '9';
}

constexpr char toLower(char symbol)
{
    return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}

constexpr char toUpper(char symbol)
{
    return symbol >= 'a' && symbol <= 'z' ? static_cast<char>(symbol - 'a' + 'A') : symbol;
}

constexpr bool isLetter(char symbol)
{
    return toLower(symbol) >= 'a' && toLower(symbol) <= 'z';
}

constexpr bool isAscii(char symbol)
{
    return static_cast<unsigned char>(symbol) < 0x80;
}

/// Whether this byte of UTF-8 belongs to the same character as the one before.
constexpr bool continuesCharacter(char symbol)
{
    return (static_cast<unsigned char>(symbol) & 0xC0) == 0x80;
}

/// As many whole characters from the start of `text` as fit in `mostBytes`.
constexpr std::string_view cutTo(std::string_view text, std::size_t mostBytes)
{
    std::size_t length = std::min(text.size(), mostBytes);
    while (length > 0 && length < text.size() && continuesCharacter(text[length]))
        --length;
    return text.substr(0, length);
}

template<typename Part>
constexpr bool contains(std::string_view text, Part part)
{
    return text.find(part) != npos;
}

constexpr bool consistsOf(std::string_view text, std::string_view symbols)
{
    return text.find_first_not_of(symbols) == npos;
}

constexpr bool isNumber(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

inline std::string lowered(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), toLower);
    return lower;
}

constexpr std::string_view trimmed(std::string_view text, std::string_view padding = whiteSpace)
{
    const std::size_t first = text.find_first_not_of(padding);
    return first == npos ? std::string_view()
                         : text.substr(first, text.find_last_not_of(padding) + 1 - first);
}

/// Removes the text up to the first of `separators`, and that separator too; returns the text.
constexpr std::string_view takeField(std::string_view &text, std::string_view separators)
{
    const std::string_view field = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

/// Removes and returns the digits that `text` starts with.
constexpr std::string_view takeDigits(std::string_view &text)
{
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

/// Empty fields are kept.
inline std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> fields;
    for (std::size_t end = 0; (end = text.find(separator)) != npos; text.remove_prefix(end + 1))
        fields.push_back(text.substr(0, end));
    fields.push_back(text);
    return fields;
}

/// Empty fields are left out.
inline std::vector<std::string_view> words(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> found;
    while (!text.empty()) {
        if (const std::string_view word = takeField(text, separators); !word.empty())
            found.push_back(word);
    }
    return found;
}

/// The commonest of those that tables use. Where it is not a comma, each number may have a decimal one.
inline char tableSeparator(std::string_view line)
{
    return std::ranges::max(std::string_view("\t;,|"), {}, [line](char each) {
        const auto count = std::ranges::count(line, each);
        return count + (count > 2 && (each == '\t' || each == ';') ? 1 : 0);
    });
}

/// The value of a text that is nothing but digits, unless it exceeds `max`.
inline std::optional<int> toNumber(std::string_view text, int max)
{
    int number = 0;
    if (!isNumber(text) || std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
        return std::nullopt;
    return number <= max ? std::optional(number) : std::nullopt;
}

inline std::string percentDecoded(std::string_view text)
{
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char *const hex = text.data() + i + 1;
        const bool escaped =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(hex, hex + 2, byte, 16).ptr == hex + 2;
        decoded += escaped ? static_cast<char>(byte) : text[i];
        i += escaped ? 2 : 0;
    }
    return decoded;
}

} // namespace nonet::detail::ascii

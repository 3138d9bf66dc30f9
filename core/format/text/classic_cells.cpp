#include "format/text/classic_cells.h"

#include <cstring>

namespace nonet::detail {
namespace {

/// Above 9 for anything but a digit or a dot.
std::uint8_t digitOfPlainSymbol(std::uint8_t symbol)
{
    const std::uint8_t dotToZero = (symbol == '.') * ('0' - '.');
    return symbol + dotToZero - '0';
}

/// The likes of 4.30021E+78.
bool isRoundedNumber(std::string_view token)
{
    const std::size_t mark = token.find('+');
    if (mark == ascii::npos || mark < 2 || ascii::toLower(token[mark - 1]) != 'e')
        return false;
    return ascii::consistsOf(token.substr(0, mark - 1), ".0123456789")
           && ascii::toNumber(token.substr(mark + 1), classicCells) > 30;
}

} // namespace

bool looksLikeCells(std::string_view token)
{
    constexpr std::size_t shortest = 27;
    if (token.size() == 16)
        return ascii::consistsOf(token, ".01234") && std::ranges::any_of(token, isGivenSymbol);
    if (token.size() < shortest)
        return false;
    if (token.size() == 144 || token.size() == 256 || token.size() == 625) {
        const bool sparse = ascii::contains(token, '.') && hasWords(token);
        if ((sparse || std::ranges::any_of(token, ascii::isDigit))
            && ascii::consistsOf(ascii::lowered(token), ".0123456789abcdefghijklmnop"))
            return true;
    }
    if (std::ranges::none_of(token, isGivenSymbol))
        return ascii::consistsOf(token, "0")
               || (token.size() == classicCells && ascii::consistsOf(token, "."));
    const auto cells =
        std::ranges::count_if(token, [](char symbol) { return isCellSymbol(symbol) || symbol == '+'; });
    const bool ruledTitle = hasWords(token) && token.starts_with("---") && token.ends_with("---");
    return static_cast<std::size_t>(cells) * 100 >= token.size() * 85 && !ruledTitle;
}

bool readLeadingCells(std::string_view line, PuzzleRecord::Digits &givens)
{
    if (line.size() < classicCells
        || (line.size() > classicCells && !ascii::contains(tokenSeparators, line[classicCells])))
        return false;
    // No branches, a local array and a count that divides by 16, so that the loop vectorises.
    std::array<std::uint8_t, classicCells - 1> digits;
    std::memcpy(digits.data(), line.data(), digits.size());
    givens.back() = digitOfPlainSymbol(line[digits.size()]);
    std::uint8_t highest = givens.back();
    std::uint8_t lowest = givens.back();
    for (std::uint8_t &symbol : digits) {
        const std::uint8_t digit = digitOfPlainSymbol(symbol);
        symbol = digit;
        highest = digit > highest ? digit : highest;
        lowest = digit < lowest ? digit : lowest;
    }
    std::memcpy(givens.data(), digits.data(), digits.size());
    // A full grid with more on its line may be the solution, in the column before its puzzle.
    return highest <= classicSide && (line.size() == classicCells || lowest == 0);
}

Reading readCells(std::string_view token)
{
    Position position;
    int count = 0;
    int firstForeign = 0;
    for (std::size_t i = 0; i < token.size(); ++i) {
        if (ascii::continuesCharacter(token[i]))
            continue;
        const bool isEntry = token[i] == '+' && i + 1 < token.size() && isGivenSymbol(token[i + 1]);
        const char symbol = token[isEntry ? ++i : i];
        if (isGivenSymbol(symbol) && count < classicCells)
            (isEntry ? position.entries : position.givens).set(count, symbol - '0');
        ++count;
        if (!isCellSymbol(symbol) && firstForeign == 0)
            firstForeign = count;
    }
    const Refusal wrongCount = refuseCellCount(count);
    if (firstForeign != 0 && wrongCount.problem == ReadProblem::WrongCellCount)
        return Refusal{ReadProblem::BadCell, firstForeign};
    return count == classicCells ? Reading(position) : wrongCount;
}

std::optional<Finding> readFirstToken(std::string_view line)
{
    std::optional<Finding> fault;
    std::optional<Finding> full;
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view token = ascii::takeField(rest, tokenSeparators);
        const std::size_t end = endOf(token, line);
        if (isRoundedNumber(token) && !fault)
            fault = {Refusal{ReadProblem::RoundedNumber}, end};
        if (!looksLikeCells(token))
            continue;
        Reading reading = readCells(token);
        if (reading && !reading->givens.isFull()
            && (!full || full->reading->givens.contains(reading->givens)))
            return Finding{std::move(reading), end};
        if (auto &first = reading ? full : fault; !first)
            first = {std::move(reading), end};
    }
    // A full grid beside a puzzle, sound or damaged, is its solution and must not take its place.
    return fault ? fault : full;
}

} // namespace nonet::detail

#include "format/text/other_sizes.h"

#include "board/box_regions.h"

#include <nonet/solve/solve.h>

namespace nonet::detail {
namespace {

/// The symbols of the digits from 1 on, in lower case.
std::string_view digitSymbolsOf(std::string_view cells, int side)
{
    const std::string_view usual = std::string_view("123456789abcdefg").substr(0, side);
    if (side < classicSide)
        return usual;
    const std::string_view letters = std::string_view("abcdefghijklmnop").substr(0, side);
    const bool hasOtherBlank = hasSignForBlank(cells) || ascii::contains(cells, absentCell);
    if (hasOtherBlank && ascii::contains(cells, '0') && !ascii::contains(cells, usual.back()))
        return std::string_view("0123456789abcdef").substr(0, side);
    const bool beyondUsual = cells.find_first_of(letters.substr(side - classicSide)) != ascii::npos;
    return beyondUsual && std::ranges::none_of(cells, isGivenSymbol) ? letters : usual;
}

bool hasOneSolution(const Reading &reading)
{
    return reading && countSolutions(reading->givens, 2) == 1;
}

} // namespace

GeometryPtr boxedGeometry(int side, int boxWidth)
{
    return *Geometry::make(
        {.size = side, .regions = boxWidth == 0 ? std::vector<int>() : boxRegions(side, boxWidth)});
}

Reading readCellsOfSide(std::string_view cells, int side, int boxWidth)
{
    const std::string lower = ascii::lowered(cells);
    const std::string_view symbols = digitSymbolsOf(lower, side);
    std::vector<std::uint8_t> digits;
    for (const char symbol : lower) {
        const std::size_t index = symbols.find(symbol);
        digits.push_back(static_cast<std::uint8_t>(index + 1));
        if (index == ascii::npos && symbol != absentCell && !ascii::contains(blankSymbols, symbol))
            return Refusal{
                .problem = ReadProblem::BadCell, .number = static_cast<int>(digits.size()), .size = side};
    }
    Position position{Grid(boxedGeometry(side, boxWidth))};
    std::ranges::copy(digits, position.givens.bytes().begin());
    return position;
}

Reading readOtherSize(std::string_view word)
{
    const int side = commonSideFor(word.size());
    if (side == 0)
        return Refusal{ReadProblem::WrongCellCount, static_cast<int>(word.size())};
    Reading reading = readCellsOfSide(word, side);
    if (reading && !reading->givens.clashes().empty())
        return Refusal::clash(PuzzleRecord(*reading));
    const bool mayBeNumber = !hasSignForBlank(word);
    const bool unclear = reading ? reading->givens.filledCount() < (mayBeNumber ? side : 1)
                                 : mayBeNumber && reading.error().problem == ReadProblem::BadCell;
    return unclear ? Refusal{.problem = ReadProblem::UnclearBoard, .size = side} : reading;
}

bool isProperSmallPuzzle(std::string_view word)
{
    return word.size() < classicCells && hasOneSolution(readOtherSize(word));
}

std::optional<Finding> readFirstOtherSize(std::string_view line)
{
    std::optional<Finding> first;
    std::optional<Finding> puzzle;
    bool afterWords = false;
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view word = ascii::takeField(rest, tokenSeparators);
        const std::size_t end = endOf(word, line);
        const int side = commonSideFor(word.size());
        // Beside classic cells, a shorter word is an id or a piece.
        if (side == 0 && word.size() > classicCells - classicSide && looksLikeCells(word)) {
            Reading classic = readCells(word);
            return classic ? std::nullopt : std::optional(Finding{std::move(classic), end});
        }
        if (side == 0 || puzzle || !looksLikeCells(word)) {
            afterWords = afterWords || hasWords(word);
            continue;
        }
        Reading reading = readOtherSize(word);
        if (reading && afterWords && side < classicSide && !hasSignForBlank(word) && !hasOneSolution(reading))
            reading = Refusal{.problem = ReadProblem::UnclearBoard, .size = side};
        // A full grid beside a puzzle, sound or damaged, is its solution.
        if (reading && !reading->givens.isFull())
            puzzle = {std::move(reading), end};
        else if (!first || (first->reading && !reading))
            first = {std::move(reading), end};
    }
    return puzzle ? puzzle : first;
}

} // namespace nonet::detail

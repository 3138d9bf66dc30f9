#include "board/box_regions.h"
#include "format/programs/formats.h"

#include <numeric>

namespace nonet::detail {
namespace {

constexpr std::string_view soloSymbols = "abcdefghijklmnopqrstuvwxyz0123456789_,";

struct SoloParameters {
    int side;
    int boxWidth; ///< 1 for a jigsaw.
    bool diagonals;
    bool killer;

    bool isJigsaw() const { return boxWidth == 1; }
    bool isClassic() const { return side == classicSide && boxWidth == 3 && !diagonals && !killer; }
    int fieldCount() const { return 1 + (isJigsaw() ? 1 : 0) + (killer ? 2 : 0); }
};

/// Such as `3x3`, `3x3r2db`, `9j` or `2x3xk`: a box's height, then its width unless it is square.
std::optional<SoloParameters> soloParameters(std::string_view text)
{
    constexpr int largest = 36;
    const auto height = ascii::toNumber(ascii::takeDigits(text), largest);
    std::optional<int> width;
    if (text.size() > 1 && text[0] == 'x' && ascii::isDigit(text[1])) {
        text.remove_prefix(1);
        width = ascii::toNumber(ascii::takeDigits(text), largest);
    }
    const bool variant = text.find_first_of("xjk") != ascii::npos;
    if (!height || !(width || variant) || !ascii::consistsOf(text, "xjkrmadtbieu248"))
        return std::nullopt;
    const bool jigsaw = ascii::contains(text, 'j');
    const int boxWidth = width.value_or(jigsaw ? 1 : *height);
    return SoloParameters{*height * boxWidth, jigsaw ? 1 : boxWidth, ascii::contains(text, 'x'),
                          ascii::contains(text, 'k')};
}

/// A number for each cell. A letter skips 1 to 26 cells, and `_` parts two numbers.
Result<std::vector<int>, Refusal> readSoloNumbers(std::string_view text, int side, int highest)
{
    std::vector<int> numbers(static_cast<std::size_t>(side) * side);
    int count = 0;
    while (!text.empty()) {
        if (const char symbol = text[0]; !ascii::isDigit(symbol)) {
            count += symbol == '_' ? 0 : symbol - 'a' + 1;
            text.remove_prefix(1);
            continue;
        }
        const auto number = ascii::toNumber(ascii::takeDigits(text), highest);
        if (!number)
            return Refusal{ReadProblem::Malformed};
        if (count < std::ssize(numbers))
            numbers[count] = *number;
        ++count;
    }
    if (count != std::ssize(numbers))
        return Refusal{.problem = ReadProblem::WrongCellCount, .number = count, .size = side};
    return numbers;
}

/// Whether each edge between two cells is open: those within each row, then those within each column.
/// `_` and `a` to `y` are 0 to 25 open edges and then a wall, and one wall more ends the list.
/// `z` is `longRun` open edges and no wall.
std::optional<std::vector<bool>> readSoloEdges(std::string_view text, int side, int longRun)
{
    const auto total = static_cast<std::size_t>(2 * side * (side - 1)) + 1;
    std::vector<bool> open;
    for (const char symbol : text) {
        if (ascii::isDigit(symbol) || open.size() >= total)
            return std::nullopt;
        open.insert(open.end(), symbol == 'z' ? longRun : symbol == '_' ? 0 : symbol - 'a' + 1, true);
        if (symbol != 'z')
            open.push_back(false);
    }
    return open.size() == total && !open.back() ? std::optional(open) : std::nullopt;
}

/// For each cell, the first cell of its region or cage.
std::optional<std::vector<int>> readSoloBlocks(std::string_view text, int side)
{
    // Solo writes `z` for 25 edges but reads it as 26. Only one of the two can add up.
    auto open = readSoloEdges(text, side, 25);
    if (!open)
        open = readSoloEdges(text, side, 26);
    if (!open)
        return std::nullopt;
    std::vector<int> blocks(static_cast<std::size_t>(side) * side);
    std::iota(blocks.begin(), blocks.end(), 0);
    const int perDirection = side * (side - 1);
    for (int edge = 0; edge < 2 * perDirection; ++edge) {
        const int rowOrColumn = edge % perDirection / (side - 1);
        const int along = edge % (side - 1);
        const bool inRow = edge < perDirection;
        const Cell cell = inRow ? rowOrColumn * side + along : along * side + rowOrColumn;
        const int own = blocks[cell];
        const int other = blocks[cell + (inRow ? 1 : side)];
        if ((*open)[edge] && own != other)
            std::ranges::replace(blocks, std::max(own, other), std::min(own, other));
    }
    return blocks;
}

/// A cage's sum is written in any one of its cells, so one with two sums is two cages that overlap.
std::vector<Cage> soloCages(const std::vector<int> &blocks, const std::vector<int> &sums)
{
    std::vector<CellSet> cells(blocks.size());
    for (Cell cell = 0; cell < std::ssize(blocks); ++cell)
        cells[blocks[cell]].insert(cell);
    std::vector<Cage> cages;
    for (const CellSet &block : cells) {
        const std::size_t before = cages.size();
        for (const Cell cell : block) {
            if (sums[cell] != 0)
                cages.push_back({block, sums[cell]});
        }
        if (!block.empty() && cages.size() == before)
            cages.push_back({block, 0});
    }
    return cages;
}

/// The givens, then a jigsaw's regions, then a killer's cages and sums, between commas.
Reading readSoloDescription(const SoloParameters &parameters, std::string_view text)
{
    constexpr int highestSum = 9'999;
    const Refusal malformed{ReadProblem::Malformed};
    const int side = parameters.side;
    if (std::ranges::count(text, ',') != parameters.fieldCount() - 1)
        return malformed;
    const auto digits = readSoloNumbers(ascii::takeField(text, ","), side, side);
    if (!digits)
        return digits.error();

    const auto regions = parameters.isJigsaw() ? readSoloBlocks(ascii::takeField(text, ","), side)
                                               : boxRegions(side, parameters.boxWidth);
    if (!regions)
        return malformed;
    Shape shape{side, parameters.diagonals, *regions, {}};
    if (parameters.killer) {
        const auto blocks = readSoloBlocks(ascii::takeField(text, ","), side);
        const auto sums = readSoloNumbers(text, side, highestSum);
        if (!blocks || !sums)
            return malformed;
        shape.cages = soloCages(*blocks, *sums);
    }
    const auto geometry = parameters.isClassic() ? Geometry::classic() : Geometry::make(std::move(shape));
    if (!geometry)
        return Refusal::ofShape(geometry.error());
    Position position{Grid(*geometry)};
    for (const Cell cell : (*geometry)->cells())
        position.givens.set(cell, (*digits)[cell]);
    return position;
}

/// An ID in a table, without the fields that follow it. One that looks like regions or cages stays, since
/// it shows that the parameters are wrong.
std::string_view withoutLaterFields(std::string_view text, int fieldCount)
{
    constexpr std::size_t shortestBlocks = 12;
    text = text.substr(0, text.find_first_not_of(soloSymbols));
    std::string_view rest = text;
    for (int field = 0; field < fieldCount; ++field)
        ascii::takeField(rest, ",");
    const std::string_view next = rest.substr(0, rest.find(','));
    if (next.size() >= shortestBlocks && std::ranges::none_of(next, ascii::isDigit))
        return text;
    return ascii::trimmed(text.substr(0, text.size() - rest.size()), ",");
}

} // namespace

std::optional<Reading> readSoloId(std::string_view word)
{
    const std::size_t mark = word.find_first_of(":#");
    if (mark == ascii::npos || mark + 1 == word.size())
        return std::nullopt;
    const auto parameters = soloParameters(word.substr(0, mark));
    if (!parameters)
        return std::nullopt;
    std::string_view rest = word.substr(mark + 1);
    // A short start before other symbols is more likely a title, such as `3x3:mine!`.
    constexpr std::size_t shortestSure = 12;
    const int side = parameters->side;
    if (const std::string_view own = withoutLaterFields(rest, parameters->fieldCount());
        own.size() >= shortestSure || (side == Shape::smallestSize && readSoloDescription(*parameters, own)))
        rest = own;
    if (!ascii::consistsOf(rest, soloSymbols))
        return std::nullopt;
    if (word[mark] == '#')
        return Refusal{ReadProblem::SeedOnly};
    if (side < Shape::smallestSize || side > maxSize)
        return Refusal{ReadProblem::UnsupportedSize, side};
    return readSoloDescription(*parameters, rest);
}

std::optional<Finding> readSoloIdIn(std::string_view line)
{
    const bool mayHoldId = ascii::contains(line, ':') || ascii::contains(line, '#');
    while (mayHoldId && !line.empty()) {
        if (auto game = readSoloId(ascii::trimmed(ascii::takeField(line, " \t\""), ",;.()'`")))
            return Finding{std::move(*game)};
    }
    return std::nullopt;
}

std::optional<Finding> readSoloAddress(const Address &address)
{
    std::string_view fragment = address.text;
    ascii::takeField(fragment, "#");
    const std::optional<Reading> game = readSoloId(ascii::percentDecoded(fragment));
    return game ? std::optional(Finding{*game}) : std::nullopt;
}

} // namespace nonet::detail

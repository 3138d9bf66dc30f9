#include "format/text/row_cell.h"

namespace nonet::detail {
namespace {

constexpr RowCell foreignCell{CellMark::Foreign, '?'};
constexpr auto missingValues =
    std::to_array<std::string_view>({"?", "-1", "None", "null", "NULL", "nan", "NaN", "NA", "N/A", "n/a"});

/// One cell of a pencil-mark grid: `679`, `*67` or `a67`; `u5` for an entry and `n5` for a lone note.
RowCell cellOfMarks(std::string_view group, int side)
{
    const std::string_view symbols =
        ascii::digitSymbols.substr(1, side > classicSide ? maxSize : classicSide);
    DigitSet digits;
    int signs = 0;
    for (const char symbol : group) {
        const Digit digit = static_cast<Digit>(symbols.find(symbol) + 1);
        if (digit != 0 && !digits.contains(digit))
            digits.insert(digit);
        else if (digit != 0 || !(ascii::isLetter(symbol) || ascii::contains("*#^+-@%&$", symbol))
                 || ++signs > 2)
            return foreignCell;
    }
    // All nine digits, out of order, are a whole row.
    if (digits.empty() || (digits == DigitSet::upTo(classicSide) && !ascii::contains(group, "123456789")))
        return foreignCell;
    if (!digits.isSingle() || group[0] == 'n')
        return {CellMark::Notes, '?', digits};
    if (ascii::toLower(group[0]) == 'u')
        return {CellMark::Entry, '?', digits};
    return {CellMark::Placed, ascii::digitSymbols[digits.first()], digits};
}

/// The digits of the likes of `5.0`, `12,00` and `1.200E+01`, as programs write them; otherwise `field`.
std::string asWholeNumber(std::string_view field)
{
    std::string_view rest = field;
    std::string digits(ascii::takeDigits(rest));
    if (digits.empty() || rest.size() < 2 || !ascii::contains(".,Ee", rest[0]))
        return std::string(field);
    rest.remove_prefix(1);
    if (rest.size() > 4 && ascii::lowered(rest).ends_with("e+01")) {
        digits += rest[0];
        rest = rest.substr(1, rest.size() - 2);
    }
    return ascii::consistsOf(rest, "0Ee+") ? digits : std::string(field);
}

} // namespace

RowCell cellOfSymbol(char symbol)
{
    if (isCellSymbol(symbol) && !isGivenSymbol(symbol))
        return {CellMark::Blank, symbol};
    RowCell cell{CellMark::Foreign, ascii::toUpper(symbol)};
    if (cell.value() > 0 && cell.value() <= maxSize)
        return {CellMark::Placed, cell.symbol, DigitSet::of(cell.value())};
    return cell.value() < 0 ? foreignCell : cell;
}

RowCell cellOfWord(std::string_view word, int count)
{
    const int side = count == classicCells ? classicSide : count;
    if (std::ranges::find(missingValues, word) != missingValues.end()
        || (side > classicSide && (word == ".." || word == "--")))
        return cellOfSymbol('.');
    if (word.size() == 1 || (word.size() == 2 && word[0] == '0' && side > classicSide))
        return cellOfSymbol(word.back());
    RowCell cell = cellOfMarks(word, side);
    if (const auto number = ascii::toNumber(word, maxSize); number > classicSide)
        cell.symbol = ascii::digitSymbols[*number];
    return cell;
}

RowCell cellOfField(std::string_view field, int count)
{
    field = ascii::trimmed(field, " \t\"'[](){}");
    if (field.size() > 4 && field.starts_with("**") && field.ends_with("**"))
        field = field.substr(2, field.size() - 4);
    if (field.empty())
        return {};
    const std::string word = asWholeNumber(field);
    const RowCell cell = cellOfWord(word, count);
    return word.size() == 1 || ascii::isNumber(word) || cell.isEmpty() ? cell : foreignCell;
}

} // namespace nonet::detail

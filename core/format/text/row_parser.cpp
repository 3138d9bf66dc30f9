#include "format/text/row.h"

namespace nonet::detail {
namespace {

constexpr std::string_view cellSeparators = " \t|!:,;[](){}\"'`>/";

bool isSheetError(std::string_view field)
{
    constexpr auto errors = std::to_array<std::string_view>(
        {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!", "#SPILL!", "#N/D"});
    field = ascii::trimmed(field, " \"");
    return std::ranges::count(errors, field) > 0
           || ((field.starts_with("#¡") || field.starts_with("#¿")) && !ascii::contains(field, ' '));
}

bool areBrief(std::span<const std::string_view> words)
{
    return std::ranges::all_of(words, [](std::string_view word) { return ascii::trimmed(word).size() <= 2; });
}

bool isLargeSide(int width)
{
    return width == 12 || width == 16 || width == 25;
}

/// The largest board that a row may belong to.
int sideFor(const Row &row)
{
    return row.width() > classicSide && row.width() <= 2 * maxSize ? row.width() : classicSide;
}

std::optional<Row> parseDelimited(std::string_view line)
{
    const char separator = ascii::tableSeparator(line);
    if (separator != '\t')
        line = ascii::trimmed(line);
    if (separator == '|' && line.size() > 1 && line.starts_with('|') && line.ends_with('|'))
        line = line.substr(1, line.size() - 2);
    std::vector<std::string_view> fields = ascii::split(line, separator);
    const auto count = static_cast<int>(fields.size());
    if (separator == '|' && !isCommonSide(count) && count != classicSide)
        std::erase(fields, std::string_view()); // Double bars between boxes.
    if (fields.size() == classicCells + 1 && fields.back().empty())
        fields.pop_back();
    if (fields.size() < Shape::smallestSize)
        return std::nullopt;
    Row row{.delimited = true};
    for (const std::string_view field : fields)
        row.cells.push_back(cellOfField(field, static_cast<int>(fields.size())));

    const bool hasErrors = std::erase_if(fields, isSheetError) > 0;
    const bool brief = areBrief(fields);
    if (hasErrors && brief)
        return row;
    const int misfits = row.misfits(sideFor(row));
    const bool narrow = row.width() < classicSide;
    const bool holdsBoxes =
        narrow && row.count(CellMark::Notes) > 0 && row.misfitsAfterLabel(row.width()) > 0;
    const bool paddedTitle = row.count(CellMark::Absent) == row.width() - 1 && !brief
                             && misfits + row.count(CellMark::Notes) == 1
                             && !ascii::lowered(line).starts_with("row");
    const bool plausible = misfits <= (narrow ? 1 : 2) || (brief && isLargeSide(row.width()));
    return plausible && !holdsBoxes && !paddedTitle ? std::optional(row) : std::nullopt;
}

/// Boxes of equal width between bars, in which a space is a blank: `|     4 | 8     |       |`.
std::optional<Row> parseFramed(std::string_view line)
{
    // Without the outer bars, only the usual places of the inner ones show where the cells are.
    constexpr std::size_t usualLength = 23;
    if (const std::size_t bar = line.find('|');
        (bar == 6 || bar == 7) && line.rfind('|') == bar + 8 && line.size() <= usualLength)
        return parseFramed(
            ((bar == 6 ? "| " : "|") + std::string(line) + "       ").substr(0, usualLength + 1) + '|');
    line = ascii::trimmed(line);
    if (line.size() < 2 || !line.starts_with('|') || !line.ends_with('|') || hasSignForBlank(line))
        return std::nullopt;
    const std::vector<std::string_view> boxes = ascii::split(line.substr(1, line.size() - 2), '|');
    const std::size_t length = boxes[0].size();
    const std::size_t step = length > 4 ? 2 : 1;
    const bool padded = step == 2 && (length != 5 || boxes.size() != 3);
    const std::size_t boxWidth = padded ? length / step : (length + step - 1) / step;
    // Four fields are a row of a 4x4 table, unless they are as wide as the boxes of a 16x16.
    if (boxWidth < 2 || boxWidth > 4 || boxes.size() < 2 || boxes.size() > (length == 9 ? 4 : 3)
        || (step == 2 && length % 2 == 0) || ascii::contains(line, '0'))
        return std::nullopt;
    Row row{.boxWidth = static_cast<int>(boxWidth)};
    for (const std::string_view box : boxes) {
        for (std::size_t i = 0; i < box.size(); ++i) {
            const bool isCell = i % step == (padded ? 1 : 0);
            if (box.size() != length || (!isCell && box[i] != ' '))
                return std::nullopt;
            if (isCell)
                row.cells.push_back(box[i] == ' ' ? RowCell() : cellOfSymbol(box[i]));
        }
    }
    return isBoardSide(row.width()) && row.misfits(row.width()) == 0 ? std::optional(row) : std::nullopt;
}

bool isDate(std::string_view word)
{
    std::array<std::size_t, 3> lengths{};
    for (std::size_t &length : lengths) {
        const std::string_view part = ascii::takeField(word, ".-/");
        length = ascii::isNumber(part) ? part.size() : 0;
    }
    const auto [shortest, longest] = std::minmax(lengths[0], lengths[2]);
    return word.empty() && shortest >= 1 && shortest <= 2 && longest == 4 && lengths[1] >= 1
           && lengths[1] <= 2;
}

/// A cell to a word.
std::optional<Row> rowOfWords(std::span<const std::string_view> words, int knownSide)
{
    const int count = static_cast<int>(words.size());
    if (count < Shape::smallestSize || (count > maxSize + 1 && !isLargeSide(count) && count != classicCells))
        return std::nullopt;
    Row row;
    std::size_t symbols = 0;
    for (const std::string_view word : words) {
        row.cells.push_back(cellOfWord(word, count));
        symbols += word == "-1" ? 1 : word.size();
    }
    const bool lacksSpaces =
        count < classicSide && symbols == classicSide && row.count(CellMark::Blank) > 0 && count != knownSide;
    const bool sound = (words[0].size() == 1 ? row.misfitsAfterLabel(count) : row.misfits(count)) == 0;
    const bool damaged = areBrief(words) && isLargeSide(count) && row.misfits(count) < count;
    return (sound && !lacksSpaces) || damaged ? std::optional(row) : std::nullopt;
}

/// A cell to a character.
std::optional<Row> rowOfSymbols(std::span<const std::string_view> words)
{
    Row row{.oneWord = words.size() == 1, .mayBeDate = isDate(words[0])};
    for (const std::string_view word : words) {
        for (const char symbol : word) {
            if (!ascii::continuesCharacter(symbol))
                row.cells.push_back(cellOfSymbol(symbol));
        }
    }
    const int width = row.width();
    const int misfits = row.misfits();
    const bool labelled =
        width > Shape::smallestSize && words[0].size() == 1 && row.misfitsAfterLabel(classicSide) == 0;
    const bool damaged =
        width >= classicSide - 1 ? misfits * 4 <= width : row.oneWord && width == 6 && misfits == 1;
    const bool evenWords = words.back().size() == words[words.size() / 2].size()
                           && words.size() * words.back().size() + 1 >= row.cells.size();
    const bool large = (width > classicSide && width <= maxSize + 1 && evenWords && row.misfits(width) == 0)
                       || (row.oneWord && isLargeSide(width) && misfits * 3 <= width * 2);
    return misfits == 0 || labelled || damaged || large ? std::optional(row) : std::nullopt;
}

std::optional<Row> parseSpaced(std::string_view line, int knownSide)
{
    std::vector<std::string_view> words = ascii::words(line, cellSeparators);
    const std::string_view first = words.size() > 1 ? words[0] : " ";
    const bool numbered = ascii::toLower(first[0]) == 'r' && ascii::toNumber(first.substr(1), maxSize);
    // A label may stand at both ends. A letter stays as a cell, since on a large board it may be one.
    if ((numbered || (first.size() == 1 && !isCellSymbol(first[0]) && words.size() <= classicSide + 2))
        && words.size() > 2 && words.back() == first)
        words.pop_back();
    if (numbered)
        words.erase(words.begin());
    if (words.empty())
        return std::nullopt;
    std::optional<Row> row = rowOfWords(words, knownSide);
    const bool wordsAreCells = row.has_value();
    if (!row)
        row = rowOfSymbols(words);
    if (!row)
        return row;
    const std::string_view inner = ascii::trimmed(line, " \t|!");
    if (const std::size_t bar = inner.find_last_of("|!"); bar != ascii::npos) {
        for (const std::string_view word : ascii::words(inner.substr(bar), cellSeparators))
            row->boxWidth += wordsAreCells ? 1 : static_cast<int>(word.size());
    } else if (!wordsAreCells) {
        row->boxWidth = static_cast<int>(words.back().size());
    }
    if (std::ranges::any_of(line, ascii::isDigit) || hasWords(line))
        return row;
    // Without a digit it is a border, unless it is one kind of blank throughout.
    const char blank = row->cells[0].symbol;
    const bool uniform = std::ranges::count(row->cells, blank, &RowCell::symbol) == row->width();
    return uniform && isCellSymbol(blank) && (blank == '.' || isBoardSide(row->width())) ? row : std::nullopt;
}

/// Cuts off the list markers, program code, comments and remarks that may surround a row.
std::string_view withoutSurroundings(std::string_view line)
{
    // A dash before a lone symbol may be a blank.
    if (const std::string_view item = ascii::trimmed(line);
        item.starts_with("- ") || item.starts_with("* ")) {
        const std::string_view rest = ascii::trimmed(item.substr(1));
        if (rest.find_first_of(" \t|") > 2
            || (rest.find_first_of(".0") != ascii::npos && !ascii::contains(rest, item[0])))
            line = rest;
    }
    const auto bars = std::ranges::count(line, '|');
    const std::size_t afterBars = line.rfind('|') + 1;
    for (const std::string_view comment : {" # ", " //", " <-"})
        line = line.substr(0, line.find(comment, bars > 3 ? afterBars : 0));
    const bool remarked =
        ascii::lowered(line.substr(std::min(afterBars, line.size()))).find_first_of("hilmorstw")
        != ascii::npos;
    if (ascii::trimmed(line, " >").starts_with('|') && (bars == 4 || (bars > 2 && remarked)))
        line = line.substr(0, afterBars);

    const std::size_t open = line.find_first_of("[{");
    if (open != ascii::npos && line.substr(0, open).find_first_of("=(:") != ascii::npos)
        line.remove_prefix(std::min(
            line.find_first_of("[{", line.find('=') == ascii::npos ? 0 : line.find('=')), line.size()));
    const std::size_t close = line.find_last_of("]})");
    return close != ascii::npos && ascii::consistsOf(line.substr(close + 1), ",; \t")
               ? line.substr(0, close + 1)
               : line;
}

std::optional<Row> parseBareRow(std::string_view line, int knownSide)
{
    if (std::optional<Row> framed = knownSide == 0 ? parseFramed(line) : std::nullopt)
        return framed;
    std::optional<Row> delimited = parseDelimited(line);
    if (!sheetErrorIn(line).empty() || (delimited && delimited->misfits(sideFor(*delimited)) == 0))
        return delimited;
    std::optional<Row> spaced = parseSpaced(line, knownSide);
    const bool sound =
        spaced && spaced->misfits(sideFor(*spaced)) == 0
        && (spaced->width() % classicSide == 0
            || (delimited && delimited->count(CellMark::Absent) == 0 && isBoardSide(spaced->width())));
    return sound || !delimited ? spaced : delimited;
}

} // namespace

std::string_view sheetErrorIn(std::string_view line)
{
    for (std::string_view rest = ascii::contains(line, '#') ? line : ""; !rest.empty();) {
        if (const std::string_view field = ascii::takeField(rest, ",;|\t"); isSheetError(field))
            return ascii::trimmed(field, " \"");
    }
    return {};
}

std::optional<Row> parseRow(std::string_view line, int knownSide)
{
    constexpr std::size_t longestRow = 4096;
    std::optional<Row> row =
        line.size() > longestRow ? std::nullopt : parseBareRow(withoutSurroundings(line), knownSide);
    const bool namesColumns = row && ascii::trimmed(symbolsOf(row->cells)).starts_with("ABCDEFGHI");
    return namesColumns ? std::nullopt : row;
}

} // namespace nonet::detail

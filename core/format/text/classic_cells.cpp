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

/// The text of the CSV field whose opening quote `field` follows.
std::string unquotedField(std::string_view field)
{
    std::string text;
    for (std::size_t i = 0; i < field.size(); ++i) {
        if (field[i] == '"' && field.substr(++i, 1) != "\"")
            break;
        text += field[i];
    }
    // An apostrophe keeps a spreadsheet from running the rest as a formula.
    const bool guarded = text.size() > 1 && text[0] == '\'' && ascii::contains("=+-@'", text[1]);
    return guarded ? text.substr(1) : text;
}

void noteEveryCandidate(Position &position)
{
    const Grid digits = position.digits();
    for (Cell cell = 0; cell < classicCells; ++cell)
        position.notes[cell] = digits.candidates(cell);
}

/// Fills in the notes from HoDoKu's list of deleted candidates, each written digit, row, column.
bool applyDeletedCandidates(Position &position, std::string_view deleted)
{
    noteEveryCandidate(position);
    while (!deleted.empty()) {
        const std::string_view item = ascii::takeField(deleted, " ");
        if (item.empty())
            continue;
        if (item.size() != 3 || !std::ranges::all_of(item, isGivenSymbol))
            return false;
        position.notes[(item[1] - '1') * classicSide + item[2] - '1'].erase(item[0] - '0');
    }
    return true;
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

bool readPlainLine(std::string_view line, PuzzleRecord::Digits &givens)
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

std::optional<TokenReading> readFirstToken(std::string_view line)
{
    std::optional<TokenReading> fault;
    std::optional<TokenReading> full;
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view token = ascii::takeField(rest, tokenSeparators);
        const std::size_t end = token.data() + token.size() - line.data();
        if (isRoundedNumber(token) && !fault)
            fault = {Refusal{ReadProblem::RoundedNumber}, end};
        if (!looksLikeCells(token))
            continue;
        Reading reading = readCells(token);
        if (reading && !reading->givens.isFull()
            && (!full || full->reading->givens.contains(reading->givens)))
            return TokenReading{std::move(reading), end};
        if (auto &first = reading ? full : fault; !first)
            first = {std::move(reading), end};
    }
    // A full grid beside a puzzle, sound or damaged, is its solution and must not take its place.
    return fault ? fault : full;
}

std::string titleInTail(std::string_view tail)
{
    if (tail.starts_with('"'))
        tail.remove_prefix(1);
    while (!tail.empty()) {
        const bool isField = ascii::contains(",;:|", tail[0]) || tail.starts_with("\t\"");
        tail.remove_prefix(isField ? 1 : 0);
        const bool quoted = isField && tail.starts_with('"');
        const std::string_view field = isField ? tail.substr(0, tail.find_first_of(",;:|\t")) : tail;
        if (quoted && !looksLikeCells(ascii::trimmed(field, "\"")))
            return unquotedField(tail.substr(1));
        if (hasWords(field))
            return std::string(ascii::trimmed(field, " \t#"));
        tail.remove_prefix(field.size());
    }
    return {};
}

std::string titleAfter(std::size_t end, std::string_view text, std::string_view original)
{
    return titleInTail((original.starts_with(text.substr(0, end)) ? original : text).substr(end));
}

std::optional<Reading> readHodokuLine(std::string_view line)
{
    if (line.size() < 2 || line[0] != ':' || !ascii::isDigit(line[1]))
        return std::nullopt;
    const std::vector<std::string_view> fields = ascii::split(line, ':');
    if (fields.size() < 4)
        return std::nullopt;
    Reading reading = readCells(fields[3]);
    if (reading && fields.size() > 4 && !fields[4].empty() && !applyDeletedCandidates(*reading, fields[4]))
        return Refusal{ReadProblem::Malformed};
    return reading;
}

std::optional<Reading> readGnomeCode(std::string_view line)
{
    constexpr std::size_t headerLength = 6;
    constexpr char zero = '!';
    if (line.size() <= headerLength || line[0] != '#')
        return std::nullopt;

    // It looks like a comment, so it is a code only if every count and cell adds up.
    Position position;
    std::size_t next = headerLength;
    for (Digit digit = 1; digit <= classicSide + 1; ++digit) {
        const int pair = line[(digit + 1) / 2] - zero;
        const int count = digit % 2 == 1 ? pair % classicSide : pair / classicSide;
        if (pair < 0 || (digit > classicSide && count > 0) || next + count > line.size())
            return std::nullopt;
        for (const char symbol : line.substr(next, count)) {
            const int index = symbol - zero;
            const Cell cell = index % classicSide * classicSide + index / classicSide;
            if (index < 0 || index >= classicCells || position.givens[cell] != 0)
                return std::nullopt;
            position.givens.set(cell, digit);
        }
        next += count;
    }
    return next == line.size() ? std::optional<Reading>(position) : std::nullopt;
}

bool isSimpleSudokuMove(std::string_view line)
{
    return ((line.size() == 4 && line[0] == 'I')
            || (line.size() == 6 && line[0] == 'E' && line.substr(3, 2) == "00"))
           && ascii::isNumber(line.substr(1));
}

bool applySimpleSudokuMove(Position &position, std::string_view move)
{
    const std::optional<Cell> cell = ascii::toNumber(move.substr(1, 2), classicCells - 1);
    const Digit digit = move.back() - '0';
    if (!cell || (digit == 0 && move[0] == 'E'))
        return false;
    if (move[0] == 'E') {
        if (std::ranges::all_of(position.notes, &DigitSet::empty))
            noteEveryCandidate(position);
        position.notes[*cell].erase(digit);
        return true;
    }
    position.entries.set(*cell, digit);
    position.notes[*cell] = {};
    for (const Cell peer : position.givens.geometry().peers(*cell))
        position.notes[peer] = position.notes[peer] - DigitSet::of(digit);
    return true;
}

} // namespace nonet::detail

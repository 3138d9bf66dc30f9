#include "format/solo_format.h"

#include <limits>

namespace nonet::detail {
namespace {

struct SoloShape {
    int side;
    bool variant;
};

/// Such as `3x3`, `3x3r2db`, `9j` or `3x3k`.
std::optional<SoloShape> soloShape(std::string_view parameters)
{
    constexpr int largest = 36;
    const auto width = ascii::toNumber(ascii::takeDigits(parameters), largest);
    std::optional<int> height;
    if (parameters.size() > 1 && parameters[0] == 'x' && ascii::isDigit(parameters[1])) {
        parameters.remove_prefix(1);
        height = ascii::toNumber(ascii::takeDigits(parameters), largest);
    }
    const bool variant = parameters.find_first_of("xjk") != ascii::npos;
    if (!width || !(height || variant) || !ascii::consistsOf(parameters, "xjkrmadtbieu248"))
        return std::nullopt;
    const int side = *width * height.value_or(1);
    return SoloShape{side, variant || (side == classicSide && width != height)};
}

Reading readSoloDescription(std::string_view description)
{
    Position position;
    int count = 0;
    while (!description.empty()) {
        if (const char symbol = description[0]; !ascii::isDigit(symbol)) {
            if (symbol == ',')
                return Refusal{ReadProblem::Malformed};
            count += symbol == '_' ? 0 : symbol - 'a' + 1;
            description.remove_prefix(1);
            continue;
        }
        const auto digit = ascii::toNumber(ascii::takeDigits(description), classicSide);
        if (!digit)
            return Refusal{ReadProblem::Malformed};
        if (count < classicCells)
            position.givens.set(count, *digit);
        ++count;
    }
    return count == classicCells ? Reading(position) : Refusal{ReadProblem::WrongCellCount, count};
}

/// `Rx,y,n` writes a digit, `Px,y,n` toggles a note, and `M` notes every digit everywhere.
void applySoloMove(Position &position, std::string_view move)
{
    if (move == "M")
        std::ranges::fill(position.notes, DigitSet::upTo(classicSide));
    if (!move.starts_with('R') && !move.starts_with('P'))
        return;
    const bool isNote = move[0] == 'P';
    move.remove_prefix(1);
    const auto column = ascii::toNumber(ascii::takeField(move, ","), classicSide - 1);
    const auto row = ascii::toNumber(ascii::takeField(move, ","), classicSide - 1);
    const auto digit = ascii::toNumber(move, classicSide);
    if (!column || !row || !digit)
        return;
    const Cell cell = *row * classicSide + *column;
    DigitSet &notes = position.notes[cell];
    if (isNote && *digit > 0) {
        notes = DigitSet::fromBits(notes.bits() ^ DigitSet::of(*digit).bits());
    } else {
        position.entries.set(cell, *digit);
        notes = {};
    }
}

} // namespace

std::optional<Reading> readSoloId(std::string_view word)
{
    const std::size_t mark = word.find_first_of(":#");
    if (mark == ascii::npos || mark + 1 == word.size())
        return std::nullopt;
    const auto shape = soloShape(word.substr(0, mark));
    const std::string_view rest = word.substr(mark + 1);
    if (!shape || !ascii::consistsOf(rest, "abcdefghijklmnopqrstuvwxyz0123456789_,"))
        return std::nullopt;
    if (word[mark] == '#')
        return Refusal{ReadProblem::SeedOnly};
    if (shape->variant)
        return Refusal{ReadProblem::UnsupportedVariant};
    if (shape->side != classicSide)
        return Refusal{ReadProblem::UnsupportedSize, shape->side};
    return readSoloDescription(rest);
}

bool SoloSave::add(std::string_view line)
{
    constexpr std::size_t keyLength = 8;
    if (line.find(':') != keyLength)
        return false;
    const std::string_view name = ascii::trimmed(ascii::takeField(line, ":"));
    if (!ascii::isNumber(ascii::takeField(line, ":")))
        return false;

    if (name == "PARAMS" || name == "CPARAMS")
        m_parameters = line;
    else if (name == "DESC")
        m_game = readSoloId(m_parameters + ':' + std::string(line));
    else if (name == "STATEPOS")
        m_movesLeft = ascii::toNumber(line, std::numeric_limits<int>::max()).value_or(1) - 1;
    else if ((name == "MOVE" || name == "SOLVE" || name == "RESTART") && m_movesLeft > 0 && m_game
             && *m_game) {
        --m_movesLeft;
        Position &position = **m_game;
        if (name == "RESTART")
            position = Position(position.givens);
        else
            applySoloMove(position, line);
    }
    return true;
}

Reading SoloSave::reading() const
{
    return m_game.value_or(Refusal{ReadProblem::Malformed});
}

} // namespace nonet::detail

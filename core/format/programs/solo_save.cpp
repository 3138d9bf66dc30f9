#include "format/programs/formats.h"
#include "format/text/gatherer.h"

#include <limits>

namespace nonet::detail {
namespace {

/// `Rx,y,n` writes a digit, `Px,y,n` toggles a note, and `M` notes every digit everywhere.
void applySoloMove(Position &position, std::string_view move)
{
    const int side = position.givens.geometry().size();
    if (move == "M")
        std::ranges::fill(position.notes, DigitSet::upTo(side));
    if (!move.starts_with('R') && !move.starts_with('P'))
        return;
    const bool isNote = move[0] == 'P';
    move.remove_prefix(1);
    const auto column = ascii::toNumber(ascii::takeField(move, ","), side - 1);
    const auto row = ascii::toNumber(ascii::takeField(move, ","), side - 1);
    const auto digit = ascii::toNumber(move, side);
    if (!column || !row || !digit)
        return;
    const Cell cell = *row * side + *column;
    DigitSet &notes = position.notes[cell];
    if (isNote && *digit > 0) {
        notes = DigitSet::fromBits(notes.bits() ^ DigitSet::of(*digit).bits());
    } else {
        position.entries.set(cell, *digit);
        notes = {};
    }
}

} // namespace

bool SoloSave::take(std::string_view line, Gatherer &gatherer)
{
    const bool starts = line.starts_with("SAVEFILE:");
    if (m_isOpen && !starts && (line.empty() || addField(line)))
        return true;
    end(gatherer);
    m_isOpen = starts;
    return starts;
}

void SoloSave::end(Gatherer &gatherer)
{
    if (!m_isOpen)
        return;
    gatherer.add(m_otherGame.empty() ? m_game.value_or(Refusal{ReadProblem::Malformed})
                                     : Refusal::ofVariant(m_otherGame));
    *this = {};
}

bool SoloSave::addField(std::string_view line)
{
    constexpr std::size_t keyLength = 8;
    constexpr std::size_t longestName = 40;
    if (line.find(':') != keyLength)
        return false;
    const std::string_view name = ascii::trimmed(ascii::takeField(line, ":"));
    if (!ascii::isNumber(ascii::takeField(line, ":")))
        return false;

    if (name == "GAME" && line != "Solo")
        m_otherGame = line.substr(0, longestName);
    else if (name == "PARAMS" || name == "CPARAMS")
        m_parameters = line.substr(0, longestName);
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

} // namespace nonet::detail

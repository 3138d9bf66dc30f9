#pragma once

#include "format/reading.h"

/// Solo, of Simon Tatham's Portable Puzzle Collection.
namespace nonet::detail {

/// `params:desc` or `params#seed`; nothing for any other word.
std::optional<Reading> readSoloId(std::string_view word);

/// Gathers the `KEY     :length:value` lines of a saved game.
class SoloSave
{
public:
    static bool startsWith(std::string_view line) { return line.starts_with("SAVEFILE:"); }

    /// False if the line is not part of a save.
    bool add(std::string_view line);
    Reading reading() const;

private:
    std::string m_parameters;
    std::optional<Reading> m_game;
    int m_movesLeft = 0; ///< Those after it in the file have been undone.
};

} // namespace nonet::detail

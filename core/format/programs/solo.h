#pragma once

#include "format/text/reading.h"

namespace nonet::detail {

/// Gathers the `KEY     :length:value` lines of a game saved by Solo.
class SoloSave
{
public:
    static bool startsWith(std::string_view line) { return line.starts_with("SAVEFILE:"); }

    /// False if the line is not part of a save.
    bool add(std::string_view line);
    Reading reading() const;

private:
    std::string m_otherGame; ///< The collection's other games save in the same way.
    std::string m_parameters;
    std::optional<Reading> m_game;
    int m_movesLeft = 0; ///< Those after it in the file have been undone.
};

} // namespace nonet::detail

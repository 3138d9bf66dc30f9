#pragma once

#include "format/text/address.h"

/// The formats of plain text, besides bare cells and grids. docs/extending.md says how to add one.
namespace nonet::detail {

std::optional<Finding> readNamedWordIn(std::string_view line);
std::optional<Finding> readHodokuLine(std::string_view line);
std::optional<Finding> readSoloIdIn(std::string_view line);
std::optional<Finding> readLinkIn(std::string_view line);

/// Formats within one line, which they get trimmed. The first that returns anything decides.
inline constexpr std::array lineFormats{readNamedWordIn, readHodokuLine, readSoloIdIn, readLinkIn};

std::optional<Finding> readNonetAddress(const Address &address);
std::optional<Finding> readSudokuWikiAddress(const Address &address);
std::optional<Finding> readSudokuExchangeAddress(const Address &address);
std::optional<Finding> readSoloAddress(const Address &address);
std::optional<Finding> readSudokuPadAddress(const Address &address);

/// Likewise for a link. One that none claims is searched for our parameters and for bare cells.
inline constexpr std::array siteFormats{readNonetAddress, readSudokuWikiAddress, readSudokuExchangeAddress,
                                        readSoloAddress, readSudokuPadAddress};

/// It starts with `#`, so it is tried on comments alone.
std::optional<Reading> readGnomeCode(std::string_view comment);

/// Tries the line formats, and then bare cells.
/// Nothing for prose, for a row, and for what may be a piece of a wrapped word.
std::optional<Finding> readPuzzleIn(std::string_view line);

/// Solo's `params:desc` or `params#seed`; nothing for any other word.
std::optional<Reading> readSoloId(std::string_view word);

class Gatherer;

/// Gathers the `KEY     :length:value` lines of a game saved by Solo, of Simon Tatham's collection.
class SoloSave
{
public:
    /// False if the line is not part of a save.
    bool take(std::string_view line, Gatherer &gatherer);
    void end(Gatherer &gatherer);
    bool isOpen() const { return m_isOpen; }

private:
    bool addField(std::string_view line);

    bool m_isOpen = false;
    std::string m_otherGame; ///< The collection's other games save in the same way.
    std::string m_parameters;
    std::optional<Reading> m_game;
    int m_movesLeft = 0; ///< Those after it in the file have been undone.
};

/// Follows the sections of SadMan Sudoku's .sdk files, such as `[State]`.
class SdkSections
{
public:
    /// False for a line that is left to other formats, as the rows of a section's grid are.
    bool take(std::string_view line, Gatherer &gatherer);
    void end(Gatherer &gatherer);
    bool isOpen() const { return !m_name.empty(); }

private:
    std::string m_name; ///< In lower case.
    std::int64_t m_line = 0;
    std::vector<DigitSet> m_pencilMarks;
};

/// Below the grid of a .ss file, `I024` enters 4 in cell 2, and `E05002` eliminates 2 from cell 5.
/// False for any other line.
bool takeSimpleSudokuMove(std::string_view line, Gatherer &gatherer);

} // namespace nonet::detail

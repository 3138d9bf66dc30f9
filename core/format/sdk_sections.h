#pragma once

#include "format/reading.h"

namespace nonet::detail {

/// The parts of a .sdk file. Only the first holds givens.
enum class SdkSection { None, Puzzle, State, PencilMarks, Other };

/// The section that a line such as `[State]` starts, after `current`. A forum's `[code]` starts None.
std::optional<SdkSection> sectionStartedBy(std::string_view line, SdkSection current);

/// Reads nine comma-separated lists of digits.
bool appendPencilMarks(std::string_view line, std::vector<DigitSet> &notes);

/// Picks a puzzle's title from the lines before it: a `#D` header, or else a lone line of text.
class Captions
{
public:
    void addComment(std::string_view line);
    void addText(std::string_view line);

    bool hasHeader() const { return !m_description.empty(); }
    /// Starts afresh for the next puzzle.
    std::string take();
    /// The same for a puzzle on one line, to which text on other lines is no title.
    std::string takeHeader();

private:
    std::string m_description;
    std::optional<std::string> m_text; ///< Empty once there has been more than one line.
};

} // namespace nonet::detail

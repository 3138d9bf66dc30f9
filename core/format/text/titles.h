#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nonet::detail {

/// The label among the ratings, counts and solutions that follow a puzzle on its line.
std::string titleInTail(std::string_view tail);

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

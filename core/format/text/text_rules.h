#pragma once

#include "format/text/rule_words.h"

namespace nonet::detail {

/// Follows what titles, `key: value` lines and a table's columns say of the rules of the puzzles near them.
class TextRules
{
public:
    /// A line that holds no puzzle. Returns what it says of the puzzle before it.
    RuleMark addText(std::string_view line, bool afterGap);
    /// The variant whose map of regions or cages this line of letters holds or completes, if any.
    std::string_view addMapRow(std::string_view line);
    /// What is said of the puzzle that comes now. `line` is empty for one on lines of its own.
    RuleMark takeFor(std::string_view line);

    /// Whether a column of the table may hold a rule.
    bool watchesColumns() const { return m_watchesColumns; }
    /// What was declared and then had no puzzle. A title counts only if the text holds nothing else.
    RuleMark unclaimed(bool withTitle) const
    {
        return m_claimed || (m_isTitle && !withTitle) ? RuleMark() : m_declared;
    }

private:
    RuleMark marksIn(std::string_view line, bool inTable) const;
    void endDeclarationAt(std::string_view line);

    RuleMark m_mention; ///< It holds to the end of the text.
    RuleMark m_declared;
    std::size_t m_indent = 0; ///< Of the declaration; it covers all that is indented further.
    bool m_isTitle = false;   ///< A title declares only what comes right below it.
    bool m_claimed = false;   ///< Whether a puzzle has come since the declaration.
    bool m_inRecord = false;  ///< Whether a declaration now would be of the puzzle before.
    std::vector<std::string> m_columns;
    bool m_watchesColumns = false;
    std::string m_map;
};

} // namespace nonet::detail

#include "format/text/text_rules.h"

#include "format/text/classic_cells.h"

namespace nonet::detail {
namespace {

/// Separators between quotes do not count.
std::vector<std::string_view> quotedFieldsOf(std::string_view line)
{
    const char separator = ascii::tableSeparator(line);
    std::vector<std::string_view> fields;
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t i = 0; i <= line.size(); ++i) {
        if (i == line.size() || (!quoted && line[i] == separator)) {
            fields.push_back(ascii::trimmed(line.substr(start, i - start), " \t\"'"));
            start = i + 1;
        } else if (line[i] == '"') {
            quoted = !quoted;
        }
    }
    return fields;
}

std::string_view mapWordIn(std::string_view line)
{
    std::string_view variant;
    while (!line.empty() && variant.empty())
        variant = variantDrawnBy(ascii::takeField(line, tokenSeparators));
    return variant;
}

RuleMark markOfField(std::string_view field)
{
    const std::size_t sign = field.find_first_of(":=");
    const std::string_view value = ascii::trimmed(field.substr(sign + 1), " \t}");
    // What follows a key without a value is on the next lines.
    if (sign == ascii::npos || value.empty() || !hasWords(field.substr(0, sign)))
        return ruleMarkOf({}, field);
    return ruleMarkOf(field.substr(0, sign), value);
}

} // namespace

RuleMark TextRules::marksIn(std::string_view line, bool inTable) const
{
    constexpr std::size_t longestRecord = 8192;
    line = line.substr(0, longestRecord);
    RuleMark mark;
    const std::vector<std::string_view> fields = quotedFieldsOf(line);
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const bool hasColumn = inTable && fields.size() == m_columns.size();
        const RuleMark each = hasColumn ? ruleMarkOf(m_columns[i], fields[i]) : markOfField(fields[i]);
        mark.declared = mark.declared || (mark.name.empty() && each.declared);
        mark.add(each);
    }
    return mark;
}

void TextRules::endDeclarationAt(std::string_view line)
{
    if (m_claimed && line.find_first_not_of(" \t") <= m_indent)
        m_declared = {};
}

RuleMark TextRules::addText(std::string_view line, bool afterGap)
{
    constexpr std::size_t longestHeader = 1024;
    endDeclarationAt(line);
    if (m_isTitle)
        m_declared = {};
    const std::string_view text = ascii::trimmed(line);
    m_inRecord = m_inRecord && !afterGap && !text.starts_with("- ") && !text.starts_with('{');
    const bool isKeyed = text.find_first_of(":=") != ascii::npos || text.starts_with('[');
    RuleMark mark = marksIn(text, false);
    if (const auto fields = quotedFieldsOf(text.substr(0, longestHeader));
        !isKeyed && fields.size() > 1 && !fields[1].empty()) {
        m_columns.assign(fields.begin(), fields.end());
        m_watchesColumns = std::ranges::any_of(
            fields, [](std::string_view column) { return ruleMarkOf(column, "1").declared; });
        mark.declared = false;
    }
    // The letter after `#` makes it the title of a .sdk file, which may be anything.
    mark.declared = mark.declared && !text.starts_with("#D");
    if (mark.declared || !mark.name.empty())
        m_mention = {mark.name};
    if (mark.declared && isKeyed && m_inRecord)
        return mark;
    if (mark.declared && (m_claimed || m_declared.name.empty())) {
        m_declared = mark;
        m_indent = line.find_first_not_of(" \t");
        m_isTitle = !isKeyed;
        m_claimed = false;
    }
    return {mark.name};
}

std::string_view TextRules::addMapRow(std::string_view line)
{
    std::string symbols;
    for (const std::string_view word : ascii::words(line.substr(0, 8 * maxSize), " \t,;|\"'[]-"))
        symbols += word;
    const std::size_t side = symbols.size();
    if (side == 0 || side > maxSize || m_map.size() % side != 0 || m_map.size() >= side * side)
        m_map.clear();
    m_map += side <= maxSize ? symbols : "";
    return side > 0 && m_map.size() == side * side ? variantDrawnBy(m_map) : mapWordIn(line);
}

RuleMark TextRules::takeFor(std::string_view line)
{
    RuleMark mark;
    if (!line.empty()) {
        if (hasWords(line))
            endDeclarationAt(line);
        mark = marksIn(line, true);
        mark.add({std::string(mapWordIn(line)), true});
    }
    m_inRecord = !mark.declared && !m_declared.declared;
    m_claimed = true;
    m_map.clear();
    if (!mark.declared) {
        mark.add(m_declared);
        mark.add(m_mention);
    }
    return mark;
}

} // namespace nonet::detail

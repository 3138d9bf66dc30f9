#include "format/programs/formats.h"
#include "format/text/gatherer.h"
#include "format/text/layout.h"

namespace nonet::detail {
namespace {

/// In lower case; empty if `line` is no heading.
std::string sectionNamedBy(std::string_view line)
{
    if (line.size() < 3 || line.front() != '[' || line.back() != ']')
        return {};
    const std::string name = ascii::lowered(line.substr(1, line.size() - 2));
    return ascii::consistsOf(name, "abcdefghijklmnopqrstuvwxyz/") && !ascii::consistsOf(name, "x") ? name
                                                                                                   : "";
}

GridRole roleOfSection(std::string_view name)
{
    if (name.empty() || name == "pencilmarks")
        return GridRole::Any;
    return name == "puzzle" ? GridRole::Givens : name == "state" ? GridRole::Entries : GridRole::Ignored;
}

/// Reads nine comma-separated lists of digits.
bool appendPencilMarks(std::string_view line, std::vector<DigitSet> &notes)
{
    if (!ascii::consistsOf(line, "0123456789, ") || std::ranges::count(line, ',') != classicSide - 1)
        return false;
    for (const std::string_view list : ascii::split(line, ',')) {
        DigitSet &digits = notes.emplace_back();
        for (const char symbol : list)
            digits.insert(isGivenSymbol(symbol) ? symbol - '0' : 0);
    }
    return true;
}

} // namespace

bool SdkSections::take(std::string_view line, Gatherer &gatherer)
{
    if (const std::string name = sectionNamedBy(line); !name.empty()) {
        // An unknown heading counts only after a known one, and a forum's `[code]` never does.
        const bool isKnown = name == "colours" || roleOfSection(name) != GridRole::Ignored;
        const bool starts = isKnown || (isOpen() && !ascii::contains(name, "code"));
        end(gatherer);
        m_name = starts ? name : "";
        m_line = gatherer.line();
        gatherer.addHeading(line);
        gatherer.setRole(roleOfSection(m_name));
        return true;
    }
    if (!isOpen() || m_name == "puzzle")
        return false;
    // After its nine rows, a section ends with the first line that is not another's heading.
    const bool complete = m_pencilMarks.size() == classicCells || gatherer.rows().size() >= classicSide;
    const bool isRead = roleOfSection(m_name) != GridRole::Ignored;
    if (line.starts_with('#') || (complete && !line.empty() && (gatherer.isAfterGap() || isRead)))
        end(gatherer);
    return m_name == "pencilmarks" && (line.empty() || appendPencilMarks(line, m_pencilMarks));
}

void SdkSections::end(Gatherer &gatherer)
{
    PuzzleSequence &sequence = gatherer.sequence();
    if (m_name == "colours" && !std::ranges::all_of(gatherer.rows(), &Row::isEmpty))
        sequence.noteLostColours(m_line);
    gatherer.settleRows();
    gatherer.setRole(GridRole::Any);
    if (!m_pencilMarks.empty() && m_pencilMarks.size() != classicCells) {
        gatherer.refuse({ReadProblem::Malformed}, m_line);
    } else if (auto position = m_pencilMarks.empty() ? std::nullopt : sequence.latestLike(Grid())) {
        position->notes = m_pencilMarks;
        sequence.replaceLatest(*position);
    }
    *this = {};
}

} // namespace nonet::detail

std::string nonet::writeSdk(const Position &position, std::string_view title)
{
    using namespace detail;
    std::string text;
    if (!title.empty()) {
        text.append("#D ").append(title);
        std::ranges::replace_if(text, [](unsigned char symbol) { return symbol < ' '; }, ' ');
        text += '\n';
    }
    if (position == Position(position.givens))
        return text + laidOut(position.givens, '.', {});

    text.append("[Puzzle]\n").append(laidOut(position.givens, '.', {}));
    text.append("[State]\n").append(laidOut(position.digits(), '.', {}));
    std::vector<std::string> notes(position.notes.size());
    std::ranges::transform(position.notes, notes.begin(), symbolsOfDigits);
    return text.append("[PencilMarks]\n").append(laidOut(position.givens.geometry(), notes, {",", ","}));
}

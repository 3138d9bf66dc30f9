#include "format/grid_finder.h"
#include "format/line_formats.h"
#include "format/puzzle_sequence.h"
#include "format/sdk_sections.h"
#include "format/solo_format.h"
#include "format/web_links.h"

#include <utility>

namespace nonet {
namespace detail {
namespace {

/// The line under the header of a Markdown table.
bool isTableRule(std::string_view line)
{
    return ascii::consistsOf(line, "|:- \t") && std::ranges::count(line, '|') >= classicSide - 1
           && (ascii::contains(line, ':') || ascii::contains(line, "--") || ascii::contains(line, "|-|"));
}

} // namespace
} // namespace detail

class TextReader::State
{
public:
    explicit State(PuzzleSink &sink)
        : m_sequence(sink)
    {}

    void addLine(std::string_view line, std::string_view original);
    void release() { m_sequence.release(); }
    void finish();

private:
    using Reading = detail::Reading;
    using Section = detail::SdkSection;

    bool readSoloSave(std::string_view text);
    bool readSection(std::string_view text);
    bool readWholePuzzle(std::string_view text, std::string_view original);
    void readComment(std::string_view text, std::string_view original);
    void readRowOrTitle(std::string_view line, std::string_view original);

    void add(const Reading &reading, std::string_view title = {});
    void add(const detail::LinkReading &link, std::int64_t line);
    void add(const detail::GridFinding &finding);
    void refuse(Refusal refusal, std::int64_t line);
    void settleRows(bool isLast = true);
    void endSection();

    detail::PuzzleSequence m_sequence;
    std::int64_t m_line = 0;
    std::int64_t m_puzzleLine = -1; ///< The latest that held a whole puzzle.
    bool m_sawText = false;
    bool m_sawNul = false;

    std::vector<detail::Row> m_rows;
    int m_gap = 0;

    detail::Captions m_captions;

    Section m_section = Section::None;
    std::int64_t m_sectionLine = 0;
    std::vector<DigitSet> m_pencilMarks;
    std::optional<detail::SoloSave> m_soloSave;

    // What to fall back on if the text turns out to hold nothing else.
    std::optional<detail::LinkReading> m_doubtful;
    std::int64_t m_doubtfulLine = 0;
};

void TextReader::State::addLine(std::string_view line, std::string_view original)
{
    using namespace detail;
    ++m_line;
    if (line.size() > maxLineBytes) {
        settleRows();
        refuse({ReadProblem::LineTooLong, maxLineBytes}, m_line);
        return;
    }
    if (PuzzleRecord::Digits givens;
        m_section == Section::None && !m_soloSave && readPlainLine(line, givens)) {
        settleRows();
        const std::string_view tail =
            (original.starts_with(line.substr(0, classicCells)) ? original : line).substr(classicCells);
        const std::string header = m_captions.takeHeader();
        m_sequence.addLine(PuzzleRecord(givens, tail.empty() ? header : titleInTail(tail), m_line));
        m_puzzleLine = m_line;
        return;
    }

    const std::string_view text = ascii::trimmed(line);
    m_sawText = m_sawText || !text.empty();
    m_sawNul = m_sawNul || ascii::contains(text, '\0');
    if (readSoloSave(text) || readSection(text))
        return;
    if (text.starts_with('#'))
        readComment(text, original);
    else if (!readWholePuzzle(text, ascii::trimmed(original)))
        readRowOrTitle(line, original);
}

void TextReader::State::finish()
{
    endSection();
    if (m_soloSave)
        add(m_soloSave->reading());
    if (m_sequence.isEmpty()) {
        if (m_sawNul)
            refuse({ReadProblem::NotText}, 1);
        else if (m_doubtful)
            add(*m_doubtful, m_doubtfulLine);
        else
            refuse({m_sawText ? ReadProblem::NoPuzzle : ReadProblem::Empty}, 1);
    }
    release();
}

bool TextReader::State::readSoloSave(std::string_view text)
{
    const bool starts = detail::SoloSave::startsWith(text);
    if (m_soloSave && !starts && (text.empty() || m_soloSave->add(text)))
        return true;
    if (m_soloSave)
        add(std::exchange(m_soloSave, std::nullopt)->reading());
    if (starts)
        m_soloSave.emplace();
    return starts;
}

bool TextReader::State::readSection(std::string_view text)
{
    using namespace detail;
    if (const auto section = sectionStartedBy(text, m_section)) {
        endSection();
        m_section = *section;
        m_sectionLine = m_line;
        return true;
    }
    if (m_section == Section::None || m_section == Section::Puzzle)
        return false;
    // After its nine rows, a section ends with the first line that is not another's heading.
    const bool complete = m_pencilMarks.size() == classicCells || m_rows.size() >= classicSide;
    if (text.starts_with('#') || (complete && !text.empty() && (m_gap > 0 || m_section != Section::Other))) {
        endSection();
        return false;
    }
    return m_section == Section::PencilMarks && (text.empty() || appendPencilMarks(text, m_pencilMarks));
}

void TextReader::State::endSection()
{
    settleRows();
    if (m_section == Section::PencilMarks && m_pencilMarks.size() == detail::classicCells)
        m_sequence.setNotes(m_pencilMarks);
    else if (m_section == Section::PencilMarks && !m_pencilMarks.empty())
        refuse({ReadProblem::Malformed}, m_sectionLine);
    m_pencilMarks.clear();
    m_section = Section::None;
}

void TextReader::State::readComment(std::string_view text, std::string_view original)
{
    if (const auto code = detail::readGnomeCode(text)) {
        add(*code);
        return;
    }
    settleRows();
    m_captions.addComment(original);
}

bool TextReader::State::readWholePuzzle(std::string_view text, std::string_view original)
{
    using namespace detail;
    std::optional<Reading> reading = readHodokuLine(text);
    for (std::string_view rest = text; !reading && !rest.empty() && text.find_first_of(":#") != ascii::npos;)
        reading = readSoloId(ascii::trimmed(ascii::takeField(rest, " \t\""), ",;.()'`"));
    if (reading) {
        add(*reading);
        return true;
    }

    const auto link = readLinkIn(text);
    const auto token = readFirstToken(text);
    const bool besidePuzzle = link && link->doubtful && !link->reading && token && token->reading;
    if (link && !besidePuzzle) {
        settleRows();
        if (!link->doubtful) {
            add(*link, m_line);
        } else if (!m_doubtful || (link->reading && !m_doubtful->reading)) {
            m_doubtful = link;
            m_doubtfulLine = m_line;
        }
        return true;
    }
    if (!token)
        return false;
    if (!token->reading && token->reading.error().problem != ReadProblem::RoundedNumber) {
        // It may be a piece of a wrapped line, or of one with spaces in it.
        const auto row = parseRow(text);
        if (row && (row->oneWord || row->width() == classicCells) && row->count(CellMark::Foreign) == 0)
            return false;
    }
    const std::string_view head = text.substr(0, token->end);
    add(token->reading, titleInTail((original.starts_with(head) ? original : text).substr(head.size())));
    return true;
}

void TextReader::State::readRowOrTitle(std::string_view line, std::string_view original)
{
    using namespace detail;
    constexpr std::size_t mostRowsHeld = 900;
    if (isTableRule(line)) {
        if (!m_rows.empty() && m_rows.back().line == m_line - 1)
            m_rows.back().aboveTableRule = true;
        return;
    }
    std::optional<Row> row = parseRow(line);
    const bool narrowMargin =
        row && row->isEmpty() && row->delimited && row->width() < classicSide && m_rows.empty();
    if (const auto position = row && row->width() == classicCells ? positionOf(row->cells) : std::nullopt) {
        add(*position);
    } else if (row && !narrowMargin) {
        row->line = m_line;
        row->afterPuzzleLine = m_puzzleLine == m_line - 1;
        row->gap = std::exchange(m_gap, 0);
        m_rows.push_back(std::move(*row));
        if (m_rows.size() >= mostRowsHeld)
            settleRows(false);
    } else if (ascii::consistsOf(line, " \t,;\"")) {
        m_gap = std::min(m_gap + 1, classicSide);
    } else if (hasWords(line) || std::ranges::any_of(line, ascii::isDigit)) {
        settleRows();
        m_captions.addText(ascii::trimmed(original, " \t,;\""));
    }
}

void TextReader::State::add(const Reading &reading, std::string_view title)
{
    settleRows();
    m_puzzleLine = m_line;
    const std::string heading = m_captions.take();
    if (!reading)
        refuse(reading.error(), m_line);
    else if (m_section == Section::State)
        m_sequence.setEntries(reading->digits());
    else if (m_section != Section::Other)
        m_sequence.addLine(PuzzleRecord(*reading, m_section == Section::Puzzle ? heading : title, m_line));
}

void TextReader::State::add(const detail::LinkReading &link, std::int64_t line)
{
    if (link.own)
        m_sequence.addLink(*link.own, line);
    if (link.reading)
        m_sequence.addNew(PuzzleRecord(*link.reading, {}, line));
    else
        refuse(link.reading.error(), line);
}

void TextReader::State::add(const detail::GridFinding &finding)
{
    if (m_section == Section::Other)
        return;
    if (finding.doubtful) {
        if (!m_doubtful) {
            m_doubtful = {finding.reading};
            m_doubtfulLine = finding.line;
        }
        return;
    }
    const bool declared = m_section == Section::Puzzle || m_captions.hasHeader();
    const std::string title = m_captions.take();
    if (!finding.reading)
        refuse(finding.reading.error(), finding.line);
    else if (m_section == Section::State)
        m_sequence.setEntries(finding.reading->digits());
    else if (declared)
        m_sequence.addNew(PuzzleRecord(*finding.reading, title, finding.line));
    else if (finding.wrapped)
        m_sequence.addLine(PuzzleRecord(*finding.reading, title, finding.line));
    else
        m_sequence.addGrid(*finding.reading, title, finding.line);
}

void TextReader::State::refuse(Refusal refusal, std::int64_t line)
{
    refusal.line = line;
    m_sequence.addRefusal(std::move(refusal));
}

void TextReader::State::settleRows(bool isLast)
{
    if (m_rows.empty())
        return;
    for (const detail::GridFinding &finding : detail::takeGrids(m_rows, isLast))
        add(finding);
}

TextReader::TextReader(PuzzleSink &sink)
    : m_state(std::make_unique<State>(sink))
{}

TextReader::~TextReader() = default;

void TextReader::addLine(std::string_view line, std::string_view original)
{
    m_state->addLine(line, original);
}

void TextReader::release()
{
    m_state->release();
}

void TextReader::finish()
{
    m_state->finish();
}

} // namespace nonet

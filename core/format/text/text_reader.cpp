#include "format/programs/sadman.h"
#include "format/programs/solo.h"
#include "format/text/other_sizes.h"
#include "format/text/titles.h"
#include "format/text/grid_cells.h"
#include "format/text/grids.h"
#include "format/text/puzzle_sequence.h"
#include "format/text/row_parser.h"
#include "format/text/text_rules.h"
#include "format/text/puzzle_in_line.h"

#include <utility>

namespace nonet {
namespace detail {
namespace {

/// The line under the header of a Markdown table of so many columns.
bool isTableRule(std::string_view line, int columns)
{
    return ascii::consistsOf(line, "|:- \t") && std::ranges::count(line, '|') >= columns - 1
           && (ascii::contains(line, ':') || ascii::contains(line, "--") || ascii::contains(line, "|-|"));
}

/// Whether what follows a puzzle may be another, or a map: a solution never has a digit three times running.
bool mayHoldMoreCells(std::string_view tail)
{
    for (std::size_t i = 2; tail.size() >= classicCells && i < tail.size(); ++i) {
        if (tail[i] == tail[i - 1] && tail[i] == tail[i - 2])
            return true;
    }
    return false;
}

} // namespace

/// Gives each line to the format that knows it, and keeps rows until it is clear what grids they make.
class LineReader
{
public:
    explicit LineReader(PuzzleSink &sink)
        : m_sink(sink)
        , m_sequence(sink)
    {}

    void addLine(std::string_view line, std::string_view original)
    {
        ++m_line;
        if (line.size() > TextReader::maxLineBytes) {
            add(Refusal{ReadProblem::LineTooLong, TextReader::maxLineBytes});
            return;
        }
        if (addPlainLine(line, original))
            return;
        const std::string_view text = ascii::trimmed(line);
        m_sawText = m_sawText || !text.empty();
        m_sawNul = m_sawNul || ascii::contains(text, '\0');
        if (readSoloSave(text) || readSection(text) || readMove(text))
            return;
        if (text.starts_with('#') && sheetErrorIn(text).empty())
            readComment(line, original);
        else if (!readWholePuzzle(line, original))
            readRowOrTitle(line, original);
    }

    void release()
    {
        const auto isPuzzle = [](const Row &row) {
            return row.oneWord && isProperSmallPuzzle(symbolsOf(row.cells));
        };
        if (std::ranges::all_of(m_rows, isPuzzle))
            settleRows();
        // A grid that is still open may be the last of a Samurai.
        if (m_rows.size() < classicSide)
            m_sequence.release();
    }

    void finish()
    {
        endSection();
        if (m_soloSave)
            add(m_soloSave->reading());
        if (const RuleMark rule = m_rules.unclaimed(m_sequence.isEmpty()); !rule.name.empty())
            m_sequence.addRule(rule, m_line);
        if (m_sequence.isEmpty()) {
            if (m_sawNul)
                refuse({ReadProblem::NotText}, 1);
            else if (m_reserve)
                add(m_reserve->first, m_reserve->second);
            else
                refuse({m_sawText ? ReadProblem::NoPuzzle : ReadProblem::Empty}, 1);
        }
        m_sequence.release();
    }

private:
    /// The short cut for a line that starts with 81 digits and dots.
    bool addPlainLine(std::string_view line, std::string_view original)
    {
        PuzzleRecord::Digits givens;
        if (m_section != SdkSection::None || m_soloSave || !readPlainLine(line, givens))
            return false;
        const bool unchanged = original.starts_with(line.substr(0, classicCells));
        const std::string_view tail = (unchanged ? original : line).substr(classicCells);
        if (mayHoldMoreCells(tail))
            return false;
        settleRows();
        const std::string header = m_captions.takeHeader();
        const std::string title = tail.empty() ? header : titleInTail(tail);
        m_sequence.addLine(PuzzleRecord(givens, title, m_line));
        // The last cell stands for them all, which keeps the columns in place and the scan short.
        const bool saysMore = !tail.empty() && (!title.empty() || m_rules.watchesColumns());
        m_sequence.mark(m_rules.takeFor(saysMore ? line.substr(classicCells - 1) : ""));
        m_puzzleLine = m_line;
        return true;
    }

    bool readSoloSave(std::string_view text)
    {
        const bool starts = SoloSave::startsWith(text);
        if (m_soloSave && !starts && (text.empty() || m_soloSave->add(text)))
            return true;
        if (m_soloSave)
            add(std::exchange(m_soloSave, std::nullopt)->reading());
        if (starts)
            m_soloSave.emplace();
        return starts;
    }

    bool readSection(std::string_view text)
    {
        if (const auto section = sectionStartedBy(text, m_section)) {
            endSection();
            m_sequence.mark(m_rules.addText(text, false));
            m_section = *section;
            m_sectionLine = m_line;
            return true;
        }
        if (m_section == SdkSection::None || m_section == SdkSection::Puzzle)
            return false;
        // After its nine rows, a section ends with the first line that is not another's heading.
        const bool complete = m_pencilMarks.size() == classicCells || m_rows.size() >= classicSide;
        if (text.starts_with('#')
            || (complete && !text.empty() && (m_gap > 0 || m_section < SdkSection::Colours))) {
            endSection();
            return false;
        }
        return m_section == SdkSection::PencilMarks
               && (text.empty() || appendPencilMarks(text, m_pencilMarks));
    }

    void endSection()
    {
        if (m_section == SdkSection::Colours && !std::ranges::all_of(m_rows, &Row::isEmpty))
            m_sink.noteLostColours(m_sectionLine);
        settleRows();
        if (m_pencilMarks.size() == classicCells)
            m_sequence.setNotes(m_pencilMarks);
        else if (!m_pencilMarks.empty())
            refuse({ReadProblem::Malformed}, m_sectionLine);
        m_pencilMarks.clear();
        m_section = SdkSection::None;
    }

    bool readMove(std::string_view text)
    {
        if (!isSimpleSudokuMove(text))
            return false;
        settleRows();
        std::optional<Position> position = m_sequence.latestClassic();
        if (position && applySimpleSudokuMove(*position, text))
            m_sequence.replaceLatest(*position);
        else if (position)
            refuse({ReadProblem::Malformed}, m_line);
        return position.has_value();
    }

    void readComment(std::string_view line, std::string_view original)
    {
        if (const auto code = readGnomeCode(ascii::trimmed(line))) {
            add(*code);
            return;
        }
        readText(line);
        m_captions.addComment(original);
    }

    bool readWholePuzzle(std::string_view line, std::string_view original)
    {
        const std::optional<WholeLine> found = readWholeLine(line, original);
        if (!found)
            return false;
        settleRows();
        const LinkReading &content = found->content;
        const bool isOurs = found->isNamed || content.own;
        if (content.doubtful) {
            keepInReserve(content, m_line);
            return true;
        }
        const RuleMark mark = m_rules.takeFor(isOurs ? "" : line);
        if (found->isLink)
            add(content, m_line);
        else if (!content.reading && mark.declared && !mark.name.empty() && !isOurs)
            add(Refusal{.problem = ReadProblem::UnreadRule, .name = mark.name});
        else
            add(content.reading, found->title);
        if (content.reading)
            m_sequence.mark(mark);
        for (const PuzzleRecord &other : found->others) {
            m_sequence.addNew(PuzzleRecord(other.givenDigits(), {}, m_line));
            m_sequence.mark(mark);
        }
        m_namedBoard = found->isNamed && content.reading ? content.reading->givens.sharedGeometry() : nullptr;
        return true;
    }

    void readRowOrTitle(std::string_view line, std::string_view original)
    {
        constexpr std::size_t mostRowsHeld = 900;
        const bool belowRow = !m_rows.empty() && m_rows.back().line == m_line - 1;
        if (isTableRule(line, belowRow && m_rows.back().delimited
                                  ? std::min(m_rows.back().width(), classicSide)
                                  : classicSide)) {
            if (belowRow)
                m_rows.back().aboveTableRule = true;
            return;
        }
        if (listsCage(line)) {
            settleRows();
            m_sequence.addRule({"killer", true}, m_line);
            return;
        }
        // At most a border lies between a puzzle's word and its rows.
        if (m_rows.empty() && (m_line > m_puzzleLine + 2 || ascii::trimmed(line).empty()))
            m_namedBoard.reset();
        std::optional<Row> row = parseRow(line, m_namedBoard ? m_namedBoard->size() : 0);
        if (const auto position =
                row && row->width() == classicCells ? positionOf(row->cells) : std::nullopt) {
            add(*position);
            m_sequence.mark(m_rules.takeFor({}));
        } else if (row) {
            row->line = m_line;
            row->afterPuzzleLine = m_puzzleLine == m_line - 1;
            row->gap = std::exchange(m_gap, 0);
            m_rows.push_back(std::move(*row));
            if (m_namedBoard && std::ssize(m_rows) == m_namedBoard->size())
                readRowsBelowWord();
            if (m_rows.size() >= mostRowsHeld)
                settleRows(false);
        } else if (hasWords(line) || std::ranges::any_of(line, ascii::isDigit)) {
            readText(line);
            m_captions.addText(ascii::trimmed(original, " \t,;\""));
        } else {
            m_gapLine = m_line;
            if (ascii::consistsOf(line, " \t,;\""))
                m_gap = std::min(m_gap + 1, classicSide);
        }
    }

    /// Rows right below a word that show its puzzle give the entries and notes.
    void readRowsBelowWord()
    {
        const GeometryPtr board = std::exchange(m_namedBoard, nullptr);
        std::vector<RowCell> cells;
        for (const Row &row : m_rows) {
            if (row.width() != board->size())
                return;
            cells.insert(cells.end(), row.cells.begin(), row.cells.end());
        }
        if (areMarks(cells, board->size()) && m_sequence.showsLatest(positionOfMarks(cells, board)))
            m_rows.clear();
    }

    void readText(std::string_view line)
    {
        settleRows();
        m_sequence.mark(m_rules.addText(line, m_gapLine == m_line - 1));
        if (const std::string_view variant = m_rules.addMapRow(line); !variant.empty())
            m_sequence.addRule({std::string(variant)}, m_line);
    }

    void add(const Reading &reading, std::string_view title = {})
    {
        settleRows();
        m_puzzleLine = m_line;
        const std::string heading = m_captions.take();
        if (!reading)
            refuse(reading.error(), m_line);
        else if (m_section == SdkSection::State)
            m_sequence.setEntries(reading->digits());
        else if (m_section < SdkSection::Colours)
            m_sequence.addLine(
                PuzzleRecord(*reading, m_section == SdkSection::Puzzle ? heading : title, m_line));
    }

    void add(const LinkReading &link, std::int64_t line)
    {
        if (link.own)
            m_sequence.addLink(*link.own, line);
        if (link.reading)
            m_sequence.addNew(PuzzleRecord(*link.reading, {}, line));
        else
            refuse(link.reading.error(), line);
    }

    void add(const GridFinding &finding)
    {
        const bool declared = m_section == SdkSection::Puzzle || m_captions.hasHeader();
        const std::string title = m_captions.take();
        if (!finding.reading)
            refuse(finding.reading.error(), finding.line);
        else if (m_section == SdkSection::State)
            m_sequence.setEntries(finding.reading->digits());
        else if (declared)
            m_sequence.addNew(PuzzleRecord(*finding.reading, title, finding.line));
        else if (finding.wrapped)
            m_sequence.addLine(PuzzleRecord(*finding.reading, title, finding.line));
        else
            m_sequence.addGrid(*finding.reading, title, finding.line);
        m_sequence.mark(m_rules.takeFor({}));
    }

    /// What to fall back on if the text turns out to hold nothing else.
    void keepInReserve(const LinkReading &content, std::int64_t line)
    {
        if (!m_reserve || (content.reading && !m_reserve->first.reading))
            m_reserve = {content, line};
    }

    void refuse(Refusal refusal, std::int64_t line)
    {
        refusal.line = line;
        m_sequence.addRefusal(std::move(refusal));
    }

    void settleRows(bool isLast = true)
    {
        m_namedBoard.reset();
        if (m_rows.empty())
            return;
        for (const GridFinding &finding : takeGrids(m_rows, isLast)) {
            if (finding.doubtful)
                keepInReserve({finding.reading}, finding.line);
            else if (m_section < SdkSection::Colours)
                add(finding);
        }
    }

    PuzzleSink &m_sink;
    PuzzleSequence m_sequence;
    std::int64_t m_line = 0;
    std::int64_t m_puzzleLine = -1; ///< The latest that held a whole puzzle.
    std::int64_t m_gapLine = -1;    ///< The latest that was empty, or a border.
    bool m_sawText = false;
    bool m_sawNul = false;

    std::vector<Row> m_rows;
    int m_gap = 0;
    GeometryPtr m_namedBoard; ///< Of the word right above the rows.

    Captions m_captions;
    TextRules m_rules;

    SdkSection m_section = SdkSection::None;
    std::int64_t m_sectionLine = 0;
    std::vector<DigitSet> m_pencilMarks;
    std::optional<SoloSave> m_soloSave;
    std::optional<std::pair<LinkReading, std::int64_t>> m_reserve;
};

} // namespace detail

class TextReader::State : public detail::LineReader
{
public:
    using LineReader::LineReader;
};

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

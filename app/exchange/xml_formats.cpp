#include "exchange/xml_formats.h"

#include "exchange/open_sudoku_cells.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <deque>

namespace nonet {
namespace {

using namespace Qt::StringLiterals;

/// KSudoku counts cells column by column.
Cell cellOfKSudokuIndex(int index)
{
    return index % 9 * 9 + index / 9;
}

Result<Position, Refusal> readKSudokuValues(QStringView values)
{
    if (values.size() != PuzzleRecord::cellCount)
        return Refusal{ReadProblem::WrongCellCount, static_cast<int>(values.size())};
    Position position;
    for (int index = 0; index < PuzzleRecord::cellCount; ++index) {
        const qsizetype digit = "_bcdefghij"_L1.indexOf(values[index]);
        if (digit < 0)
            return Refusal{ReadProblem::BadCell, index + 1};
        position.givens.set(cellOfKSudokuIndex(index), static_cast<Digit>(digit));
    }
    return position;
}

bool applyKSudokuMove(Position &position, const QXmlStreamAttributes &move)
{
    bool hasIndex = false;
    const int index = move.value("index"_L1).toInt(&hasIndex);
    const Digit digit = move.value("value"_L1).toInt();
    const QStringView markers = move.value("markers"_L1);
    if (!hasIndex || index < 0 || index >= PuzzleRecord::cellCount || digit < 0 || digit > 9
        || markers.size() > 9)
        return false;
    const Cell cell = cellOfKSudokuIndex(index);
    position.entries.set(cell, digit);
    position.notes[cell] = {};
    for (int i = 0; i < markers.size(); ++i)
        position.notes[cell].insert(markers[i] == u'1' ? i + 1 : 0);
    return true;
}

/// Collects a document's games, since none may be handed over before its end proves it whole.
class XmlGames
{
public:
    explicit XmlGames(QIODevice &device)
        : m_xml(&device)
    {}

    bool readRoot()
    {
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::StartElement) {
            if (!m_xml.entityDeclarations().isEmpty())
                m_xml.raiseError();
        }
        m_root = m_xml.name().toString().toLower();
        return m_root != "html"_L1 && m_root != "pre"_L1 && m_root != "code"_L1;
    }

    void readContent(const CancelToken &cancel)
    {
        bool inName = false;
        for (int depth = 1; !m_xml.atEnd() && !m_fatal && !cancel.cancelled();) {
            if (m_xml.readNext() == QXmlStreamReader::Characters && inName)
                m_title += m_xml.text();
            else
                inName = m_xml.isStartElement() && m_xml.name() == "name"_L1 && m_title.isEmpty();
            if (m_xml.isStartElement() && m_root == "opensudoku"_L1)
                readOpenSudokuElement();
            else if (m_xml.isStartElement() && m_root == "ksudoku"_L1)
                readKSudokuElement();
            else if (m_xml.isEndElement())
                --depth;
            // An element whose text was read has ended already.
            if (m_xml.isStartElement() && ++depth > maxXmlDepth)
                fail({ReadProblem::TooDeep, maxXmlDepth});
        }
        if (m_xml.hasError())
            fail({ReadProblem::Malformed});
        if (m_kSudoku)
            m_puzzles.emplace_back(*m_kSudoku, "", m_kSudokuLine);
        if (m_puzzles.empty() && m_refusals.empty() && !m_fatal)
            m_fatal = {ReadProblem::NoPuzzle};
    }

    void handOver(PuzzleSink &sink, QString &title)
    {
        if (m_fatal) {
            sink.addRefusal(*m_fatal);
            return;
        }
        title = m_title.simplified().left(PuzzleRecord::maxTitleBytes);
        for (std::size_t done = 0; !m_puzzles.empty() || !m_refusals.empty();) {
            if (!m_refusals.empty() && m_refusals.front().puzzlesBefore == done) {
                const Fault &fault = m_refusals.front();
                sink.addRefusal({fault.problem, fault.number, fault.line});
                m_refusals.pop_front();
            } else {
                sink.addPuzzle(std::move(m_puzzles.front()));
                m_puzzles.pop_front();
                ++done;
            }
        }
    }

private:
    struct Fault {
        ReadProblem problem;
        int number;
        std::int64_t line;
        std::size_t puzzlesBefore;
    };

    void fail(Refusal refusal)
    {
        refusal.line = m_xml.lineNumber();
        m_fatal = m_fatal.value_or(refusal);
    }

    void readOpenSudokuElement()
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        if (m_xml.name() == "game"_L1) {
            const auto game = readOpenSudokuCells(attributes.value("data"_L1));
            if (game)
                m_puzzles.emplace_back(*game, attributes.value("note"_L1).toString().toStdString(),
                                       m_xml.lineNumber());
            else
                m_refusals.push_back(
                    {game.error().problem, game.error().number, m_xml.lineNumber(), m_puzzles.size()});
        } else if (m_xml.name() == "folder"_L1 && m_title.isEmpty()) {
            m_title = attributes.value("name"_L1).toString();
        }
    }

    void readKSudokuElement()
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        if (m_xml.name() == "graph"_L1) {
            const int order = attributes.value("order"_L1).toInt();
            m_sawGraph = true;
            if (attributes.value("type"_L1) != "sudoku"_L1)
                fail({ReadProblem::UnsupportedVariant});
            else if (order != 9)
                fail({order > 0 ? ReadProblem::UnsupportedSize : ReadProblem::Malformed, order});
        } else if (m_xml.name() == "values"_L1) {
            m_kSudokuLine = m_xml.lineNumber();
            const auto game = readKSudokuValues(m_xml.readElementText().simplified().remove(u' '));
            if (m_xml.hasError() || !m_sawGraph || m_kSudoku)
                fail({ReadProblem::Malformed});
            else if (game)
                m_kSudoku = *game;
            else
                fail(game.error());
        } else if (m_xml.name() == "simple-event"_L1
                   && !(m_kSudoku && applyKSudokuMove(*m_kSudoku, attributes))) {
            fail({ReadProblem::Malformed});
        }
    }

    QXmlStreamReader m_xml;
    QString m_root;
    QString m_title;
    std::deque<PuzzleRecord> m_puzzles;
    std::deque<Fault> m_refusals;
    std::optional<Refusal> m_fatal;
    bool m_sawGraph = false;
    std::optional<Position> m_kSudoku;
    std::int64_t m_kSudokuLine = 0;
};

} // namespace

bool readXml(const QByteArray &xml, PuzzleSink &sink, QString &title, const CancelToken &cancel)
{
    QBuffer device;
    device.setData(xml);
    if (!device.open(QIODevice::ReadOnly))
        return false;
    // The declaration is skipped: an editor that saves in another encoding leaves it as it was.
    if (const qsizetype end = xml.indexOf("?>");
        end > 0 && QByteArrayView(xml).first(end).trimmed().startsWith("<?xml "))
        device.seek(end + 2);

    XmlGames games(device);
    if (!games.readRoot())
        return false;
    games.readContent(cancel);
    if (!cancel.cancelled())
        games.handOver(sink, title);
    return true;
}

} // namespace nonet

#include "exchange/xml_formats.h"

#include "exchange/ksudoku_save.h"
#include "exchange/open_sudoku_cells.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <deque>

namespace nonet {
namespace {

using namespace Qt::StringLiterals;

/// Collects a document's games, since none may be handed over before its end proves it whole.
class XmlGames
{
public:
    XmlGames(QIODevice &device, bool anyBoard)
        : m_xml(&device)
        , m_kSudoku(anyBoard)
    {}

    void readRoot()
    {
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::StartElement) {
            if (!m_xml.entityDeclarations().isEmpty())
                m_xml.raiseError();
        }
        m_root = m_xml.name().toString().toLower();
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
        if (std::optional<PuzzleRecord> game = m_kSudoku.game())
            m_puzzles.push_back(std::move(*game));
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
        if (m_colourLine != 0)
            sink.noteLostColours(m_colourLine);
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
            // Version 3 of the file renamed these.
            const bool renamed = attributes.hasAttribute("cells_data"_L1);
            bool coloured = false;
            const auto game =
                readOpenSudokuCells(attributes.value(renamed ? "cells_data"_L1 : "data"_L1), coloured);
            if (game && coloured && m_colourLine == 0)
                m_colourLine = m_xml.lineNumber();
            if (game)
                m_puzzles.emplace_back(
                    *game, attributes.value(renamed ? "user_note"_L1 : "note"_L1).toString().toStdString(),
                    m_xml.lineNumber());
            else
                m_refusals.push_back(
                    {game.error().problem, game.error().number, m_xml.lineNumber(), m_puzzles.size()});
        } else if (m_xml.name() == "folder"_L1 && m_title.isEmpty()) {
            m_title = attributes.value(attributes.hasAttribute("name"_L1) ? "name"_L1 : "folder_name"_L1)
                          .toString();
        }
    }

    void readKSudokuElement()
    {
        if (const std::optional<Refusal> refusal = m_kSudoku.readElement(m_xml))
            m_fatal = m_fatal.value_or(*refusal);
    }

    QXmlStreamReader m_xml;
    QString m_root;
    QString m_title;
    std::deque<PuzzleRecord> m_puzzles;
    std::deque<Fault> m_refusals;
    std::optional<Refusal> m_fatal;
    std::int64_t m_colourLine = 0;
    KSudokuSave m_kSudoku;
};

} // namespace

bool readXml(const QByteArray &xml, PuzzleSink &sink, QString &title, const CancelToken &cancel)
{
    // HTML is seldom well formed, so it is told by its first tag.
    static const QRegularExpression html(
        R"(^[^<]*+(<[?!][^>]*+>[^<]*+)*<(html|head|meta|body|table|tbody|tr|div|p|h\d|pre|code)\b)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestPreamble = 4096;
    QBuffer device;
    device.setData(xml);
    if (QString::fromUtf8(xml.left(longestPreamble)).contains(html) || !device.open(QIODevice::ReadOnly))
        return false;
    // The declaration is skipped: an editor that saves in another encoding leaves it as it was.
    if (const qsizetype end = xml.indexOf("?>");
        end > 0 && QByteArrayView(xml).first(end).trimmed().startsWith("<?xml "))
        device.seek(end + 2);

    XmlGames games(device, sink.takesAnyBoard());
    games.readRoot();
    games.readContent(cancel);
    if (!cancel.cancelled())
        games.handOver(sink, title);
    return true;
}

} // namespace nonet

#include "exchange/document_reader.h"

#include "exchange/document_formats.h"
#include "exchange/json_text.h"
#include "exchange/look_alikes.h"
#include "exchange/setters/setter_json.h"

#include <QStringList>

namespace nonet {
namespace {

bool isAsciiByte(char byte)
{
    return static_cast<unsigned char>(byte) < 0x80;
}

/// Chats put code between lines of three backticks. The ending of the first stays, and so do line numbers.
std::string_view withoutCodeFence(std::string_view text)
{
    constexpr std::string_view fence = "```";
    if (!text.starts_with(fence))
        return text;
    text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    return text.substr(0, text.rfind(fence));
}

} // namespace

DocumentReader::DocumentReader(PuzzleSink &sink, CancelToken cancel)
    : m_sink(sink)
    , m_cancel(std::move(cancel))
    , m_text(sink, payloadReader(m_cancel))
{}

bool DocumentReader::add(std::string_view bytes)
{
    constexpr std::size_t longestMark = 4;
    // Qt drops the byte after a faulty sequence that ends a piece, so a piece ends in ASCII where it can.
    const std::size_t size = m_undecoded.append(bytes).size();
    std::size_t end = size;
    while (end > 0 && size - end < longestMark && !isAsciiByte(m_undecoded[end - 1]))
        --end;
    if (m_decoder || end >= longestMark) {
        decode(std::string_view(m_undecoded).substr(0, end), false);
        m_undecoded.erase(0, end);
    }
    return m_kind != Kind::Refused && !m_cancel.cancelled();
}

void DocumentReader::release()
{
    if (m_held.empty())
        m_text.release();
}

void DocumentReader::finish()
{
    if (m_cancel.cancelled())
        return;
    decode(m_undecoded, true);
    if ((m_kind == Kind::Xml || m_kind == Kind::Json) && readWhole(std::exchange(m_held, {})))
        return;
    if (m_kind == Kind::Refused)
        return;
    constexpr char dosEndOfFile = '\x1A';
    if (m_held.ends_with(dosEndOfFile))
        m_held.pop_back();
    if (!m_held.empty())
        addLine(m_held, false);
    m_text.finish();
}

bool DocumentReader::readWhole(std::string_view whole)
{
    const std::string_view content = withoutCodeFence(whole);
    const QByteArray utf8 = QByteArray::fromRawData(content.data(), static_cast<qsizetype>(content.size()));
    const Document document{utf8, m_sink, m_cancel, m_title};
    const auto takes = [&document](const auto read) { return read(document); };
    if (m_kind == Kind::Xml ? readXml(document) : std::ranges::any_of(jsonFormats, takes))
        return true;
    const std::string page = m_kind == Kind::Xml ? textOfHtml(content, m_cancel) : "";
    const std::string_view text = m_kind == Kind::Xml ? page : whole;
    for (std::size_t done = 0; done < text.size() && !m_cancel.cancelled(); done += bytesBetweenCancelChecks)
        addText(text.substr(done, bytesBetweenCancelChecks));
    return m_cancel.cancelled();
}

DocumentReader::Kind DocumentReader::kindOf(std::string_view start, bool isWhole)
{
    constexpr std::string_view space = " \t\r\n";
    constexpr std::size_t patience = 4096;
    const Kind unknown = isWhole || start.size() > patience ? Kind::Text : Kind::Undecided;
    start = withoutCodeFence(start.substr(0, patience));
    const std::size_t first = JsonText::startIn(start);
    if (first == std::string_view::npos)
        return unknown;
    const bool mayBeXml = first == start.find_first_not_of(space);
    start.remove_prefix(first);

    // A brace may open an array in C, and an angle bracket a link in a mail.
    if (start[0] == '{') {
        const std::size_t next = start.find_first_not_of(space, 1);
        if (next == std::string_view::npos)
            return isWhole ? Kind::Json : unknown;
        return start[next] == '"' ? Kind::Json : Kind::Text;
    }
    // A bracket may open a section, a label, or one row on a line of its own.
    if (start[0] == '[') {
        const std::size_t next = start.find_first_not_of(space, 1);
        const std::size_t end = start.find_first_of("]\r\n");
        if (next != std::string_view::npos
            && (start[next] == '[' || start[next] == '{' || start[next] == '"'))
            return Kind::Json;
        if (end == std::string_view::npos)
            return unknown;
        const bool listsCells = start[end] != ']' || std::ranges::count(start.substr(0, end), ',') > maxSize;
        return listsCells ? Kind::Json : Kind::Text;
    }
    if (start[0] == '<' && mayBeXml) {
        const std::size_t next = start.find_first_of(" \t\r\n>:=");
        if (next == std::string_view::npos)
            return isWhole ? Kind::Xml : unknown;
        return start[next] == ':' || start[next] == '=' ? Kind::Text : Kind::Xml;
    }
    return Kind::Text;
}

void DocumentReader::decode(std::string_view bytes, bool isLast)
{
    const QByteArrayView data(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (const bool isPdf = bytes.starts_with("%PDF"); !m_decoder && (isPdf || bytes.starts_with("PK\3\4"))) {
        m_kind = Kind::Refused;
        m_sink.addRefusal({.problem = ReadProblem::NotText, .name = isPdf ? "pdf" : "zip"});
    }
    if (!m_decoder)
        m_decoder.emplace(QStringConverter::encodingForData(data).value_or(QStringConverter::Utf8));
    const QString decoded = m_decoder->decode(data);
    const QByteArray utf8 = decoded.toUtf8();
    const std::string_view text(utf8.constData(), utf8.size());
    if (m_kind == Kind::Text) {
        addText(text, utf8.size() == decoded.size());
    } else if (m_kind == Kind::Undecided) {
        m_kind = kindOf(m_held.append(text), isLast);
        if (m_kind == Kind::Text)
            addText(std::exchange(m_held, {}));
    } else if (m_kind != Kind::Refused && m_held.append(text).size() > maxDocumentBytes) {
        m_kind = Kind::Refused;
        m_sink.addRefusal({ReadProblem::TooLarge, maxDocumentBytes});
    }
}

void DocumentReader::addText(std::string_view text, bool surelyAscii)
{
    // Each ending is sought only once it has been passed, so that a file with just one kind is scanned once.
    std::size_t feed = text.find('\n');
    std::size_t carriage = text.find('\r');
    std::size_t start = 0;
    for (std::size_t end = 0; (end = std::min(feed, carriage)) != std::string_view::npos; start = end + 1) {
        const std::string_view line = text.substr(start, end - start);
        const bool endsPair = std::exchange(m_afterReturn, end == carriage) && line.empty() && end == feed;
        if (!m_held.empty())
            addLine(std::exchange(m_held, {}).append(line), false);
        else if (std::exchange(m_skipped, 0) == 0 && !endsPair)
            addLine(line, surelyAscii);
        (end == feed ? feed : carriage) = text.find(text[end], end + 1);
    }
    holdUnfinishedLine(text.substr(start));
}

void DocumentReader::holdUnfinishedLine(std::string_view text)
{
    m_afterReturn = m_afterReturn && text.empty();
    if (m_skipped > 0) {
        m_skipped += text.size();
        if (m_skipped > maxDocumentBytes)
            m_kind = Kind::Refused;
    } else if (m_held.append(text).size() > TextReader::maxLineBytes) {
        m_skipped = m_held.size();
        m_text.addLine(std::exchange(m_held, {}));
    }
}

void DocumentReader::addLine(std::string_view line, bool surelyAscii)
{
    if (surelyAscii || line.size() > TextReader::maxLineBytes || std::ranges::all_of(line, isAsciiByte)) {
        m_text.addLine(line);
        return;
    }
    for (const QString &part :
         QString::fromUtf8(line.data(), static_cast<qsizetype>(line.size())).split(QChar::LineSeparator))
        m_text.addLine(withAsciiLookAlikes(part).toStdString(),
                       QString(part).remove(QChar::ByteOrderMark).toStdString());
}

} // namespace nonet

#include "exchange/document_formats.h"

#include <QBuffer>
#include <QRegularExpression>

namespace nonet {
namespace {

std::optional<Refusal> faultInXml(QIODevice &device, const CancelToken &cancel)
{
    constexpr int deepest = 64;
    QXmlStreamReader xml(&device);
    for (int depth = 0; !xml.atEnd() && !cancel.cancelled();) {
        if (xml.readNext() == QXmlStreamReader::DTD && !xml.entityDeclarations().isEmpty())
            xml.raiseError();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (depth > deepest)
            return Refusal{ReadProblem::TooDeep, deepest, xml.lineNumber()};
    }
    return xml.hasError() ? std::optional(Refusal{ReadProblem::Malformed, 0, xml.lineNumber()})
                          : std::nullopt;
}

} // namespace

bool readXml(const Document &document)
{
    // HTML is seldom well formed, so it is told by its first tag.
    static const QRegularExpression html(
        R"(^[^<]*+(<[?!][^>]*+>[^<]*+)*<(html|head|meta|body|table|tbody|tr|div|p|h\d|pre|code)\b)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestPreamble = 4096;
    const QByteArray &xml = document.utf8;
    QBuffer device;
    device.setData(xml);
    if (QString::fromUtf8(xml.left(longestPreamble)).contains(html) || !device.open(QIODevice::ReadOnly))
        return false;
    // The declaration is skipped: an editor that saves in another encoding leaves it as it was.
    if (const qsizetype end = xml.indexOf("?>");
        end > 0 && QByteArrayView(xml).first(end).trimmed().startsWith("<?xml "))
        device.seek(end + 2);

    // No game is handed over before the end of the document proves it whole.
    const qint64 start = device.pos();
    if (const std::optional<Refusal> fault = faultInXml(device, document.cancel)) {
        document.sink.addRefusal(*fault);
        return true;
    }
    device.seek(start);
    QXmlStreamReader reader(&device);
    const QString root = reader.readNextStartElement() ? reader.name().toString().toLower() : QString();
    const auto format = std::ranges::find(xmlFormats, root.toStdString(), &XmlFormat::root);
    if (format == xmlFormats.end() || !format->read(reader, document))
        document.sink.addRefusal({ReadProblem::NoPuzzle});
    return true;
}

} // namespace nonet

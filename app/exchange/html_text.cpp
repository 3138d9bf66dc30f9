#include "exchange/document_formats.h"

#include <QRegularExpression>

namespace nonet {

std::string textOfHtml(std::string_view html, const CancelToken &cancel)
{
    static const QRegularExpression tagOrText(R"(<(/?[A-Za-z!?][A-Za-z0-9]*+)[^<>]*+>|<?[^<]*+)");
    static const QRegularExpression fieldValue(R"(\svalue=["']?(\w{1,2})\b)");
    static const QRegularExpression spellsPuzzle(R"([0-9.]{27}|nonet:|yasminoku)");
    QString text;
    QStringList row;
    const QString page = QString::fromUtf8(html.data(), static_cast<qsizetype>(html.size()));
    for (const QRegularExpressionMatch &match : tagOrText.globalMatch(page)) {
        if (cancel.cancelled())
            return {};
        const QString tag = match.captured(1).toLower();
        QString part = match.captured().replace("&nbsp;", " ").replace("&#160;", " ");
        if (!row.isEmpty() && (tag == "/tr" || tag == "tr" || tag == "/table"))
            text += (text.endsWith('\n') ? "" : "\n") + std::exchange(row, {}).join('\t') + '\n';
        if (tag == "td" || tag == "th")
            row.append(QString());
        else if (!row.isEmpty() && (tag.isEmpty() || tag == "input"))
            row.last() += tag.isEmpty() ? part.simplified() : fieldValue.match(part).captured(1);
        else if (tag.isEmpty() ? !part.trimmed().isEmpty() : part.contains(spellsPuzzle))
            text += part;
        else if (tag == "br" || tag == "p" || tag == "div" || tag == "pre" || tag == "li" || tag == "/table")
            text += text.endsWith('\n') && tag != "/table" ? "" : "\n";
    }
    return text.toStdString();
}

} // namespace nonet

#include "model/shell/licences.h"

#include <QFile>
#include <QRegularExpression>

namespace nonet {

Licences::Licences(QObject *parent)
    : QObject(parent)
{
    QFile notices(":/qt/qml/Nonet/notices.txt");
    if (!notices.open(QIODevice::ReadOnly | QIODevice::Text))
        return;
    // As packaging/notices/notices.cmake draws it.
    const QString rule = QString(78, u'=') + u'\n';
    for (const QString &part : QString::fromUtf8(notices.readAll()).split(rule, Qt::SkipEmptyParts)) {
        m_titles += part.section(u'\n', 0, 0);
        m_texts += part.section(u'\n', 1);
    }
}

QStringList Licences::paragraphs(const QString &title) const
{
    static const QRegularExpression blankLine(R"(\n\s*\n)");
    // Underlines and frames mean nothing once the lines are wrapped afresh.
    static const QRegularExpression ornament(R"([-=*]{4,}|^\*(?= )|(?<= )\*$)",
                                             QRegularExpression::MultilineOption);
    QStringList paragraphs = m_texts.value(m_titles.indexOf(title)).remove(ornament).split(blankLine);
    for (QString &paragraph : paragraphs)
        paragraph = paragraph.simplified();
    paragraphs.removeAll(QString());
    return paragraphs;
}

} // namespace nonet

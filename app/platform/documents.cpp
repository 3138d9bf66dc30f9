#include "platform/documents.h"

#include "exchange/files.h"
#include "text/import_text.h"

#include <QFileInfo>

namespace nonet {

Incoming Incoming::ofText(const QString &text)
{
    const auto read = [text](qint64 mostBytes, const CancelToken &) -> Result<QByteArray, QString> {
        if (text.size() > mostBytes)
            return ImportText::fileError({.problem = FileProblem::TooLarge, .mostBytes = mostBytes});
        return text.toUtf8();
    };
    return {.read = read, .isText = true};
}

Incoming Incoming::ofTextOrUrl(const QString &item)
{
    if (!isFileUrl(item))
        return ofText(item);
    const bool several = item.trimmed().contains(u'\n');
    const QString location = locationOf(QUrl(item.trimmed()));
    const auto read = [=](qint64 mostBytes, const CancelToken &cancel) -> Result<QByteArray, QString> {
        if (several)
            return ImportText::fileError({FileProblem::SeveralFiles});
        auto bytes = readFile(location, mostBytes, cancel);
        if (!bytes)
            return ImportText::fileError(bytes.error());
        return std::move(*bytes);
    };
    return {.name = QFileInfo(location).fileName(), .read = read};
}

} // namespace nonet

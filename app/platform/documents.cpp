#include "platform/documents.h"

#include "exchange/files.h"
#include "text/import_text.h"

#include <QFileInfo>
#include <QMimeData>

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

Incoming Incoming::ofBytes(const QByteArray &bytes, const QString &name)
{
    const auto read = [bytes](qint64 mostBytes, const CancelToken &) -> Result<QByteArray, QString> {
        if (bytes.size() > mostBytes)
            return ImportText::fileError({.problem = FileProblem::TooLarge, .mostBytes = mostBytes});
        return bytes;
    };
    return {.name = name, .read = read};
}

Incoming Incoming::ofPicture(const QImage &picture, const QString &name)
{
    Incoming item = ofBytes({}, name);
    item.picture = picture;
    return item;
}

std::optional<Incoming> Incoming::ofPictureIn(const QMimeData &data)
{
    // Undecoded if it can be had so, for its size is then checked first, and the rest done off this thread.
    const QStringList formats = data.formats();
    const QString format = formats.contains(u"image/png") ? "image/png" : "image/jpeg";
    if (!formats.contains(format) && !data.hasImage())
        return std::nullopt;
    // A spreadsheet adds a picture of the cells that it copies, and a browser adds a picture's address.
    const QString text = data.text().trimmed();
    if (std::ranges::any_of(data.urls(), &QUrl::isLocalFile) || text.contains(u'\n') || text.contains(u'\t')
        || (!text.startsWith(u"http") && spellsOutPuzzle(text)))
        return std::nullopt;
    if (const QByteArray bytes = data.data(format); !bytes.isEmpty())
        return ofBytes(bytes);
    const auto picture = data.imageData().value<QImage>();
    return picture.isNull() ? std::nullopt : std::optional(ofPicture(picture));
}

} // namespace nonet

#include "exchange/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace nonet {
namespace {

bool isAndroidDocument(const QString &location)
{
    return location.startsWith(u"content://");
}

/// What rules a location out for reading and writing alike.
std::optional<FileError> unusableLocation(const QString &location)
{
    static const QRegularExpression address(QStringLiteral("^[A-Za-z][A-Za-z0-9+.-]+://"));
    if (isAndroidDocument(location))
        return std::nullopt;
    if (address.match(location).hasMatch())
        return FileError{FileProblem::NotLocal, location};
    if (QFileInfo(location).isDir())
        return FileError{FileProblem::IsFolder, location};
    return std::nullopt;
}

/// Unbuffered, because QSaveFile forgets why a flush failed.
bool writeAll(QFileDevice &file, QByteArrayView content)
{
    if (!file.open(QIODevice::WriteOnly | QIODevice::Truncate | QIODevice::Unbuffered))
        return false;
    // A write that fills the disk is only short. It is the next one that gives the reason.
    for (qint64 written = 0; !content.isEmpty(); content = content.sliced(written)) {
        written = file.write(content.data(), content.size());
        if (written <= 0)
            return false;
    }
    return true;
}

} // namespace

bool isFileUrl(QStringView text)
{
    return text.startsWith(u"file:/") || text.startsWith(u"content:/");
}

QString locationOf(const QUrl &url)
{
    if (url.isLocalFile())
        return url.toLocalFile();
    // A document's id has escaped colons and slashes, which must stay escaped.
    return url.isRelative() ? url.path() : url.toString(QUrl::FullyEncoded);
}

Result<std::unique_ptr<QFile>, FileError> openForReading(const QString &location)
{
    if (const auto error = unusableLocation(location))
        return *error;
    if (location.isEmpty())
        return FileError{FileProblem::NotFound, location};
    auto file = std::make_unique<QFile>(location);
    if (file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return file;
    const QFileInfo info(location);
    if (!info.exists())
        return FileError{FileProblem::NotFound, location};
    return FileError{info.isReadable() ? FileProblem::CannotRead : FileProblem::NotAllowed, location,
                     file->errorString()};
}

Result<QByteArray, FileError> readFile(const QString &location, qint64 mostBytes, const CancelToken &cancel)
{
    constexpr qint64 partBytes = 1 << 20;
    const auto opened = openForReading(location);
    if (!opened)
        return opened.error();
    QFile &file = **opened;
    // A pipe or a document may not know its size, and one growing array would take several times the limit.
    QByteArrayList parts;
    for (qint64 length = 0; std::max(file.size(), length) <= mostBytes; length += parts.last().size()) {
        const QByteArray part = file.read(partBytes);
        if (file.error() != QFile::NoError)
            return FileError{FileProblem::CannotRead, location, file.errorString()};
        if (part.isEmpty() || cancel.cancelled())
            return parts.join();
        parts += part;
    }
    return FileError{.problem = FileProblem::TooLarge, .location = location, .mostBytes = mostBytes};
}

std::optional<FileError> writeFile(const QString &location, const QByteArray &content)
{
    if (auto error = unusableLocation(location))
        return error;
    // Neither Android's documents nor pipes can be replaced by renaming another file.
    const QFileInfo target(location);
    if (isAndroidDocument(location) || (target.exists() && !target.isFile())) {
        QFile file(location);
        if (!writeAll(file, content))
            return FileError{FileProblem::CannotWrite, location, file.errorString()};
        // Qt does not ask Android to truncate, so an old tail may be left. A stream refuses this, and has
        // none.
        if (isAndroidDocument(location))
            file.resize(content.size());
        return std::nullopt;
    }
    QSaveFile file(location);
    if (writeAll(file, content) && file.commit())
        return std::nullopt;
    return FileError{FileProblem::CannotWrite, location, file.errorString()};
}

} // namespace nonet

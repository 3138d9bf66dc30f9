#pragma once

#include <nonet/support/cancel.h>
#include <nonet/support/result.h>

#include <QFile>
#include <QUrl>

#include <memory>
#include <optional>

/// Files by location: a path, or the content:// URL that Android's pickers give.
namespace nonet {

enum class FileProblem {
    NotFound,
    IsFolder,
    NotAllowed,
    NotLocal,
    CannotRead,
    CannotWrite,
    TooLarge,
    SeveralFiles
};

struct FileError {
    FileProblem problem;
    QString location;
    QString reason;       ///< In the system's words, where it gave any.
    qint64 mostBytes = 0; ///< The limit that it passed.
};

/// Whether `text` starts as a file: or content: URL.
bool isFileUrl(QStringView text);
/// The location of what a file dialog or a drop gives.
QString locationOf(const QUrl &url);

/// Never touches the network.
Result<std::unique_ptr<QFile>, FileError> openForReading(const QString &location);

/// All of a file, or what had been read when `cancel` was set.
Result<QByteArray, FileError> readFile(const QString &location, qint64 mostBytes,
                                       const CancelToken &cancel = {});

/// A local file is replaced whole or not at all.
std::optional<FileError> writeFile(const QString &location, const QByteArray &content);

} // namespace nonet

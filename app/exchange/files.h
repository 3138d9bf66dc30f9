#pragma once

#include <nonet/support/result.h>

#include <QFile>
#include <QUrl>

#include <memory>
#include <optional>

/// Files by location: a path, or the content:// URL that Android's pickers give.
namespace nonet {

enum class FileProblem { NotFound, IsFolder, NotAllowed, NotLocal, CannotRead, CannotWrite };

struct FileError {
    FileProblem problem;
    QString location;
    QString reason; ///< In the system's words, where it gave any.
};

/// The location of what a file dialog or a drop gives.
QString locationOf(const QUrl &url);

/// Never touches the network.
Result<std::unique_ptr<QFile>, FileError> openForReading(const QString &location);

/// A local file is replaced whole or not at all.
std::optional<FileError> writeFile(const QString &location, const QByteArray &content);

} // namespace nonet

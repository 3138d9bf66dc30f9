#pragma once

#include <nonet/support/cancel.h>
#include <nonet/support/result.h>

#include <QImage>
#include <QMetaType>
#include <QString>

#include <functional>
#include <optional>

class QMimeData;

/// What passes between the models and the system, as bytes: only the platform knows where they lie.
namespace nonet {

/// A file, or a text or a picture that was given, pasted, dropped or shared.
struct Incoming {
    /// The bytes, or a sentence on why there are none. It may be slow, and may run on any thread.
    using Reader = std::function<Result<QByteArray, QString>(qint64 mostBytes, const CancelToken &)>;

    static Incoming ofText(const QString &text);
    /// Anything but a file: or content: URL is the text itself.
    static Incoming ofTextOrUrl(const QString &item);
    static Incoming ofBytes(const QByteArray &bytes, const QString &name = {});
    static Incoming ofPicture(const QImage &picture, const QString &name = {});
    /// The picture that was pasted or dropped, unless a file or a puzzle's text came with it.
    static std::optional<Incoming> ofPictureIn(const QMimeData &data);

    QString name; ///< A file's, without its folder.
    Reader read;
    bool isText = false; ///< Then it is in memory, and reading it takes no time.
    QImage picture;      ///< Where the system has decoded one. There are then no bytes.
};

struct OutgoingFile {
    QString name; ///< The one to suggest, with its suffix.
    QString kind; ///< As a dialog lists it, such as "PDF".
    QString mimeType;
    QByteArray bytes;
};

/// Where a file went, or why it did not, as a sentence.
struct SaveOutcome {
    QString message;
    bool failed = false;
};

} // namespace nonet

Q_DECLARE_METATYPE(nonet::Incoming)

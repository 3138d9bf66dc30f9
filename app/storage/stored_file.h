#pragma once

#include <nonet/support/result.h>

#include <QCoreApplication>

#include <filesystem>
#include <functional>
#include <limits>
#include <optional>

namespace nonet {

enum class StoredFault { Missing, Damaged, NewerVersion, NotAllowed };

/// A stored file that could not be used, and what became of it.
struct Trouble {
    Q_DECLARE_TR_FUNCTIONS(Trouble)

public:
    /// `withoutSpare` is the sentence for a file that nothing could replace, with %1 for where it is kept.
    QString notice(const QString &withoutSpare) const;

    bool operator==(const Trouble &) const = default;

    StoredFault fault = StoredFault::Damaged;
    bool spareUsed = false;
    QString keptAs;
};

QString spareOf(const QString &path);

/// A file in the data folder, with a spare copy that stands in if it is missing or damaged.
/// What cannot be used is kept, and never overwritten. A copy of this object may go to another thread.
class StoredFile
{
public:
    struct Copy {
        QString path;
        QByteArray bytes;
    };

    struct Finding {
        std::optional<StoredFault> fault;
        bool spareUsed = false;
        std::optional<QByteArray> sound; ///< What the file and its spare should both hold.
    };

    StoredFile() = default;
    explicit StoredFile(QString path, qint64 mostBytes = std::numeric_limits<qint64>::max())
        : m_path(std::move(path))
        , m_mostBytes(mostBytes)
    {}

    /// The names, without `suffix`, of the files of which `folder` has either copy. The latest comes first.
    static QStringList namesIn(const QString &folder, const QString &suffix);

    const QString &path() const { return m_path; }
    /// The file's path, or the spare's if the file is missing or the last reading passed it over.
    QString pathInUse() const;
    bool exists() const;

    /// The content of the file, or else of its spare. `parse` is also shown the spare, sound or not.
    template<typename Content>
    std::optional<Content>
    read(const std::function<Result<Content, StoredFault>(const Copy &copy, const Copy &spare)> &parse,
         bool mayWrite)
    {
        std::optional<Content> content;
        chooseCopy([&](const Copy &copy, const Copy &spare) -> std::optional<StoredFault> {
            auto parsed = parse(copy, spare);
            if (!parsed)
                return parsed.error();
            content = std::move(*parsed);
            return std::nullopt;
        });
        if (mayWrite)
            mend();
        return content;
    }

    /// For content that is pieced together from both copies. It writes nothing.
    void examine(const std::function<Finding(const Copy &file, const Copy &spare)> &examiner);
    /// Puts right what the last reading found, unless the file has changed since.
    void mend();

    /// These change the file whole or not at all, and say whether the change reached the disk.
    bool write(const QByteArray &content);
    bool append(const QByteArray &content);
    bool remove();
    /// Gives the file an earlier time, and so its place in namesIn(). A later time is ignored.
    void backdate(qint64 secondsSinceEpoch);
    /// Why the last write failed, in the system's words.
    const QString &writeError() const { return m_writeError; }

    /// Whether something else has written the file since this object last read or wrote it, if ever.
    bool changedElsewhere() const;
    /// The latest, if there has been any.
    const std::optional<Trouble> &trouble() const { return m_trouble; }
    /// The same, but only once.
    std::optional<Trouble> takeNews();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    void chooseCopy(const std::function<std::optional<StoredFault>(const Copy &, const Copy &)> &judge);
    std::optional<QByteArray> bytesAt(const QString &path) const;
    std::optional<Stamp> stamp() const;
    void advanceStamp();
    bool makeWay();

    QString m_path;
    qint64 m_mostBytes = 0;
    QString m_writeError;
    std::optional<Stamp> m_seen;
    std::optional<QByteArray> m_toMend;
    std::optional<Trouble> m_trouble;
    std::optional<Trouble> m_told;
    bool m_inTheWay = false; ///< The file that cannot be used is still in its place.
};

} // namespace nonet

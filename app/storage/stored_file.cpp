#include "storage/stored_file.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace nonet {
namespace {

/// QSaveFile flushes too, but goes on to replace the file if that fails.
bool writeToDisk(QFileDevice &file, const QByteArray &content)
{
    if (file.write(content) != content.size() || !file.flush())
        return false;
#ifdef Q_OS_WIN
    return _commit(file.handle()) == 0;
#else
    return fsync(file.handle()) == 0;
#endif
}

/// A power cut can undo a rename until this is done. Some systems cannot do it, which is no reason to fail.
void flushFolder([[maybe_unused]] const QString &folder)
{
#ifndef Q_OS_WIN
    if (const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        fsync(handle);
        close(handle);
    }
#endif
}

/// Never flushed, and in place because some file systems flush a file that is emptied or replaced.
void writeSpare(const QString &path, const QByteArray &content)
{
    QFile spare(spareOf(path));
    if (spare.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && spare.resize(content.size()))
        spare.write(content);
}

/// The new path, or an empty one if the file cannot be moved.
QString setAside(const QString &path)
{
    const QFileInfo file(path);
    const QString source = file.isSymLink() ? file.symLinkTarget() : path;
    QString target = source + ".unreadable";
    for (int copy = 2; QFile::exists(target); ++copy)
        target = source + ".unreadable-" + QString::number(copy);
    return QFile::rename(source, target) ? target : QString();
}

} // namespace

QString Trouble::notice(const QString &withoutSpare) const
{
    QString sentence = withoutSpare;
    if (fault == StoredFault::NotAllowed)
        sentence = tr("Nonet is not allowed to read %1. The file is left as it is.");
    else if (fault == StoredFault::Missing)
        sentence = tr("The file %1 was missing, so its spare copy is in use.");
    else if (spareUsed && fault == StoredFault::NewerVersion)
        sentence = tr("A file needs a newer version of Nonet, so its spare copy is in use. The original is "
                      "kept as %1.");
    else if (spareUsed)
        sentence = tr("A file was damaged, so its spare copy is in use. The damaged file is kept as %1.");
    return sentence.arg(QDir::toNativeSeparators(keptAs));
}

QString spareOf(const QString &path)
{
    return path + ".spare";
}

QStringList StoredFile::namesIn(const QString &folder, const QString &suffix)
{
    QHash<QString, Stamp> stamps;
    for (const QString &ending : {suffix, spareOf(suffix)}) {
        for (const QString &name : QDir(folder).entryList({'*' + ending}, QDir::Files, QDir::Unsorted)) {
            if (const QString stem = name.chopped(ending.size()); !stamps.contains(stem))
                stamps[stem] = StoredFile(folder + '/' + name).stamp().value_or(Stamp());
        }
    }
    QStringList names = stamps.keys();
    std::ranges::sort(names, std::greater(), [&stamps](const QString &name) { return stamps.value(name); });
    return names;
}

QString StoredFile::pathInUse() const
{
    const bool passedOver = m_inTheWay && m_trouble->spareUsed;
    return passedOver || !QFile::exists(m_path) ? spareOf(m_path) : m_path;
}

bool StoredFile::exists() const
{
    return QFile::exists(m_path) || QFile::exists(spareOf(m_path));
}

std::optional<QByteArray> StoredFile::bytesAt(const QString &path) const
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return std::nullopt;
    return file.read(std::min(file.size(), m_mostBytes));
}

void StoredFile::examine(const std::function<Finding(const Copy &, const Copy &)> &examiner)
{
    m_seen = stamp();
    m_inTheWay = false;
    m_toMend.reset();
    const QString path = m_seen ? m_path : spareOf(m_path);
    const std::optional<QByteArray> bytes = bytesAt(path);
    if (!bytes && !QFile::exists(path))
        return;
    const Copy spare{spareOf(m_path), (m_seen ? bytesAt(spareOf(m_path)) : bytes).value_or(QByteArray())};
    Finding found = examiner({path, bytes.value_or(QByteArray())}, spare);
    if (!bytes)
        found.fault = StoredFault::NotAllowed;

    m_inTheWay = found.fault.has_value();
    if (found.fault)
        m_trouble = {*found.fault, found.spareUsed, path};
    else if (!m_seen)
        m_trouble = {StoredFault::Missing, true, m_path};
    if (found.fault || !m_seen || found.sound != spare.bytes)
        m_toMend = std::move(found.sound);
}

void StoredFile::chooseCopy(
    const std::function<std::optional<StoredFault>(const Copy &, const Copy &)> &judge)
{
    examine([&judge](const Copy &file, const Copy &spare) -> Finding {
        const std::optional<StoredFault> fault =
            file.bytes.isEmpty() ? StoredFault::Damaged : judge(file, spare);
        // A file that is cut short may still read.
        const bool doubtful = fault || spare.bytes.startsWith(file.bytes);
        if (doubtful && spare.bytes != file.bytes && !judge(spare, {}))
            return {fault.value_or(StoredFault::Damaged), true, spare.bytes};
        return {fault, false, fault ? std::nullopt : std::optional(file.bytes)};
    });
}

void StoredFile::mend()
{
    const std::optional<QByteArray> sound = std::exchange(m_toMend, std::nullopt);
    if (stamp() != m_seen)
        return;
    if (sound && (m_inTheWay || !m_seen)) {
        write(*sound);
    } else if (sound) {
        writeSpare(m_path, *sound);
    } else if (m_inTheWay && m_trouble->fault == StoredFault::Damaged && makeWay()) {
        // The spare is no better. A newer version's file, by contrast, stays where that version will look.
        setAside(spareOf(m_path));
    }
}

bool StoredFile::makeWay()
{
    if (!m_inTheWay || !QFile::exists(m_trouble->keptAs))
        return true;
    const QString moved =
        m_trouble->fault == StoredFault::NotAllowed ? QString() : setAside(m_trouble->keptAs);
    if (moved.isEmpty())
        return false;
    m_trouble->keptAs = moved;
    m_inTheWay = false;
    return true;
}

bool StoredFile::write(const QByteArray &content)
{
    const QString folder = QFileInfo(m_path).path();
    QSaveFile file(m_path);
    const bool opened =
        file.open(QIODevice::WriteOnly) || (QDir().mkpath(folder) && file.open(QIODevice::WriteOnly));
    if (!opened || !writeToDisk(file, content) || !makeWay() || !file.commit()) {
        m_writeError = file.errorString();
        return false;
    }
    m_inTheWay = false;
    advanceStamp();
    flushFolder(folder);
    writeSpare(m_path, content);
    return true;
}

bool StoredFile::append(const QByteArray &content)
{
    QFile file(m_path);
    if (!file.exists()) {
        QByteArray earlier;
        examine([&earlier](const Copy &spare, const Copy &) {
            earlier = spare.bytes;
            return Finding();
        });
        return write(earlier + content);
    }
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered))
        return false;
    const qint64 before = file.size();
    if (!writeToDisk(file, content)) {
        file.resize(before);
        return false;
    }
    QFile spare(spareOf(m_path));
    if (spare.open(QIODevice::Append))
        spare.write(content);
    return true;
}

bool StoredFile::remove()
{
    // The spare goes first, since it would bring back a file that went without it.
    const auto gone = [](const QString &path) { return QFile::remove(path) || !QFile::exists(path); };
    if (!gone(spareOf(m_path)) || !gone(m_path))
        return false;
    *this = StoredFile(m_path, m_mostBytes);
    return true;
}

void StoredFile::backdate(qint64 secondsSinceEpoch)
{
    const qint64 written = QFileInfo(m_path).lastModified().toSecsSinceEpoch();
    if (!m_seen || secondsSinceEpoch >= written)
        return;
    // By the difference, since the file clock's epoch is the library's own choice.
    const std::chrono::seconds age(written - std::max<qint64>(secondsSinceEpoch, 1));
    std::error_code ignored;
    std::filesystem::last_write_time(m_path.toStdU16String(), m_seen->first - age, ignored);
    m_seen = stamp();
}

std::optional<StoredFile::Stamp> StoredFile::stamp() const
{
    const std::filesystem::path path(m_path.toStdU16String());
    std::error_code error;
    const Stamp stamp{std::filesystem::last_write_time(path, error), std::filesystem::file_size(path, error)};
    return error ? std::nullopt : std::optional(stamp);
}

/// Readers, QSettings among them, tell versions apart by size and time, and the system's clock is coarse.
void StoredFile::advanceStamp()
{
    using namespace std::chrono_literals;
    const std::optional<Stamp> before = std::exchange(m_seen, stamp());
    if (!before || !m_seen || m_seen->first >= before->first + 1ms || m_seen->first < before->first - 1s)
        return;
    std::error_code ignored;
    std::filesystem::last_write_time(m_path.toStdU16String(), before->first + 1ms, ignored);
    m_seen = stamp();
}

bool StoredFile::changedElsewhere() const
{
    const std::optional<Stamp> now = stamp();
    return now && now != m_seen;
}

std::optional<Trouble> StoredFile::takeNews()
{
    return std::exchange(m_told, m_trouble) == m_trouble ? std::nullopt : m_trouble;
}

} // namespace nonet

#include "storage/course_store.h"

#include "storage/ids.h"

#include <QDir>
#include <QJsonDocument>

namespace nonet {
namespace {

constexpr int courseFileVersion = 1;
constexpr qint64 mostCourseBytes = 16 << 20;

QString courseCheck(const QJsonObject &lessons)
{
    return QString::fromLatin1(shortCheck(QJsonDocument(lessons).toJson(QJsonDocument::Compact)));
}

Result<CourseProgress, StoredFault> courseProgressIn(const StoredFile::Copy &copy,
                                                     const StoredFile::Copy & /*spare*/)
{
    const QJsonObject json = QJsonDocument::fromJson(copy.bytes).object();
    if (json["version"].toDouble() > courseFileVersion)
        return StoredFault::NewerVersion;
    const std::optional<CourseProgress> progress = CourseProgress::fromJson(json["lessons"]);
    if (!progress || json["version"] != courseFileVersion
        || json["check"] != courseCheck(json["lessons"].toObject()))
        return StoredFault::Damaged;
    return *progress;
}

} // namespace

CourseStore::CourseStore(const QString &folder, const Preferences &preferences)
    : m_file(folder + "/course.json", mostCourseBytes)
    , m_preferences(preferences)
{}

const CourseProgress &CourseStore::progress()
{
    if (!m_read)
        takeInFile();
    return m_progress;
}

bool CourseStore::takeInFile()
{
    if (std::exchange(m_read, true) && !m_file.changedElsewhere())
        return false;
    m_stored =
        m_file.read<CourseProgress>(courseProgressIn, m_preferences.mayWrite()).value_or(CourseProgress());
    const bool added = m_progress.merge(m_stored);
    if (const std::optional<Trouble> trouble = m_file.takeNews()) {
        emit problem(trouble->notice(tr(
            "Your progress in the course is damaged or needs a newer version of Nonet. It is kept as %1.")));
    }
    return added;
}

bool CourseStore::change(const std::function<void(CourseProgress &)> &edit)
{
    takeInFile();
    edit(m_progress);
    const bool written = flush();
    emit changed();
    return written;
}

void CourseStore::catchUp()
{
    if (!m_read)
        return;
    const bool added = takeInFile();
    flush();
    if (added)
        emit changed();
}

bool CourseStore::flush()
{
    if (m_progress == m_stored)
        return true;
    if (!m_preferences.mayWrite())
        return false;
    const QJsonObject lessons = m_progress.toJson();
    const QJsonObject json{
        {"version", courseFileVersion}, {"check", courseCheck(lessons)}, {"lessons", lessons}};
    const bool written = m_file.write(QJsonDocument(json).toJson(QJsonDocument::Compact));
    if (written) {
        m_stored = m_progress;
    } else if (!m_failing) {
        emit problem(tr("Your progress in the course cannot be saved, because the disk is full or %1 is "
                        "read-only.")
                         .arg(QDir::toNativeSeparators(QFileInfo(m_file.path()).path())));
    }
    m_failing = !written;
    return written;
}

} // namespace nonet

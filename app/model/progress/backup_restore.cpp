#include "model/progress/backup_restore.h"

#include "model/course/course_model.h"

#include <QDir>
#include <QMetaMethod>

namespace nonet {

BackupRestore::BackupRestore(QString folder, GameLibrary &library, CollectionShelf &shelf,
                             Preferences &preferences, CourseModel &course)
    : m_folder(std::move(folder))
    , m_library(library)
    , m_shelf(shelf)
    , m_preferences(preferences)
    , m_course(course.store())
{
    connect(&preferences, &Preferences::changed, this, &BackupRestore::stopUnlessAutosaving);
}

PlayerData BackupRestore::playerData() const
{
    return {m_folder, m_library, m_shelf.store(), m_preferences, m_course.progress()};
}

void BackupRestore::start(const Incoming &file)
{
    m_progress = 0;
    m_job.start(
        [file, here = playerData()](const CancelToken &cancel) -> Result<MergePtr, QString> {
            const auto bytes = file.read(Backup::mostBytes, cancel);
            auto backup = bytes ? Backup::fromJson(*bytes) : bytes.error();
            if (!backup)
                return backup.error();
            return std::make_shared<BackupMerge>(std::move(*backup), here);
        },
        [this](const Result<MergePtr, QString> &merge) {
            if (merge)
                carryOn(*merge);
            else
                end([cause = merge.error()] { return cause + '\n' + tr("Nothing was imported."); }, true);
        });
    emit progressed();
    stopUnlessAutosaving();
}

void BackupRestore::carryOn(const MergePtr &merge)
{
    m_progress = merge->progress();
    if (merge->readyToFinish()) {
        merge->mergeCourse(m_course);
        const MergeReport report = merge->finish(m_library.results(), m_preferences);
        end([this, report] { return describe(report); }, report.writeFailed);
        return;
    }
    m_job.start(
        [merge](const CancelToken &cancel) {
            merge->advance(cancel);
            return merge;
        },
        [this](const MergePtr &advanced) { carryOn(advanced); });
    emit progressed();
}

void BackupRestore::stopUnlessAutosaving()
{
    if (!running() || m_preferences.autosave())
        return;
    m_job.cancel();
    end(
        [] {
            return tr("The import stopped, because Autosave is off. Import the file again to add the rest.");
        },
        true);
}

void BackupRestore::end(const Message &message, bool failed)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&BackupRestore::finished)))
        emit finished(message, failed);
    else
        emit finishedUnwatched(message());
}

QString BackupRestore::describe(const MergeReport &report) const
{
    QStringList lines;
    if (report.writeFailed) {
        lines += tr("Not everything could be stored, because the disk is full or %1 is read-only. "
                    "Import the file again once that is fixed.")
                     .arg(QDir::toNativeSeparators(m_folder));
    }
    if (report.results > 0)
        lines += tr("Added %n finished game(s).", nullptr, report.results);
    if (report.replays > 0)
        lines += tr("Added %n replay(s).", nullptr, report.replays);
    if (report.games > 0)
        lines += tr("Added %n game(s) in progress.", nullptr, report.games);
    if (report.keptTwice > 0)
        lines += tr("%n game(s) had other moves here, so both versions are kept.", nullptr, report.keptTwice);
    if (report.newer > 0)
        lines += tr("Kept %n game(s) that only a newer version of Nonet can show.", nullptr, report.newer);
    if (report.collections > 0)
        lines += tr("Added %n collection(s).", nullptr, report.collections);
    if (report.draft)
        lines += tr("Added your drafts to the editor.");
    if (report.course)
        lines += tr("Added your progress in the course.");
    if (report.options > 0)
        lines += tr("Set %n option(s) that you had not chosen here.", nullptr, report.options);
    return lines.isEmpty() ? tr("Everything in this backup is already here.") : lines.join('\n');
}

} // namespace nonet

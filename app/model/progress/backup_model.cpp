#include "model/progress/backup_model.h"

#include "model/language_watcher.h"

#include <QDir>

namespace nonet {

BackupModel::BackupModel(QObject *parent)
    : QObject(parent)
{
    onLanguageChange(this, [this] { emit changed(); });
}

void BackupModel::say(Message message, bool failed)
{
    m_message = std::move(message);
    m_failed = failed;
    emit changed();
}

void BackupModel::exportData()
{
    m_job.start(
        [backup = backupOf(*m_app), folder = m_app->folder()](const CancelToken &) mutable {
            const std::optional<QString> unreadable = backup.addFilesOf(folder);
            return unreadable ? *unreadable : backup.toFile();
        },
        [this](const Result<QByteArray, QString> &bytes) {
            if (bytes)
                save(*bytes);
            else
                say([cause = bytes.error()] { return cause; }, true);
        });
    say({}, false);
}

void BackupModel::save(const QByteArray &bytes)
{
    say({}, false);
    Platform &platform = *m_app->platform();
    const QString name = "nonet-" + platform.now().date().toString(Qt::ISODate) + ".json";
    platform.saveFile(
        tr("Export all data"), {name, tr("Nonet backup"), "application/json", bytes}, *this,
        [this](const SaveOutcome &outcome) { say([outcome] { return outcome.message; }, outcome.failed); });
}

void BackupModel::importData()
{
    if (!m_app->preferences()->autosave()) {
        say([] { return tr("Nothing can be imported while Autosave is off. Turn it on in Options."); }, true);
        return;
    }
    m_app->platform()->openFile(tr("Import data"), {tr("Nonet backup") + " (*.json)", tr("All files (*)")},
                                *this, [this](const Incoming &file) { restore(file); });
}

void BackupModel::restore(const Incoming &file)
{
    m_job.start(
        [file](const CancelToken &cancel) {
            const auto bytes = file.read(Backup::mostBytes, cancel);
            return bytes ? Backup::fromJson(*bytes) : bytes.error();
        },
        [this](const Result<Backup, QString> &backup) {
            if (!backup) {
                say([cause = backup.error()] { return cause + '\n' + tr("Nothing was imported."); }, true);
                return;
            }
            const MergeReport report = mergeBackup(*backup, *m_app);
            say([this, report] { return describe(report); }, report.writeFailed);
        });
    say({}, false);
}

QString BackupModel::describe(const MergeReport &report) const
{
    QStringList lines;
    if (report.writeFailed) {
        lines += tr("Not everything could be stored, because the disk is full or %1 is read-only. "
                    "Import the file again once that is fixed.")
                     .arg(QDir::toNativeSeparators(m_app->folder()));
    }
    if (report.results > 0)
        lines += tr("Added %n finished game(s).", nullptr, report.results);
    if (report.games > 0)
        lines += tr("Added %n game(s) in progress.", nullptr, report.games);
    if (report.keptTwice > 0)
        lines += tr("%n game(s) had other moves here, so both versions are kept.", nullptr, report.keptTwice);
    if (report.collections > 0)
        lines += tr("Added %n collection(s).", nullptr, report.collections);
    if (report.draft)
        lines += tr("Added the puzzle that you were typing in.");
    if (report.options > 0)
        lines += tr("Set %n option(s) that you had not chosen here.", nullptr, report.options);
    return lines.isEmpty() ? tr("Everything in this backup is already here.") : lines.join('\n');
}

} // namespace nonet

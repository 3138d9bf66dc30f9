#include "model/progress/backup_model.h"

#include "model/play/model_parts.h"
#include "text/language_watcher.h"

namespace nonet {

BackupModel::BackupModel(QObject *parent)
    : QObject(parent)
{
    startWhenGiven(this, &BackupModel::start, m_restore, m_platform, m_preferences);
    onLanguageChange(this, [this] { emit changed(); });
}

void BackupModel::start()
{
    connect(m_restore, &BackupRestore::progressed, this, [this] { say({}, false); });
    connect(m_restore, &BackupRestore::finished, this, &BackupModel::say);
    emit changed();
}

void BackupModel::say(Message message, bool failed)
{
    m_message = std::move(message);
    m_failed = failed;
    emit changed();
}

void BackupModel::exportData()
{
    m_job.start([data = m_restore->playerData()](const CancelToken &) { return data.exported(); },
                [this](const Result<PlayerData::Export, QString> &exported) {
                    if (exported)
                        save(*exported);
                    else
                        say([cause = exported.error()] { return cause; }, true);
                });
    say({}, false);
}

void BackupModel::save(const PlayerData::Export &exported)
{
    say({}, false);
    const QString name = "nonet-" + m_platform->now().date().toString(Qt::ISODate) + ".json";
    const auto report = [this, newer = exported.newer,
                         unreadable = exported.unreadableGames](const SaveOutcome &outcome) {
        QStringList lines{outcome.message};
        if (!outcome.failed && newer > 0)
            lines +=
                tr("It includes %n game(s) that only a newer version of Nonet can show.", nullptr, newer);
        if (!outcome.failed && unreadable > 0)
            lines += tr("It leaves out %n game(s) that cannot be read.", nullptr, unreadable);
        say([lines] { return lines.join('\n'); }, outcome.failed);
    };
    m_platform->saveFile(tr("Export all data"), {name, tr("Nonet backup"), "application/json", exported.file},
                         *this, report);
}

void BackupModel::importData()
{
    if (!m_preferences->autosave()) {
        say([] { return tr("Nothing can be imported while Autosave is off. Turn it on in Options."); }, true);
        return;
    }
    m_platform->openFile(tr("Import data"), {tr("Nonet backup") + " (*.json)", tr("All files (*)")}, *this,
                         [this](const Incoming &file) { m_restore->start(file); });
}

} // namespace nonet

#pragma once

#include "model/progress/backup_restore.h"

#include <QPointer>

namespace nonet {

/// Exports and imports all of a player's data, and says what came of it.
class BackupModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::AppModel *app MEMBER m_app WRITE setApp NOTIFY changed REQUIRED)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(bool importing READ importing NOTIFY changed)
    /// Of the import, from 0 to 1.
    Q_PROPERTY(qreal progress READ progress NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(bool failed READ failed NOTIFY changed)

public:
    explicit BackupModel(QObject *parent = nullptr);

    void setApp(AppModel *app);

    /// These ask the player for the file.
    Q_INVOKABLE void exportData();
    Q_INVOKABLE void importData();

    bool busy() const { return m_job.running() || importing(); }
    bool importing() const { return m_restore && m_restore->running(); }
    qreal progress() const { return m_restore ? m_restore->progress() : 0; }
    QString message() const { return m_message ? m_message() : QString(); }
    bool failed() const { return m_failed; }

signals:
    void changed();

private:
    using Message = BackupRestore::Message;

    void save(const PlayerData::Export &exported);
    void say(Message message, bool failed);

    AppModel *m_app = nullptr;
    QPointer<BackupRestore> m_restore;
    Message m_message;
    bool m_failed = false;
    Job m_job;
};

} // namespace nonet

#pragma once

#include "model/progress/backup_restore.h"

namespace nonet {

/// Exports and imports all of a player's data, and says what came of it.
class BackupModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::BackupRestore *restore MEMBER m_restore NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Platform *platform MEMBER m_platform NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Preferences *preferences MEMBER m_preferences NOTIFY partGiven REQUIRED)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(bool importing READ importing NOTIFY changed)
    /// Of the import, from 0 to 1.
    Q_PROPERTY(qreal progress READ progress NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(bool failed READ failed NOTIFY changed)

public:
    explicit BackupModel(QObject *parent = nullptr);

    /// These ask the player for the file.
    Q_INVOKABLE void exportData();
    Q_INVOKABLE void importData();

    bool busy() const { return m_job.running() || importing(); }
    bool importing() const { return m_restore != nullptr && m_restore->running(); }
    qreal progress() const { return m_restore != nullptr ? m_restore->progress() : 0; }
    QString message() const { return m_message ? m_message() : QString(); }
    bool failed() const { return m_failed; }

signals:
    void partGiven();
    void changed();

private:
    using Message = BackupRestore::Message;

    void start();
    void save(const PlayerData::Export &exported);
    void say(Message message, bool failed);

    BackupRestore *m_restore = nullptr;
    Platform *m_platform = nullptr;
    Preferences *m_preferences = nullptr;
    Message m_message;
    bool m_failed = false;
    Job m_job;
};

} // namespace nonet

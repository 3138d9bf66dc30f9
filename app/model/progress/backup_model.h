#pragma once

#include "model/progress/backup_merge.h"

namespace nonet {

/// Exports and imports all of a player's data, and says what came of it.
class BackupModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::AppModel *app MEMBER m_app NOTIFY changed REQUIRED)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(bool failed READ failed NOTIFY changed)

public:
    explicit BackupModel(QObject *parent = nullptr);

    /// These ask the player for the file.
    Q_INVOKABLE void exportData();
    Q_INVOKABLE void importData();

    bool busy() const { return m_job.running(); }
    QString message() const { return m_message ? m_message() : QString(); }
    bool failed() const { return m_failed; }

signals:
    void changed();

private:
    /// A function, because an import may bring another language with it.
    using Message = std::function<QString()>;

    void save(const QByteArray &bytes);
    void restore(const Incoming &file);
    void say(Message message, bool failed);
    QString describe(const MergeReport &report) const;

    AppModel *m_app = nullptr;
    Message m_message;
    bool m_failed = false;
    Job m_job;
};

} // namespace nonet

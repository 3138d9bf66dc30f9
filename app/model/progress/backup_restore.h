#pragma once

#include "model/progress/backup_merge.h"

namespace nonet {

/// Imports a backup off the UI thread. The application owns it, so that it goes on when the page is left.
class BackupRestore : public QObject
{
    Q_OBJECT

public:
    /// A function, because an import may bring another language with it.
    using Message = std::function<QString()>;

    static BackupRestore &of(AppModel &app);

    void start(const Incoming &file);
    bool running() const { return m_job.running(); }
    /// From 0 to 1.
    qreal progress() const { return m_progress; }

signals:
    void progressed();
    /// If nothing listens, the message becomes a notice.
    void finished(const nonet::BackupRestore::Message &message, bool failed);

private:
    using MergePtr = std::shared_ptr<BackupMerge>;

    explicit BackupRestore(AppModel &app);

    void carryOn(const MergePtr &merge);
    void stopUnlessAutosaving();
    void end(const Message &message, bool failed);
    QString describe(const MergeReport &report) const;

    AppModel &m_app;
    qreal m_progress = 0;
    Job m_job;
};

} // namespace nonet

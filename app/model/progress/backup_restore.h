#pragma once

#include "model/library/collection_shelf.h"
#include "model/progress/backup_merge.h"

namespace nonet {

class CourseModel;

/// Imports a backup off the UI thread. The application owns it, so that it goes on when the page is left.
class BackupRestore : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")

public:
    /// A function, because an import may bring another language with it.
    using Message = std::function<QString()>;

    BackupRestore(QString folder, GameLibrary &library, CollectionShelf &shelf, Preferences &preferences,
                  CourseModel &course);

    /// What is here now, to export or to merge a backup into.
    PlayerData playerData() const;
    void start(const Incoming &file);
    bool running() const { return m_job.running(); }
    /// From 0 to 1.
    qreal progress() const { return m_progress; }

signals:
    void progressed();
    void finished(const nonet::BackupRestore::Message &message, bool failed);
    /// In place of finished(), if nothing listens to that.
    void finishedUnwatched(const QString &notice);

private:
    using MergePtr = std::shared_ptr<BackupMerge>;

    void carryOn(const MergePtr &merge);
    void stopUnlessAutosaving();
    void end(const Message &message, bool failed);
    QString describe(const MergeReport &report) const;

    QString m_folder;
    GameLibrary &m_library;
    CollectionShelf &m_shelf;
    Preferences &m_preferences;
    CourseStore &m_course;
    qreal m_progress = 0;
    Job m_job;
};

} // namespace nonet

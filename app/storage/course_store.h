#pragma once

#include "storage/course_progress.h"
#include "storage/preferences.h"
#include "storage/stored_file.h"

namespace nonet {

/// The course's progress on the disk. It is read when first needed, and held in memory while it may not or
/// cannot be written. Another copy of Nonet may write the same file, so whatever is read is merged in.
class CourseStore : public QObject
{
    Q_OBJECT

public:
    CourseStore(const QString &folder, const Preferences &preferences);

    const CourseProgress &progress();
    /// Says whether the progress is on the disk afterwards.
    bool change(const std::function<void(CourseProgress &)> &edit);
    /// Takes in what another copy wrote, and tries again to write what the file lacks.
    void catchUp();

signals:
    void changed();
    void problem(const QString &notice);

private:
    /// Says whether the file had anything new.
    bool takeInFile();
    bool flush();

    StoredFile m_file;
    const Preferences &m_preferences;
    CourseProgress m_progress;
    CourseProgress m_stored; ///< As the file was last seen.
    bool m_read = false;
    bool m_failing = false;
};

} // namespace nonet

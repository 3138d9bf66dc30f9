#pragma once

#include "model/course/course_model.h"

#include <nonet/logic/technique.h>

namespace nonet {

/// Where the player stands in one lesson.
class LessonProgress : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::CourseModel *course MEMBER m_course WRITE setCourse NOTIFY lessonChanged REQUIRED)
    Q_PROPERTY(QString lesson MEMBER m_lesson NOTIFY lessonChanged)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool inCourse READ inCourse NOTIFY changed)
    /// Whether it is about a technique, and so has the four stages.
    Q_PROPERTY(bool staged READ staged NOTIFY changed)
    /// A bit for each CourseModel::Stage.
    Q_PROPERTY(int stagesDone READ stagesDone NOTIFY changed)
    Q_PROPERTY(int nextStage READ nextStage NOTIFY changed)
    Q_PROPERTY(bool done READ done NOTIFY changed)
    Q_PROPERTY(QString record READ record NOTIFY changed)

public:
    explicit LessonProgress(QObject *parent = nullptr);

    void setCourse(CourseModel *course);

    QString name() const;
    bool inCourse() const;
    bool staged() const { return techniqueFromKey(m_lesson.toStdString()).has_value(); }
    int stagesDone() const { return m_course != nullptr ? m_course->stagesDone(m_lesson) : 0; }
    int nextStage() const { return m_course != nullptr ? m_course->nextStage(m_lesson) : CourseModel::See; }
    bool done() const { return m_course != nullptr && m_course->isDone(m_lesson); }
    /// How often the technique was found and shown, a line for exercises and one for games.
    QString record() const;

signals:
    void lessonChanged();
    void changed();

private:
    CourseModel *m_course = nullptr;
    QString m_lesson;
};

} // namespace nonet

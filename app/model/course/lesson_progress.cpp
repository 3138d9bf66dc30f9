#include "model/course/lesson_progress.h"

#include "model/course/syllabus.h"

namespace nonet {

LessonProgress::LessonProgress(QObject *parent)
    : QObject(parent)
{
    connect(this, &LessonProgress::lessonChanged, this, &LessonProgress::changed);
}

void LessonProgress::setCourse(CourseModel *course)
{
    m_course = course;
    if (course != nullptr)
        connect(course, &CourseModel::changed, this, &LessonProgress::changed, Qt::UniqueConnection);
    emit lessonChanged();
}

QString LessonProgress::name() const
{
    return Syllabus::nameOf(m_lesson);
}

bool LessonProgress::inCourse() const
{
    return Syllabus::chapterOf(m_lesson) != nullptr;
}

QString LessonProgress::record() const
{
    const Mastery mastery = m_course != nullptr ? m_course->mastery(m_lesson) : Mastery();
    QStringList lines;
    if (mastery.mastered())
        lines += tr("Mastered");
    if (const FoundAndShown tally = mastery.exercises; tally != FoundAndShown())
        lines += tr("In exercises: %1 found by you, %2 shown by a hint").arg(tally.found).arg(tally.shown);
    if (const FoundAndShown tally = mastery.games; tally != FoundAndShown())
        lines += tr("In games: %1 found by you, %2 shown by a hint").arg(tally.found).arg(tally.shown);
    return lines.join('\n');
}

} // namespace nonet

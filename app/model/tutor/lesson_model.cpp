#include "model/tutor/lesson_model.h"

#include "text/board_text.h"
#include "text/language_watcher.h"
#include "text/spotting_text.h"
#include "text/technique_text.h"
#include "text/variant_lessons.h"

namespace nonet {

LessonModel::LessonModel(QObject *parent)
    : ExplainedBoard(parent)
{
    onLanguageChange(this, [this] { emit techniqueChanged(); });
}

void LessonModel::setPlatform(Platform *platform)
{
    m_platform = platform;
    another();
}

void LessonModel::setTechniqueKey(const QString &key)
{
    m_key = key;
    m_technique = techniqueFromKey(key.toStdString());
    emit techniqueChanged();
    another();
}

QString LessonModel::name() const
{
    return m_technique ? TechniqueText::name(*m_technique) : QString();
}

QString LessonModel::englishName() const
{
    return m_technique ? TechniqueText::englishName(*m_technique) : QString();
}

QString LessonModel::level() const
{
    return m_technique ? BoardText::level(typicalLevel(*m_technique)) : QString();
}

QString LessonModel::lesson() const
{
    return m_technique ? TechniqueText::lesson(*m_technique) : tr("There is no lesson on “%1”.").arg(m_key);
}

QString LessonModel::spotting() const
{
    return m_technique ? SpottingText::of(*m_technique) : QString();
}

QString LessonModel::facts() const
{
    QStringList lines = m_technique ? VariantLessons::facts(*m_technique) : QStringList();
    for (QString &line : lines)
        line.prepend(u"• ");
    return lines.join(u'\n');
}

void LessonModel::another()
{
    if (!m_technique || m_platform == nullptr)
        return;
    job().start(
        [technique = *m_technique, seed = m_platform->randomSeed()](const CancelToken &cancel) {
            Random random(seed);
            return cancellableExample(technique, random, cancel);
        },
        [this](Exercise exercise) { present(std::move(exercise)); });
    emit changed();
}

void LessonModel::present(Exercise exercise)
{
    show(uncluttered(std::move(exercise.position)), std::move(exercise.hint), Explanation::Why);
}

} // namespace nonet

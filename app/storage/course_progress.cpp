#include "storage/course_progress.h"

#include <QJsonArray>

#include <algorithm>

namespace nonet {
namespace {

std::optional<LessonRecord> lessonRecordFrom(const QJsonValue &json)
{
    constexpr int mostInADay = 1'000'000;
    constexpr qint64 latestStudy = 1LL << 40;
    LessonRecord record{.stages = json["stages"].toInt(-1), .studiedAt = json["studied"].toInteger(-1)};
    const QJsonObject days = json["days"].toObject();
    if (record.stages < 0 || record.studiedAt < 0 || record.studiedAt > latestStudy
        || !json["days"].isObject())
        return std::nullopt;
    for (auto day = days.begin(); day != days.end(); ++day) {
        const QDate date = QDate::fromString(day.key(), Qt::ISODate);
        const QJsonArray counts = day.value().toArray();
        const auto count = [&counts](int index) { return counts.at(index).toInteger(-1); };
        const auto [least, most] = std::minmax({count(0), count(1), count(2), count(3)});
        if (!date.isValid() || least < 0 || most > mostInADay)
            return std::nullopt;
        record.days[date] = {{count(0), count(1)}, {count(2), count(3)}};
    }
    return record;
}

FoundAndShown largerTally(FoundAndShown one, FoundAndShown other)
{
    return {std::max(one.found, other.found), std::max(one.shown, other.shown)};
}

} // namespace

std::optional<CourseProgress> CourseProgress::fromJson(const QJsonValue &json)
{
    if (!json.isObject())
        return std::nullopt;
    CourseProgress progress;
    const QJsonObject entries = json.toObject();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const std::optional<LessonRecord> record = lessonRecordFrom(entry.value());
        if (!record)
            return std::nullopt;
        progress.lessons[entry.key()] = *record;
    }
    return progress;
}

QJsonObject CourseProgress::toJson() const
{
    QJsonObject json;
    for (const auto &[key, record] : lessons.asKeyValueRange()) {
        QJsonObject days;
        for (const auto &[date, day] : record.days.asKeyValueRange()) {
            days[date.toString(Qt::ISODate)] =
                QJsonArray{day.exercises.found, day.exercises.shown, day.games.found, day.games.shown};
        }
        json[key] = QJsonObject{{"stages", record.stages}, {"studied", record.studiedAt}, {"days", days}};
    }
    return json;
}

bool CourseProgress::merge(const CourseProgress &other)
{
    const CourseProgress before = *this;
    for (const auto &[key, theirs] : other.lessons.asKeyValueRange()) {
        LessonRecord &own = lessons[key];
        own.stages |= theirs.stages;
        own.studiedAt = std::max(own.studiedAt, theirs.studiedAt);
        for (const auto &[date, day] : theirs.days.asKeyValueRange()) {
            LessonRecord::Day &kept = own.days[date];
            kept = {largerTally(kept.exercises, day.exercises), largerTally(kept.games, day.games)};
        }
    }
    return *this != before;
}

} // namespace nonet

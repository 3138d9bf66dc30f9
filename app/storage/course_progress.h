#pragma once

#include <QDate>
#include <QJsonObject>
#include <QMap>

#include <optional>

namespace nonet {

/// How often the player found a technique unaided, and how often a hint or an answer showed it.
struct FoundAndShown {
    qint64 found = 0;
    qint64 shown = 0;

    FoundAndShown operator+(const FoundAndShown &other) const
    {
        return {found + other.found, shown + other.shown};
    }
    bool operator==(const FoundAndShown &) const = default;
};

struct LessonRecord {
    struct Day {
        FoundAndShown exercises;
        FoundAndShown games;

        bool operator==(const Day &) const = default;
    };

    int stages = 0;       ///< A bit for each stage that is done.
    qint64 studiedAt = 0; ///< Seconds since 1970 at the last exercise.
    QMap<QDate, Day> days;

    bool operator==(const LessonRecord &) const = default;
};

/// What the player has done in the course. Every figure only grows, so two copies merge in any order.
struct CourseProgress {
    /// Nothing if any part of it is damaged.
    static std::optional<CourseProgress> fromJson(const QJsonValue &json);
    QJsonObject toJson() const;

    /// Takes the larger of each figure, and says whether that added anything.
    bool merge(const CourseProgress &other);

    bool operator==(const CourseProgress &) const = default;

    /// By the key of a technique or a lesson, those of a newer version among them.
    QMap<QString, LessonRecord> lessons;
};

} // namespace nonet

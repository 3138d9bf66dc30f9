#pragma once

#include "storage/course_progress.h"

namespace nonet {

/// How well a technique is known on a given day, worked out afresh from the days before.
struct Mastery {
    static Mastery of(const LessonRecord &record, QDate today);

    bool mastered() const { return strength >= 3; }

    FoundAndShown exercises;
    FoundAndShown games;
    /// It rises when the technique is found once it is due, and halves on a day that needed help.
    int strength = 0;
    QDate due;    ///< Null until it has been found or shown.
    QDate hinted; ///< When a game last needed a hint for it, unless it has been found since.
};

} // namespace nonet

#include "model/course/mastery.h"

#include <algorithm>
#include <array>

namespace nonet {

Mastery Mastery::of(const LessonRecord &record, QDate today)
{
    constexpr std::array daysByStrength{1, 3, 7, 16, 35, 90};
    Mastery mastery;
    for (const auto &[date, day] : record.days.asKeyValueRange()) {
        mastery.exercises = mastery.exercises + day.exercises;
        mastery.games = mastery.games + day.games;
        // A clock that was once wrong must not put the reviews off.
        if (date > today)
            continue;
        const FoundAndShown both = day.exercises + day.games;
        if (both.shown > 0 && both.shown >= both.found) {
            mastery.strength /= 2;
            mastery.due = date.addDays(1);
        } else if (both.found > 0 && (mastery.due.isNull() || date >= mastery.due)) {
            mastery.due = date.addDays(daysByStrength[mastery.strength]);
            mastery.strength = std::min<int>(mastery.strength + 1, daysByStrength.size() - 1);
        }
        if (day.exercises.found > 0 || day.games.found > day.games.shown)
            mastery.hinted = {};
        else if (day.games.shown > 0)
            mastery.hinted = date;
    }
    return mastery;
}

} // namespace nonet

#pragma once

#include <nonet/logic/ladder.h>

namespace nonet {

/// What defeats dynamic chains needs nested ones, which start here on the scale. A puzzle that defeats those
/// too is rated at least this.
inline constexpr int ratingBeyondTechniques = 95;
/// Stands in for a technique's key where a digit comes from search.
inline constexpr std::string_view searchKey = "search";

struct Grade {
    int rating = 0; ///< Of the hardest step, in tenths, on SukakuExplainer's scale.
    Level level = Level::Beginner;
    Technique hardest = Technique::LastCell;
    /// False where the techniques run out. The puzzle is then extreme, and its rating a lower bound.
    bool solved = false;

    bool operator==(const Grade &) const = default;
};

/// Grades a puzzle that has one solution. The result is meaningless once `cancel` is set. The hardest take a
/// second, and for a level alone gradeUpTo() with Level::Expert is far quicker.
Grade grade(const Grid &puzzle, const CancelToken &cancel = {});

/// The same grade, or nothing as soon as the puzzle proves harder than `limit`.
std::optional<Grade> gradeUpTo(const Grid &puzzle, Level limit, const CancelToken &cancel = {});

/// The steps that grade() takes, up to the solution or to where the techniques run out.
std::vector<Step> solutionSteps(const Grid &puzzle, Uniqueness uniqueness = Uniqueness::Known,
                                const CancelToken &cancel = {});

} // namespace nonet

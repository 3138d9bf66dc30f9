#pragma once

#include "logic/search.h"

namespace nonet::detail {

/// One attempt of the ladder. The first rung that finds anything supplies the next step.
struct Rung {
    /// It finds the techniques from `first` to `last` of the enumeration.
    Technique first;
    Technique last;
    /// None of its steps is rated lower.
    int rating;
    void (*find)(Search &);
    /// For singles: places them all without describing them.
    bool (*placeAll)(Candidates &) = nullptr;

    bool finds(Technique technique) const { return first <= technique && technique <= last; }
    /// Such a rung's steps all have its rating, and give the same result in any order.
    bool isAboutConstraints() const
    {
        return family(first) == Family::Cages || family(first) == Family::Constraints;
    }
    /// Leaves the rung's simplest step in the search.
    void climb(Search &search) const;
    /// What climb() costs on that board, in the units of Effort.
    std::int64_t workOn(const Candidates &board) const;
};

/// Whether a puzzle may need such a step and still be easy.
inline bool countsAsSingle(Technique technique, int rating)
{
    const Family kind = family(technique);
    return kind == Family::Singles
           || ((kind == Family::Cages || kind == Family::Constraints)
               && rating < baseRating(Technique::DirectHiddenTriple));
}

/// A board with more rules than its houses has the rungs for those too, and none that needs uniqueness.
std::span<const Rung> rungs(const Geometry &geometry);

/// The rungs of the techniques that are off the ladder and suit the board, by rating.
std::vector<Rung> extraRungs(const Geometry &geometry);

/// As nextStep(), without the nested chains that come after the last rung.
std::optional<Step> stepOfRungs(const Candidates &candidates, Uniqueness uniqueness,
                                const CancelToken &cancel);

} // namespace nonet::detail

#pragma once

#include "solve/variant_solver.h"

#include <nonet/logic/grade.h>
#include <nonet/solve/solve.h>

namespace nonet::detail {

/// The work that a search may still do. It is counted, never timed, so that a seed has the same outcome on
/// every machine. Its unit is about a nanosecond on the machine of docs/performance.md.
class Effort
{
public:
    static constexpr std::int64_t microsecond = 1'000;
    static constexpr std::int64_t second = 1'000'000'000;

    explicit Effort(std::int64_t work = std::numeric_limits<std::int64_t>::max(), CancelToken cancel = {})
        : m_left(work)
        , m_cancel(std::move(cancel))
    {}

    bool mayGoOn() const { return m_left > 0 && !m_cancel.cancelled(); }
    void spend(std::int64_t work) { m_left -= work; }
    std::int64_t left() const { return m_left; }
    const CancelToken &cancel() const { return m_cancel; }

    /// The solver for other boards, which pays by the guess and gives up when nothing is left.
    VariantOutcome search(VariantTask task);
    /// As solve(), or nothing if the effort runs out. A classic puzzle is free of charge: which solutions
    /// come first differs between processors, and with that how often a caller asks.
    std::optional<Verdict> solve(const Grid &puzzle);
    bool provesUnique(const Grid &puzzle);
    /// As gradeOrStall(). The result is meaningless unless mayGoOn() afterwards.
    std::optional<Grade> grade(const Grid &puzzle, Level limit, Candidates *stall);

private:
    std::int64_t m_left;
    CancelToken m_cancel;
    /// Of the last board searched, since most searches are on the same one.
    GeometryPtr m_geometry;
    std::optional<VariantRules> m_rules;
};

} // namespace nonet::detail

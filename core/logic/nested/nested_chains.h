#pragma once

#include "logic/nested/refuter.h"
#include "logic/search.h"

namespace nonet::detail {

/// Offers the chains with the simplest kind of inner supposition that gives any.
void findNestedChains(Search &search);

/// Finds the nested chains of one solution, wherever the ladder's rungs run out.
/// A search costs as much as dozens of rungs and finds many chains. So this keeps those that are no harder
/// than one that it has given already, and searches again only when they are used up.
class NestedChains
{
public:
    /// At first the simplest chain. Nothing if there is none, or once the solution's budget is spent.
    std::optional<Step> next(const Candidates &board, const CancelToken &cancel);
    /// As nextStep(), with the chains of next().
    std::optional<Step> stepOrChain(const Candidates &board, Uniqueness uniqueness,
                                    const CancelToken &cancel);

private:
    struct Lead {
        int rating;
        int length;
        Candidate candidate;

        auto operator<=>(const Lead &) const = default;
    };

    void search(Refuter &refuter);
    std::optional<Step> followLeads(const Candidates &board, Refuter &refuter);

    std::vector<Lead> m_leads; ///< The simplest last.
    Means m_most = Means::Chain;
    int m_ceiling = 0; ///< The highest rating so far.
    std::int64_t m_workLeft = Refuter::budget;
};

} // namespace nonet::detail

#pragma once

#include "logic/nested/refuter.h"

namespace nonet::detail {

/// A supposition that, whenever singles and patterns run out, goes on with what inner suppositions refute.
class NestedProof
{
public:
    /// Inner suppositions have means up to `most`.
    NestedProof(Refuter &refuter, int candidate, Means most);

    bool fails() const { return m_outer.fails(); }
    const Standing &standing() const { return m_outer.standing(); }

    int supposed() const { return m_outer.supposed(); }

    // These are for one that fails.
    /// A dynamic forcing chain if it needed no inner supposition.
    Technique technique() const
    {
        return m_rounds.empty() ? Technique::DynamicForcingChain : Technique::NestedForcingChain;
    }
    int rating() const { return m_rating; }
    int length() const { return m_length; }
    Step step() const;

private:
    /// The moment at which some candidates were refuted.
    struct Round {
        Standing standing;
        Means means;
    };
    struct Refutation {
        int candidate;
        int round;
        int length;
    };

    void takeRound(const Refuter::Refuted &refuted);
    Supposition innerOf(int candidate, int round) const;
    void measure();

    const ChainNet &m_net;
    Supposition m_outer;
    std::vector<Round> m_rounds;
    std::vector<Refutation> m_refutations;
    int m_rating = 0;
    int m_length = 0;
};

} // namespace nonet::detail

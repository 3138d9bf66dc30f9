#pragma once

#include "logic/link_graph.h"

namespace nonet::detail {

/// The claim that a candidate of a LinkGraph is true or false, as a number.
using Claim = int;

constexpr Claim claimOf(int candidate, bool holds)
{
    return 2 * candidate + (holds ? 1 : 0);
}
constexpr int candidateOf(Claim claim)
{
    return claim / 2;
}
constexpr bool affirms(Claim claim)
{
    return claim % 2 == 1;
}

/// Which inferences may follow a supposition.
enum class Reasoning {
    Static,       ///< Only the links that the board has now.
    OneDigit,     ///< Earlier eliminations count, but only the supposed digit is followed.
    Dynamic,      ///< Earlier eliminations count.
    WithPatterns, ///< So do the intersections, pairs, X-wings, sums and other rules that they leave.
};

/// What follows from one supposition, breadth first, up to the first contradiction.
class Implications
{
public:
    Implications(const Candidates &board, const LinkGraph &graph, Reasoning reasoning, Claim supposition);

    /// In the order they were reached, from the supposition on.
    std::span<const Claim> claims() const { return m_claims; }
    bool reaches(Claim claim) const { return m_reasons[claim].depth != 0; }
    /// The length of one path to the claim, which its whole proof cannot be shorter than.
    int depth(Claim claim) const { return m_reasons[claim].depth; }
    /// The candidate that turned out both true and false, if any.
    std::optional<int> contradiction() const { return m_contradiction; }

    /// How many claims the proof of `claim` needs, itself and the supposition included.
    int proofSize(Claim claim) const;
    /// Appends the links that prove `goals`, each after those it rests on.
    void addProof(Step &step, std::initializer_list<Claim> goals, int branch) const;

private:
    struct Reason {
        std::int16_t cause = 0;
        /// Of the graph; or past its groups, a constraint; or for a pattern the complement of its index.
        std::int16_t group = 0;
        std::int16_t depth = 0; ///< 0 until reached.
        bool followed = false;
    };
    struct Pattern {
        Technique technique;
        int house;
        std::vector<Claim> premises;
        int constraint = noConstraint;
        CellSet cells{};
        DigitSet digits{};
    };

    void propagate();
    void reach(Claim claim, Claim cause, int group);
    void followTruth(Claim claim);
    void followRules(Claim claim);
    void followFalsehood(Claim claim);
    bool followPatterns();
    void usePattern(const Step &step, const Candidates &board);
    /// What the sums and other rules that have `changed` cells leave room for.
    void followNarrowings(const Candidates &board, const CellSet &changed);
    /// By what the `sources` have lost, each of `cells` keeps only what is `left` for it.
    void keepOnly(const Candidates &board, int constraint, const CellSet &sources,
                  std::span<const Cell> cells, std::span<const DigitSet> left);
    void followSum(const Candidates &board, int index);
    /// The `victims` are false because all the `spoilers` are.
    void conclude(Pattern pattern, std::span<const Candidate> spoilers, std::span<const Candidate> victims);
    std::span<const int> groupsOf(Claim claim) const;
    /// Leaves a claim that a rule drew only the premises that it cannot do without.
    void dropIdlePremises(Claim claim);
    void addLinks(Step &step, std::span<const Claim> proof, int branch) const;
    void collectProof(Claim claim, std::vector<char> &seen, std::vector<Claim> &proof) const;

    const Candidates &m_board;
    const LinkGraph &m_graph;
    Reasoning m_reasoning;
    std::vector<Claim> m_claims;
    std::vector<Reason> m_reasons;
    std::vector<Pattern> m_patterns;
    std::vector<std::uint8_t> m_lost; ///< By group: how many members have been followed as false.
    std::size_t m_claimsNarrowed = 0; ///< How many followNarrowings() has been told of.
    std::optional<int> m_contradiction;
};

} // namespace nonet::detail

#pragma once

#include "logic/implications.h"
#include "logic/nested/chain_net.h"

namespace nonet::detail {

/// Which inferences may follow a supposition. Each allows all those before it.
enum class Means : std::uint8_t {
    Chain,    ///< Only the strong links that there were at the start.
    Cases,    ///< The same, which may also leave a cell without a digit or a digit without a place.
    Singles,  ///< Earlier eliminations count.
    Patterns, ///< So do the intersections, pairs and X-wings that they leave.
};

/// The statements that a proof uses.
struct Statements {
    NumberSet truths;
    NumberSet falsehoods;
    NumberSet borrowed; ///< False before the supposition was made.

    int count() const { return truths.count() + falsehoods.count(); }
};

/// Supposes a candidate true, and follows that breadth first up to the first contradiction. It finds what
/// Implications does on a board with only houses, many times faster, and can start from another's standing.
class Supposition
{
public:
    /// `start` must outlive this.
    Supposition(const ChainNet &net, const Standing &start, int candidate, Means means);

    bool fails() const { return m_torn >= 0; }
    int supposed() const { return m_supposed; }
    /// The candidate that turned out both true and false.
    int torn() const { return m_torn; }
    const Standing &standing() const { return m_now; }

    /// Takes as false a candidate that an inner supposition has refuted, with the help of `premises`, and
    /// goes on.
    void refute(int candidate, const NumberSet &premises);

    bool isRefuted(int candidate) const;
    /// Adds the claim and all that it rests on to `proof`, and to `order` if given, premises first.
    void trace(Claim claim, Statements &proof, std::vector<Claim> *order = nullptr) const;
    /// The statements on both sides of the contradiction.
    Statements proof(std::vector<Claim> *order = nullptr) const;
    /// As the scale counts them: each side by itself.
    int length() const;
    /// The inference that gives a claim, which must be neither the supposition nor a refutation.
    Link linkTo(Claim claim) const;

private:
    /// Why some candidates are false, if not by a conflict with a true one.
    struct Ground {
        NumberSet premises; ///< All false.
        /// Nothing for a refutation.
        std::optional<Technique> pattern{};
        std::array<int, 2> groups{}; ///< That the pattern has narrowed down.
    };

    void affirm(int candidate, int group);
    /// `cause` is a true candidate, or the complement of an index of m_grounds.
    void deny(int candidate, int cause);
    void follow();
    void followTruths();
    bool followIntersections();
    bool followPairs();
    void followPair(int group);
    std::optional<Technique> patternOf(std::array<int, 2> groups, std::array<int, 4> corners) const;
    void conclude(Technique pattern, std::array<int, 2> groups, const NumberSet &victims);
    NumberSet premisesOf(Claim claim) const;

    const ChainNet &m_net;
    const LinkGraph &m_graph;
    const Standing &m_start;
    Standing m_now;
    Means m_means;
    int m_supposed;
    int m_torn = -1;
    int m_affirmed = 0;
    int m_followed = 0;
    int m_denied = 0;
    std::vector<Ground> m_grounds;

    // These are written before they are read, and clearing them would take as long as most suppositions.
    using ByNumber = std::array<std::int16_t, NumberSet::capacity>;
    ByNumber m_queue;   ///< The truths, in order.
    ByNumber m_groupOf; ///< Of a truth: where it was the last one left.
    ByNumber m_causeOf; ///< Of a falsehood.
    ByNumber m_turnOf;  ///< Of a falsehood: how many came before it.
    /// Standing::left, as it was when each group was last searched for these.
    std::array<std::uint8_t, Standing::mostGroups> m_intersectionsSeen;
    std::array<std::uint8_t, Standing::mostGroups> m_pairsSeen;
};

} // namespace nonet::detail

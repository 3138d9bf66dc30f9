#pragma once

#include <nonet/logic/step.h>

namespace nonet {

/// A statement that a lemma starts from.
struct Premise {
    Node statement;
    /// The index of the earlier lemma that concludes it; nothing for a supposition.
    std::optional<int> lemma{};
};

/// A short part of a long forcing chain. Its links follow from its premises and the board alone.
struct Lemma {
    /// Each comes after those it rests on. One that only rules out a true candidate's rival may recur in
    /// other lemmas.
    std::vector<Link> links;
    std::vector<Premise> premises;
    /// What later lemmas use, or what a case comes to. After a contradiction, the denial of the supposition.
    std::vector<Node> conclusions;
    int branch = 0; ///< As in its links.
    /// The inner supposition of a nested chain, if it is under one.
    std::optional<Node> inner{};
    /// The candidate that it shows to be both true and false. That ends the inner supposition, if there is
    /// one, and otherwise the proof.
    std::optional<Candidate> contradiction{};
};

/// A lemma has more links than this only where a single inference needs them.
inline constexpr int linksPerLemma = 10;

/// The lemmas of a forcing chain that is nested, or too long to take in at once, in reading order.
/// Empty for any other step.
std::vector<Lemma> outlineOf(const Step &step);

/// The step with its suppositions and its conclusion but no links, for drawing beside its outline.
Step frameOf(const Step &step);

/// The step with only the lemma's links and marks, for drawing it. It changes nothing on the board.
Step partOf(const Step &step, const Lemma &lemma);

} // namespace nonet

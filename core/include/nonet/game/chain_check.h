#pragma once

#include <nonet/game/annotate.h>
#include <nonet/logic/step.h>

namespace nonet {

enum class LinkFlaw {
    NoCandidate,  ///< The digit of `witness` cannot go in its cells at all.
    AnotherPlace, ///< Not strong: `house` can also have the digit in the cells of `witness`.
    AnotherDigit, ///< Not strong: the cell can also hold the digits of `witness`.
    BothCanFail,  ///< Not strong: no cell, house, almost locked set or rule needs one of the ends.
    BothCanHold,  ///< Not weak: nothing keeps the ends apart.
};

struct FaultyLink {
    DrawnLink link;
    LinkFlaw fault = LinkFlaw::BothCanFail;
    CellDigits witness{};
    int house = noHouse;
};

/// What a player's links come to, given the candidates. The solution is never consulted.
struct ChainCheck {
    /// If there are any, nothing else is set.
    std::vector<FaultyLink> faults;
    /// Where the links form one line or one ring, but do not alternate all the way: the node at which they
    /// stop doing so. Their parts may still prove something.
    std::optional<CellDigits> gap;
    /// Where they do alternate all the way: in reading order. A ring ends on its first node.
    std::vector<Link> chain;
    /// The chain is a ring that alternates for ever, so each of its weak links is strong too.
    bool isLoop = false;
    /// The links are sound but lead to a board without a solution, so the candidates are wrong.
    bool contradicts = false;
    std::vector<Candidate> placements;
    std::vector<Candidate> eliminations; ///< Ascending, and without those that a placement makes anyway.
};

/// A strong link serves as a weak one wherever its ends cannot both be true. The links may branch, or form
/// several chains.
ChainCheck checkChain(const Candidates &board, std::span<const DrawnLink> links);

/// Makes the placements and eliminations and takes off the links, as one move.
bool applyChain(Game &game, const ChainCheck &check);

} // namespace nonet

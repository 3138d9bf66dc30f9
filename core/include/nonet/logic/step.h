#pragma once

#include <nonet/logic/candidates.h>
#include <nonet/logic/technique.h>

namespace nonet {

/// The part that a candidate plays in a step.
enum class Role {
    Pattern, ///< Makes up the pattern.
    Extra,   ///< Sets itself apart: a fin, a wing's shared digit, a rectangle's way out.
    On,      ///< Supposed true in a chain, or of the first colour.
    Off,     ///< Supposed false in a chain, or of the second colour.
};

struct Mark {
    Candidate candidate;
    Role role = Role::Pattern;
};

/// The statement "one of `cells` holds `digit`", or its denial. Most are about a single cell.
struct Node {
    CellSet cells;
    Digit digit = 0;
    bool holds = true;

    bool operator==(const Node &) const = default;
};

inline constexpr int noHouse = -1;
inline constexpr int noConstraint = -1;

/// One inference of a chain: if `from`, then `to`.
struct Link {
    Node from;
    Node to;
    /// Where it happens, as an index of Geometry::houses(); noHouse within a cell or a constraint.
    int house = noHouse;
    /// Which of a forcing chain's cases it belongs to, from 0.
    int branch = 0;
    /// Whether it also rests on earlier links of its branch, beside `from`.
    bool needsEarlier = false;
    /// The pattern that draws the inference, in the hardest dynamic chains.
    std::optional<Technique> pattern;
    /// The one that draws it, if no house does, as an index of Geometry::constraints().
    int constraint = noConstraint;
    /// In a forcing chain, the earlier statements that it needs beside `from`.
    std::vector<Node> premises{};
    /// What its `pattern` is made of.
    CellSet patternCells{};
    DigitSet patternDigits{};
    /// In a nested chain, which inner supposition it rests on, from 1; or 0. The links of one stand together.
    /// They start from it and end in a contradiction, so later links may start from its denial.
    int inner = 0;
    /// The almost locked set that draws a strong link, if one does: without `from`'s digit it needs `to`'s.
    /// Each end then has all its digit's places in the set, and `house` holds the set.
    CellSet set{};

    /// A strong link makes a candidate true (a solid arrow), a weak one makes it false (a dashed arrow).
    bool isStrong() const { return to.holds; }
};

/// Which of its technique's arguments a step makes, where there are several.
enum class Form {
    Plain,
    OneCell,       ///< Uniqueness type 1: a single cell has extra candidates.
    OneDigit,      ///< Uniqueness type 2 or 5: the extra candidates are all one digit.
    Subset,        ///< Uniqueness type 3: the extra candidates join a naked subset.
    LockedDigit,   ///< Uniqueness type 4: a house keeps one digit in the two cells with extras.
    Crossed,       ///< Uniqueness type 6: one digit forms an X-wing on the rectangle.
    Ring,          ///< Strong links that close, or two sets that share two restricted digits.
    Contradiction, ///< A supposition, or a colour, defeats itself.
    Cases,         ///< Every case leads to the same conclusion.
};

/// What a step about a constraint or a sum argues; <nonet/logic/argument.h> lists them.
enum class Argument : int;

/// The arithmetic behind a step about cages.
struct Sums {
    std::vector<int> cages; ///< Those whose sums it uses, as indices of Geometry::cages().
    /// What the step's `cells` add up to. In a difference, less its `otherCells`.
    int total = 0;
    std::vector<DigitSet> combinations;
    std::vector<DigitSet> otherCombinations;
    /// Every way to reach the total, as the digits of `cells` and then `otherCells`; none if there are many.
    std::vector<std::vector<Digit>> layouts;
};

/// One deduction, with all that is needed to draw and to explain it.
/// What `cells`, `otherCells`, `digits` and `otherDigits` hold depends on the technique:
///
///                      cells              otherCells               digits           otherDigits
///     Singles          the cell           digits that block it     the digit        those blocked, if naked
///     Intersections    the places                                  the digit
///     Subsets          the subset                                  the subset's
///     Fish             the body           the fins                 the digit
///     Strong links     all nodes                                   the digit
///     Colouring        first colour       second colour            the digit
///     XY-, XYZ-wing    the pivot          the pincers              the pivot's      Z
///     W-wing           the link's ends    the two pairs            X                Z
///     ALS-XZ, wings    the smaller set    the larger set           restricted       eliminated
///     Aligned pair     the pair           the cells that exclude   eliminated       the other cell's
///     Uniqueness       the pattern        the cells with extras    the deadly ones  extras, subset or locked
///     Chains           all nodes                                   all nodes'
///     Forcing chains   all nodes          cases, or contradiction  all nodes'       as for otherCells
///     One cage         its empty cells    places, or the rival     combinations'    pointed or claimed
///     Rule of 45       innies, or outies  a difference's outies
///     Variant rule     those narrowed     any cells that do so
///     Leftovers        those that change  the other leftovers      those concerned
///     Multi-colouring  first colours      second colours           the digit
///     3D Medusa        all coloured       where a colour fails     all coloured     what fails there
///     Avoidable        the corners        the empty ones           the deadly ones  the extra
///     Sue de Coq       the crossing       the companions           the crossing's
///     ALS chains       all the sets'                               restricted       eliminated
///     Death blossom    the petals         the stem                 the stem's       eliminated
///
/// And so do `houses` and `otherHouses`:
///
///     Singles          its house, or all the cell's
///     Intersections    the source; and the target, followed by the house of any single
///     Subsets          its house; and a second that it clears
///     Fish             the base; and the cover
///     Strong links     of each strong link, as in a W-wing
///     Colouring        where a colour clashes
///     ALS-XZ, wings    of each set
///     Uniqueness       of the subset or the locked digit
///     Forcing chains   of a region's cases
///     Cages            of a claim, or those added up
///     Leftovers        the lines; and the regions
///     Sue de Coq       the two that cross
struct Step {
    Technique technique = Technique::LastCell;
    int rating = 0; ///< In tenths, on SukakuExplainer's scale.
    Form form = Form::Plain;

    std::vector<int> houses;      ///< Where the pattern lies, as indices of Geometry::houses().
    std::vector<int> otherHouses; ///< Where it acts.
    CellSet cells;                ///< The pattern.
    CellSet otherCells;           ///< Its second part: fins, pincers, the digits that block a single.
    DigitSet digits;
    DigitSet otherDigits;

    std::vector<Mark> marks;
    /// In reading order, branch after branch: each starts from a supposition or from an earlier link's end.
    std::vector<Link> links;

    std::vector<Candidate> placements;
    std::vector<Candidate> eliminations; ///< Ascending.

    Sums sums{};
    int constraint = noConstraint; ///< Of a variant rule, as an index of Geometry::constraints().
    Argument argument{};
    std::vector<int> numbers{}; ///< Those that the argument quotes.
    /// The almost locked sets of a chain or a death blossom, in order; a Sue de Coq's companions in each of
    /// its houses; the two networks of a multi-colouring.
    std::vector<CellSet> sets{};
};

void apply(const Step &step, Candidates &candidates);

} // namespace nonet

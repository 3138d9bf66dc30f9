#include "generate/ornament_layout.h"

#include "board/copied_grid.h"
#include "constraints/windows.h"
#include "generate/motifs.h"

#include <algorithm>
#include <bitset>

namespace nonet::detail {
namespace {

/// One of the eight ways to turn and reflect a square, as bits.
enum Flip { Unflipped = 0, Rows = 1, Columns = 2, Transposed = 4 };

/// The flips that map a pattern onto itself. A half turn leaves room for some that have more.
std::vector<int> flipsOf(Symmetry symmetry, bool mayBeFourfold, Random &random)
{
    constexpr int halfTurn = Rows | Columns;
    std::vector<int> quarterTurns{Unflipped, halfTurn, Rows | Transposed, Columns | Transposed};
    switch (symmetry) {
    case Symmetry::Rotate90: return quarterTurns;
    case Symmetry::Mirror: return {Unflipped, Columns};
    case Symmetry::Diagonal: return {Unflipped, Transposed};
    case Symmetry::None:
    case Symmetry::Rotate180: break;
    }
    switch (mayBeFourfold ? random.below(5) : 0) {
    case 1:
    case 2: return quarterTurns;
    case 3: return {Unflipped, halfTurn, Rows, Columns};
    default: return {Unflipped, halfTurn};
    }
}

Stroke flipped(Stroke stroke, int flip, int size)
{
    for (Spot &spot : stroke) {
        if ((flip & Rows) != 0)
            spot.row = size - 1 - spot.row;
        if ((flip & Columns) != 0)
            spot.column = size - 1 - spot.column;
        if ((flip & Transposed) != 0)
            std::swap(spot.row, spot.column);
    }
    return stroke;
}

/// What is drawn on, in half cells, so that it tells where lines would cross. It includes the margin.
class Canvas
{
public:
    /// False if the stroke meets another, and the canvas is then spoilt.
    bool draw(const Stroke &stroke, Variant variant)
    {
        if (!take(stroke[0], stroke[0]))
            return false;
        if (hasCluesInMargin(variant))
            return true;
        for (std::size_t place = 1; place < stroke.size(); ++place) {
            if (!take(stroke[place - 1], stroke[place]) || !take(stroke[place], stroke[place]))
                return false;
        }
        return true;
    }

    bool covers(Spot spot) const { return m_taken[between(spot, spot)]; }

    /// How much of what is drawn lies beside the cells of the stroke.
    int crowding(const Stroke &stroke) const
    {
        int beside = 0;
        for (const Spot spot : stroke) {
            for (int near = 0; near < 9; ++near) {
                if (covers({spot.row + near / 3 - 1, spot.column + near % 3 - 1}))
                    beside += near % 2 == 1 ? 2 : 1;
            }
        }
        return beside;
    }

private:
    static constexpr int border = 4;
    static constexpr int side = 2 * (maxSize + border);

    static std::size_t between(Spot one, Spot other)
    {
        return (one.row + other.row + border) * side + one.column + other.column + border;
    }

    bool take(Spot one, Spot other)
    {
        const bool wasFree = !m_taken[between(one, other)];
        m_taken.set(between(one, other));
        return wasFree;
    }

    std::bitset<std::size_t{side} * side> m_taken;
};

int sandwichSumOf(const House &line, const Grid &solution)
{
    int sum = 0;
    bool inside = false;
    for (const Cell cell : line.cells) {
        if (solution[cell] == 1 || solution[cell] == solution.geometry().size())
            inside = !inside;
        else if (inside)
            sum += solution[cell];
    }
    return sum;
}

class LayoutMaker
{
public:
    LayoutMaker(int size, std::vector<int> flips, Random &random, Effort &effort)
        : m_size(size)
        , m_flips(std::move(flips))
        , m_mayGoAslant(random.below(4) != 0)
        , m_random(random)
        , m_effort(effort)
    {}

    /// `share` is in percent of the variant's usual coverage.
    bool add(Variant variant, int share)
    {
        if (variant == Variant::AntiKnight)
            return tryAdding({{variant, {{"antiknight", {}, {}}}}}, firstGuesses);
        if (variant == Variant::Windoku)
            return tryAdding({{variant, windokuWindows()}}, firstGuesses);
        const std::size_t before = m_layout.sets.size();
        const Canvas others = m_canvas;
        addMotifs(variant, m_size * m_size * coverageOf(variant) * share / 10'000);
        if (variant == Variant::Sandwich && m_layout.sets.size() > before) {
            m_layout.sets.resize(before);
            addAllSandwiches(others);
            const std::span all = std::span(m_layout.sets).subspan(before);
            m_random.shuffle(all);
            m_layout.sets.resize(before + (all.size() * std::min(share + 10, 100) + 99) / 100);
            m_layout.solution = copiedTo(boardWith(m_layout.sets, m_size, m_effort), m_layout.solution);
        }
        return m_layout.sets.size() > before;
    }

    OrnamentLayout finished()
    {
        for (Cell cell = 0; cell < m_size * m_size; ++cell) {
            if (m_canvas.covers({cell / m_size, cell % m_size}))
                m_layout.covered.insert(cell);
        }
        return std::move(m_layout);
    }

private:
    /// For a board that is known to have solutions, and for one that may have none.
    static constexpr int firstGuesses = 20'000;
    static constexpr int laterGuesses = 300;

    /// A stroke and its mirror images, with the canvas that has them.
    struct Proposal {
        std::vector<Stroke> strokes;
        Canvas canvas;
        int crowding = 0;
    };

    void addMotifs(Variant variant, int cells)
    {
        constexpr int mostFailures = 12;
        for (int failures = 0; cells > 1 && failures < mostFailures && m_effort.mayGoOn();) {
            const std::optional<Proposal> proposal = roomiestProposal(variant);
            if (proposal && tryAdding(setsOn(proposal->strokes, variant), laterGuesses)) {
                m_canvas = proposal->canvas;
                const auto length = std::ssize(proposal->strokes[0]) - (hasCluesInMargin(variant) ? 1 : 0);
                cells -= static_cast<int>(length * std::ssize(proposal->strokes));
            } else {
                ++failures;
            }
        }
    }

    /// Of a few that fit, the one that keeps farthest from the rest.
    std::optional<Proposal> roomiestProposal(Variant variant)
    {
        constexpr int compared = 6;
        constexpr int mostTries = 300;
        std::optional<Proposal> best;
        for (int tries = 0, found = 0; found < compared && tries < mostTries; ++tries) {
            m_effort.spend(Effort::microsecond / 2);
            std::optional<Proposal> proposal = propose(variant);
            found += proposal ? 1 : 0;
            if (proposal && (!best || proposal->crowding < best->crowding))
                best = std::move(proposal);
        }
        return best;
    }

    std::optional<Proposal> propose(Variant variant)
    {
        const Stroke stroke = randomStroke(variant, m_size, m_mayGoAslant, m_random);
        if (stroke.empty())
            return std::nullopt;
        Proposal proposal{{}, m_canvas};
        for (const int flip : m_flips) {
            Stroke image = flipped(stroke, flip, m_size);
            const auto isSame = [&](const Stroke &other) {
                return std::ranges::is_permutation(image, other);
            };
            // Sandwich sums stand above the board and to its left.
            if ((variant == Variant::Sandwich && flip != Unflipped)
                || std::ranges::any_of(proposal.strokes, isSame))
                continue;
            if (!hasCluesInMargin(variant))
                proposal.crowding += proposal.canvas.crowding(image);
            if (!proposal.canvas.draw(image, variant))
                return std::nullopt;
            proposal.strokes.push_back(std::move(image));
        }
        // For each cell, or the shortest would always win.
        proposal.crowding =
            (proposal.crowding + 2) * 100 / static_cast<int>(stroke.size() * proposal.strokes.size());
        if (hasCluesInMargin(variant))
            proposal.crowding = 0;
        return proposal;
    }

    std::vector<OrnamentSet> setsOn(const std::vector<Stroke> &strokes, Variant variant)
    {
        std::vector<OrnamentSet> sets;
        for (const Stroke &stroke : strokes) {
            const std::vector<Constraint> motif = constraintsOn(stroke, variant, m_size, m_looks, m_random);
            sets.resize(motif.size(), {variant, {}});
            for (std::size_t part = 0; part < motif.size(); ++part)
                sets[part].constraints.push_back(motif[part]);
        }
        ++m_looks;
        return sets;
    }

    /// Keeps them if the board still has a solution that is quick to find.
    bool tryAdding(const std::vector<OrnamentSet> &added, int guesses)
    {
        std::vector<OrnamentSet> sets = m_layout.sets;
        sets.insert(sets.end(), added.begin(), added.end());
        const Grid empty(boardWith(sets, m_size, m_effort));
        Grid solution;
        const VariantTask task{
            .puzzle = empty, .limit = 1, .found = {&solution, 1}, .budget = guesses, .seed = m_random.next()};
        if (m_effort.search(task).solutions == 0)
            return false;
        m_layout = {std::move(sets), solution, {}};
        return true;
    }

    /// Read off the solution, for each line and its opposite, unless `others` has their place in the margin.
    void addAllSandwiches(const Canvas &others)
    {
        const Grid &digits = m_layout.solution;
        for (const std::span<const House> lines : {digits.geometry().rows(), digits.geometry().columns()}) {
            for (int first = 0; 2 * first < m_size; ++first) {
                OrnamentSet set{Variant::Sandwich, {}};
                for (const House &line : lines) {
                    const Spot margin =
                        line.kind == HouseKind::Row ? Spot{line.number, -1} : Spot{-1, line.number};
                    if (std::min(line.number, m_size - 1 - line.number) == first && !others.covers(margin))
                        set.constraints.push_back({"sandwich", line.cells, {sandwichSumOf(line, digits)}});
                }
                if (!set.constraints.empty())
                    m_layout.sets.push_back(std::move(set));
            }
        }
    }

    int m_size;
    std::vector<int> m_flips;
    bool m_mayGoAslant;
    Random &m_random;
    Effort &m_effort;
    int m_looks = 0;
    Canvas m_canvas;
    OrnamentLayout m_layout;
};

/// The rules of the whole board come first, then lines, which need the most room. Sandwich sums fix the
/// solution, so they come last.
constexpr std::array layingOrder{Variant::AntiKnight,   Variant::Windoku, Variant::Whispers,
                                 Variant::Thermo,       Variant::Renban,  Variant::Arrow,
                                 Variant::Xv,           Variant::Kropki,  Variant::OddEven,
                                 Variant::LittleKiller, Variant::Sandwich};

} // namespace

GeometryPtr boardWith(std::span<const OrnamentSet> sets, int size, Effort &effort)
{
    Shape shape{.size = size};
    for (const OrnamentSet &set : sets)
        shape.constraints.insert(shape.constraints.end(), set.constraints.begin(), set.constraints.end());
    effort.spend(2 * Effort::microsecond * size * size);
    return *Geometry::make(std::move(shape));
}

std::optional<OrnamentLayout> randomLayout(std::span<const Variant> variants, int size, Symmetry symmetry,
                                           int density, Random &random, Effort &effort)
{
    const bool isMixture = variants.size() > 1;
    LayoutMaker maker(size, flipsOf(symmetry, size == 9 && !isMixture, random), random, effort);
    const int share = density * (isMixture ? 11 : 10) / 10 / static_cast<int>(variants.size());
    for (const Variant variant : layingOrder) {
        if (std::ranges::count(variants, variant) != 0 && !maker.add(variant, share))
            return std::nullopt;
    }
    return maker.finished();
}

} // namespace nonet::detail

#include "logic/node_graph.h"
#include "logic/shortlist.h"
#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// Walks from the places of a digit in a first set to those of a digit in a last. If the first set has its
/// digit, the last lacks its own; so one of the two is locked, and has every other digit that they share.
class SetChainFinder
{
public:
    SetChainFinder(Search &search, Technique technique)
        : m_search(search)
        , m_technique(technique)
        , m_graph(search.board, NodeGraph::Kind::Sets)
        , m_sets(m_graph.sets())
        , m_walk(m_graph)
        , m_shortlist(search)
    {}

    void run()
    {
        constexpr int wingLinks = 3;
        const bool wing = m_technique == Technique::AlsXyWing;
        for (m_start = 0; m_start < m_graph.size() && m_shortlist.spend(2 * std::int64_t{m_graph.size()});
             ++m_start) {
            m_walk.startFrom(m_start, true);
            while (!m_walk.reached().empty() && (!wing || m_walk.links() < wingLinks)
                   && isWorthwhile(m_walk.links() + 3)) {
                m_shortlist.spend(2 * std::int64_t{m_walk.advance()});
                if (m_walk.links() % 2 == 0 || m_walk.links() < (wing ? wingLinks : wingLinks + 2))
                    continue;
                for (const int end : m_walk.reached())
                    joinEnds(end);
            }
        }
        m_shortlist.offerAll();
    }

private:
    int ratingOf(int length) const
    {
        // The rating of each covers sets of a few cells.
        return baseRating(m_technique) + lengthRating(length / 2);
    }
    bool isWorthwhile(int length) const { return m_search.improves(ratingOf(length), length); }

    void joinEnds(int end)
    {
        const DigitSet restricted{m_graph[m_start].digit, m_graph[end].digit};
        for (const int first : m_graph[m_start].sets) {
            if (!m_shortlist.spend(5 * std::ssize(m_graph[end].sets)))
                return;
            for (const int last : m_graph[end].sets) {
                if (last >= first)
                    break;
                const DigitSet shared = (m_sets[first].digits & m_sets[last].digits) - restricted;
                if (!shared.empty() && m_sets[first].seen.intersects(m_sets[last].seen))
                    conclude(first, last, end, shared);
            }
        }
    }

    CellSet victims(int first, int last, Digit digit) const
    {
        return m_graph[m_graph.placesIn(first, digit)].seen & m_graph[m_graph.placesIn(last, digit)].seen;
    }

    void conclude(int first, int last, int end, DigitSet shared)
    {
        m_shortlist.spend(20);
        DigitSet eliminated;
        for (const Digit digit : shared) {
            if (!victims(first, last, digit).empty())
                eliminated.insert(digit);
        }
        if (eliminated.empty())
            return;
        const int burden =
            m_walk.arrival(end).burden + m_sets[first].cells.count() + m_sets[last].cells.count() - 2;
        const int length = m_walk.links() + 3 + burden;
        // With single cells only, it is an XY-wing or an XY-chain.
        if (burden == 0 || !isWorthwhile(length))
            return;
        m_shortlist.spend(400);
        Step step{.technique = m_technique, .rating = ratingOf(length), .otherDigits = eliminated};
        for (const Digit digit : eliminated)
            eliminate(step, m_search.board, victims(first, last, digit), {digit});
        if (m_shortlist.wants(step, length) && describe(step, first, last, end))
            m_shortlist.add(std::move(step), length);
    }

    /// Says whether the sets are fit to show: none may hold another.
    bool describe(Step &step, int first, int last, int end) const
    {
        const Digit z = step.otherDigits.first();
        m_graph.addLink(step, m_graph.placesIn(first, z), false,
                        m_graph.through(first, m_graph[m_start].digit));
        DigitSet restricted;
        int from = m_start;
        for (const NodeGraph::Hop *hop : m_walk.hopsTo(end)) {
            m_graph.addLink(step, from, step.links.size() % 2 == 1, *hop);
            restricted.insert(m_graph[from].digit);
            from = hop->to;
        }
        m_graph.addLink(step, end, false, m_graph.through(last, z));
        for (const CellSet &set : step.sets) {
            if (std::ranges::count_if(step.sets, [&](const CellSet &each) { return each.containsAll(set); })
                > 1)
                return false;
        }
        markLinksAndSets(step, m_search.board);
        step.digits = restricted;
        for (Mark &mark : step.marks) {
            if (mark.role == Role::Pattern && step.otherDigits.contains(mark.candidate.digit)
                && (m_sets[first].cells | m_sets[last].cells).contains(mark.candidate.cell))
                mark.role = Role::Extra;
        }
        return true;
    }

    Search &m_search;
    Technique m_technique;
    NodeGraph m_graph;
    const std::vector<AlmostLockedSet> &m_sets;
    NodeWalk m_walk;
    Shortlist m_shortlist;
    int m_start = 0;
};

/// Gives each candidate of a stem a petal: a set that it would lock, which then has a digit Z.
class BlossomFinder
{
public:
    explicit BlossomFinder(Search &search)
        : m_board(search.board)
        , m_graph(search.board, NodeGraph::Kind::Sets)
        , m_shortlist(search)
    {}

    void run()
    {
        constexpr int mostPetals = 5;
        for (const Cell stem : m_board.emptyCells()) {
            if (m_board[stem].count() < 2 || m_board[stem].count() > mostPetals)
                continue;
            findPetals(stem);
            for (const Digit z : m_board.geometry().digits() - m_board[stem])
                grow(stem, z);
        }
        m_shortlist.offerAll();
    }

private:
    struct Blossom {
        CellSet victims;
        int cells = 0;
        std::vector<int> petals;
    };

    void findPetals(Cell stem)
    {
        m_petals = {};
        for (int number = 0; number < m_graph.size(); ++number) {
            const NodeGraph::Vertex &places = m_graph[number];
            std::vector<int> &petals = m_petals[places.digit - 1];
            if (places.seen.contains(stem))
                petals.insert(petals.end(), places.sets.begin(), places.sets.end());
        }
    }

    /// Adds a petal at a time, keeping the smallest blossom for each set of victims.
    void grow(Cell stem, Digit z)
    {
        std::vector<Blossom> blossoms{{m_board.cellsWith(z), 0, {}}};
        for (const Digit digit : m_board[stem]) {
            std::vector<Blossom> grown;
            for (const int petal : m_petals[digit - 1]) {
                if (!m_graph.sets()[petal].digits.contains(z))
                    continue;
                if (!m_shortlist.spend(5 * std::ssize(blossoms) * (1 + std::ssize(grown))))
                    return;
                for (const Blossom &blossom : blossoms)
                    addPetal(blossom, petal, z, grown);
            }
            blossoms = std::move(grown);
        }
        for (const Blossom &blossom : blossoms)
            offer(stem, z, blossom);
    }

    void addPetal(const Blossom &blossom, int petal, Digit z, std::vector<Blossom> &grown) const
    {
        const CellSet victims = blossom.victims & m_graph[m_graph.placesIn(petal, z)].seen;
        if (victims.empty() || std::ranges::count(blossom.petals, petal) > 0)
            return;
        const int cells = blossom.cells + m_graph.sets()[petal].cells.count();
        const auto rival = std::ranges::find(grown, victims, &Blossom::victims);
        if (rival != grown.end() && rival->cells <= cells)
            return;
        Blossom &kept = rival == grown.end() ? grown.emplace_back() : *rival;
        kept = {victims, cells, blossom.petals};
        kept.petals.push_back(petal);
    }

    void offer(Cell stem, Digit z, const Blossom &blossom)
    {
        // Two petals make an ALS-XY-wing too, so they come last.
        const int length = blossom.cells + (blossom.petals.size() == 2 ? maxCells : 0);
        Step step = makeStep(Technique::DeathBlossom);
        eliminate(step, m_board, blossom.victims, {z});
        if (blossom.cells == std::ssize(blossom.petals) || !m_shortlist.wants(step, length))
            return;
        int branch = 0;
        for (const Digit digit : m_board[stem]) {
            const int petal = blossom.petals[branch];
            const int lost = m_graph.placesIn(petal, digit);
            step.links.push_back(linkBetween(m_board.geometry(), {{stem}, digit}, m_graph.node(lost, false)));
            if (m_graph[lost].isGroup)
                step.links.back().constraint = noConstraint;
            step.links.back().branch = branch;
            m_graph.addLink(step, lost, false, m_graph.through(petal, z));
            step.links.back().branch = branch++;
        }
        markLinksAndSets(step, m_board);
        step.form = Form::Cases;
        step.cells.erase(stem);
        step.otherCells = {stem};
        step.digits = m_board[stem];
        step.otherDigits = {z};
        m_shortlist.add(std::move(step), length);
    }

    const Candidates &m_board;
    NodeGraph m_graph;
    Shortlist m_shortlist;
    std::array<std::vector<int>, maxSize> m_petals;
};

} // namespace

void findSetChains(Search &search, Technique technique)
{
    SetChainFinder(search, technique).run();
}

void findDeathBlossoms(Search &search)
{
    BlossomFinder(search).run();
}

} // namespace nonet::detail

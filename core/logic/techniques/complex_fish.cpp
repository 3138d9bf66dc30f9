#include "logic/shortlist.h"
#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// Looks for fish of one digit whose base and cover may be houses of any kind.
/// It starts from a victim: the cover must hold whatever that does not see of the base.
class ComplexFisher
{
public:
    ComplexFisher(Search &search, Shortlist &shortlist, Technique technique, Digit digit)
        : m_search(search)
        , m_geometry(search.geometry)
        , m_shortlist(shortlist)
        , m_technique(technique)
        , m_digit(digit)
        , m_places(search.board.cellsWith(digit))
    {
        for (const House &house : m_geometry.houses()) {
            if (house.cellSet.intersects(m_places) && (house.kind != HouseKind::Box || m_geometry.hasBoxes()))
                m_open.push_back(&house);
        }
    }

    void run()
    {
        constexpr int largest = 4;
        const CellSet suspects = unusablePlaces();
        for (m_size = 2; m_size <= largest && !suspects.empty(); ++m_size)
            chooseBase(0, {}, {}, suspects);
    }

private:
    using Houses = std::vector<const House *>;

    /// No fish removes a candidate that is part of some way to place the digit everywhere.
    CellSet unusablePlaces()
    {
        CellSet usable;
        for (const Cell cell : m_places) {
            int triesLeft = 200;
            if (!usable.contains(cell))
                usable |= completed({cell}, m_places - m_geometry.peerSet(cell), triesLeft);
        }
        return m_places - usable;
    }

    /// `placed` and enough of `left` to fill every house, or nothing if no way is found.
    CellSet completed(const CellSet &placed, const CellSet &left, int &triesLeft)
    {
        if (--triesLeft < 0 || !m_shortlist.spend(10 * std::ssize(m_open)))
            return {};
        std::optional<CellSet> fewest;
        for (const House *house : m_open) {
            if (!house->cellSet.intersects(placed)
                && (!fewest || (house->cellSet & left).count() < fewest->count()))
                fewest = house->cellSet & left;
        }
        if (!fewest)
            return placed;
        for (const Cell cell : *fewest) {
            const CellSet all = completed(placed | CellSet{cell}, left - m_geometry.peerSet(cell), triesLeft);
            if (!all.empty())
                return all;
        }
        return {};
    }

    static bool hasAny(const Houses &houses, HouseKind kind)
    {
        return std::ranges::count(houses, kind, &House::kind) > 0;
    }

    /// Whether rows and columns are not simply on opposite sides.
    bool isMutant() const
    {
        using enum HouseKind;
        return (hasAny(m_base, Row) || hasAny(m_cover, Column))
               && (hasAny(m_base, Column) || hasAny(m_cover, Row));
    }

    bool isPlainFish() const
    {
        const auto isLine = [](const House *house) { return house->kind <= HouseKind::Column; };
        return !isMutant() && std::ranges::all_of(m_base, isLine) && std::ranges::all_of(m_cover, isLine);
    }

    /// A candidate in two houses of the base would count twice, so it has to be a fin.
    void chooseBase(std::size_t next, const CellSet &cells, const CellSet &twice, const CellSet &suspects)
    {
        if (suspects.empty() || (m_technique == Technique::FrankenFish && isMutant())
            || !m_shortlist.spend(60))
            return;
        if (std::ssize(m_base) == m_size) {
            m_cells = cells;
            m_twice = twice;
            for (const Cell victim : suspects) {
                const int throughVictim = cells.contains(victim) ? 2 : 1;
                coverRest(cells - m_geometry.peerSet(victim) - CellSet{victim}, m_size - throughVictim,
                          victim);
            }
            return;
        }
        for (; next < m_open.size(); ++next) {
            const CellSet added = m_open[next]->cellSet & m_places;
            if (added.count() < 2)
                continue;
            m_base.push_back(m_open[next]);
            chooseBase(next + 1, cells | added, twice | (cells & added),
                       suspects & commonPeers(m_geometry, cells & added));
            m_base.pop_back();
        }
    }

    template<typename Then>
    void tryCoversOf(Cell cell, const Then &then)
    {
        for (const int index : m_geometry.housesOf(cell)) {
            const House *house = &m_geometry.houses()[index];
            if ((house->kind == HouseKind::Box && !m_geometry.hasBoxes())
                || std::ranges::count(m_base, house) > 0 || std::ranges::count(m_cover, house) > 0)
                continue;
            m_cover.push_back(house);
            then(*house);
            m_cover.pop_back();
        }
    }

    void coverRest(const CellSet &rest, int housesLeft, Cell victim)
    {
        m_shortlist.spend(25);
        if (rest.empty() && housesLeft == 0)
            coverVictim(victim);
        else if (!rest.empty() && housesLeft > 0)
            tryCoversOf(rest.first(),
                        [&](const House &house) { coverRest(rest - house.cellSet, housesLeft - 1, victim); });
    }

    void coverVictim(Cell victim)
    {
        if (std::ssize(m_cover) < m_size)
            tryCoversOf(victim, [&](const House & /*house*/) { coverVictim(victim); });
        else if (isMutant() == (m_technique == Technique::MutantFish) && !isPlainFish())
            offer();
    }

    void offer()
    {
        m_shortlist.spend(500);
        CellSet covered;
        CellSet coveredTwice;
        for (const House *house : m_cover) {
            coveredTwice |= covered & house->cellSet;
            covered |= house->cellSet;
        }
        const CellSet fins = (m_cells - covered) | m_twice;
        Step step = makeStep(m_technique, m_cells - fins, {m_digit});
        const auto hasBody = [&](const House *house) { return house->cellSet.intersects(step.cells); };
        if (!std::ranges::all_of(m_base, hasBody) || !std::ranges::all_of(m_cover, hasBody))
            return;
        const CellSet victims = ((covered - m_cells) | coveredTwice) & commonPeers(m_geometry, fins);
        eliminate(step, m_search.board, victims, step.digits);
        step.rating += m_size - 2;
        const int oddities = m_twice.count() + (victims & m_cells).count();
        const int length = maxSize * (m_size + oddities) + fins.count();
        if (!m_shortlist.wants(step, length))
            return;
        step.otherCells = fins;
        for (int i = 0; i < m_size; ++i) {
            step.houses.push_back(m_base[i]->index);
            step.otherHouses.push_back(m_cover[i]->index);
        }
        std::ranges::sort(step.otherHouses);
        mark(step, m_search.board, step.cells, step.digits);
        mark(step, m_search.board, fins, step.digits, Role::Extra);
        m_shortlist.add(std::move(step), length);
    }

    Search &m_search;
    const Geometry &m_geometry;
    Shortlist &m_shortlist;
    Technique m_technique;
    Digit m_digit;
    CellSet m_places;
    Houses m_open; ///< Those that still need the digit.
    int m_size = 0;
    Houses m_base;
    Houses m_cover;
    CellSet m_cells; ///< The base's candidates,
    CellSet m_twice; ///< and those in two of its houses.
};

} // namespace

void findComplexFish(Search &search, Technique technique)
{
    Shortlist shortlist(search);
    for (const Digit digit : search.geometry.digits())
        ComplexFisher(search, shortlist, technique, digit).run();
    shortlist.offerAll();
}

} // namespace nonet::detail

#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// A house's places for one digit, split in two: if it is not in `from`, it is in `to`.
struct StrongLink {
    const House *house;
    CellSet from;
    CellSet to;
    CellSet seeFrom; ///< The digit's other places that see all of `from`.
    CellSet seeTo;
    bool grouped;
};

/// Every strong link on the digit, in both directions. A group is the part of a house that lies in another.
std::vector<StrongLink> strongLinksOn(const Candidates &board, Digit digit, bool withGroups)
{
    const Geometry &geometry = board.geometry();
    const CellSet &everywhere = board.cellsWith(digit);
    std::vector<StrongLink> links;
    const auto add = [&](const House &house, const CellSet &from, const CellSet &to, bool grouped) {
        const auto same = [&](const StrongLink &link) { return link.from == from && link.to == to; };
        const CellSet seeFrom = commonPeers(geometry, from) & everywhere;
        const CellSet seeTo = commonPeers(geometry, to) & everywhere;
        // An end that sees nothing outside the house leads nowhere.
        if (house.cellSet.containsAll(seeFrom) || house.cellSet.containsAll(seeTo)
            || std::ranges::any_of(links, same))
            return;
        links.push_back({&house, from, to, seeFrom, seeTo, grouped});
        links.push_back({&house, to, from, seeTo, seeFrom, grouped});
    };
    for (const House &house : geometry.houses()) {
        if (const CellSet places = everywhere & house.cellSet; places.count() == 2)
            add(house, {places.first()}, places - CellSet{places.first()}, false);
    }
    for (const Overlap &overlap : withGroups ? geometry.overlaps() : std::span<const Overlap>()) {
        const CellSet group = everywhere & overlap.cells;
        if (group.count() < 2)
            continue;
        for (const int index : {overlap.first, overlap.second}) {
            const House &house = geometry.houses()[index];
            if (const CellSet rest = (everywhere & house.cellSet) - group; !rest.empty())
                add(house, group, rest, true);
        }
    }
    return links;
}

/// Joins a fixed number of strong links on one digit, end to end.
class LinkJoiner
{
public:
    LinkJoiner(Search &search, Digit digit, int length, bool grouped)
        : m_search(search)
        , m_digit(digit)
        , m_length(length)
        , m_grouped(grouped)
        , m_links(strongLinksOn(search.board, digit, grouped))
    {}

    bool run() { return extend(0, m_search.geometry.cells(), {}); }

private:
    static constexpr int longest = 4;

    bool extend(int depth, const CellSet &reachable, const CellSet &used)
    {
        for (const StrongLink &link : m_links) {
            if (!reachable.containsAll(link.from) || used.intersects(link.from | link.to))
                continue;
            if (depth > 0 && !meet(*m_chain[depth - 1], link))
                continue;
            m_chain[depth] = &link;
            const CellSet nowUsed = used | link.from | link.to;
            if (depth + 1 < m_length ? extend(depth + 1, link.seeTo, nowUsed) : conclude(nowUsed))
                return true;
        }
        return false;
    }

    /// On a jigsaw, groups can see each other without one house holding both. A link needs a house to name.
    bool meet(const StrongLink &earlier, const StrongLink &later) const
    {
        return !m_grouped || sharedHouse(m_search.geometry, earlier.to | later.from) != noHouse;
    }

    std::span<const StrongLink *const> chain() const { return std::span(m_chain).first(m_length); }

    bool conclude(const CellSet &used)
    {
        const StrongLink &first = *chain().front();
        const StrongLink &last = *chain().back();
        // Each chain is met from both ends.
        if (&first > &last)
            return false;
        CellSet victims = first.seeFrom & last.seeTo;
        const bool ring = last.seeTo.containsAll(first.from) && meet(last, first);
        for (int i = 0; ring && i + 1 < m_length; ++i)
            victims |= m_chain[i]->seeTo & m_chain[i + 1]->seeFrom;
        victims -= used;
        if (victims.empty() || std::ranges::any_of(chain(), &StrongLink::grouped) != m_grouped)
            return false;

        Step step = classified();
        if (!m_search.wants(step.technique) || !m_search.improves(step.rating))
            return false;
        std::vector<Node> nodes;
        for (const StrongLink *link : chain()) {
            step.houses.push_back(link->house->index);
            nodes.push_back({link->from, m_digit});
            nodes.push_back({link->to, m_digit});
        }
        if (ring) {
            step.form = Form::Ring;
            nodes.push_back(nodes.front());
        }
        addChain(step, m_search.geometry, std::move(nodes), step.houses);
        markLinks(step);
        eliminate(step, m_search.board, victims, {m_digit});
        return m_search.offer(std::move(step));
    }

    /// The scale adds a tenth for lines that cross, two for a box and three for a group.
    Step classified() const
    {
        bool parallel = true;
        bool inBox = false;
        bool groupInBox = false;
        for (const StrongLink *link : chain()) {
            parallel = parallel && link->house->kind == chain().front()->house->kind;
            inBox = inBox || link->house->kind >= HouseKind::Box;
            groupInBox = groupInBox || (link->grouped && link->house->kind == HouseKind::Box);
        }
        using enum Technique;
        if (m_length == 2 && m_grouped)
            return makeStep(groupInBox ? EmptyRectangle : GroupedTurbotFish);
        const int awkwardness = m_grouped ? groupedLinksRating : inBox ? 2 : parallel ? 0 : 1;
        if (m_length == 2)
            return makeStep(std::array{Skyscraper, TwoStringKite, TurbotFish}[awkwardness]);
        Step step = makeStep(m_length == 3 ? ThreeStrongLinks : FourStrongLinks);
        step.rating += awkwardness;
        return step;
    }

    Search &m_search;
    Digit m_digit;
    int m_length;
    bool m_grouped;
    std::vector<StrongLink> m_links;
    std::array<const StrongLink *, longest> m_chain{};
};

} // namespace

void findStrongLinks(Search &search, int length, bool grouped)
{
    for (const Digit digit : search.geometry.digits()) {
        if (search.board.cellsWith(digit).count() > 2 * length
            && LinkJoiner(search, digit, length, grouped).run())
            return;
    }
}

} // namespace nonet::detail

#include "logic/subset_search.h"
#include "logic/techniques/techniques.h"

namespace nonet::detail {
namespace {

/// Looks for fish of one digit whose base is rows and whose cover is columns, or the other way round.
class Fisher
{
public:
    Fisher(Search &search, Technique technique, Digit digit, bool inRows)
        : m_search(search)
        , m_technique(technique)
        , m_digit(digit)
        , m_bases(inRows ? search.geometry.rows() : search.geometry.columns())
        , m_covers(inRows ? search.geometry.columns() : search.geometry.rows())
    {
        for (const Cell cell : search.board.cellsWith(digit)) {
            const int row = search.geometry.rowOf(cell).number;
            const int column = search.geometry.columnOf(cell).number;
            m_placesIn[inRows ? row : column].insert((inRows ? column : row) + 1);
        }
    }

    bool findPlain(int size) const
    {
        return lines(size, size).run([&](PlaceSet bases, PlaceSet covers) { return offer(bases, covers); });
    }

    bool findFinned(int size) const
    {
        // Fins share a box with a cover line, so a 9x9 has them on two more lines at most.
        const int finLines = m_search.geometry.isClassic() ? 2 : 3;
        return lines(size, size + finLines).run([&](PlaceSet bases, PlaceSet crossed) {
            if (crossed.count() <= size)
                return false;
            for (unsigned bits = crossed.bits(); bits != 0; bits = (bits - 1) & crossed.bits()) {
                const PlaceSet covers = PlaceSet::fromBits(bits);
                if (covers.count() == size && offer(bases, covers))
                    return true;
            }
            return false;
        });
    }

private:
    SubsetSearch lines(int size, int limit) const
    {
        SubsetSearch subsets(size, limit);
        for (const House &line : m_bases)
            subsets.add(line.number + 1, m_placesIn[line.number]);
        return subsets;
    }

    CellSet placesOn(std::span<const House> houses, PlaceSet numbers) const
    {
        CellSet cells;
        for (const int number : numbers)
            cells |= houses[number - 1].cellSet;
        return cells & m_search.board.cellsWith(m_digit);
    }

    bool offer(PlaceSet bases, PlaceSet covers) const
    {
        const CellSet inBases = placesOn(m_bases, bases);
        const CellSet inCovers = placesOn(m_covers, covers);
        const CellSet fins = inBases - inCovers;
        const CellSet victims = (inCovers - inBases) & commonPeers(m_search.geometry, fins);
        if (victims.empty())
            return false;
        Step step = makeStep(m_technique, inBases - fins, {m_digit});
        step.otherCells = fins;
        for (const int number : bases)
            step.houses.push_back(m_bases[number - 1].index);
        for (const int number : covers)
            step.otherHouses.push_back(m_covers[number - 1].index);
        mark(step, m_search.board, step.cells, step.digits);
        mark(step, m_search.board, fins, step.digits, Role::Extra);
        eliminate(step, m_search.board, victims, step.digits);
        return m_search.offer(std::move(step));
    }

    Search &m_search;
    Technique m_technique;
    Digit m_digit;
    std::span<const House> m_bases;
    std::span<const House> m_covers;
    std::array<PlaceSet, maxSize> m_placesIn{};
};

void fishForEachDigit(Search &search, Technique technique, int size, bool (Fisher::*find)(int) const)
{
    for (const Digit digit : search.geometry.digits()) {
        if (search.board.cellsWith(digit).count() <= 2 * size)
            continue;
        for (const bool inRows : {true, false}) {
            if ((Fisher(search, technique, digit, inRows).*find)(size))
                return;
        }
    }
}

} // namespace

void findFish(Search &search, Technique technique, int size)
{
    fishForEachDigit(search, technique, size, &Fisher::findPlain);
}

void findFinnedFish(Search &search, Technique technique, int size)
{
    fishForEachDigit(search, technique, size, &Fisher::findFinned);
}

} // namespace nonet::detail

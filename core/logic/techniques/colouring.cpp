#include "logic/techniques/techniques.h"

namespace nonet::detail {
namespace {

/// Colours alternately all that conjugate pairs connect to `start`: `cells` like it, `otherCells` unlike.
Step colourFrom(const Candidates &board, Digit digit, Cell start)
{
    const Geometry &geometry = board.geometry();
    Step step = makeStep(Technique::Colouring, {start}, {digit});
    std::vector<Cell> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell cell = queue[next];
        const bool on = step.cells.contains(cell);
        for (const int house : geometry.housesOf(cell)) {
            const CellSet partner = board.cellsWith(digit, geometry.houses()[house]) - CellSet{cell};
            if (partner.count() != 1 || partner.intersects(step.cells | step.otherCells))
                continue;
            (on ? step.otherCells : step.cells) |= partner;
            step.links.push_back({.from = {{cell}, digit, on}, .to = {partner, digit, !on}, .house = house});
            queue.push_back(partner.first());
        }
    }
    return step;
}

CellSet seenByAny(const Geometry &geometry, const CellSet &cells)
{
    CellSet seen;
    for (const Cell cell : cells)
        seen |= geometry.peerSet(cell);
    return seen;
}

bool offerColouring(Search &search, Step step)
{
    const Geometry &geometry = search.geometry;
    const Candidates &board = search.board;
    if (seenByAny(geometry, step.otherCells).intersects(step.otherCells))
        step = colourFrom(board, step.digits.first(), step.otherCells.first());
    CellSet victims = seenByAny(geometry, step.cells) & seenByAny(geometry, step.otherCells);
    victims -= step.cells | step.otherCells;
    for (const House &house : geometry.houses()) {
        if (step.houses.empty() && (house.cellSet & step.cells).count() > 1) {
            step.form = Form::Contradiction;
            step.houses = {house.index};
            victims = step.cells;
        }
    }
    mark(step, board, step.cells, step.digits, Role::On);
    mark(step, board, step.otherCells, step.digits, Role::Off);
    eliminate(step, board, victims, step.digits);
    return search.offer(std::move(step));
}

/// The first house that has cells of both.
int meetingHouse(const Geometry &geometry, const CellSet &some, const CellSet &others)
{
    for (const House &house : geometry.houses()) {
        if (house.cellSet.intersects(some) && house.cellSet.intersects(others))
            return house.index;
    }
    return noHouse;
}

/// Offers what follows if the first colours of two networks meet, and so are not both true.
void offerMultiColouring(Search &search, const Step &first, const Step &second)
{
    const Geometry &geometry = search.geometry;
    Step step = makeStep(Technique::MultiColouring, first.cells | second.cells, first.digits);
    step.otherCells = first.otherCells | second.otherCells;
    const CellSet coloured = step.cells | step.otherCells;
    step.houses = {meetingHouse(geometry, first.cells, second.cells)};
    if (step.houses.front() == noHouse)
        return;
    step.sets = {first.cells | first.otherCells, second.cells | second.otherCells};
    step.links = first.links;
    step.links.insert(step.links.end(), second.links.begin(), second.links.end());
    mark(step, search.board, step.cells, step.digits, Role::On);
    mark(step, search.board, step.otherCells, step.digits, Role::Off);

    // Each conclusion would be met twice, with the networks or the second's colours swapped.
    if (const int house = meetingHouse(geometry, first.cells, second.otherCells);
        house != noHouse && second.cells.first() < second.otherCells.first()) {
        Step wrap = step;
        wrap.form = Form::Contradiction;
        if (house != step.houses.front())
            wrap.houses.push_back(house);
        eliminate(wrap, search.board, first.cells, step.digits);
        search.offer(std::move(wrap), coloured.count());
    }
    if (first.cells.first() < second.cells.first()) {
        const CellSet victims =
            seenByAny(geometry, first.otherCells) & seenByAny(geometry, second.otherCells);
        eliminate(step, search.board, victims - coloured, step.digits);
        search.offer(std::move(step), coloured.count());
    }
}

} // namespace

void findMultiColouring(Search &search)
{
    for (const Digit digit : search.geometry.digits()) {
        // Each network comes twice in a row, once with each colour first.
        std::vector<Step> networks;
        for (CellSet left = search.board.cellsWith(digit); !left.empty();) {
            const Step network = colourFrom(search.board, digit, left.first());
            left -= network.cells | network.otherCells;
            if (!network.links.empty()) {
                networks.push_back(network);
                networks.push_back(colourFrom(search.board, digit, network.otherCells.first()));
            }
        }
        for (std::size_t first = 0; first < networks.size() && !search.done(); ++first) {
            for (std::size_t second = 0; second < networks.size(); ++second) {
                if (first / 2 != second / 2)
                    offerMultiColouring(search, networks[first], networks[second]);
            }
        }
    }
}

void findColouring(Search &search)
{
    constexpr int fewestCells = 4;
    for (const Digit digit : search.geometry.digits()) {
        CellSet left = search.board.cellsWith(digit);
        while (!left.empty()) {
            Step step = colourFrom(search.board, digit, left.first());
            const CellSet coloured = step.cells | step.otherCells;
            left -= coloured;
            if (coloured.count() >= fewestCells && offerColouring(search, std::move(step)))
                return;
        }
    }
}

} // namespace nonet::detail

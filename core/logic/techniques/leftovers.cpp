#include "logic/shortlist.h"
#include "logic/techniques/techniques.h"

namespace nonet::detail {
namespace {

DigitSet writtenIn(const Candidates &board, const CellSet &cells)
{
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= DigitSet::of(board.digits()[cell]);
    return digits;
}

/// Offers what follows for `cells` from their holding the same digits as `others`.
void matchLeftovers(const Candidates &board, Step step, const CellSet &cells, const CellSet &others,
                    Shortlist &shortlist)
{
    step.cells = cells;
    step.otherCells = others;
    for (const Digit digit : writtenIn(board, others) - writtenIn(board, cells)) {
        if (const CellSet places = cells & board.cellsWith(digit); places.count() == 1) {
            Step single = step;
            single.digits = {digit};
            single.placements = {{places.first(), digit}};
            shortlist.add(std::move(single), 2 * cells.count());
        }
    }
    step.digits = board.digitsIn(cells) - board.digitsIn(others) - writtenIn(board, others);
    eliminate(step, board, cells, step.digits);
    shortlist.add(std::move(step), 2 * cells.count() + 1);
}

/// Compares some lines with the regions that lie mostly in them, if those are as many.
void compareWithRegions(const Candidates &board, std::span<const House> lines, Shortlist &shortlist)
{
    const int size = board.geometry().size();
    Step step = makeStep(Technique::LawOfLeftovers);
    CellSet band;
    for (const House &line : lines) {
        band |= line.cellSet;
        step.houses.push_back(line.index);
    }
    CellSet regions;
    for (int inside = size; inside > 0; --inside) {
        for (const House &region : board.geometry().boxes()) {
            if (step.otherHouses.size() < lines.size() && (region.cellSet & band).count() == inside) {
                regions |= region.cellSet;
                step.otherHouses.push_back(region.index);
            }
        }
    }
    if ((band - regions).count() > size / 2 + 1)
        return;
    matchLeftovers(board, step, band - regions, regions - band, shortlist);
    matchLeftovers(board, step, regions - band, band - regions, shortlist);
}

} // namespace

void findLeftovers(Search &search)
{
    const int size = search.geometry.size();
    Shortlist shortlist(search);
    // One line and one region are an intersection, and so are all but one.
    for (int count = 2; count <= size - 2 && !search.done(); ++count) {
        for (const std::span<const House> lines : {search.geometry.rows(), search.geometry.columns()}) {
            for (int first = 0; first + count <= size; ++first)
                compareWithRegions(search.board, lines.subspan(first, count), shortlist);
        }
    }
    shortlist.offerAll();
}

} // namespace nonet::detail

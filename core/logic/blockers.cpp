#include <nonet/logic/blockers.h>

namespace nonet {

CellSet blockersOf(const Grid &grid, Digit digit, CellSet cells)
{
    const Geometry &geometry = grid.geometry();
    CellSet blockers;
    while (true) {
        Cell best = 0;
        int mostBlocked = 0;
        for (const Cell cell : geometry.cells()) {
            const int blocked = grid[cell] == digit ? (geometry.peerSet(cell) & cells).count() : 0;
            if (blocked > mostBlocked) {
                best = cell;
                mostBlocked = blocked;
            }
        }
        if (mostBlocked == 0)
            return blockers;
        blockers.insert(best);
        cells -= geometry.peerSet(best);
    }
}

} // namespace nonet

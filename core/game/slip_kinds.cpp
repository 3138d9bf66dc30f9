#include "game/slip_kinds.h"

#include <algorithm>
#include <cstdlib>

namespace nonet {
namespace detail {
namespace {

/// Neighbours in a row of keys or on a number pad, or alike in print.
bool areEasilyConfused(Digit one, Digit other)
{
    constexpr std::array<DigitSet, 6> alike{{{1, 7}, {2, 7}, {3, 8}, {5, 6, 8}, {6, 8, 9}, {3, 5}}};
    const int apart = std::abs(one - other);
    return apart == 1 || apart == 3
           || std::ranges::any_of(alike, [&](DigitSet set) { return set.containsAll({one, other}); });
}

} // namespace

CellSet misplacedBy(const Slip &slip, const Grid &givens)
{
    if (slip.kind == SlipKind::Swapped)
        return {slip.cell, slip.other};
    CellSet cells{slip.cell};
    if (slip.kind == SlipKind::RowShifted) {
        for (const Cell cell : givens.geometry().rowOf(slip.cell).cellSet & givens.filledCells()) {
            if (cell > slip.cell)
                cells.insert(cell);
        }
    }
    return cells;
}

Grid withoutGivens(Grid givens, const CellSet &cells)
{
    for (const Cell cell : cells)
        givens.set(cell, 0);
    return givens;
}

std::vector<Slip> slipsAt(Cell cell, const Grid &givens, bool typed)
{
    const int size = givens.geometry().size();
    std::vector<Slip> slips{{SlipKind::Extra, cell}};
    for (const Digit digit : givens.geometry().digits() - DigitSet::of(givens[cell]))
        slips.push_back({SlipKind::WrongDigit, cell, digit});
    if (!typed)
        return slips;
    const Cell rowStart = cell - cell % size;
    const Cell rowEnd = rowStart + size - 1;
    for (const Cell other :
         {cell > rowStart ? cell - 1 : -1, cell < rowEnd ? cell + 1 : -1, cell - size, cell + size}) {
        if (other >= 0 && other < size * size && givens[other] == 0)
            slips.push_back({SlipKind::Misplaced, cell, 0, other});
    }
    const CellSet later = misplacedBy({SlipKind::RowShifted, cell}, givens) - CellSet{cell};
    if (later.empty())
        return slips;
    slips.push_back({SlipKind::Swapped, cell, 0, later.first()});
    if (cell > rowStart && givens[cell - 1] == 0)
        slips.push_back({SlipKind::RowShifted, cell, 0, cell - 1});
    if (givens[rowEnd] == 0)
        slips.push_back({SlipKind::RowShifted, cell, 0, cell + 1});
    return slips;
}

// These are estimates, fitted to nothing.
double oddsOfSlip(const Slip &slip, const Grid &givens, const Copying &copying)
{
    const double doubt = copying.doubted.contains(slip.cell) ? 20 : 1;
    const bool offered =
        slip.cell < std::ssize(copying.alternatives) && copying.alternatives[slip.cell].contains(slip.digit);
    switch (slip.kind) {
    case SlipKind::WrongDigit:
        return doubt * (offered ? 30 : areEasilyConfused(givens[slip.cell], slip.digit) ? 3 : 1);
    case SlipKind::Extra: return doubt * (copying.typed ? 0.5 : 5);
    case SlipKind::Misplaced: return std::abs(slip.other - slip.cell) == 1 ? 4 : 1;
    case SlipKind::Swapped:
    case SlipKind::RowShifted: return 2;
    }
    return 0;
}

} // namespace detail

Grid corrected(Grid givens, const Slip &slip)
{
    const Grid before = givens;
    const CellSet misplaced = detail::misplacedBy(slip, before);
    givens = detail::withoutGivens(before, misplaced);
    switch (slip.kind) {
    case SlipKind::WrongDigit: givens.set(slip.cell, slip.digit); break;
    case SlipKind::Extra: break;
    case SlipKind::Swapped:
        givens.set(slip.cell, before[slip.other]);
        givens.set(slip.other, before[slip.cell]);
        break;
    case SlipKind::Misplaced:
    case SlipKind::RowShifted:
        for (const Cell cell : misplaced)
            givens.set(cell + slip.other - slip.cell, before[cell]);
        break;
    }
    return givens;
}

} // namespace nonet

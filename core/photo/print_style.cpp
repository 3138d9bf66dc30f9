#include "photo/print_style.h"

namespace nonet::photo {

BoardOdds oddsOfGivens(const std::array<SeenCell, 81> &cells)
{
    BoardOdds odds;
    for (Cell cell = 0; cell < 81; ++cell)
        odds[cell] = {cells[cell].guess.against, cells[cell].guess.likeliest};
    return odds;
}

} // namespace nonet::photo

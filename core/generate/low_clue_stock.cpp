#include "generate/low_clue_stock.h"

namespace nonet::detail {

std::vector<Grid> lowClueStock(int)
{
    return {};
}

} // namespace nonet::detail

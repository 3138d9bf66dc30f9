#pragma once

#include <nonet/format/text_writer.h>

/// Setting a board's cells out in rows of text.
namespace nonet::detail {

struct TextLayout {
    std::string_view betweenCells;
    std::string_view betweenBoxes;
    char crossing = 0; ///< Where a rule between bands meets a bar; 0 for no rules.
    bool framed = false;
};

std::string laidOut(const Geometry &geometry, const std::vector<std::string> &cells,
                    const TextLayout &layout);
std::string laidOut(const Grid &grid, char blank, const TextLayout &layout);
std::string symbolsOfDigits(DigitSet digits);

} // namespace nonet::detail

#include "photo/print_style.h"

#include "photo/median.h"

#include <cmath>
#include <optional>

namespace nonet::photo {

namespace {

using SeenCells = std::array<SeenCell, 81>;

struct PrintStyle {
    float height;
    float strength;
    float handwritten;
};

bool holdsClearDigit(const SeenCell &cell)
{
    return cell.guess.against[0] > 3;
}

/// From the 17 digits that look most like print, since no puzzle has fewer. Nothing if hardly any do.
std::optional<PrintStyle> styleOfPrint(const SeenCells &cells)
{
    std::vector<float> odds;
    for (const SeenCell &cell : cells) {
        if (holdsClearDigit(cell) && cell.guess.handwritten < 0)
            odds.push_back(cell.guess.handwritten);
    }
    if (odds.size() < 8)
        return std::nullopt;
    std::ranges::sort(odds);
    odds.resize(std::min<std::size_t>(odds.size(), 17));
    std::vector<float> heights;
    std::vector<float> strengths;
    for (const SeenCell &cell : cells) {
        if (holdsClearDigit(cell) && cell.guess.handwritten <= odds.back()) {
            heights.push_back(cell.guess.height);
            strengths.push_back(cell.shades.strength());
        }
    }
    return PrintStyle{medianOf(heights), medianOf(strengths), medianOf(odds)};
}

float oddsOfHandwriting(const SeenCell &cell, const PrintStyle &style)
{
    // Perspective and uneven light move print about this far from the board's usual size and strength.
    const float otherSize = std::abs(cell.guess.height / style.height - 1) - 0.07F;
    const float fainter = 0.7F - cell.shades.strength() / style.strength;
    const float quirkyFont = std::max(style.handwritten + 7, 0.0F);
    return cell.guess.handwritten - quirkyFont + std::clamp(otherSize * 40, 0.0F, 8.0F)
           + std::clamp(fainter * 15, 0.0F, 4.0F);
}

/// A cell has no given if it is empty or if its digit is handwritten.
CellOdds oddsOfGiven(const CellGuess &guess, float handwritten)
{
    // The net says little about the hand of a digit that it does not see.
    const float againstPrint = std::clamp(handwritten, 0.0F, guess.likeliest == 0 ? 3.0F : 30.0F);
    const float againstHand = std::max(-handwritten, 0.0F);
    CellOdds odds{guess.against};
    for (Digit digit = 1; digit <= 9; ++digit)
        odds.against[digit] += againstPrint;
    if (guess.likeliest != 0)
        odds.against[0] = std::min(guess.against[0], againstHand);
    odds.likeliest = odds.against[0] == 0 ? 0 : guess.likeliest;
    odds.handwritten = odds.likeliest != guess.likeliest;
    return odds;
}

} // namespace

BoardOdds oddsOfGivens(const SeenCells &cells)
{
    const std::optional<PrintStyle> style = styleOfPrint(cells);
    std::array<float, 81> handwritten{};
    int byHand = 0;
    for (Cell cell = 0; cell < 81; ++cell) {
        handwritten[cell] = style ? oddsOfHandwriting(cells[cell], *style) : cells[cell].guess.handwritten;
        byHand += holdsClearDigit(cells[cell]) && handwritten[cell] > 3 ? 1 : 0;
    }

    const bool copiedByHand = !style && byHand >= 12;
    // Where someone has written in a few cells, they may well have written in more.
    const float prior = byHand >= 3 ? 1.0F : -2.0F;
    BoardOdds odds;
    for (Cell cell = 0; cell < 81; ++cell) {
        const CellGuess &guess = cells[cell].guess;
        odds[cell] = copiedByHand ? CellOdds{guess.against, guess.likeliest, guess.likeliest != 0}
                                  : oddsOfGiven(guess, handwritten[cell] + prior);
    }
    return odds;
}

} // namespace nonet::photo

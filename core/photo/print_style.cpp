#include "photo/print_style.h"

#include "photo/median.h"

#include <cmath>
#include <optional>

namespace nonet::photo {

namespace {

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

/// 0 for the same shape, and 1 for shapes with nothing in common, at the best of a few small shifts.
float shapeDifference(const Patch &a, const Patch &b)
{
    constexpr int margin = 7;
    constexpr int reach = 3;
    constexpr std::int64_t count = (patchSide - 2 * margin) * (patchSide - 2 * margin);
    double best = 0;
    for (int shift = 0; shift < (2 * reach + 1) * (2 * reach + 1); ++shift) {
        const int offset = (shift / (2 * reach + 1) - reach) * patchSide + shift % (2 * reach + 1) - reach;
        std::int64_t sumA = 0;
        std::int64_t sumB = 0;
        std::int64_t squaresA = 0;
        std::int64_t squaresB = 0;
        std::int64_t products = 0;
        for (int y = margin; y < patchSide - margin; ++y) {
            for (int at = y * patchSide + margin; at < (y + 1) * patchSide - margin; ++at) {
                sumA += a[at];
                sumB += b[at + offset];
                squaresA += a[at] * a[at];
                squaresB += b[at + offset] * b[at + offset];
                products += a[at] * b[at + offset];
            }
        }
        const double spreads =
            double(count * squaresA - sumA * sumA) * double(count * squaresB - sumB * sumB);
        best = std::max(best, double(count * products - sumA * sumB) / std::sqrt(spreads + 1));
    }
    return float(1 - best);
}

int countByHand(const SeenCells &cells, const std::array<float, 81> &handwritten)
{
    int count = 0;
    for (Cell cell = 0; cell < 81; ++cell)
        count += holdsClearDigit(cells[cell]) && handwritten[cell] > 3 ? 1 : 0;
    return count;
}

/// Print repeats a digit's shape and a pen does not, so each digit is held against its most print-like twin.
void compareWithTwins(const SeenCells &cells, std::array<float, 81> &handwritten)
{
    std::array<Cell, 10> models;
    models.fill(-1);
    for (Cell cell = 0; cell < 81; ++cell) {
        Cell &model = models[cells[cell].guess.likeliest];
        if (holdsClearDigit(cells[cell]) && handwritten[cell] < (model < 0 ? -1 : handwritten[model]))
            model = cell;
    }
    std::vector<std::pair<Cell, float>> differences;
    std::vector<float> ofPrint;
    for (Cell cell = 0; cell < 81; ++cell) {
        const Cell model = models[cells[cell].guess.likeliest];
        if (model < 0 || model == cell || handwritten[cell] > 8)
            continue;
        differences.emplace_back(cell, shapeDifference(cells[cell].patch, cells[model].patch));
        if (handwritten[cell] < -4)
            ofPrint.push_back(differences.back().second);
    }
    if (ofPrint.size() < 5)
        return;
    const float usual = medianOf(ofPrint) + 0.02F;
    // Creases and stains also change a shape, and are the likelier cause where nothing else speaks of a pen.
    const float most = countByHand(cells, handwritten) >= 2 ? 7.0F : 3.0F;
    std::array<float, 10> closest{};
    for (const auto &[cell, difference] : differences) {
        const float odds = std::clamp((difference / usual - 1.5F) * 3, -3.0F, most);
        handwritten[cell] += odds;
        closest[cells[cell].guess.likeliest] = std::min(closest[cells[cell].guess.likeliest], odds);
    }
    for (Digit digit = 1; digit <= 9; ++digit) {
        if (models[digit] >= 0)
            handwritten[models[digit]] += closest[digit];
    }
}

/// Where someone has written in a few cells, they may well have written in more. Elsewhere a somewhat odd
/// digit is likelier to be spoilt print, though it stays close enough to be a doubt.
float besideTheRest(float handwritten, int byHand)
{
    return byHand >= 3 ? handwritten + 1 : std::min(handwritten - 2, std::max(handwritten - 6, -2.0F));
}

/// A cell has no given if it is empty or if its digit is handwritten.
CellOdds oddsOfGiven(const CellGuess &guess, float handwritten)
{
    // What is odd only beside the other digits may be damaged print, which the solver may restore, and which
    // is easily misread. And the net says little about the hand of a digit that it does not see.
    const bool damaged = guess.likeliest != 0 && guess.handwritten < 0 && handwritten > 0;
    const float againstPrint = std::clamp(handwritten, 0.0F, damaged || guess.likeliest == 0 ? 3.0F : 30.0F);
    const float againstHand = std::max(-handwritten, 0.0F);
    CellOdds odds{guess.against};
    for (Digit digit = 1; digit <= 9; ++digit)
        odds.against[digit] = guess.against[digit] * (damaged ? 0.5F : 1.0F) + againstPrint;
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
    for (Cell cell = 0; cell < 81; ++cell)
        handwritten[cell] = style ? oddsOfHandwriting(cells[cell], *style) : cells[cell].guess.handwritten;
    compareWithTwins(cells, handwritten);
    const int byHand = countByHand(cells, handwritten);

    const bool copiedByHand = !style && byHand >= 12;
    BoardOdds odds;
    for (Cell cell = 0; cell < 81; ++cell) {
        const CellGuess &guess = cells[cell].guess;
        odds[cell] = copiedByHand ? CellOdds{guess.against, guess.likeliest, guess.likeliest != 0}
                                  : oddsOfGiven(guess, besideTheRest(handwritten[cell], byHand));
    }
    return odds;
}

} // namespace nonet::photo

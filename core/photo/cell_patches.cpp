#include "photo/cell_patches.h"

#include <cmath>

namespace nonet::photo {

namespace {

/// The shade that has `rank` darker pixels in the patch, less a margin.
int shadeOfRank(const GreyImage &cell, int margin, int rank)
{
    std::array<int, 256> counts{};
    for (int y = margin; y < patchSide - margin; ++y) {
        for (int x = margin; x < patchSide - margin; ++x)
            ++counts[cell.pixels[y * patchSide + x]];
    }
    int shade = 0;
    for (int seen = counts[0]; seen <= rank; seen += counts[shade])
        ++shade;
    return shade;
}

// This and normalisedPatch() must agree with normalised() in training/cells.py.
CellShades shadesOfCell(const GreyImage &cell)
{
    const int paper = shadeOfRank(cell, 4, 24 * 24 / 2);
    const int dark = shadeOfRank(cell, 7, 3);
    const int light = shadeOfRank(cell, 7, 18 * 18 - 4);
    const bool reversedOut = light - paper > 2 * (paper - dark) + 12;
    return {paper, reversedOut ? light : dark, reversedOut};
}

Patch normalisedPatch(const GreyImage &cell, const CellShades &shades, float boardInk)
{
    const float range = std::max({float(shades.contrast()), boardInk * float(shades.white()) / 2, 6.0F});
    const float gain = (shades.reversedOut ? -64.0F : 64.0F) / range;
    Patch patch;
    std::ranges::transform(cell.pixels, patch.begin(), [&](int shade) {
        return std::int8_t(std::lrint(std::clamp(float(shades.paper - shade) * gain, -64.0F, 96.0F)));
    });
    return patch;
}

/// The strength of an ordinary digit: a puzzle has at least 17.
float inkOfBoard(const std::vector<CellPatch> &cells)
{
    std::vector<float> strengths(cells.size());
    std::ranges::transform(cells, strengths.begin(),
                           [](const CellPatch &cell) { return cell.shades.strength(); });
    std::ranges::sort(strengths);
    // With hardly any digits, the grain of the paper must not be taken for them.
    return std::max({strengths[strengths.size() - 12], strengths.back() / 3, 0.06F});
}

/// Whether more of the board's marks are reversed out than not, as on glossy tiles with dark gaps.
bool isMostlyReversedOut(const std::vector<CellPatch> &cells)
{
    int balance = 0;
    for (const CellPatch &cell : cells)
        balance += cell.shades.reversedOut ? cell.shades.contrast() : -cell.shades.contrast();
    return balance > 0;
}

/// Each pixel becomes the lightest, or the darkest, of a square about it that is wider than any stroke.
GreyImage spreadShades(GreyImage cell, bool lightest)
{
    constexpr int reach = 6;
    // Each pass runs along rows and writes columns.
    for (int pass = 0; pass < 2; ++pass) {
        const std::vector<std::uint8_t> before = cell.pixels;
        for (int y = 0; y < patchSide; ++y) {
            for (int x = 0; x < patchSide; ++x) {
                const auto first = before.begin() + y * patchSide + std::max(x - reach, 0);
                const auto last = before.begin() + y * patchSide + std::min(x + reach + 1, patchSide);
                cell.pixels[x * patchSide + y] =
                    lightest ? *std::max_element(first, last) : *std::min_element(first, last);
            }
        }
    }
    return cell;
}

/// Whether a light mark stays in the middle of its cell, as a digit does and the lit side of a shadow does
/// not.
bool hasDarkRim(const GreyImage &cell, const CellShades &shades)
{
    constexpr int low = 6;
    constexpr int high = patchSide - 1 - low;
    const int halfway = (shades.paper + shades.ink) / 2;
    int lit = 0;
    for (int along = low; along <= high; ++along) {
        for (const int side : {low, high})
            lit += cell.pixels[along * patchSide + side] > halfway ? 1 : 0;
        for (const int side : {low - 2, high + 2})
            lit += cell.pixels[side * patchSide + along] > halfway ? 1 : 0;
    }
    return lit < 6;
}

/// Evens out the light in a cell that the edge of a shadow crosses, which would otherwise outweigh its digit.
void liftShadow(GreyImage &cell, float boardInk)
{
    const GreyImage light = spreadShades(spreadShades(cell, true), false);
    // Round the digit, since a bold and blurred one leaves a trace of itself.
    constexpr int low = 6;
    constexpr int high = patchSide - 1 - low;
    int dimmest = 255;
    int brightest = 0;
    for (int along = low; along <= high; ++along) {
        for (const int side : {low, high}) {
            for (const int shade :
                 {light.pixels[side * patchSide + along], light.pixels[along * patchSide + side]}) {
                dimmest = std::min(dimmest, shade);
                brightest = std::max(brightest, shade);
            }
        }
    }
    if (float(brightest - dimmest) <= float(brightest) * std::min(boardInk / 2, 0.25F))
        return;
    for (std::size_t i = 0; i < cell.pixels.size(); ++i)
        cell.pixels[i] = std::uint8_t(cell.pixels[i] * brightest / std::max<int>(light.pixels[i], 1));
}

void invertShades(GreyImage &image)
{
    for (std::uint8_t &shade : image.pixels)
        shade = 255 - shade;
}

} // namespace

std::vector<CellPatch> cellPatches(const GreyImage &image, const FoundGrid &grid, const CancelToken &cancel)
{
    std::vector<CellPatch> cells(81);
    std::vector<GreyImage> samples;
    for (Cell cell = 0; cell < 81; ++cell) {
        if (cancel.cancelled())
            return cells;
        GreyImage &sample =
            samples.emplace_back(sampleCell(image, grid.mesh, cell / 9, cell % 9, patchSide, patchSpan));
        if (grid.lightOnDark)
            invertShades(sample);
        cells[cell].shades = shadesOfCell(sample);
    }
    if (isMostlyReversedOut(cells)) {
        for (Cell cell = 0; cell < 81; ++cell) {
            invertShades(samples[cell]);
            cells[cell].shades = shadesOfCell(samples[cell]);
        }
    }
    const float inkInShadow = inkOfBoard(cells);
    for (Cell cell = 0; cell < 81 && !cancel.cancelled(); ++cell) {
        if (cells[cell].shades.reversedOut && hasDarkRim(samples[cell], cells[cell].shades))
            continue;
        liftShadow(samples[cell], inkInShadow);
        cells[cell].shades = shadesOfCell(samples[cell]);
    }
    const float boardInk = inkOfBoard(cells);
    for (Cell cell = 0; cell < 81; ++cell)
        cells[cell].patch = normalisedPatch(samples[cell], cells[cell].shades, boardInk);
    return cells;
}

Patch turned(const Patch &patch, int turns)
{
    Patch result;
    for (int index = 0; index < patchSide * patchSide; ++index)
        result[index] = patch[beforeTurning(index, patchSide, turns)];
    return result;
}

} // namespace nonet::photo

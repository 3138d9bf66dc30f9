#include "photo/find_grid.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <random>
#include <string_view>

namespace nonet::photo {
namespace {

/// How much ink, from 0 to 1, lies at a place on a page. Places are in cells from the grid's corner.
using PageInk = std::function<float(Point)>;
/// The place on the page that a pixel shows.
using PageView = std::function<Point(Point)>;

constexpr std::string_view drawnGivens =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

struct DrawnGrid {
    int size = 9;
    int boxHeight = 3;
    int boxWidth = 3;
    float thinInk = 0.5F;
    float heavyInk = 1;
    bool border = true;
    bool digits = true;
    std::string_view regions = {}; ///< Where given, heavy lines part these and not the boxes.

    int regionOf(Point place) const
    {
        if (place.x < 0 || place.y < 0 || place.x >= float(size) || place.y >= float(size))
            return -1;
        const int row = int(place.y);
        const int column = int(place.x);
        return regions.empty() ? row / boxHeight * size + column / boxWidth : regions[row * size + column];
    }

    float operator()(Point place) const
    {
        constexpr float half = 0.045F;
        const int one = regionOf(place - Point{half, half});
        const int other = regionOf(place + Point{half, half});
        if (one != other)
            return border || std::min(one, other) >= 0 ? heavyInk : 0;
        if (one < 0)
            return 0;
        const float x = place.x - std::floor(place.x) - 0.5F;
        const float y = place.y - std::floor(place.y) - 0.5F;
        if (std::max(std::abs(x), std::abs(y)) > 0.48F)
            return thinInk;
        const bool given = digits && drawnGivens[(int(place.y) * size + int(place.x)) % 81] != '.';
        const bool onEight = std::abs(length({x, std::abs(y) - 0.13F}) - 0.13F) < 0.04F;
        return given && onEight ? 1 : 0;
    }
};

PageInk overlaid(const PageInk &under, const PageInk &over)
{
    return [=](Point place) { return std::max(under(place), over(place)); };
}

/// The step to a place from the middle of its cell.
Point withinCell(Point place)
{
    return {place.x - std::floor(place.x) - 0.5F, place.y - std::floor(place.y) - 0.5F};
}

/// Shows the cells from `first` on, each 36 pixels wide.
PageView squareOn(Point first = {-1, -1})
{
    return [=](Point pixel) { return first + pixel * (1.0F / 36); };
}

PageView turnedView(float angle, float tilt = 0, float bend = 0)
{
    return [=, cosine = std::cos(angle), sine = std::sin(angle)](Point pixel) {
        const Point seen = (pixel - Point{200, 200}) * (1 / (27 + tilt * (pixel.y - 200)));
        const Point flat{seen.x * cosine + seen.y * sine + 4.5F, seen.y * cosine - seen.x * sine + 4.5F};
        return flat + Point{0, bend * std::sin(flat.x * 0.6F)};
    };
}

GreyImage photographed(const PageInk &page, const PageView &view = squareOn(), int width = 400,
                       int height = 400)
{
    GreyImage image{width, height, {}};
    std::minstd_rand noise(1);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            float ink = 0;
            for (const Point part : {Point{0.2F, 0.5F}, Point{0.5F, 0.2F}, Point{0.8F, 0.8F}})
                ink += page(view(Point{float(x), float(y)} + part)) / 3;
            image.pixels.push_back(std::uint8_t(220 - 190 * ink + float(noise() % 5)));
        }
    }
    return image;
}

/// Whether a classic grid is found, with each corner within a tenth of a cell of its own on the page.
testing::AssertionResult isPlacedWell(const GreyImage &image, const PageView &view = squareOn())
{
    const auto grid = findGrid(image);
    if (!grid)
        return testing::AssertionFailure() << "problem " << int(grid.error().problem);
    if (grid->look != GridLook::Classic)
        return testing::AssertionFailure() << "look " << int(grid->look);
    float least = 1000;
    for (int turn = 0; turn < 4; ++turn) {
        float worst = 0;
        for (int row = 0; row <= 9; ++row) {
            for (int column = 0; column <= 9; ++column) {
                Point expected{float(column), float(row)};
                for (int step = 0; step < turn; ++step)
                    expected = {9 - expected.y, expected.x};
                worst = std::max(worst, length(view(grid->mesh.corners[row][column]) - expected));
            }
        }
        least = std::min(least, worst);
    }
    return least < 0.1F ? testing::AssertionSuccess() : testing::AssertionFailure() << least << " cells off";
}

std::optional<PictureProblem> problemIn(const GreyImage &image)
{
    const auto grid = findGrid(image);
    return grid ? std::nullopt : std::optional(grid.error().problem);
}

std::optional<GridLook> lookOfPage(const PageInk &page)
{
    const auto grid = findGrid(photographed(page));
    return grid ? std::optional(grid->look) : std::nullopt;
}

TEST(FindGrid, PlacesEveryCornerAtAnyAngleInPerspectiveAndOnABentPage)
{
    for (const PageView &view : {turnedView(0.78F), turnedView(2.9F, 0.03F), turnedView(0.1F, 0, 0.35F),
                                 turnedView(4.2F, 0.01F, 0.2F)})
        EXPECT_TRUE(isPlacedWell(photographed(DrawnGrid{}, view), view));
}

TEST(FindGrid, KeepsThePicturesOwnWayUp)
{
    const PageView view = turnedView(-0.6F);
    const auto grid = findGrid(photographed(DrawnGrid{}, view));
    ASSERT_TRUE(grid);
    EXPECT_LT(length(view(grid->mesh.at(9, 0)) - Point{9, 0}), 0.1F);
}

TEST(FindGrid, NeedsNeitherABorderNorThinLinesNorHeavyOnes)
{
    EXPECT_TRUE(isPlacedWell(photographed(DrawnGrid{.border = false})));
    EXPECT_TRUE(isPlacedWell(photographed(DrawnGrid{.thinInk = 0})));
    EXPECT_TRUE(isPlacedWell(photographed(DrawnGrid{.thinInk = 0.05F, .heavyInk = 0.1F})));
    EXPECT_TRUE(isPlacedWell(photographed(DrawnGrid{.boxHeight = 9, .boxWidth = 9})));
}

TEST(FindGrid, AcceptsABorderJustPastThePicturesEdge)
{
    const PageView view = squareOn({0.1F, 0.1F});
    EXPECT_TRUE(isPlacedWell(photographed(DrawnGrid{}, view, 317, 317), view));
}

TEST(FindGrid, IsNotMisledByAFrameAShadowOrAPieceOfAnotherGrid)
{
    const PageInk frame = [](Point place) {
        return std::abs(std::max(std::abs(place.x - 4.5F), std::abs(place.y - 4.5F)) - 4.9F) < 0.08F ? 1.0F
                                                                                                     : 0.0F;
    };
    EXPECT_TRUE(isPlacedWell(photographed(overlaid(DrawnGrid{}, frame))));

    const PageInk neighbour = [](Point place) { return DrawnGrid{}(place + Point{0, 9.4F}); };
    EXPECT_TRUE(isPlacedWell(photographed(overlaid(DrawnGrid{}, neighbour))));

    GreyImage shadowed = photographed(DrawnGrid{});
    for (int pixel = 0; pixel < 400 * 400; ++pixel) {
        const int diagonal = pixel % 400 + pixel / 400;
        const float depth = std::clamp(float(diagonal - 380) / 20, 0.0F, 1.0F);
        shadowed.pixels[pixel] = std::uint8_t(float(shadowed.pixels[pixel]) * (1 - 0.7F * depth));
    }
    EXPECT_TRUE(isPlacedWell(shadowed));
}

TEST(FindGrid, TellsLightOnDark)
{
    GreyImage image = photographed(DrawnGrid{});
    EXPECT_FALSE(findGrid(image)->lightOnDark);
    for (std::uint8_t &shade : image.pixels)
        shade = std::uint8_t(255 - shade);
    ASSERT_TRUE(isPlacedWell(image));
    EXPECT_TRUE(findGrid(image)->lightOnDark);
}

TEST(FindGrid, TakesTheLargestGridAndCountsThoseOfItsSize)
{
    const auto beside = [](float scale) {
        return overlaid(DrawnGrid{},
                        [=](Point place) { return DrawnGrid{}((place - Point{10, 0}) * scale); });
    };
    const GreyImage withSolution = photographed(beside(2), squareOn(), 600);
    ASSERT_TRUE(isPlacedWell(withSolution));
    EXPECT_EQ(findGrid(withSolution)->otherGrids, 0);
    EXPECT_EQ(findGrid(photographed(beside(1), squareOn(), 750))->otherGrids, 1);
    EXPECT_EQ(problemIn(photographed(beside(2), squareOn({1.6F, -1}), 500)), PictureProblem::CutOff);
}

TEST(FindGrid, SaysWhenRowsOrACornerAreCutOff)
{
    EXPECT_EQ(problemIn(photographed(DrawnGrid{}, squareOn({0.5F, -1}))), PictureProblem::CutOff);
    EXPECT_EQ(problemIn(photographed(DrawnGrid{}, squareOn(), 400, 230)), PictureProblem::CutOff);
    EXPECT_EQ(problemIn(photographed(DrawnGrid{}, squareOn({1.7F, 1.7F}))), PictureProblem::CutOff);
    EXPECT_EQ(problemIn(photographed(DrawnGrid{}, turnedView(0.7F), 310)), PictureProblem::CutOff);
}

TEST(FindGrid, SaysWhenTheLinesAreLostInBlur)
{
    GreyImage image = photographed(DrawnGrid{});
    constexpr int reach = 12;
    for (const int step : {1, 400, 1, 400, 1, 400}) {
        const std::vector<std::uint8_t> sharper = image.pixels;
        for (int pixel = 0; pixel < 400 * 400; ++pixel) {
            int sum = reach;
            for (int shift = -reach; shift <= reach; ++shift)
                sum += sharper[(pixel + shift * step + 400 * 400) % (400 * 400)];
            image.pixels[pixel] = std::uint8_t(sum / (2 * reach + 1));
        }
    }
    EXPECT_EQ(problemIn(image), PictureProblem::Blurred);
}

TEST(FindGrid, NamesOtherSizesAndNeverTakesAPartOfOneForNineByNine)
{
    for (const DrawnGrid &drawn :
         {DrawnGrid{4, 2, 2}, DrawnGrid{6, 2, 3}, DrawnGrid{12, 3, 4}, DrawnGrid{16, 4, 4}}) {
        const int side = 36 * drawn.size + 8;
        const auto grid = findGrid(photographed(drawn, squareOn({-0.1F, -0.1F}), side, side));
        ASSERT_FALSE(grid) << drawn.size;
        EXPECT_EQ(grid.error().problem, PictureProblem::OtherSize) << drawn.size;
        EXPECT_EQ(grid.error().size, drawn.size);
        EXPECT_FALSE(findGrid(photographed(drawn, squareOn(), 365, 365))) << drawn.size;
    }
}

TEST(FindGrid, RefusesACrosswordOfNineByNine)
{
    const DrawnGrid lines{.boxHeight = 9, .boxWidth = 9, .thinInk = 1, .digits = false};
    const PageInk blocks = [&](Point place) {
        return lines.regionOf(place) >= 0 && (int(place.x) * 3 + int(place.y) * 2) % 7 == 0 ? 1.0F : 0.0F;
    };
    EXPECT_EQ(problemIn(photographed(overlaid(lines, blocks))), PictureProblem::NoGrid);
}

TEST(FindGrid, FindsNoneInPicturesOfNothing)
{
    std::minstd_rand random(2);
    for (const auto &[width, height] :
         {std::pair{0, 0}, {1, 1}, {5000, 1}, {2, 3000}, {32, 900}, {400, 300}}) {
        GreyImage image{width, height, std::vector<std::uint8_t>(std::size_t(width) * height, 90)};
        EXPECT_EQ(problemIn(image), PictureProblem::NoGrid) << width;
        std::ranges::generate(image.pixels, [&] { return std::uint8_t(random() >> 8); });
        EXPECT_EQ(problemIn(image), PictureProblem::NoGrid) << width;
    }
    EXPECT_EQ(problemIn({400, 400, {1, 2, 3}}), PictureProblem::NoGrid);
}

TEST(FindGrid, StopsWhenCancelled)
{
    const CancelToken cancel = CancelToken::cancellable();
    cancel.cancel();
    EXPECT_FALSE(findGrid(photographed(DrawnGrid{}), cancel));
}

TEST(GridLook, NamesAJigsaw)
{
    EXPECT_EQ(lookOfPage(DrawnGrid{.regions = "aaaabbccc"
                                              "aaabbbccc"
                                              "aabbbbccc"
                                              "ddddeefff"
                                              "dddeeefff"
                                              "ddeeeefff"
                                              "ggghhhiii"
                                              "ggghhhiii"
                                              "ggghhhiii"}),
              GridLook::Jigsaw);
}

TEST(GridLook, NamesAKillerByItsSums)
{
    const DrawnGrid lines{.digits = false};
    const PageInk sums = [&](Point place) {
        const bool first = lines.regionOf(place) >= 0 && (int(place.x) + int(place.y)) % 3 == 0;
        return first && length(withinCell(place) + Point{0.28F, 0.26F}) < 0.08F ? 1.0F : 0.0F;
    };
    EXPECT_EQ(lookOfPage(lines), GridLook::Classic);
    EXPECT_EQ(lookOfPage(overlaid(lines, sums)), GridLook::Killer);
}

TEST(GridLook, NamesADiagonalThatIsDrawnOrShaded)
{
    const auto marked = [](bool (*test)(Point)) {
        return overlaid(DrawnGrid{}, [=](Point place) {
            return DrawnGrid{}.regionOf(place) >= 0 && test(place) ? 0.2F : 0;
        });
    };
    EXPECT_EQ(lookOfPage(marked([](Point at) { return std::abs(at.x + at.y - 9) < 0.05F; })),
              GridLook::Diagonal);
    EXPECT_EQ(
        lookOfPage(marked([](Point at) { return int(at.x) == int(at.y) || int(at.x) + int(at.y) == 8; })),
        GridLook::Diagonal);

    // Shaded boxes, a highlighted row and column, and a crease mean nothing.
    EXPECT_EQ(lookOfPage(marked([](Point at) { return (int(at.x) / 3 + int(at.y) / 3) % 2 == 0; })),
              GridLook::Classic);
    EXPECT_EQ(lookOfPage(marked([](Point at) { return int(at.x) == 4 || int(at.y) == 2; })),
              GridLook::Classic);
    EXPECT_EQ(lookOfPage(marked([](Point at) { return std::abs(at.y - 4.5F) < 0.04F; })), GridLook::Classic);
}

TEST(GridLook, NoticesDotsDiscsAndOverlappingGrids)
{
    const auto discs = [](Point shift, float radius, float ink) {
        return overlaid(DrawnGrid{}, [=](Point place) {
            const Point at = place - shift;
            const bool chosen = DrawnGrid{}.regionOf(at) >= 0 && (int(at.x) + 2 * int(at.y)) % 7 == 0;
            return chosen && length(withinCell(at)) < radius ? ink : 0;
        });
    };
    EXPECT_EQ(lookOfPage(discs({0.5F, 0}, 0.12F, 1)), GridLook::OtherVariant);
    EXPECT_EQ(lookOfPage(discs({0, 0}, 0.38F, 0.25F)), GridLook::OtherVariant);

    const PageInk twin = [](Point place) { return DrawnGrid{}(place - Point{6, 6}); };
    const auto grid = findGrid(photographed(overlaid(DrawnGrid{}, twin), squareOn(), 610, 610));
    ASSERT_TRUE(grid);
    EXPECT_EQ(grid->look, GridLook::OtherVariant);
}

} // namespace
} // namespace nonet::photo

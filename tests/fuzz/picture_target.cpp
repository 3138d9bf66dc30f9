#include "fuzz/targets.h"
#include "picture/decode_picture.h"
#include "picture/picture_text.h"

#include <nonet/solve/solve.h>

namespace nonet::fuzz {
namespace {

void checkPicturesPuzzles(const GreyImage &image)
{
    const PictureImport import = importPicture(image);
    if (!import.grid) {
        promise(!PictureText::nothingFound(import).isEmpty(), "A fault has a sentence");
        return;
    }
    const PictureReading &reading = *import.grid;
    promise(reading.sound == (solve(reading.givens).solutions == Solutions::One),
            "A sound reading has one solution");
    promise(PictureText::warnings(reading).isEmpty()
                == (reading.doubts.empty() && reading.look == GridLook::Classic && reading.otherGrids == 0
                    && reading.entries.filledCount() == 0),
            "Whatever is in doubt is warned of");
}

} // namespace

void pictures(std::string_view input)
{
    const QByteArray bytes = QByteArrayView(input).toByteArray();
    // Few changes leave a file whole, so anything else is taken for pixels, in rows as wide as its first
    // byte.
    if (!isPicture(bytes)) {
        const int width = input.empty() ? 1 : 1 + static_cast<std::uint8_t>(input[0]);
        const int height = static_cast<int>(input.size()) / width;
        checkPicturesPuzzles(
            {width, height, {input.begin(), input.begin() + std::ptrdiff_t(width) * height}});
        return;
    }
    // A large picture is only slow, under the sanitizers.
    constexpr int mostPixels = 1'000'000;
    if (const auto header = checkPicture(bytes);
        header && header->size.width() * header->size.height() > mostPixels)
        return;
    const auto image = decodePicture(bytes);
    if (!image) {
        promise(!PictureText::fault(image.error()).isEmpty(), "A refusal has a sentence");
        return;
    }
    promise(image->width > 0 && std::ssize(image->pixels) == std::ptrdiff_t(image->width) * image->height,
            "A picture has all its pixels");
    checkPicturesPuzzles(*image);
}

} // namespace nonet::fuzz

#include "cli/picture_input.h"

#include "picture/decode_picture.h"
#include "picture/picture_text.h"
#include "text/link_text.h"

#include <nonet/format/link.h>

#include <QLoggingCategory>

namespace nonet {
namespace {

PictureLine lineOfGrid(PictureReading reading, std::size_t codes = 0)
{
    reading.otherGrids -= static_cast<int>(codes); // Those come by their codes.
    if (!reading.sound)
        return {.refusal = PictureText::unsound(reading)};
    Position position(reading.givens);
    position.entries = reading.entries;
    return {.puzzle = PuzzleRecord(position, {}, 1), .warnings = PictureText::warnings(reading)};
}

} // namespace

std::vector<PictureLine> PictureInput::read(const QByteArray &bytes)
{
    // The decoders remark on harmless things, such as a colour profile, and a fault has its own message.
    QLoggingCategory::setFilterRules(QStringLiteral("qt.gui.imageio*=false\nqt.gui.icc=false"));
    const auto image = decodePicture(bytes);
    if (!image)
        return {{.refusal = PictureText::fault(image.error())}};
    const PictureImport import = importPicture(*image);
    if (import.codes.empty())
        return {import.grid ? lineOfGrid(*import.grid)
                            : PictureLine{.refusal = PictureText::nothingFound(import)}};

    std::vector<PictureLine> lines;
    if (import.offersChoice() && !import.codeOfGrid) {
        lines.push_back(lineOfGrid(*import.grid, import.codes.size()));
        lines.back().warnings += PictureText::choice(import);
        if (lines.back().puzzle)
            lines.back().warnings += tr("The grid’s puzzle comes first.");
    }
    for (const CodedPuzzle &code : import.codes) {
        const DecodedLink link = decodeLink(code.link.toStdString());
        const int number = static_cast<int>(lines.size()) + 1;
        lines.push_back({number, PuzzleRecord(*link.position, {}, number), {}, LinkText::warnings(link)});
    }
    if (const QString remark = PictureText::aboutCodes(import); !remark.isEmpty())
        lines.back().warnings += remark;
    return lines;
}

} // namespace nonet

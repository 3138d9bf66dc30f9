#include "picture/picture_text.h"

#include "text/board_names.h"

namespace nonet {
namespace {

QString cellOfPicture(Cell cell)
{
    return BoardNames(*Geometry::classic()).cell(cell);
}

} // namespace

QString PictureText::fault(const DecodeFault &fault)
{
    switch (fault.problem) {
    case DecodeProblem::Damaged: break;
    case DecodeProblem::Unsupported:
        return tr("This picture is in the %1 format, and Nonet reads only JPEG and PNG. Save it as one of "
                  "those, or take a screenshot of it.")
            .arg(fault.format);
    case DecodeProblem::TooLarge:
        return tr("The picture is too large: it has %1×%2 pixels, and the limit is %3 megapixels. Crop it to "
                  "the puzzle, or save a smaller copy.")
            .arg(fault.size.width())
            .arg(fault.size.height())
            .arg(fault.mostMegapixels);
    }
    return tr("The picture is damaged or cut short. Copy it again, or take another.");
}

QString PictureText::fault(const PictureFault &fault)
{
    switch (fault.problem) {
    case PictureProblem::NoGrid: break;
    case PictureProblem::Blurred:
        return tr("The picture is too blurred to read. Take it again closer and in better light, and hold "
                  "the camera still.");
    case PictureProblem::CutOff:
        return tr("The grid is cut off. Take the picture again with all four of its corners in view.");
    case PictureProblem::OtherSize:
        return fault.size > 0 ? tr("This looks like a %1×%1 grid, and Nonet reads only 9×9 from a picture. "
                                   "You can type it in.")
                                    .arg(fault.size)
                              : tr("This grid is not 9×9, and Nonet reads only 9×9 from a picture. You can "
                                   "type it in.");
    }
    return tr("No grid found in this picture. Let the puzzle fill most of it, flat and in even light.");
}

QString PictureText::unreadCodes(int count)
{
    return count == 0 ? QString()
                      : tr("%n QR code(s) could not be read: try a closer picture.", nullptr, count);
}

QString PictureText::otherGrids(int count)
{
    return count <= 0 ? QString()
                      : tr("The picture shows %n more grid(s), not read. Take or crop a picture of each.",
                           nullptr, count);
}

QString PictureText::nothingFound(const PictureImport &import)
{
    return BoardNames::paragraph(
        {fault(import.grid.error()), unreadCodes(import.unreadCodes),
         import.foreignCodes > 0 ? tr("Its QR code is not a link to a puzzle.") : QString()});
}

QString PictureText::choice(const PictureImport &import)
{
    const int count = static_cast<int>(import.codes.size());
    if (import.codeOfGrid)
        return tr("The picture holds the QR codes of %n puzzle(s). Open them all, or only the puzzle that "
                  "looks largest in it?",
                  nullptr, count);
    return tr("The picture holds a grid, and %n QR code(s) that Nonet could not match with it.", nullptr,
              count);
}

QString PictureText::aboutCodes(const PictureImport &import)
{
    const int count = static_cast<int>(import.codes.size());
    const bool unchecked = count == 1 && import.gridUnchecked;
    // Where the largest grid has no code, its own reading tells of the others.
    const int uncoded = import.codeOfGrid ? 1 + import.grid->otherGrids - count - import.unreadCodes : 0;
    if (count == 1 && !unchecked && import.unreadCodes == 0 && uncoded <= 0)
        return {};
    return BoardNames::paragraph(
        {tr("%n puzzle(s) read from the picture’s QR code(s).", nullptr, count),
         unchecked ? tr("The grid beside it could not be read, so check that this is the puzzle you meant.")
                   : QString(),
         unreadCodes(import.unreadCodes),
         count > 1 && uncoded <= 0 ? tr("If the page has more puzzles, take closer pictures of those.")
                                   : otherGrids(uncoded)});
}

QString PictureText::look(GridLook look)
{
    switch (look) {
    case GridLook::Classic: break;
    case GridLook::Killer: return tr("This looks like a killer puzzle, and its cages were not read.");
    case GridLook::Diagonal:
        return tr("This looks like a diagonal puzzle, but it was read as a classic one.");
    case GridLook::Jigsaw: return tr("This looks like a jigsaw puzzle, and its regions were not read.");
    case GridLook::OtherVariant: return tr("This looks like a variant, and only its digits were read.");
    }
    return {};
}

QString PictureText::doubts(const PictureReading &reading, DoubtReason reason)
{
    const auto shown = [](Digit digit) { return digit == 0 ? tr("empty") : QString::number(digit); };
    QStringList cells;
    for (const CellDoubt &doubt : reading.doubts) {
        if (doubt.reason != reason)
            continue;
        const QString cell = cellOfPicture(doubt.cell);
        if (reason == DoubtReason::Handwritten || doubt.alternatives.empty())
            cells += cell;
        else
            cells +=
                (reason == DoubtReason::Unclear ? tr("%1 (%2, or perhaps %3)") : tr("%1 (%2 rather than %3)"))
                    .arg(cell, shown(reading.givens[doubt.cell]), shown(doubt.alternatives.front()));
    }
    if (cells.isEmpty())
        return {};
    switch (reason) {
    case DoubtReason::Unclear: break;
    case DoubtReason::Handwritten: return tr("Handwriting was left out of: %1.").arg(cells.join(u", "));
    case DoubtReason::ChosenBySolver:
        return tr("The solver chose between close readings in: %1.").arg(cells.join(u", "));
    }
    return tr("Doubtful cells: %1.").arg(cells.join(u", "));
}

QStringList PictureText::warnings(const PictureReading &reading)
{
    QStringList entries;
    for (Cell cell = 0; cell < reading.entries.geometry().cellCount(); ++cell) {
        if (reading.entries[cell] != 0)
            entries += cellOfPicture(cell);
    }
    QStringList sentences{look(reading.look), otherGrids(reading.otherGrids),
                          doubts(reading, DoubtReason::Unclear), doubts(reading, DoubtReason::ChosenBySolver),
                          doubts(reading, DoubtReason::Handwritten)};
    if (!entries.isEmpty())
        sentences += tr("Digits in another ink were taken for a player’s entries, not for givens: %1.")
                         .arg(entries.join(u", "));
    sentences.removeAll(QString());
    return sentences;
}

QString PictureText::unsound(const PictureReading &reading)
{
    const QString verdict =
        tr("The digits that were read do not make a puzzle with one solution: %1. Correct "
           "that line, or open the picture in Nonet’s window.")
            .arg(QString::fromStdString(reading.givens.toLine()));
    // A variant's missing rules are the cause, so they come first.
    return BoardNames::paragraph(reading.look == GridLook::Classic ? QStringList{verdict} + warnings(reading)
                                                                   : warnings(reading) << verdict);
}

} // namespace nonet

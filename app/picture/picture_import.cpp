#include "picture/picture_import.h"

#include <nonet/format/link.h>

#include <algorithm>

namespace nonet {
namespace {

constexpr int fewestGivens = 17;
constexpr int fewestToCompare = 6;

std::optional<Grid> givensLinkedBy(const std::string &text)
{
    if (!std::ranges::all_of(text, [](char symbol) { return symbol > ' ' && symbol <= '~'; }))
        return std::nullopt;
    const DecodedLink link = decodeLink(text);
    if (!link.position)
        return std::nullopt;
    // Any site may host Nonet, but an advertisement's address may also have a parameter called n or c.
    const Grid &givens = link.position->givens;
    const bool isPuzzle =
        !givens.geometry().isClassic() || (givens.filledCount() >= fewestGivens && link.warnings.empty());
    const bool isOurs = text.starts_with("nonet:") || text.find("yasminoku") != std::string::npos;
    return isPuzzle || isOurs ? std::optional(givens) : std::nullopt;
}

/// Two unrelated puzzles have a given or two in common, and a poor reading still has most of its own.
bool showsPuzzle(const PictureReading &reading, const Grid &givens)
{
    if (givens.geometry().size() != reading.givens.geometry().size()
        || givens.filledCount() < fewestToCompare)
        return false;
    int agreed = 0;
    int contradicted = 0;
    for (Cell cell = 0; cell < givens.geometry().cellCount(); ++cell) {
        const Digit read = reading.givens[cell] != 0 ? reading.givens[cell] : reading.entries[cell];
        if (givens[cell] != 0 && read != 0)
            ++(read == givens[cell] ? agreed : contradicted);
    }
    // A sound reading that contradicts the code is a puzzle in its own right, however like it.
    return 3 * agreed >= 2 * givens.filledCount() && (!reading.sound || contradicted == 0);
}

/// As with most killers, neither the grid nor the code has digits enough to tell whether they are one puzzle.
bool mayShowPuzzle(const PictureReading &reading, const Grid &givens)
{
    return !reading.sound && givens.filledCount() < fewestToCompare
           && (reading.look != GridLook::Classic || reading.givens.filledCount() < fewestGivens);
}

} // namespace

PictureImport matchCodesToGrid(Result<PictureReading, PictureFault> grid, const QrCodes &codes)
{
    PictureImport import{.grid = std::move(grid), .unreadCodes = codes.unread};
    for (const std::string &text : codes.texts) {
        const std::optional<Grid> givens = givensLinkedBy(text);
        if (!givens) {
            ++import.foreignCodes;
        } else if (std::ranges::find(import.codes, *givens, &CodedPuzzle::givens) == import.codes.end()) {
            if (!import.codeOfGrid && import.grid && showsPuzzle(*import.grid, *givens))
                import.codeOfGrid = import.codes.size();
            import.codes.push_back({QByteArray::fromStdString(text), *givens});
        }
    }
    const auto mayBeShown = [&import](const CodedPuzzle &code) {
        return mayShowPuzzle(*import.grid, code.givens);
    };
    import.gridUnchecked = import.grid ? !import.codeOfGrid && std::ranges::any_of(import.codes, mayBeShown)
                                       : import.grid.error().problem != PictureProblem::NoGrid;
    return import;
}

PictureImport importPicture(const GreyImage &image, const CancelToken &cancel)
{
    auto grid = readPicture(image, cancel);
    const bool suffices = grid && grid->sound && grid->look == GridLook::Classic;
    const QrCodes codes =
        readQrCodes(image, suffices ? CodeSearch::CloselyIfAnyIsSeen : CodeSearch::Closely, cancel);
    return matchCodesToGrid(std::move(grid), codes);
}

} // namespace nonet

#include "format/programs/formats.h"
#include "format/text/other_sizes.h"
#include "format/text/row.h"

namespace nonet::detail {
namespace {

/// Leaves out solutions, positions of the puzzle before, masks and other columns that are no puzzle.
std::vector<PuzzleRecord> puzzlesAfter(Grid latest, std::string_view tail)
{
    std::vector<PuzzleRecord> puzzles;
    for (const std::string_view word : ascii::words(tail, tokenSeparators)) {
        const Reading reading =
            word.size() == classicCells ? readCells(word) : Refusal{ReadProblem::NoPuzzle};
        if (!reading || reading->givens.filledCount() < fewestProperGivens || reading->givens.isFull()
            || reading->givens.contains(latest) || PuzzleRecord(*reading).hasClashes())
            continue;
        latest = reading->givens;
        puzzles.emplace_back(*reading);
    }
    return puzzles;
}

std::optional<Finding> readBareCells(std::string_view line)
{
    const std::string_view text = ascii::trimmed(line);
    std::optional<Finding> found = readFirstToken(text);
    // Beside an error, a full grid is the solution of the puzzle that the error stands for.
    if (const std::string_view error = sheetErrorIn(text);
        !error.empty() && (!found || !found->reading || found->reading->givens.isFull())) {
        const Refusal refusal{.problem = ReadProblem::SheetError, .name = std::string(error)};
        return !found && parseRow(line) ? std::nullopt : std::optional(Finding{refusal});
    }
    if (found && !found->reading && found->reading.error().problem != ReadProblem::RoundedNumber) {
        const Refusal &refusal = found->reading.error();
        const bool otherSize = refusal.problem == ReadProblem::UnclearBoard;
        // It may be a piece of a wrapped word, or of one with spaces in it.
        const bool whole =
            otherSize
            && (refusal.size > classicSide
                || (found->end < text.size() && isProperSmallPuzzle(text.substr(0, found->end))));
        const auto row = whole ? std::nullopt : parseRow(text);
        if (row && (row->oneWord || row->width() == classicCells) && row->misfits() == 0)
            return std::nullopt;
        if (auto word = otherSize ? readFirstOtherSize(text) : std::nullopt)
            found = std::move(word);
    }
    if (found && found->reading && found->reading->givens.geometry().isClassic())
        found->others = puzzlesAfter(found->reading->givens, text.substr(found->end));
    return found;
}

} // namespace

std::optional<Finding> readPuzzleIn(std::string_view line)
{
    for (const auto read : lineFormats) {
        if (std::optional<Finding> found = read(ascii::trimmed(line)))
            return found;
    }
    return readBareCells(line);
}

} // namespace nonet::detail

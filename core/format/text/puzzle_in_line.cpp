#include "format/text/puzzle_in_line.h"

#include "format/programs/solo_format.h"
#include "format/text/other_sizes.h"
#include "format/text/named_word.h"
#include "format/text/row_parser.h"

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

} // namespace

std::optional<WholeLine> readWholeLine(std::string_view line, std::string_view original)
{
    const std::string_view text = ascii::trimmed(line);
    original = ascii::trimmed(original);
    if (std::optional<TokenReading> named = readNamedWordIn(text))
        return WholeLine{{std::move(named->reading)}, false, titleAfter(named->end, text, original), true};
    std::optional<Reading> reading = readHodokuLine(text);
    const bool mayHoldId = ascii::contains(text, ':') || ascii::contains(text, '#');
    for (std::string_view rest = text; mayHoldId && !reading && !rest.empty();)
        reading = readSoloId(ascii::trimmed(ascii::takeField(rest, " \t\""), ",;.()'`"));
    if (reading)
        return WholeLine{{std::move(*reading)}};

    const auto link = readLinkIn(text);
    auto token = readFirstToken(text);
    const bool besidePuzzle = link && link->doubtful && !link->reading && token && token->reading;
    if (link && !besidePuzzle)
        return WholeLine{*link, true};
    // Beside an error, a full grid is the solution of the puzzle that the error stands for.
    if (const std::string_view error = sheetErrorIn(text);
        !error.empty() && (!token || !token->reading || token->reading->givens.isFull())) {
        const Refusal refusal{.problem = ReadProblem::SheetError, .name = std::string(error)};
        return !token && parseRow(line) ? std::nullopt : std::optional(WholeLine{{refusal}});
    }
    if (!token)
        return std::nullopt;
    if (!token->reading && token->reading.error().problem != ReadProblem::RoundedNumber) {
        const Refusal &refusal = token->reading.error();
        const bool otherSize = refusal.problem == ReadProblem::UnclearBoard;
        // It may be a piece of a wrapped line, or of one with spaces in it.
        const bool whole =
            otherSize
            && (refusal.size > classicSide
                || (token->end < text.size() && isProperSmallPuzzle(text.substr(0, token->end))));
        const auto row = whole ? std::nullopt : parseRow(text);
        if (row && (row->oneWord || row->width() == classicCells) && row->misfits() == 0)
            return std::nullopt;
        if (auto board = otherSize ? readFirstBareBoard(text) : std::nullopt)
            token = std::move(board);
    }
    WholeLine whole{{token->reading}, false, titleAfter(token->end, text, original)};
    if (token->reading && token->reading->givens.geometry().isClassic())
        whole.others = puzzlesAfter(token->reading->givens, text.substr(token->end));
    return whole;
}

} // namespace nonet::detail

#pragma once

#include "format/text/reading.h"

#include <nonet/board/variant.h>
#include <nonet/format/text_reader.h>

namespace nonet::detail {

/// Stands before a sink that takes classic puzzles only. To that sink any other board, and any fault in one,
/// is an unsupported size or variant.
class ClassicFilter : public PuzzleSink
{
public:
    explicit ClassicFilter(PuzzleSink &sink)
        : m_sink(sink)
    {}

    void addPuzzle(PuzzleRecord puzzle) override
    {
        if (puzzle.isClassic())
            m_sink.addPuzzle(std::move(puzzle));
        else if (const BoardKind kind = kindOf(puzzle.givens().geometry()); kind.variant == Variant::Classic)
            m_sink.addRefusal({ReadProblem::UnsupportedSize, kind.size, puzzle.line()});
        else
            m_sink.addRefusal({ReadProblem::UnsupportedVariant, 0, puzzle.line()});
    }

    void addRefusal(Refusal refusal) override
    {
        if (refusal.problem == ReadProblem::BadShape)
            refusal = {ReadProblem::UnsupportedVariant, 0, refusal.line};
        else if (refusal.size != classicSide || refusal.problem == ReadProblem::UnclearBoard)
            refusal = {ReadProblem::UnsupportedSize, refusal.size, refusal.line};
        m_sink.addRefusal(std::move(refusal));
    }

    void addLink(const DecodedLink &link, std::int64_t line) override
    {
        DecodedLink shown = link;
        if (link.position && !link.position->givens.geometry().isClassic())
            shown.position.reset();
        m_sink.addLink(shown, line);
    }

    void noteLostColours(std::int64_t line) override { m_sink.noteLostColours(line); }

private:
    PuzzleSink &m_sink;
};

} // namespace nonet::detail

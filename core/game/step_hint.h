#pragma once

#include <nonet/game/tutor.h>

namespace nonet::detail {

inline Hint stepHint(const Candidates &board, Step step)
{
    Hint hint{.kind = HintKind::Step, .candidates = board, .step = std::move(step)};
    for (const auto *changes : {&hint.step.placements, &hint.step.eliminations}) {
        for (const Candidate change : *changes)
            hint.cells.insert(change.cell);
    }
    return hint;
}

} // namespace nonet::detail

#pragma once

#include <nonet/game/practice.h>
#include <nonet/generate/generate.h>

namespace nonet {

/// Why no puzzle of that kind can have the technique, or nothing if one may. It can take a second.
std::optional<DealError> whyNotDealt(Technique technique, BoardKind kind, const CancelToken &cancel = {});

/// Deals one puzzle after another that uses a technique. Where the search runs dry it turns to the stock of
/// exercises, and only then to disguises of those that it has dealt.
class TechniqueDealer
{
public:
    struct Deal {
        Exercise exercise; ///< Where the technique first comes up. Its position's givens are the puzzle.
        std::optional<int> twin; ///< The earlier deal, from 0, of which this is a disguise.
    };

    TechniqueDealer(Technique technique, BoardKind kind, std::uint64_t seed);

    Result<Deal, DealError> next(const CancelToken &cancel = {});

private:
    struct Original {
        int index;
        std::uint64_t identity;
        Grid puzzle;
    };

    std::optional<Deal> ifNew(std::optional<Exercise> exercise);
    std::optional<Deal> fromStock(const CancelToken &cancel);
    std::optional<Deal> disguised(const CancelToken &cancel);

    Technique m_technique;
    BoardKind m_kind;
    Random m_random;
    std::vector<Original> m_originals;
    int m_dealt = 0;
    int m_fruitless = 0; ///< The searches in a row that found nothing new.
    bool m_stockIsSpent = false;
};

/// Whether every entry is right, and every cell with notes has its true digit among them.
bool agreesWith(const Position &position, const Grid &solution);

/// What to ask about a position whose givens have one solution. With entries or notes, it is the next step
/// from there, or a step of `technique`. Without, it is where the solution first uses `technique`, or else
/// its hardest step. Nothing if there is no such step, or the entries or notes are wrong.
std::optional<Exercise> exerciseAbout(const Position &position, const Verdict &verdict,
                                      std::optional<Technique> technique, const CancelToken &cancel = {});

} // namespace nonet

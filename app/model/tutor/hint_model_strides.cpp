#include "model/tutor/hint_model.h"
#include "text/board_text.h"

namespace nonet {

void HintModel::placeSingles()
{
    stride(std::nullopt);
}

void HintModel::solveUpTo(int level)
{
    if (level >= 0 && level < std::ssize(allLevels))
        stride(allLevels[level]);
}

bool HintModel::costsRecord(int level) const
{
    const GameFacts facts = m_game->facts();
    return !facts.sawSolution && facts.level && static_cast<int>(*facts.level) <= level;
}

void HintModel::stride(std::optional<Level> level)
{
    if (!m_game->playable() || m_game->hintless())
        return;
    close();
    m_striding = true;
    m_patience.start();
    const auto solve = [level, off = m_preferences->switchedOff()](const Game &game, const Verdict &verdict,
                                                                   const CancelToken &cancel) {
        return level ? nonet::solveUpTo(game.position(), verdict, *level, off, cancel)
                     : placeAllSingles(game.position(), verdict, cancel);
    };
    m_game->startWithVerdict(m_job, solve, [this, level](Stride stride) { take(std::move(stride), level); });
}

void HintModel::take(Stride stride, std::optional<Level> level)
{
    if (stride.obstacle) {
        ask();
        return;
    }
    stopThinking();
    if (stride.steps == 0) {
        emit strode(level ? tr("There is no step up to the level %1 here.").arg(BoardText::level(*level))
                          : tr("There is no single to place."),
                    false);
        return;
    }
    // Before the move, which may win the game and file its result. A puzzle that has no level yet goes by
    // that.
    countHelp(severalStepsKey, stride.conclusions);
    if (costsRecord(level ? static_cast<int>(*level) : singlesLevel())
        || (!m_game->facts().level && stride.position.digits().isFull()))
        m_game->noteSolutionSeen();
    m_game->play([&stride](Game &game) { return game.adopt(stride.position); });
    emit strode(tr("Nonet took %n step(s).", nullptr, stride.steps), true);
}

} // namespace nonet

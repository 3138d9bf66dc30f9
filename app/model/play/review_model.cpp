#include "model/play/review_model.h"

namespace nonet {

ReviewModel::ReviewModel(const Platform &platform, GameModel &game, GameView &view,
                         const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_platform(platform)
    , m_game(game)
    , m_view(view)
    , m_preferences(preferences)
{
    m_countdown.setInterval(std::chrono::seconds(1));
    connect(&m_countdown, &QTimer::timeout, this, &ReviewModel::countDown);
    connect(&view, &GameView::overlayDismissed, this, [this] {
        const bool wasBusy = busy();
        m_job.cancel();
        m_countdown.stop();
        if (std::exchange(m_outcome, Closed) != Closed || wasBusy)
            emit changed();
    });
    connect(&game, &GameModel::provedUnread, this, &ReviewModel::explainNoHints);
    connect(&game, &GameModel::digitPlaced, this, [this] {
        if (m_game.full() && !m_game.checkable())
            say(CannotJudge);
    });
}

void ReviewModel::check()
{
    ask(Correct, Mistakes);
}

void ReviewModel::solve()
{
    if (m_game.hintless())
        explainNoHints();
    else
        ask(ShowingCompletion, CannotComplete);
}

void ReviewModel::explainNoHints()
{
    say(NoHints);
}

void ReviewModel::say(Outcome outcome)
{
    if (!m_game.playable())
        return;
    close();
    m_outcome = outcome;
    emit changed();
}

void ReviewModel::toggleSolution()
{
    if (m_outcome == ShowingSolution)
        close();
    else
        ask(ShowingSolution, ShowingSolution);
}

void ReviewModel::ask(Outcome ifCorrect, Outcome ifWrong)
{
    if (!m_game.playable())
        return;
    if (!m_game.checkable()) {
        say(CannotJudge);
        return;
    }
    close();
    const auto show = [this, ifCorrect, ifWrong](Review found) {
        m_review = std::move(found);
        if (m_review.puzzleSolutions == Solutions::None)
            present(NoSolution);
        else
            present(m_review.wrong.empty() ? ifCorrect : ifWrong);
    };
    // The setter's solution needs no search, but Solve promises a whole board that keeps every rule.
    if (!m_game.verdict() && ifCorrect != ShowingCompletion && storedSolution(m_game.game().givens()))
        show(review(m_game.game()));
    else
        m_game.startWithVerdict(m_job, reviewWith, show);
    emit changed();
}

void ReviewModel::present(Outcome outcome)
{
    m_outcome = outcome;
    if (outcome == ShowingSolution || outcome == ShowingCompletion) {
        m_game.noteSolutionSeen();
        m_view.setOverlay([solution = m_review.solution](std::vector<CellView> &cells) {
            for (const Cell cell : solution.geometry().cells()) {
                CellView &view = cells[cell];
                view = {
                    .digit = solution[cell], .given = view.given, .revealed = view.digit != solution[cell]};
            }
        });
    } else {
        m_view.markWrong(m_review.wrong);
    }
    m_secondsLeft = outcome == ShowingCompletion ? m_preferences.solutionSeconds() : 0;
    m_shownUntil = m_platform.steadyMs() + 1000 * m_secondsLeft;
    if (m_secondsLeft > 0)
        m_countdown.start();
    emit ticked();
    emit changed();
}

void ReviewModel::countDown()
{
    m_secondsLeft = std::max(0, qRound((m_shownUntil - m_platform.steadyMs()) / 1000.0));
    if (m_secondsLeft == 0)
        close();
    emit ticked();
}

void ReviewModel::keep()
{
    if (m_outcome != ShowingCompletion)
        return;
    Position completed(m_game.game().givens());
    completed.entries = m_review.solution;
    m_game.play([&](Game &game) { return game.adopt(completed); });
}

void ReviewModel::rewind()
{
    if (m_outcome == Mistakes || m_outcome == CannotComplete)
        m_game.play([this](Game &game) { return nonet::rewind(game, m_review); });
}

} // namespace nonet

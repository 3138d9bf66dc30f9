#include "model/tutor/hint_model.h"

#include "model/play/model_parts.h"
#include "text/board_text.h"

#include <nonet/game/debrief.h>
#include <nonet/game/review.h>

#include <QPointer>

namespace nonet {
namespace {

/// How many undos reach a board whose notes all keep the true digit; 0 if there was no such board.
int undosToSoundNotes(Game game, const Verdict &verdict, const CancelToken &cancel)
{
    const Grid solution =
        verdict.solutions == Solutions::One ? verdict.solution : solve(game.digits(), cancel).solution;
    for (int undos = 1; game.undo(); ++undos) {
        const Candidates board = candidatesOf(game.position());
        bool sound = solution.contains(game.digits());
        for (const Cell cell : board.emptyCells())
            sound = sound && board[cell].contains(solution[cell]);
        if (sound)
            return undos;
    }
    return 0;
}

std::pair<Hint, int> hintAndUndos(const Game &game, const Verdict &verdict, const TechniqueSet &off,
                                  const CancelToken &cancel)
{
    Hint hint = nextHintWithout(game.position(), verdict, off, cancel);
    int undos = 0;
    if (hint.kind == HintKind::WrongEntry)
        undos = reviewWith(game, verdict, cancel).undosToCorrect.value_or(0);
    else if (hint.kind == HintKind::LostNote)
        undos = undosToSoundNotes(game, verdict, cancel);
    return {std::move(hint), undos};
}

} // namespace

HintModel::HintModel(QObject *parent)
    : QObject(parent)
{
    startWhenGiven(this, &HintModel::start, m_game, m_view, m_input, m_preferences);
    connect(&m_explanation, &Explanation::changed, this, &HintModel::actionChanged);
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(250));
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_thinking = true;
        emit changed();
    });
    connect(&m_explanation, &Explanation::changed, this, [this] {
        if (m_explanation.stage() != Explanation::Hidden)
            m_view->setOverlay([explanation = QPointer(&m_explanation)](std::vector<CellView> &cells) {
                if (explanation)
                    explanation->draw(cells);
            });
    });
}

void HintModel::start()
{
    connect(m_game, &GameModel::replaced, this, [this] { m_counted.reset(); });
    connect(m_view, &GameView::overlayDismissed, this, [this] {
        m_job.cancel();
        if (m_explanation.stage() != Explanation::Hidden)
            m_explanation.setStage(Explanation::Hidden);
        stopThinking();
    });
}

void HintModel::advance()
{
    if (!m_game->playable() || m_game->hintless())
        return;
    if (m_job.running()) {
        m_arrivalStage = Explanation::Why;
        return;
    }
    switch (m_explanation.stage()) {
    case Explanation::Hidden: ask(); break;
    case Explanation::Where: m_explanation.setStage(Explanation::Why); break;
    case Explanation::Why: applyToGame(); break;
    case Explanation::Pattern: break;
    }
}

QString HintModel::nextAction() const
{
    const Hint &hint = m_explanation.hint();
    if (m_explanation.stage() != Explanation::Why)
        return tr("Explain");
    if (hint.kind == HintKind::WrongEntry)
        return tr("Erase the digit(s)", nullptr, hint.cells.count());
    if (hint.kind == HintKind::LostNote)
        return tr("Restore notes");
    if (hint.kind == HintKind::Step && hint.step.placements.empty()) {
        // A cell without notes gets the candidates that are left.
        const auto isNoted = [position = m_game->game().position()](Candidate victim) {
            return position.notes[victim.cell].contains(victim.digit);
        };
        return std::ranges::all_of(hint.step.eliminations, isNoted)
                   ? tr("Remove %n note(s)", nullptr, static_cast<int>(hint.step.eliminations.size()))
                   : tr("Note the rest");
    }
    const Candidate answer = hint.kind == HintKind::Step ? hint.step.placements.front() : hint.found;
    return tr("Write the %1").arg(BoardText::digit(answer.digit));
}

void HintModel::ask()
{
    close();
    m_striding = false;
    m_arrivalStage = Explanation::Where;
    m_patience.start();
    const auto find = [off = m_preferences->switchedOff()](const Game &game, const Verdict &verdict,
                                                           const CancelToken &cancel) {
        return hintAndUndos(game, verdict, off, cancel);
    };
    m_game->startWithVerdict(m_job, find, [this](std::pair<Hint, int> found) {
        m_picked = false;
        present(std::move(found.first), found.second);
    });
}

void HintModel::show(Hint hint)
{
    if (!m_game->playable())
        return;
    // An open card stays, so that it does not flicker as the player goes down a list.
    if (m_explanation.stage() == Explanation::Hidden)
        close();
    m_arrivalStage = Explanation::Why;
    m_picked = true;
    present(std::move(hint), 0);
}

QString HintModel::caveat() const
{
    const Hint &hint = m_explanation.hint();
    if (m_explanation.stage() == Explanation::Hidden || m_explanation.link() > 0
        || hint.kind != HintKind::Step || !m_preferences->switchedOff().contains(hint.step.technique)
        || m_picked)
        return {};
    return tr("Only techniques that you have switched off go on from here.");
}

void HintModel::present(Hint hint, int undosToMend)
{
    m_undosToMend = undosToMend;
    const bool hasPlace = !hint.cells.empty();
    m_explanation.show(std::move(hint), hasPlace ? m_arrivalStage : Explanation::Why);
    stopThinking();
    if (hasPlace)
        countHelp(keyOf(m_explanation.hint()), conclusionsOf(m_explanation.hint()));
}

void HintModel::countHelp(std::string_view key, const std::vector<Candidate> &shown)
{
    const Position position = m_game->game().position();
    if (std::exchange(m_counted, position) == position)
        m_game->addToLastHint(key, shown);
    else
        m_game->countHint(key, shown);
}

void HintModel::applyToGame()
{
    const Hint &hint = m_explanation.hint();
    close();
    if (!canApply())
        return;
    m_input->select(hint.cells.first());
    m_game->play([&hint](Game &game) { return game.adopt(applyHint(game.position(), hint)); });
}

void HintModel::rewind()
{
    if (m_explanation.stage() == Explanation::Hidden || !canRewind())
        return;
    m_game->play([this](Game &game) { return nonet::rewind(game, {.undosToCorrect = m_undosToMend}); });
}

void HintModel::stopThinking()
{
    m_patience.stop();
    m_thinking = m_striding = false;
    emit changed();
}

} // namespace nonet

#pragma once

#include "model/play/game_clock.h"
#include "platform/platform.h"
#include "storage/preferences.h"

#include <nonet/board/variant.h>
#include <nonet/format/saved_game.h>
#include <nonet/game/debrief.h>
#include <nonet/game/stored_solution.h>

namespace nonet {

/// The game on the board: its rules, history, clock and what is known about its puzzle.
class GameModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(nonet::GameClock *clock READ clock CONSTANT)
    Q_PROPERTY(bool playable READ playable NOTIFY stateChanged)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY stateChanged)
    Q_PROPERTY(bool won READ won NOTIFY stateChanged)
    Q_PROPERTY(bool full READ full NOTIFY stateChanged)
    Q_PROPERTY(bool begun READ begun NOTIFY stateChanged)
    Q_PROPERTY(int emptyCount READ emptyCount NOTIFY stateChanged)
    Q_PROPERTY(qreal progress READ progress NOTIFY stateChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY stateChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY stateChanged)
    Q_PROPERTY(bool hasBookmark READ hasBookmark NOTIFY stateChanged)
    Q_PROPERTY(bool onScreen MEMBER m_onScreen WRITE setOnScreen NOTIFY stateChanged)
    Q_PROPERTY(QString title READ title NOTIFY factsChanged)
    Q_PROPERTY(QString name READ name NOTIFY factsChanged)
    Q_PROPERTY(bool daily READ daily NOTIFY factsChanged)
    Q_PROPERTY(QString levelName READ levelName NOTIFY factsChanged)
    Q_PROPERTY(QString kindName READ kindName NOTIFY factsChanged)
    Q_PROPERTY(QString rule READ rule NOTIFY factsChanged)
    Q_PROPERTY(int clueCount READ clueCount NOTIFY factsChanged)
    Q_PROPERTY(int typicalMinutes READ typicalMinutes NOTIFY factsChanged)
    Q_PROPERTY(int hintCount READ hintCount NOTIFY factsChanged)
    Q_PROPERTY(int mistakeCount READ mistakeCount NOTIFY factsChanged)
    Q_PROPERTY(bool sawSolution READ sawSolution NOTIFY factsChanged)
    Q_PROPERTY(bool severalSolutions READ severalSolutions NOTIFY factsChanged)
    Q_PROPERTY(bool noSolution READ noSolution NOTIFY factsChanged)
    Q_PROPERTY(bool tooHardToJudge READ tooHardToJudge NOTIFY factsChanged)
    Q_PROPERTY(bool unread READ unread NOTIFY factsChanged)
    Q_PROPERTY(bool hintless READ hintless NOTIFY factsChanged)
    Q_PROPERTY(bool checkable READ checkable NOTIFY factsChanged)
    Q_PROPERTY(bool knowsCandidates READ knowsCandidates NOTIFY factsChanged)

public:
    GameModel(const Platform &platform, const Preferences &preferences, QObject *parent = nullptr);

    void load(SavedGame saved);
    bool loaded() const { return m_loaded; }
    const Game &game() const { return m_game; }
    /// With the time played up to now.
    GameFacts facts() const;
    /// About the givens. It arrives moments after a game is loaded, unless the puzzle is too hard to judge.
    const std::optional<Verdict> &verdict() const { return m_verdict; }
    /// For what the player asked for: runs `work(game, verdict, cancel)` in `job`, and first searches for the
    /// verdict, without a budget, if it is not known. The job must be cancelled when the game is replaced.
    /// It is not for unread rules, and if the verdict shows that there are some, `done` is not called.
    template<typename Work, typename Done>
    void startWithVerdict(Job &job, Work work, Done done)
    {
        job.start(
            [game = m_game, known = m_verdict, work](const CancelToken &cancel) {
                Verdict verdict = known ? *known : solve(game.givens(), cancel);
                std::optional<decltype(work(game, verdict, cancel))> result;
                if (confirmsStoredSolution(verdict, game.givens()))
                    result = work(game, verdict, cancel);
                return std::pair(std::move(verdict), std::move(result));
            },
            [this, done](auto found) {
                adopt(std::move(found.first));
                if (found.second)
                    done(std::move(*found.second));
            });
    }
    /// Of the game on the board. It arrives soon after the winning move.
    const std::optional<Debrief> &debrief() const { return m_debrief; }
    bool debriefing() const { return m_debriefing.running(); }
    GameClock *clock() { return &m_clock; }

    /// Every change to the board goes through here. `move` says whether it changed anything.
    bool play(const std::function<bool(Game &)> &move);
    /// Writes a digit as the player's own, which may count as a mistake.
    bool enter(Cell cell, Digit digit);
    void countHint(std::string_view key, const std::vector<Candidate> &shown = {});
    /// For more help on the board of the last hint, which stays one hint. One that was about several steps
    /// takes `key`.
    void addToLastHint(std::string_view key, const std::vector<Candidate> &shown);
    /// From now on this game sets no record.
    void noteSolutionSeen();
    /// For a game that is opened again: the player may have named its puzzle since, or seen the solution.
    void takeNews(const GameFacts &news);

    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void fillNotes() { play(&Game::completeNotes); }
    Q_INVOKABLE void setBookmark() { play(&Game::setBookmark); }
    Q_INVOKABLE void clearBookmark() { play(&Game::clearBookmark); }
    Q_INVOKABLE void returnToBookmark() { play(&Game::returnToBookmark); }
    /// One undo brings everything back. After a win, the puzzle starts afresh.
    Q_INVOKABLE void restart();
    /// Ends a game that is not checkable(), on the player's word.
    Q_INVOKABLE void markFinished();

    bool playable() const { return m_loaded && !m_paused && !m_won; }
    bool paused() const { return m_paused; }
    void setPaused(bool paused);
    void setOnScreen(bool onScreen);
    bool won() const { return m_won; }
    bool full() const { return m_game.digits().isFull(); }
    /// Whether leaving it would leave some work behind, paused or not.
    bool begun() const { return !m_won && m_game.canUndo(); }
    int emptyCount() const { return m_game.geometry().cellCount() - m_game.digits().filledCount(); }
    /// The share of the player's cells that are filled.
    qreal progress() const;
    bool canUndo() const { return playable() && m_game.canUndo(); }
    bool canRedo() const { return playable() && m_game.canRedo(); }
    bool hasBookmark() const { return m_game.hasBookmark(); }

    QString title() const { return titleOf(m_facts); }
    /// A game that was dealt for a technique stores its key as the title, and shows its name.
    static QString titleOf(const GameFacts &facts);
    static QString shortDate(QDate day);
    /// Its title, or else that it is a daily, or else its kind.
    QString name() const;
    bool daily() const { return dayOfDaily().isValid(); }
    /// Empty until the puzzle is graded, and where it has several solutions.
    QString levelName() const;
    /// Empty for the classic board.
    QString kindName() const;
    /// All that the board adds to the usual rules, if anything.
    QString rule() const;
    int clueCount() const { return m_game.givens().filledCount(); }
    /// 0 until it is known, and where there is no estimate.
    int typicalMinutes() const { return m_typicalMinutes; }
    int hintCount() const { return static_cast<int>(m_facts.hints.size()); }
    int mistakeCount() const { return m_facts.mistakes; }
    bool sawSolution() const { return m_facts.sawSolution; }
    bool severalSolutions() const { return m_verdict && m_verdict->solutions == Solutions::Several; }
    bool noSolution() const { return m_verdict && m_verdict->solutions == Solutions::None; }
    bool tooHardToJudge() const { return m_loaded && !m_verdict && !m_study.running() && !unread(); }
    /// Whether the puzzle has rules that Nonet cannot read. It then has no verdict, level or hints.
    bool unread() const { return m_game.geometry().hasUnreadRules(); }
    /// Whether a rule is unread, or may be missing because modern rules have several solutions.
    bool hintless() const;
    /// False where the rules are unread and the setter stored no solution.
    bool checkable() const { return !unread() || m_stored.has_value(); }
    /// Whether any rule is certain enough to write notes by.
    bool knowsCandidates() const { return m_knowsCandidates; }
    /// Whether the entry in `cell` is known to differ from the only solution.
    bool contradictsSolution(Cell cell) const;

signals:
    /// The next board may be smaller, so whoever holds cells of this one lets go of them now.
    void aboutToBeReplaced();
    /// Another game is on the board.
    void replaced();
    /// The board changed, by a move or by replacement.
    void boardChanged();
    /// A move has been made, and saved.
    void moved();
    void digitPlaced(int cell);
    /// That move has been undone or redone.
    void revisited(const nonet::Move &move);
    void finished();
    /// Of the game that was last finished, which may have left the board since.
    void debriefed(const nonet::Debrief &debrief, const nonet::GameFacts &facts);
    /// The solver did not confirm the setter's solution, so the puzzle is unread() from now on.
    void provedUnread();
    void stateChanged();
    void factsChanged();
    /// Something that a save holds has changed.
    void needsSaving();

private:
    QDate dayOfDaily() const;
    void followPreferences();
    void study();
    void adopt(Verdict verdict);
    void countLateMistakes(const Grid &solution);
    void startDebrief();
    void timeMovesFrom(int first);
    void updateState();
    void changeFacts(const std::function<void(GameFacts &)> &change);

    const Platform &m_platform;
    const Preferences &m_preferences;
    Game m_game;
    GameFacts m_facts;
    std::optional<Verdict> m_verdict;
    std::optional<Grid> m_stored; ///< The setter's solution.
    std::optional<Debrief> m_debrief;
    std::vector<Candidate> m_unjudged; ///< Entries made before the verdict, and not counted as mistakes yet.
    GameClock m_clock;
    Job m_study;
    Job m_timing;
    Job m_debriefing;
    int m_typicalMinutes = 0;
    bool m_loaded = false;
    bool m_paused = false;
    bool m_won = false;
    bool m_knowsCandidates = true;
    bool m_onScreen = true;
};

} // namespace nonet

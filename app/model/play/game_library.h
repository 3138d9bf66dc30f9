#pragma once

#include "model/play/game_model.h"
#include "model/play/game_origin.h"
#include "storage/finished_games.h"
#include "storage/game_store.h"
#include "storage/result_log.h"

namespace nonet {

/// Decides which game is on the board, saves it after every change, and files it when it is won.
/// Opening another game never destroys one in progress.
class GameLibrary : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")

public:
    /// The origin of a random deal, which is not worth keeping until it has a move.
    static constexpr std::string_view dealt = GameOrigin::dealt;

    GameLibrary(const QString &folder, const Platform &platform, GameModel &game,
                const Preferences &preferences, QObject *parent = nullptr);

    GameStore &store() { return m_store; }
    ResultLog &results() { return m_results; }
    FinishedGames &finished() { return m_finished; }
    /// Whether the results can be had without a wait. If not, they are read in the background, and the log
    /// signals a change when they are in.
    bool resultsAtHand();
    static bool isUntouchedDeal(const Game &game, const GameFacts &facts);
    QString currentId() const { return m_currentId; }
    /// False until a game is opened, and after the one on the board is deleted.
    Q_INVOKABLE bool hasGame() const { return !m_currentId.isEmpty(); }
    bool inProgress() const { return hasGame() && !m_game.won(); }

    /// Starts `position`, or resumes the game that started from it.
    void open(const Position &position, GameFacts facts = {});
    /// If `position` is of a game in progress, resumes that and gives it the position's marks, as one move.
    /// The position that the game started from only resumes it, unless `evenItsStart`.
    bool takeMarks(const Position &position, bool evenItsStart);
    /// Whether the game could be read and is still in progress.
    Q_INVOKABLE bool resume(const QString &id);
    bool resumeLast();
    /// Deletes a game. If it is on the board, emptied() says so.
    Q_INVOKABLE void discard(const QString &id);
    void save();
    /// Tries again to write the games and results that the disk refused.
    void catchUp();

signals:
    /// The player asked for a game, and it is now on the board.
    void opened();
    void emptied();
    void problem(const QString &notice);

private:
    bool isOfGameOnBoard(const Position &position) const;
    void switchTo(const QString &id, SavedGame saved);
    void file(const QString &id, const Game &game, const GameFacts &facts);
    void removeFiled();
    void followAutosave();
    void followOtherCopy();

    const Platform &m_platform;
    GameModel &m_game;
    const Preferences &m_preferences;
    GameStore m_store;
    ResultLog m_results;
    FinishedGames m_finished;
    Job m_readingResults;
    QString m_currentId;
    std::vector<std::pair<QString, Game>> m_unfiled; ///< Won games whose results are not on the disk yet.
    bool m_autosave = false;
};

} // namespace nonet

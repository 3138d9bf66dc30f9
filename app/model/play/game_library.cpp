#include "model/play/game_library.h"

#include "storage/ids.h"

namespace nonet {

GameLibrary::GameLibrary(const QString &folder, const Platform &platform, GameModel &game,
                         const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_platform(platform)
    , m_game(game)
    , m_preferences(preferences)
    , m_store(folder)
    , m_results(folder)
    , m_finished(folder)
{
    connect(&m_store, &GameStore::problem, this, &GameLibrary::problem);
    connect(&m_results, &ResultLog::problem, this, &GameLibrary::problem);
    connect(&game, &GameModel::needsSaving, this, &GameLibrary::save);
    connect(&game, &GameModel::finished, this, [this] { file(m_currentId, m_game.game(), m_game.facts()); });
    connect(&preferences, &Preferences::changed, this, &GameLibrary::followAutosave);
    connect(&platform, &Platform::dataChangedElsewhere, this, &GameLibrary::followOtherCopy);
}

/// Two tabs with one game thus share it. Otherwise the next move would part it into two.
void GameLibrary::followOtherCopy()
{
    if (!m_autosave || !inProgress() || !m_store.changedElsewhere(m_currentId))
        return;
    std::optional<SavedGame> saved = m_store.load(m_currentId);
    if (saved && saved->game != m_game.game())
        m_game.load(std::move(*saved));
}

void GameLibrary::followAutosave()
{
    if (std::exchange(m_autosave, m_preferences.autosave()) == m_autosave)
        return;
    // A link that turns autosave off must leave the stored games as they are.
    if (!m_autosave && m_preferences.mayWrite())
        m_store.remove(m_currentId);
    m_store.setWritable(m_autosave);
    m_results.setWritable(m_autosave);
    m_finished.setWritable(m_autosave);
    if (hasGame())
        m_store.setCurrentId(m_currentId);
    save();
}

void GameLibrary::save()
{
    if (!inProgress())
        return;
    // Two copies that cannot reach each other may share a folder, as over a network.
    const QString id = m_store.saveWithoutOverwriting(m_currentId, m_game.game(), m_game.facts());
    if (std::exchange(m_currentId, id) != id) {
        m_store.setCurrentId(m_currentId);
        emit problem(tr("Another program has changed this game’s save. Both versions are in Recent games."));
    }
}

void GameLibrary::catchUp()
{
    if (m_results.catchUp())
        removeFiled();
    m_store.catchUp();
}

bool GameLibrary::resultsAtHand()
{
    if (m_results.quickToRead())
        return true;
    if (!m_readingResults.running()) {
        m_readingResults.start([read = m_results.reader()](const CancelToken &) { return read(); },
                               [this](ResultLog::Reading reading) { m_results.adopt(std::move(reading)); });
    }
    return false;
}

bool GameLibrary::isUntouchedDeal(const Game &game, const GameFacts &facts)
{
    // One may think for minutes before the first move.
    constexpr int glanceMs = 20'000;
    return facts.origin == dealt && game.history().empty() && facts.hints.empty()
           && facts.elapsedMs < glanceMs;
}

void GameLibrary::file(const QString &id, const Game &game, const GameFacts &facts)
{
    // The save goes only once the result is safe. If that fails, the next start files it.
    if (!m_store.changedElsewhere(id))
        m_store.save(id, game, facts);
    m_unfiled.emplace_back(id, game);
    m_finished.keep(id, game, facts);
    if (m_results.add({GameResult::of(id, game, facts, m_platform.now())}) || !m_autosave)
        removeFiled();
}

void GameLibrary::removeFiled()
{
    for (const auto &[id, game] : std::exchange(m_unfiled, {})) {
        // The player may have started it again meanwhile, and another copy may be playing it.
        if (const auto saved = m_store.load(id); saved && (saved->game.isWon() || saved->game == game))
            m_store.remove(id);
    }
}

void GameLibrary::open(const Position &position, GameFacts facts)
{
    QString id = GameStore::idFor(position);
    if (facts.origin == dealt) {
        // Deals with very few clues repeat, and each is a game of its own.
        const Geometry &geometry = position.givens.geometry();
        if (m_store.contains(id) || (geometry.isClassic() && position.givens.filledCount() < geometry.size()))
            id = freshGameId();
    } else if (inProgress() && m_game.game().givens() == position.givens
               && m_game.game().digits() == position.digits() && !position.entries.filledCells().empty()
               && (std::ranges::all_of(position.notes, &DigitSet::empty)
                   || position.notes == m_game.game().position().notes)) {
        id = m_currentId;
    }
    if (resume(id))
        m_game.takeNews(facts);
    else
        switchTo(id, {Game(position), std::move(facts)});
}

bool GameLibrary::isOfGameOnBoard(const Position &position) const
{
    const Grid &givens = m_game.game().givens();
    if (!inProgress() || position.givens.geometry() != givens.geometry())
        return false;
    // A grid of pencil marks cannot tell entries from givens. But a puzzle with several solutions is part of
    // many.
    return position.givens == givens || (position.givens.contains(givens) && !m_game.severalSolutions());
}

bool GameLibrary::takeMarks(const Position &position, bool evenItsStart)
{
    const bool known = (isOfGameOnBoard(position) && resume(m_currentId))
                       || resume(GameStore::idFor(position))
                       || resume(GameStore::idFor(Position(position.givens)));
    if (!known || (!evenItsStart && position == m_game.game().start()))
        return known;
    Position marks(m_game.game().givens());
    marks.notes = position.notes;
    const Grid digits = position.digits();
    for (const Cell cell : digits.filledCells() - marks.givens.filledCells())
        marks.entries.set(cell, digits[cell]);
    m_game.setPaused(false);
    m_game.play([&marks](Game &game) { return game.adopt(marks); });
    return true;
}

bool GameLibrary::resume(const QString &id)
{
    if (id == m_currentId && inProgress()) {
        emit opened();
        return true;
    }
    std::optional<SavedGame> saved = m_store.load(id);
    if (saved && saved->game.isWon()) {
        file(id, saved->game, saved->facts);
        return false;
    }
    if (saved)
        switchTo(id, std::move(*saved));
    return saved.has_value();
}

bool GameLibrary::resumeLast()
{
    return m_autosave && resume(m_store.currentId());
}

void GameLibrary::switchTo(const QString &id, SavedGame saved)
{
    save();
    QString leftId = m_currentId;
    bool worthless = m_game.loaded() && isUntouchedDeal(m_game.game(), m_game.facts());
    if (!m_game.loaded()) {
        // At start-up, the game being left is the one from the last run.
        leftId = m_store.currentId();
        const auto left = leftId != id ? m_store.load(leftId) : std::nullopt;
        worthless = left && isUntouchedDeal(left->game, left->facts);
    }
    m_currentId = id;
    m_game.load(std::move(saved));
    if (!m_store.contains(id))
        save();
    m_store.setCurrentId(m_currentId);
    if (worthless && leftId != id)
        m_store.remove(leftId);
    emit opened();
}

void GameLibrary::discard(const QString &id)
{
    m_store.discard(id);
    if (id != m_currentId)
        return;
    m_currentId.clear();
    emit emptied();
}

} // namespace nonet

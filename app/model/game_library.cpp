#include "model/game_library.h"

#include <QUuid>

namespace nonet {

GameLibrary::GameLibrary(const QString &folder, GameModel &game, const Preferences &preferences,
                         QObject *parent)
    : QObject(parent)
    , m_game(game)
    , m_preferences(preferences)
    , m_store(folder)
    , m_results(folder)
{
    connect(&m_store, &GameStore::problem, this, &GameLibrary::problem);
    connect(&m_results, &ResultLog::problem, this, &GameLibrary::problem);
    connect(&game, &GameModel::needsSaving, this, &GameLibrary::save);
    connect(&game, &GameModel::finished, this, [this] { file(m_currentId, m_game.game(), m_game.facts()); });
    connect(&preferences, &Preferences::changed, this, &GameLibrary::followAutosave);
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
    if (!m_currentId.isEmpty())
        m_store.setCurrentId(m_currentId);
    save();
}

void GameLibrary::save()
{
    if (!m_currentId.isEmpty() && !m_game.won())
        m_store.save(m_currentId, m_game.game(), m_game.facts());
}

void GameLibrary::file(const QString &id, const Game &game, const GameFacts &facts)
{
    // The save goes only once the result is safe. If that fails, the next start files it.
    m_store.save(id, game, facts);
    const bool recorded = m_results.add({GameResult::of(id, game, facts, QDateTime::currentDateTime())});
    if (recorded || !m_autosave)
        m_store.remove(id);
}

void GameLibrary::open(const Position &position, GameFacts facts)
{
    QString id = GameStore::idFor(position);
    if (facts.origin == dealt) {
        // Deals with very few clues repeat, and each is a game of its own.
        if (m_store.contains(id) || position.givens.filledCount() < position.givens.geometry().size())
            id = QUuid::createUuid().toString(QUuid::Id128);
    } else if (m_game.loaded() && !m_game.won() && m_game.game().givens() == position.givens
               && m_game.game().digits() == position.digits() && !position.entries.filledCells().empty()) {
        id = m_currentId;
    }
    if (!resume(id))
        switchTo(id, {Game(position), std::move(facts)});
}

bool GameLibrary::resume(const QString &id)
{
    if (id == m_currentId && m_game.loaded() && !m_game.won()) {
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
    // At start-up, the game being left is the one from the last run.
    const QString leftId = m_game.loaded() ? m_currentId : m_store.currentId();
    save();
    m_currentId = id;
    m_game.load(std::move(saved));
    if (!m_store.contains(id))
        save();
    m_store.setCurrentId(id);
    if (const auto left = leftId != id ? m_store.load(leftId) : std::nullopt) {
        if (left->facts.origin == dealt && left->game.history().empty())
            m_store.remove(leftId);
    }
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

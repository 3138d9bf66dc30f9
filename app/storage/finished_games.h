#pragma once

#include "storage/game_store.h"

namespace nonet {

/// The moves of the last games that were won, by the id of their results, so that they can be replayed.
/// They are a convenience: trouble with them gives no notice, and costs no result.
class FinishedGames
{
public:
    static constexpr int mostKept = 40;

    explicit FinishedGames(const QString &folder)
        : m_store(folder + "/finished")
    {}

    void setWritable(bool writable) { m_store.setWritable(writable); }
    GameStore::Snapshot snapshot() const { return m_store.snapshot(); }
    bool contains(const QString &id) const { return m_store.contains(id); }
    std::optional<SavedGame> load(const QString &id) { return m_store.load(id); }

    /// Like its result, a game that is won again counts the first time.
    void keep(const QString &id, const Game &game, const GameFacts &facts)
    {
        if (contains(id))
            return;
        for (const QString &old : m_store.ids().mid(mostKept - 1))
            m_store.remove(old);
        m_store.save(id, game, facts);
    }

private:
    GameStore m_store;
};

} // namespace nonet

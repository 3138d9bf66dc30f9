#include "model/progress/backup_merge.h"

#include "model/editor/draft.h"
#include "storage/draft_name.h"
#include "storage/ids.h"
#include "storage/pause.h"
#include "storage/result_lines.h"

namespace nonet {
namespace {

constexpr int gamesPerAdvance = 25;

/// Whether `own` has every move of `other`, so that undoing or redoing leads there.
bool holdsEveryMove(const SavedGame &own, const SavedGame &other)
{
    const std::span<const Move> moves = other.game.history();
    return own.facts.origin == other.facts.origin && own.game.history().size() >= moves.size()
           && own.game.start() == other.game.start()
           && std::ranges::equal(own.game.history().first(moves.size()), moves);
}

} // namespace

BackupMerge::BackupMerge(Backup backup, PlayerData here)
    : m_backup(std::move(backup))
    , m_here(std::move(here))
    , m_collections(m_backup.files.keys())
{
    m_collections.removeIf(isDraftName);
    for (const Backup::StoredGame &game : PlayerData::readGames(m_here.games).sound) {
        mayPause();
        if (const auto saved = readSave(game.save.toStdString()))
            m_gamesByStart[GameStore::idFor(saved->game.start())] += *saved;
        else
            m_newerSaves.insert(game.save);
    }
    chooseResults();
    m_total = left();
}

void BackupMerge::chooseResults()
{
    QSet<QByteArray> newerLines;
    for (const QJsonObject &record : m_here.readResults()) {
        mayPause();
        if (const auto result = GameResult::fromJson(record))
            m_finished[result->id] =
                std::min(m_finished.value(result->id, result->finishedAt), result->finishedAt);
        else
            newerLines.insert(ResultLines::write(record));
    }
    // A game counts the first time that it was finished, on whichever device.
    QHash<QString, QDateTime> added;
    QSet<QString> counting;
    for (const QJsonObject &record : std::as_const(m_backup.results)) {
        mayPause();
        const QByteArray line = ResultLines::write(record);
        if (const auto result = GameResult::fromJson(record)) {
            const QDateTime known = added.value(result->id, m_finished.value(result->id));
            if (!known.isValid() || result->finishedAt <= known)
                counting.insert(result->id);
            if (known.isValid() && known <= result->finishedAt)
                continue;
            added[result->id] = result->finishedAt;
        } else {
            if (newerLines.contains(line))
                continue;
            newerLines.insert(line);
            ++m_newerResults;
        }
        m_resultLines += line;
    }
    m_report.results = static_cast<int>(added.size());
    // Any other replay would not be of the game that its result here describes.
    m_backup.replays.removeIf(
        [&counting](const Backup::StoredGame &replay) { return !counting.contains(replay.id); });
}

qreal BackupMerge::progress() const
{
    return left() == 0 ? 1 : 1 - static_cast<qreal>(left()) / static_cast<qreal>(m_total);
}

void BackupMerge::advance(const CancelToken &cancel)
{
    if (m_backup.games.isEmpty() && !m_collections.isEmpty())
        m_report.collections += addFile(m_collections.takeLast()) ? 1 : 0;
    GameStore store(m_here.games);
    // Oldest first, since the store orders games by when they were written.
    for (int count = 0; count < gamesPerAdvance && !cancel.cancelled(); ++count) {
        if (!m_backup.games.isEmpty())
            mergeGame(m_backup.games.takeLast(), store);
        else if (!m_backup.replays.isEmpty())
            addReplay(m_backup.replays.takeLast());
    }
}

void BackupMerge::addReplay(const Backup::StoredGame &replay)
{
    const GameStore::Addition addition = GameStore(m_here.replays).add(replay.id, replay.save);
    m_report.replays += addition == GameStore::Addition::Added ? 1 : 0;
    m_report.writeFailed = m_report.writeFailed || addition == GameStore::Addition::Refused;
}

bool BackupMerge::isHere(const QString &id, const SavedGame &game) const
{
    // Only a result from this device can outdate a game.
    if (m_finished.contains(id) && m_finished[id].toSecsSinceEpoch() >= game.facts.playedAt)
        return true;
    return std::ranges::any_of(m_gamesByStart.value(GameStore::idFor(game.game.start())),
                               [&game](const SavedGame &own) { return holdsEveryMove(own, game); });
}

void BackupMerge::mergeGame(const Backup::StoredGame &game, GameStore &store)
{
    const auto saved = readSave(game.save.toStdString());
    // The same every time, so that importing again finds the copy, even once it has been played on.
    const QString copyId = hashId(
        game.id.toLatin1() + (saved ? QByteArray::fromStdString(writeSave(saved->game, {})) : game.save), 12);
    if (m_finished.contains(copyId) || store.contains(copyId)
        || (saved ? isHere(game.id, *saved) : m_newerSaves.contains(game.save)))
        return;
    using enum GameStore::Addition;
    const GameStore::Addition underOwnId =
        game.id == m_here.currentId ? Taken : store.add(game.id, game.save);
    if ((underOwnId == Taken ? store.add(copyId, game.save) : underOwnId) != Added) {
        m_report.writeFailed = true;
    } else if (saved) {
        ++m_report.games;
        m_report.keptTwice += underOwnId == Taken ? 1 : 0;
    } else {
        ++m_report.newer;
    }
}

bool BackupMerge::addFile(const QString &name)
{
    StoredFile file(m_here.folder + '/' + name);
    if (file.exists())
        return false;
    const bool written = file.write(m_backup.files.value(name));
    m_report.writeFailed = m_report.writeFailed || !written;
    return written;
}

void BackupMerge::mergeOptions(Preferences &preferences)
{
    // Turning autosave off would delete the save of the game on the board.
    m_backup.options.remove("autosave");
    const qsizetype before = preferences.stored().size();
    preferences.adoptMissing(m_backup.options);
    m_report.writeFailed = !preferences.catchUp() || m_report.writeFailed;
    m_report.options = static_cast<int>(preferences.stored().size() - before);
}

void BackupMerge::mergeCourse(CourseStore &store)
{
    const bool written =
        store.change([this](CourseProgress &progress) { m_report.course = progress.merge(m_backup.course); });
    m_report.writeFailed = m_report.writeFailed || !written;
}

MergeReport BackupMerge::finish(ResultLog &results, Preferences &preferences)
{
    if (results.addLines(m_resultLines)) {
        m_report.newer += m_newerResults;
    } else {
        m_report.results = 0;
        m_report.writeFailed = true;
    }
    for (auto file = m_backup.files.cbegin(); file != m_backup.files.cend(); ++file) {
        if (!isDraftName(file.key()))
            continue;
        const DraftFiles::Addition addition = DraftFiles(m_here.folder).add(file.key(), *file);
        m_report.draft = m_report.draft || addition == DraftFiles::Addition::Added;
        m_report.writeFailed = m_report.writeFailed || addition == DraftFiles::Addition::Failed;
    }
    mergeOptions(preferences);
    return m_report;
}

} // namespace nonet

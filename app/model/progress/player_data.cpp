#include "model/progress/player_data.h"

#include "model/editor/draft.h"
#include "storage/pause.h"
#include "text/import_text.h"

#include <QDir>

namespace nonet {
namespace {

Result<QMap<QString, QByteArray>, FileError> filesToBackUp(const PlayerData &data)
{
    QMap<QString, QByteArray> files;
    for (const CollectionSummary &summary : data.collections.list()) {
        const QString name = "collections/" + summary.id + ".txt";
        if (!Backup::isCollection(name))
            continue;
        const auto content = data.collections.contentOf(summary.id, Backup::mostBytes);
        if (!content)
            return content.error();
        files[name] = *content;
    }
    QMap<QString, QString> paths;
    // A newer version's collections may have another extension.
    for (const QFileInfo &file : QDir(data.folder + "/collections").entryInfoList(QDir::Files)) {
        if (const QString name = "collections/" + file.fileName();
            Backup::isCollection(name) && !files.contains(name))
            paths[name] = file.filePath();
    }
    const DraftFiles drafts(data.folder);
    for (const QString &name : drafts.names())
        paths[name] = drafts.soundPath(name);
    for (auto path = paths.cbegin(); path != paths.cend(); ++path) {
        const auto content = readFile(*path, Backup::mostBytes);
        if (!content)
            return content.error();
        files[path.key()] = *content;
    }
    return files;
}

} // namespace

PlayerData::PlayerData(QString dataFolder, GameLibrary &library, CollectionStore shelved,
                       const Preferences &preferences, CourseProgress learnt)
    : folder(std::move(dataFolder))
    , readResults(library.results().recordReader())
    , collections(std::move(shelved))
    , options(preferences.stored())
    , course(std::move(learnt))
{
    library.save();
    currentId = library.currentId();
    games = library.store().snapshot();
    replays = library.finished().snapshot();
}

PlayerData::Games PlayerData::readGames(const GameStore::Snapshot &snapshot)
{
    Games read;
    GameStore store(snapshot);
    for (const QString &id : store.ids()) {
        mayPause();
        if (std::optional<QByteArray> save = store.saveText(id))
            read.sound.append({id, std::move(*save)});
        else if (GameStore(snapshot).contains(id)) // It may have been won or deleted meanwhile.
            ++read.unreadable;
    }
    return read;
}

Result<PlayerData::Export, QString> PlayerData::exported() const
{
    const auto files = filesToBackUp(*this);
    if (!files)
        return ImportText::fileError(files.error());
    // Games before results, so that a game that is won meanwhile is in one or both.
    const Games read = readGames(games);
    Backup backup{.options = options, .files = *files, .course = course, .replays = readGames(replays).sound};
    qsizetype newer = 0;
    for (const QJsonObject &record : readResults()) {
        mayPause();
        if (Backup::isDamagedResult(record))
            continue;
        backup.results += record;
        newer += GameResult::fromJson(record) ? 0 : 1;
    }
    for (const Backup::StoredGame &game : read.sound) {
        mayPause();
        const auto saved = readSave(game.save.toStdString());
        newer += saved ? 0 : 1;
        if (!saved || !GameLibrary::isUntouchedDeal(saved->game, saved->facts))
            backup.games += game;
    }
    const auto file = backup.toFile();
    if (!file)
        return file.error();
    return Export{*file, static_cast<int>(newer), read.unreadable};
}

} // namespace nonet

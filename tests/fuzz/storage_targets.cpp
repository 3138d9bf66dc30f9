#include "format/save/save_text.h"
#include "fuzz/scratch_folder.h"
#include "fuzz/targets.h"
#include "storage/backup.h"
#include "storage/collection_store.h"
#include "storage/course_store.h"
#include "storage/game_store.h"
#include "storage/ids.h"
#include "storage/result_lines.h"

#include <nonet/game/chain_check.h>
#include <nonet/game/tutor.h>

#include <nonet/generate/generate.h>

#include <QCryptographicHash>
#include <QJsonDocument>

namespace nonet::fuzz {
namespace {

QByteArray bytesOfInput(std::string_view input)
{
    return QByteArrayView(input).toByteArray();
}

void checkSave(std::string_view text)
{
    auto saved = readSave(text);
    if (!saved)
        return;
    const std::string written = writeSave(saved->game, saved->facts);
    const auto again = readSave(written);
    promise(again && again->game == saved->game, "A game survives a round trip");
    promise(writeSave(again->game, again->facts) == written, "Its facts survive a round trip");
    const Candidates board = candidatesOf(saved->game.position());
    for (const Candidate victim : checkChain(board, drawnLinks(saved->game)).eliminations)
        promise(board.contains(victim), "Drawn links eliminate only candidates");
    while (saved->game.undo()) {
    }
    promise(saved->game.annotations().empty(), "Undo takes off every annotation");
    promise(std::ranges::equal(saved->game.allMarks(), Game(saved->game.start()).allMarks()),
            "Undo leads back to the start");
}

} // namespace

void saves(std::string_view input)
{
    checkSave(input);
    // A fuzzer cannot guess a checksum, so it is given one.
    const std::string body(input.substr(0, input.rfind("check ")));
    checkSave(body + detail::save::checksumLine(body));
}

void backups(std::string_view input)
{
    const auto backup = Backup::fromJson(bytesOfInput(input));
    if (!backup) {
        promise(!backup.error().isEmpty(), "A refusal has a cause");
        return;
    }
    for (const QString &name : backup->files.keys())
        promise(!name.contains("..") && !name.startsWith('/'), "Files stay within the data folder");
    const auto again = Backup::fromJson(backup->toJson());
    promise(again && again->results == backup->results && again->files == backup->files
                && again->games.size() == backup->games.size()
                && again->replays.size() == backup->replays.size() && again->course == backup->course,
            "A backup survives a round trip");
}

void results(std::string_view input)
{
    // A null byte parts the log from its spare copy.
    const QByteArrayList parts = bytesOfInput(input).split('\0');
    const ResultLines lines = ResultLines::read(parts[0], parts.value(1));
    for (const QByteArray &text : {lines.text, ResultLines::write(lines.results)}) {
        const ResultLines again = ResultLines::read(text, {});
        promise(again.damaged == 0 && again.results == lines.results, "Results survive a round trip");
    }
    promise(ResultLines::read({}, lines.text).results == lines.results, "A spare copy restores every result");
}

void collections(std::string_view input)
{
    const ScratchFolder folder;
    CollectionStore store(folder.path());
    const QByteArray content = bytesOfInput(input);
    const QByteArray body = content.mid(content.indexOf('\n') + 1);
    const QString id = QCryptographicHash::hash(body, QCryptographicHash::Sha256).left(10).toHex();
    folder.put(store.pathOf(id), content);
    const auto loaded = store.load(id).collection;
    store.remove(id);
    if (!loaded)
        return;

    const CollectionPtr written = CollectionStore::collect(loaded->summary.title, loaded->puzzles);
    promise(!store.write(*written), "A collection can be written");
    const auto again = store.load(written->summary.id).collection;
    promise(again && again->summary.title == written->summary.title
                && std::ranges::equal(again->puzzles, written->puzzles, {}, &PuzzleRecord::position,
                                      &PuzzleRecord::position),
            "A collection survives a round trip");
}

void options(std::string_view input)
{
    const ScratchFolder folder;
    for (const char *name : {"options.ini", "current.ini", "games/0a.ini"})
        folder.put(name, bytesOfInput(input));
    GameStore games(folder.path());
    promise(games.currentId().isEmpty() || games.currentId() == u"0a", "The last game is one that is here");
    promise(games.load("0a").has_value() == games.contains("0a"), "A game that cannot be read is not listed");

    Preferences first(folder.path());
    first.load();
    first.mend();
    first.setProperty("haptics", !first.haptics());
    promise(!levelsOf(first.kind()).empty(), "The chosen board can be dealt");
    Preferences again(folder.path());
    again.load();
    promise(again.haptics() == first.haptics() && again.options() == first.options()
                && again.switchedOff() == first.switchedOff() && again.site() == first.site(),
            "Options survive a change to one of them");
}

void course(std::string_view input)
{
    // As for a save, the check is put right.
    QJsonObject json = QJsonDocument::fromJson(bytesOfInput(input)).object();
    const QByteArray lessons = QJsonDocument(json.value("lessons").toObject()).toJson(QJsonDocument::Compact);
    json["check"] = QString::fromLatin1(shortCheck(lessons));
    const ScratchFolder folder;
    folder.put("course.json", json.size() > 1 ? QJsonDocument(json).toJson() : bytesOfInput(input));
    const Preferences preferences(folder.path());
    CourseStore store(folder.path(), preferences);
    promise(store.change([](CourseProgress &progress) { progress.lessons["rules"].stages |= 1; }),
            "The course can go on");
    promise(CourseStore(folder.path(), preferences).progress() == store.progress(),
            "The course survives a round trip");
}

} // namespace nonet::fuzz

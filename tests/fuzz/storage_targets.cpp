#include "format/save/save_text.h"
#include "fuzz/targets.h"
#include "storage/backup.h"
#include "storage/collection_store.h"
#include "storage/result_lines.h"

#include <nonet/game/chain_check.h>
#include <nonet/game/tutor.h>

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>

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
                && again->games.size() == backup->games.size(),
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
    static const QTemporaryDir folder;
    CollectionStore store(folder.path());
    const QByteArray content = bytesOfInput(input);
    const QByteArray body = content.mid(content.indexOf('\n') + 1);
    const QString id = QCryptographicHash::hash(body, QCryptographicHash::Sha256).left(10).toHex();
    QDir(folder.path()).mkpath("collections");
    QFile file(store.pathOf(id));
    promise(file.open(QIODevice::WriteOnly) && file.write(content) >= 0 && file.flush(),
            "The input is stored");
    file.close();
    const auto loaded = store.load(id).collection;
    store.remove(id);
    if (!loaded)
        return;

    const CollectionPtr written = CollectionStore::collect(loaded->summary.title, loaded->puzzles);
    promise(!store.write(*written), "A collection can be written");
    const auto again = store.load(written->summary.id).collection;
    store.remove(written->summary.id);
    promise(again && again->summary.title == written->summary.title
                && std::ranges::equal(again->puzzles, written->puzzles, {}, &PuzzleRecord::position,
                                      &PuzzleRecord::position),
            "A collection survives a round trip");
}

} // namespace nonet::fuzz

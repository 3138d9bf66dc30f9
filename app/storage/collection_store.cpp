#include "storage/collection_store.h"

#include "storage/ids.h"
#include "storage/pause.h"

#include <nonet/format/puzzle_line.h>

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace nonet {
namespace {

/// A collection of classic puzzles alone keeps the first version, which every release reads.
constexpr int classicCollectionVersion = 1;
constexpr int collectionVersion = 2;
constexpr qint64 maxCollectionHeaderBytes = 8192;
constexpr qsizetype maxCollectionTitleLength = 200;

/// A cell's progress is a hexadecimal number: the entry, above the bits of the notes.
struct ProgressLayout {
    explicit ProgressLayout(const Geometry &geometry)
        : noteBits(geometry.size() <= 12 ? 12 : 16)
        , cellLength(geometry.size() <= 12 ? 4 : 6)
    {}

    int noteBits;
    int cellLength;
};

/// The givens, the progress if any, and the title, between tabs. A record's title has no control characters.
QByteArray collectionLine(const PuzzleRecord &puzzle)
{
    QByteArray line = QByteArray::fromStdString(puzzle.puzzleLine()) + '\t';
    if (puzzle.hasProgress()) {
        const Position position = puzzle.position();
        const ProgressLayout layout(position.givens.geometry());
        for (const Cell cell : position.givens.geometry().cells()) {
            const unsigned marks = position.entries[cell] << layout.noteBits | position.notes[cell].bits();
            line += QByteArray::number(marks, 16).rightJustified(layout.cellLength, '0');
        }
    }
    return line + '\t' + QByteArray::fromStdString(std::string(puzzle.title())) + '\n';
}

std::optional<Grid> readCollectionGivens(const std::string &line)
{
    if (std::optional<Grid> classic = Grid::fromLine(line))
        return classic;
    const auto other = readPuzzleLine(line);
    return other ? std::optional(*other) : std::nullopt;
}

std::optional<PuzzleRecord> readCollectionLine(const QByteArray &line)
{
    const QByteArrayList fields = line.split('\t');
    const std::optional<Grid> givens = readCollectionGivens(fields.first().toStdString());
    if (!givens || fields.size() != 3)
        return std::nullopt;
    const Geometry &geometry = givens->geometry();
    const ProgressLayout layout(geometry);
    Position position(*givens);
    for (Cell cell = 0; !fields[1].isEmpty() && cell < geometry.cellCount(); ++cell) {
        bool isNumber = false;
        const unsigned marks =
            fields[1].mid(qsizetype{cell} * layout.cellLength, layout.cellLength).toUInt(&isNumber, 16);
        const auto entry = static_cast<Digit>(marks >> layout.noteBits);
        if (!isNumber || entry > geometry.size())
            return std::nullopt;
        position.entries.set(cell, entry);
        position.notes[cell] = DigitSet::fromBits(marks) & geometry.digits();
    }
    return PuzzleRecord(position, fields[2].toStdString()).packed();
}

QByteArray collectionBody(const std::deque<PuzzleRecord> &puzzles)
{
    QByteArray body;
    for (const PuzzleRecord &puzzle : puzzles) {
        mayPause();
        body += collectionLine(puzzle);
    }
    return body;
}

QString titleCheck(const QString &title)
{
    return QString::fromLatin1(shortCheck(title.toUtf8()));
}

QByteArray collectionFileContent(const Collection &collection)
{
    const CollectionSummary &summary = collection.summary;
    const bool allClassic = std::ranges::all_of(collection.puzzles, &PuzzleRecord::isClassic);
    const QJsonObject header{{"version", allClassic ? classicCollectionVersion : collectionVersion},
                             {"title", summary.title},
                             {"count", summary.count},
                             {"check", titleCheck(summary.title)}};
    return QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n' + collectionBody(collection.puzzles);
}

Result<CollectionSummary, StoredFault> readCollectionHeader(const QByteArray &line, const QString &id)
{
    const QJsonObject header = QJsonDocument::fromJson(line.left(maxCollectionHeaderBytes)).object();
    const int version = header["version"].toInt();
    if (version < classicCollectionVersion || version > collectionVersion)
        return version > collectionVersion ? StoredFault::NewerVersion : StoredFault::Damaged;
    // The id vouches for the puzzles, and this for the title. The first release wrote none.
    const QString title = header["title"].toString();
    if (!header["title"].isString() || header["check"].toString(titleCheck(title)) != titleCheck(title))
        return StoredFault::Damaged;
    return CollectionSummary{id, title, header["count"].toInt()};
}

Result<CollectionPtr, StoredFault> readCollection(const QByteArray &content, const QString &id)
{
    const qsizetype headerLength = content.indexOf('\n') + 1;
    const auto summary = readCollectionHeader(content.left(headerLength), id);
    if (!summary)
        return summary.error();
    const QByteArray body = content.mid(headerLength);
    if (!body.endsWith('\n') || hashId(body) != id)
        return StoredFault::Damaged;
    Collection collection{*summary, {}};
    for (qsizetype start = 0; start < body.size();) {
        mayPause();
        const qsizetype end = body.indexOf('\n', start);
        std::optional<PuzzleRecord> puzzle = readCollectionLine(body.mid(start, end - start));
        if (!puzzle)
            return StoredFault::Damaged;
        collection.puzzles.push_back(std::move(*puzzle));
        start = end + 1;
    }
    collection.summary.count = static_cast<int>(collection.puzzles.size());
    return std::make_shared<const Collection>(std::move(collection));
}

CollectionPtr collectionIn(StoredFile &file, const QString &id, bool mayWrite)
{
    const auto parse = [&id](const StoredFile::Copy &copy, const StoredFile::Copy &) {
        return readCollection(copy.bytes, id);
    };
    return file.read<CollectionPtr>(parse, mayWrite).value_or(nullptr);
}

} // namespace

CollectionStore::CollectionStore(const QString &dataFolder)
    : m_folder(dataFolder + "/collections")
{}

CollectionPtr CollectionStore::collect(const QString &title, std::deque<PuzzleRecord> puzzles)
{
    // By way of UTF-8, as in the file, in case the cut splits a character.
    const CollectionSummary summary{
        hashId(collectionBody(puzzles)),
        QString::fromUtf8(title.simplified().left(maxCollectionTitleLength).toUtf8()),
        static_cast<int>(puzzles.size())};
    return std::make_shared<const Collection>(Collection{summary, std::move(puzzles)});
}

QString CollectionStore::pathOf(const QString &id) const
{
    return m_folder + '/' + id + ".txt";
}

QList<CollectionSummary> CollectionStore::list() const
{
    QList<CollectionSummary> summaries;
    for (const CollectionPtr &collection : m_held)
        summaries += collection->summary;
    for (const QString &id : StoredFile::namesIn(m_folder, ".txt")) {
        QFile file(StoredFile(pathOf(id)).pathInUse());
        const auto summary = readCollectionHeader(
            file.open(QIODevice::ReadOnly) ? file.readLine(maxCollectionHeaderBytes) : QByteArray(), id);
        if (!m_held.contains(id))
            summaries += summary ? *summary : CollectionSummary{id, id + ".txt"};
    }
    return summaries;
}

CollectionStore::Reading CollectionStore::load(const QString &id, bool mayWrite) const
{
    if (m_held.contains(id))
        return {m_held[id]};
    StoredFile file(pathOf(id));
    CollectionPtr collection = collectionIn(file, id, mayWrite);
    return {std::move(collection), file.trouble()};
}

Result<QByteArray, FileError> CollectionStore::contentOf(const QString &id, qint64 mostBytes) const
{
    if (m_held.contains(id))
        return collectionFileContent(*m_held[id]);
    StoredFile file(pathOf(id));
    collectionIn(file, id, false);
    return readFile(file.pathInUse(), mostBytes);
}

std::optional<FileError> CollectionStore::write(const Collection &collection) const
{
    StoredFile file(pathOf(collection.summary.id));
    if (collectionIn(file, collection.summary.id, true))
        return std::nullopt;
    if (file.write(collectionFileContent(collection)))
        return std::nullopt;
    return FileError{FileProblem::CannotWrite, file.path(), file.writeError()};
}

void CollectionStore::catchUp()
{
    for (const CollectionPtr &collection : m_held.values()) {
        if (!write(*collection))
            m_held.remove(collection->summary.id);
    }
}

bool CollectionStore::remove(const QString &id)
{
    m_held.remove(id);
    return StoredFile(pathOf(id)).remove();
}

} // namespace nonet

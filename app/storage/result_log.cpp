#include "storage/result_log.h"

#include "storage/result_lines.h"

#include <QDir>
#include <QSet>

namespace nonet {
namespace {

/// Some two hundred games, which take a millisecond or two.
constexpr qint64 quickLogBytes = 64 << 10;

QList<GameResult> firstOfEachGame(QList<GameResult> all)
{
    std::ranges::stable_sort(all, {},
                             [](const GameResult &result) { return result.finishedAt.toMSecsSinceEpoch(); });
    QSet<QString> counted;
    QList<GameResult> first;
    for (const GameResult &result : std::as_const(all)) {
        if (!counted.contains(result.id))
            first += result;
        counted.insert(result.id);
    }
    return first;
}

ResultLines soundLinesIn(StoredFile &file)
{
    ResultLines lines;
    file.examine([&lines](const StoredFile::Copy &log, const StoredFile::Copy &spare) -> StoredFile::Finding {
        lines = ResultLines::read(log.bytes, spare.bytes);
        const bool damaged = lines.damaged > 0 || lines.restored > 0;
        return {damaged ? std::optional(StoredFault::Damaged) : std::nullopt, lines.restored > 0, lines.text};
    });
    return lines;
}

ResultLog::Reading readResultLog(const QString &path)
{
    StoredFile file(path);
    ResultLines lines = soundLinesIn(file);
    const QFileInfo log(path);
    const bool hasNewerLog = log.dir().entryList({"results-*.jsonl"}).size() > (log.exists() ? 1 : 0);
    return {std::move(lines.results), std::move(file), lines.damaged, hasNewerLog || lines.newer > 0};
}

} // namespace

ResultLog::ResultLog(const QString &folder, QObject *parent)
    : QObject(parent)
    , m_file(folder + "/results-1.jsonl")
{}

bool ResultLog::add(const QList<GameResult> &results)
{
    return addLines(ResultLines::write(results));
}

bool ResultLog::addLines(const QByteArray &lines)
{
    m_unwritten += lines;
    if (!catchUp() && m_writable) {
        emit problem(tr("The result cannot be saved, because the disk is full or %1 is read-only.")
                         .arg(QDir::toNativeSeparators(m_file.path())));
    }
    ++m_additions;
    m_cached.reset();
    emit changed();
    return m_unwritten.isEmpty();
}

bool ResultLog::catchUp()
{
    if (!m_writable || m_unwritten.isEmpty())
        return m_unwritten.isEmpty();
    // A reader that is at work now may see half a line.
    ++m_additions;
    if (m_file.append(m_unwritten))
        m_unwritten.clear();
    if (const std::optional<Trouble> trouble = m_file.takeNews())
        report(*trouble, 0);
    return m_unwritten.isEmpty();
}

bool ResultLog::quickToRead() const
{
    return m_cached || QFileInfo(m_file.pathInUse()).size() <= quickLogBytes;
}

std::function<ResultLog::Reading()> ResultLog::reader() const
{
    return [path = m_file.path(), cached = m_cached, unwritten = m_unwritten, additions = m_additions] {
        Reading reading = cached ? Reading{*cached} : readResultLog(path);
        if (!cached)
            reading.results = firstOfEachGame(reading.results + ResultLines::read(unwritten, {}).results);
        reading.additions = additions;
        return reading;
    };
}

std::function<QList<QJsonObject>()> ResultLog::recordReader() const
{
    return [path = m_file.path(), unwritten = m_unwritten] {
        StoredFile file(path);
        return ResultLines::recordsIn(soundLinesIn(file).text + unwritten);
    };
}

void ResultLog::adopt(Reading reading)
{
    if (!m_cached && reading.additions == m_additions)
        settle(std::move(reading));
    emit changed();
}

const QList<GameResult> &ResultLog::results()
{
    if (!m_cached)
        settle(reader()());
    return *m_cached;
}

void ResultLog::settle(Reading reading)
{
    if (m_writable)
        reading.file.mend();
    m_cached = std::move(reading.results);
    const std::optional<Trouble> &trouble = reading.file.trouble();
    if ((!trouble && !reading.hasNewer) || std::exchange(m_troubleReported, true))
        return;
    if (reading.hasNewer)
        emit problem(tr("Some finished games need a newer version of Nonet. They are kept, but not shown."));
    if (trouble)
        report(*trouble, reading.lost);
}

void ResultLog::report(const Trouble &trouble, int lost)
{
    emit problem(
        trouble.notice(tr("%n finished game(s) in %1 cannot be read. The others are safe.", nullptr, lost)));
}

} // namespace nonet

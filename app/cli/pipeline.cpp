#include "cli/pipeline.h"

#include "cli/console.h"
#include "cli/ordered_work.h"
#include "cli/picture_input.h"
#include "exchange/document_reader.h"
#include "picture/picture_header.h"
#include "text/import_text.h"
#include "text/link_text.h"

#include <nonet/format/publication.h>
#include <nonet/solve/solve.h>

#include <QFileInfo>

namespace nonet {
namespace {

constexpr QStringView standardInputName = u"-";

QString located(const QString &file, std::int64_t line, const QString &cause)
{
    return file + u':' + QString::number(line) + QStringLiteral(": ") + cause;
}

/// The window plays a puzzle whose keys have no solution, in case a rule is missing. If nothing else suggests
/// that one is, the truth to tell here is that there is no solution.
Grid withoutMereDoubt(Grid givens)
{
    if (!givens.geometry().hasUnreadRules())
        return givens;
    Shape shape = givens.geometry().shape();
    const Setting setting = settingOf(shape.constraints);
    if (setting.unread.size() > 1 || setting.unread[0] != Setting::proseRules || !setting.prose.empty()
        || !setting.solution.empty() || !setting.decorations.empty())
        return givens;
    std::erase_if(shape.constraints, [](const Constraint &each) { return isOfSetting(each.kind); });
    const auto board = Geometry::make(std::move(shape));
    const std::optional<Grid> bare = board ? Grid::fromLine(givens.toLine(), *board) : std::nullopt;
    const auto verdict = bare ? solveWithin(*bare, Publication::mostGuesses) : std::nullopt;
    return verdict && verdict->solutions == Solutions::None ? *bare : givens;
}

/// Puzzles that follow one another in a file, and what was refused after them.
struct PuzzleBatch {
    QString file;
    quint64 firstIndex = 0;
    std::vector<PuzzleRecord> puzzles;
    QStringList complaints;

    void process(const PuzzleTask &task, BatchOutput &output) const
    {
        constexpr std::size_t usualLine = 92;
        output.text.reserve(puzzles.size() * usualLine);
        Grid classic;
        Grid other;
        quint64 index = firstIndex;
        for (const PuzzleRecord &puzzle : puzzles) {
            std::ranges::copy(puzzle.givenDigits(), classic.bytes().data());
            if (!puzzle.isClassic())
                other = withoutMereDoubt(puzzle.givens());
            PuzzleJob job{puzzle, puzzle.isClassic() ? classic : other, index++, output.text};
            if ((task.refusesClashes || !job.refuseClashes())
                && (task.takesUnreadRules || !job.refuseUnreadRules()))
                task.work(job);
            if (!job.warning.isEmpty())
                output.warn(located(file, puzzle.line(), job.warning));
            if (!job.failure.isEmpty())
                output.complain(located(file, puzzle.line(), job.failure));
        }
        for (const QString &complaint : complaints)
            output.complain(complaint);
    }
};

/// Reads files on the main thread, and hands their puzzles out in batches.
class BatchFeeder : public PuzzleSink
{
public:
    BatchFeeder(OrderedWork &work, const PuzzleTask &task)
        : m_work(work)
        , m_task(task)
    {}

    void readFile(const QString &name)
    {
        m_batch.file = name;
        if (name == standardInputName) {
            readAll(console::read, console::lastError, true);
        } else if (!QFileInfo::exists(name) && spellsOutPuzzle(name)) {
            constexpr int longestShown = 40;
            m_batch.file = name.size() > longestShown ? name.first(longestShown) + u'…' : name;
            DocumentReader reader(*this);
            reader.add(name.toStdString());
            reader.finish();
        } else if (const auto opened = openForReading(name)) {
            QFile &file = **opened;
            readAll([&](std::span<char> buffer) { return file.read(buffer.data(), std::ssize(buffer)); },
                    [&] { return file.errorString(); }, file.isSequential());
        } else {
            m_batch.complaints.append(ImportText::fileError(opened.error()));
        }
        send();
    }

    void addPuzzle(PuzzleRecord puzzle) override
    {
        // Any other board carries tens of kilobytes of geometry.
        constexpr std::size_t mostOtherBoards = 64;
        if (!m_batch.complaints.isEmpty()
            || (!puzzle.isClassic() && m_batch.puzzles.size() >= mostOtherBoards))
            send();
        if (m_batch.puzzles.empty())
            m_batch.puzzles.reserve(m_work.batchSize());
        m_batch.puzzles.push_back(std::move(puzzle));
        if (m_batch.puzzles.size() == m_batch.puzzles.capacity())
            send();
    }

    void addRefusal(Refusal refusal) override { complain(refusal.line, ImportText::cause(refusal)); }

    bool takesAnyBoard() const override { return true; }

    /// This is no refusal: the puzzle is read, and the status stays.
    void noteLostColours(std::int64_t line) override
    {
        if (m_task.needsProgress)
            console::complain(located(m_batch.file, line, ImportText::lostColours()));
    }

    void addLink(const DecodedLink &link, std::int64_t line) override
    {
        // Options mean nothing here, and a clash is refused with the puzzle.
        for (const LinkWarning &warning : link.warnings) {
            if (warning.problem == LinkProblem::BadPuzzle || warning.problem == LinkProblem::NotAGrid
                || (warning.problem == LinkProblem::BadEntries && m_task.needsProgress))
                complain(line, LinkText::warning(warning));
        }
    }

private:
    using Read = std::function<qint64(std::span<char>)>;

    /// Enough to tell a picture by, even from a slow pipe.
    static qint64 readStart(const Read &read, std::span<char> block)
    {
        qint64 count = read(block);
        const auto mayBePicture = [&] {
            return block[0] == '\x89' || block[0] == '\xFF' || block[count - 1] != '\n';
        };
        for (qint64 more = count; more > 0 && count < pictureSignatureBytes && mayBePicture();) {
            more = read(block.subspan(count));
            count += std::max<qint64>(more, 0);
        }
        return count;
    }

    void readWholePicture(const Read &read, const std::function<QString()> &reason, std::span<char> block,
                          qint64 count)
    {
        QByteArray bytes;
        for (; count > 0 && bytes.size() + count <= maxDocumentBytes; count = read(block))
            bytes.append(block.data(), count);
        if (count < 0) {
            m_batch.complaints.append(
                ImportText::fileError({FileProblem::CannotRead, m_batch.file, reason()}));
        } else if (count > 0) {
            addRefusal({ReadProblem::TooLarge, maxDocumentBytes, 1});
        } else {
            for (const PictureLine &line : PictureInput::read(bytes))
                addPictureLine(line);
        }
    }

    void addPictureLine(const PictureLine &line)
    {
        if (line.puzzle)
            addPuzzle(*line.puzzle);
        send();
        m_work.add(0, [line, file = m_batch.file](BatchOutput &output) {
            for (const QString &warning : line.warnings)
                output.warn(located(file, line.number, warning));
            if (!line.puzzle)
                output.complain(located(file, line.number, line.refusal));
        });
    }

    void readAll(const Read &read, const std::function<QString()> &reason, bool mayBePipe)
    {
        constexpr qint64 blockBytes = 262'144;
        std::vector<char> block(blockBytes);
        qint64 count = m_work.hasStopped() ? 0 : readStart(read, block);
        if (count > 0 && isPicture({block.data(), count})) {
            readWholePicture(read, reason, block, count);
            return;
        }
        if (count == 0 && !mayBePipe && !m_work.hasStopped()) {
            addRefusal({.problem = ReadProblem::Empty, .name = "file"});
            return;
        }
        DocumentReader reader(*this);
        for (; count > 0 && reader.add({block.data(), static_cast<std::size_t>(count)});
             count = m_work.hasStopped() ? 0 : read(block)) {
            // The writer may be waiting for the answers before it sends any more.
            if (mayBePipe && count < blockBytes && !m_task.needsProgress) {
                reader.release();
                send();
            }
        }
        if (count < 0) {
            const FileError error{FileProblem::CannotRead, m_batch.file, reason()};
            reader.release();
            m_batch.complaints.append(ImportText::fileError(error));
        } else {
            reader.finish();
        }
    }

    void complain(std::int64_t line, const QString &cause)
    {
        constexpr int mostHeld = 256;
        m_batch.complaints.append(located(m_batch.file, line, cause));
        if (m_batch.complaints.size() == mostHeld)
            send();
    }

    void send()
    {
        const std::size_t count = m_batch.puzzles.size();
        if (count == 0 && m_batch.complaints.isEmpty())
            return;
        PuzzleBatch next{m_batch.file, m_batch.firstIndex + count};
        m_work.add(count, [&task = m_task, batch = std::exchange(m_batch, std::move(next))](
                              BatchOutput &output) { batch.process(task, output); });
    }

    OrderedWork &m_work;
    const PuzzleTask &m_task;
    PuzzleBatch m_batch;
};

ExitStatus processFiles(QStringList files, int jobs, const PuzzleTask &task)
{
    if (files.isEmpty())
        files.append(standardInputName.toString());
    const bool typedIn = files.contains(standardInputName) && console::isTerminal(console::Stream::Input);
    OrderedWork work(jobs, 0, !typedIn);
    work.add(0, [&task](BatchOutput &output) { output.text = task.header; });
    BatchFeeder feeder(work, task);
    for (const QString &file : std::as_const(files))
        feeder.readFile(file);
    work.add(0, [&task](BatchOutput &output) { output.text = task.footer; });
    return work.finish();
}

} // namespace

bool PuzzleJob::refuseClashes()
{
    if (!record.hasClashes())
        return false;
    failure = ImportText::cause(Refusal::clash(record));
    return true;
}

bool PuzzleJob::refuseUnreadRules()
{
    if (record.isClassic() || !givens.geometry().hasUnreadRules())
        return false;
    failure = ImportText::unreadRules(givens.geometry());
    return true;
}

ExitStatus processPuzzles(const Arguments &arguments, const PuzzleTask &task)
{
    return processFiles(arguments.operands(), arguments.jobs(), task);
}

ExitStatus collectPuzzles(const QStringList &files, std::deque<PuzzleRecord> &puzzles)
{
    const auto keep = [&puzzles](PuzzleJob &job) { puzzles.push_back(job.record); };
    return processFiles(files, 1, {.work = keep, .needsProgress = true, .takesUnreadRules = true});
}

} // namespace nonet

#include "model/library/import_model.h"

#include "exchange/document_reader.h"
#include "picture/decode_picture.h"
#include "picture/picture_text.h"
#include "text/import_text.h"
#include "text/language_watcher.h"
#include "text/link_text.h"

#include <QFileInfo>

namespace nonet {
namespace {

constexpr int mostSkippedLinesNamed = 100;

} // namespace

ImportModel::ImportModel(QObject *parent)
    : QObject(parent)
{
    onLanguageChange(this, [this] { emit changed(); });
}

void ImportModel::dismiss()
{
    m_job.cancel();
    m_message = nullptr;
    m_refused = false;
    m_clashingPuzzle.clear();
    m_sizeToType = 0;
    m_offered.reset();
    emit changed();
}

void ImportModel::open(const Incoming &item)
{
    // Until its content tells, so that the page keeps its title while it reads.
    static const QStringList pictureSuffixes{"jpg", "jpeg", "png"};
    m_wasPicture =
        !item.picture.isNull() || pictureSuffixes.contains(QFileInfo(item.name).suffix().toLower());
    start(item, {});
}

void ImportModel::start(const Incoming &item, const QString &remark)
{
    dismiss();
    std::optional<CollectionStore> store;
    if (m_preferences->autosave())
        store = m_shelf->store();
    const auto arrival = item.isText ? Opener::Arrival::Pasted : Opener::Arrival::Alone;
    m_job.start(
        [item, store](const CancelToken &cancel) { return read(item, store, cancel); },
        [this, storing = store.has_value(), arrival, remark](const Result<Outcome, QString> &outcome) {
            m_wasPicture = m_wasPicture || (outcome && (outcome->picture || outcome->pictureFault));
            if (!outcome)
                refuse([cause = outcome.error()] { return cause; });
            else if (outcome->pictureFault)
                refuse([fault = *outcome->pictureFault] { return PictureText::fault(fault); });
            else if (outcome->picture)
                openPicture(*outcome->picture);
            else if (outcome->collection)
                openCollection(*outcome, storing && !outcome->writeError, remark);
            else if (!m_opener->open(outcome->import, arrival))
                refuse(outcome->import);
            else if (!remark.isEmpty())
                emit m_opener->remarked(remark); // The page has closed.
            else if (outcome->import.link)
                remarkOn(*outcome->import.link);
            emit changed();
        });
    emit changed();
}

void ImportModel::openPicture(const PictureImport &picture)
{
    if (picture.offersChoice()) {
        m_offered = picture;
        m_message = [this] { return PictureText::choice(*m_offered); };
    } else if (!picture.codes.empty()) {
        openCodes(picture.codes, PictureText::aboutCodes(picture));
    } else if (picture.grid) {
        openInEditor(*picture.grid);
    } else {
        refuse([picture] { return PictureText::nothingFound(picture); });
        const int seen = picture.grid.error().size;
        m_sizeToType = Geometry::boxed(seen) ? seen : Shape().size;
    }
}

void ImportModel::chooseGrid()
{
    if (!m_offered)
        return;
    const PictureImport picture = *m_offered;
    dismiss();
    if (picture.codeOfGrid)
        openCodes({picture.codes[*picture.codeOfGrid]}, {});
    else
        openInEditor(*picture.grid);
}

void ImportModel::chooseCodes()
{
    if (m_offered)
        openCodes(m_offered->codes, PictureText::aboutCodes(*m_offered));
}

void ImportModel::openCodes(const std::vector<CodedPuzzle> &codes, const QString &remark)
{
    QByteArray links;
    for (const CodedPuzzle &code : codes)
        links += code.link + '\n';
    start(Incoming::ofBytes(links, tr("From a picture")), remark);
}

void ImportModel::openInEditor(const PictureReading &reading)
{
    m_draft->startFromPicture(reading);
    emit drafted();
}

Result<ImportModel::Outcome, QString> ImportModel::read(const Incoming &item,
                                                        const std::optional<CollectionStore> &store,
                                                        const CancelToken &cancel)
{
    const auto bytes = item.read(maxDocumentBytes, cancel);
    if (!bytes)
        return bytes.error();
    if (!item.picture.isNull() || isPicture(*bytes)) {
        const auto image = item.picture.isNull() ? decodePicture(*bytes) : reducePicture(item.picture);
        return image ? Outcome{.picture = importPicture(*image, cancel)}
                     : Outcome{.pictureFault = image.error()};
    }
    if (bytes->isEmpty() && !item.isText)
        return ImportText::cause({.problem = ReadProblem::Empty, .name = "file"});
    Outcome outcome{.import = importBytes(*bytes, cancel)};
    Import &import = outcome.import;
    if (import.puzzles.size() < 2)
        return outcome;
    const QString title = import.title.isEmpty() ? QFileInfo(item.name).completeBaseName() : import.title;
    outcome.collection = CollectionStore::collect(title, std::exchange(import.puzzles, {}));
    if (store && !cancel.cancelled())
        outcome.writeError = store->write(*outcome.collection);
    return outcome;
}

void ImportModel::remarkOn(const DecodedLink &link)
{
    if (link.position)
        return;
    m_refused = link.options == Options();
    m_message = [link, refused = m_refused] {
        const QString verdict =
            refused ? ImportText::cause({ReadProblem::LinkWithoutPuzzle})
                    : tr("This link holds no puzzle. Its options apply until you close Nonet.");
        return (QStringList{verdict} + LinkText::warnings(link)).join('\n');
    };
}

void ImportModel::openCollection(const Outcome &outcome, bool stored, const QString &remark)
{
    if (!stored)
        m_shelf->store().hold(outcome.collection);
    emit m_shelf->changed();

    QStringList report;
    if (!remark.isEmpty())
        report += remark;
    if (outcome.writeError)
        report << ImportText::fileError(*outcome.writeError)
               << tr("When you close Nonet, it will try again to save this collection.");
    else if (!stored)
        report += tr("This collection is not saved, so it stays only until you close Nonet.");
    if (outcome.import.refusalCount > 0)
        report += tr("%n puzzle(s) skipped:", nullptr, static_cast<int>(outcome.import.refusalCount));
    report += ImportText::problems(outcome.import, mostSkippedLinesNamed);
    emit collected(outcome.collection->summary.id, report.join('\n'));
}

void ImportModel::refuse(std::function<QString()> cause)
{
    m_refused = true;
    m_message = std::move(cause);
}

void ImportModel::refuse(const Import &import)
{
    refuse([import] { return ImportText::problems(import).join('\n'); });
    if (import.refusalCount != 1)
        return;
    if (const std::optional<PuzzleRecord> &puzzle = import.refusals.front().puzzle)
        m_clashingPuzzle = QString::fromStdString(puzzle->puzzleLine());
}

} // namespace nonet

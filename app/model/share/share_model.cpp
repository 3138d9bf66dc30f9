#include "model/share/share_model.h"

#include "exchange/setters/fpuzzles_writer.h"
#include "exchange/site.h"
#include "model/play/model_parts.h"
#include "model/share/link_site.h"
#include "paint/board_painter.h"
#include "text/export_text.h"
#include "text/language_watcher.h"

#include <nonet/format/puzzle_line.h>

#include <QBuffer>
#include <QClipboard>

namespace nonet {
namespace {

constexpr int sharedPicturePixels = 1080;

} // namespace

ShareModel::ShareModel(QObject *parent)
    : QObject(parent)
{
    startWhenGiven(this, &ShareModel::start, m_game, m_platform, m_preferences);
    onLanguageChange(this, [this] { emit changed(); });
}

void ShareModel::start()
{
    connect(m_game, &GameModel::boardChanged, this, &ShareModel::changed);
    connect(m_preferences, &Preferences::changed, this, &ShareModel::changed);
    connect(this, &ShareModel::changed, this, &ShareModel::makeSudokuPadLink);
    emit changed();
}

void ShareModel::makeSudokuPadLink()
{
    if (target() != u"sudokupad")
        return;
    const PuzzleRecord puzzle(position(), title().toStdString());
    const QString rules = ExportText::rules(puzzle.givens().geometry());
    const QStringList source{QString::fromStdString(puzzle.puzzleLine()), title(), rules};
    if (std::exchange(m_sudokuPadSource, source) == source)
        return;
    m_job.start([puzzle, rules](const CancelToken &cancel) { return sudokuPadLinkOf(puzzle, cancel, rules); },
                [this](const std::string &link) {
                    m_sudokuPadLink = QString::fromStdString(link);
                    emit changed();
                });
    if (!std::exchange(m_sudokuPadLink, {}).isEmpty())
        emit changed();
}

QString ShareModel::site() const
{
    return hasParts() ? linkSite(*m_platform, *m_preferences) : QString();
}

Position ShareModel::position() const
{
    if (!m_puzzle.isEmpty()) {
        const auto givens = readPuzzleLine(m_puzzle.toStdString());
        return givens ? Position(*givens) : Position();
    }
    const Game &game = m_game->game();
    return m_content == u"puzzle" ? Position(game.givens()) : game.position();
}

QStringList ShareModel::formatsThatFit() const
{
    QStringList keys = exportFormatKeys();
    const Grid givens = hasParts() ? position().givens : Grid();
    keys.removeIf([&](const QString &key) { return !canHold(*exportFormatFromKey(key), givens.geometry()); });
    return keys;
}

bool ShareModel::fitsTheWeb() const
{
    return !hasParts() || !hasPuzzle() || position().givens.geometry().isClassic();
}

QStringList ShareModel::targets() const
{
    QStringList targets{"app"};
    if (!site().isEmpty())
        targets.prepend("site");
    if (fitsTheWeb())
        targets.append("web");
    if (hasPuzzle())
        targets.append("sudokupad");
    return targets;
}

QString ShareModel::target() const
{
    const QStringList possible = targets();
    if (possible.contains(m_target))
        return m_target;
    return m_puzzle.isEmpty() ? possible.first() : possible.last();
}

bool ShareModel::offersNotes() const
{
    return (m_content == u"progress" || m_content == u"all") && (target() == u"site" || target() == u"app");
}

QString ShareModel::linkFor(const QString &target) const
{
    if (!hasParts())
        return {};
    if (target == u"sudokupad")
        return m_sudokuPadLink;
    const std::optional<Position> shared = hasPuzzle() ? std::optional(position()) : std::nullopt;
    const Options options =
        m_content == u"options" || m_content == u"all" ? m_preferences->options() : Options();
    const LinkForm spelledOut = m_form == u"long" ? LinkForm::Long : LinkForm::Short;
    const LinkForm form = m_form == u"compact" ? LinkForm::Compact : spelledOut;
    const LinkNotes notes = m_notes && offersNotes() ? LinkNotes::Carried : LinkNotes::LeftOut;
    if (target == u"site")
        return linkOn(site(), shared, options, form, notes);
    return QString::fromStdString(
        encodeLinkWith(shared, options, form, target == u"web" ? LinkTarget::Web : LinkTarget::App, notes));
}

QString ShareModel::lengthWarning() const
{
    constexpr qsizetype mostInQrCode = 2'953;
    const qsizetype length = link().size();
    if (length > qsizetype{maxLinkBytes} && target() != u"sudokupad")
        return tr(
            "This puzzle is too large for a link that Nonet can open. Choose SudokuPad, or save a file.");
    return length > mostInQrCode ? tr("This puzzle is too large for a QR code. Copy the link instead.")
                                 : QString();
}

QString ShareModel::embedding() const
{
    if (site().isEmpty())
        return {};
    return QStringLiteral(R"(<iframe src="%1" title="%2" width="400" height="640" )"
                          R"(style="border:0;max-width:100%" )"
                          R"(allow="clipboard-read; clipboard-write; web-share"></iframe>)")
        .arg(linkFor("site").toHtmlEscaped(), tr("Sudoku").toHtmlEscaped());
}

QString ShareModel::formatDetail() const
{
    if (m_content == u"puzzle")
        return {};
    switch (exportFormat().keeps) {
    case ExportFormat::EntriesAndNotes: return tr("This format keeps your entries and notes.");
    case ExportFormat::Entries: return tr("This format keeps your entries.");
    default: return tr("This format keeps the puzzle only, without your progress.");
    }
}

QByteArray ShareModel::exported() const
{
    return exportPuzzle(exportFormat(), position(), title());
}

void ShareModel::copyLink() const
{
    QGuiApplication::clipboard()->setText(link());
}

void ShareModel::copyEmbedding() const
{
    QGuiApplication::clipboard()->setText(embedding());
}

void ShareModel::copyText() const
{
    const bool oneLine = exportFormat().key == u"line";
    const bool bareDigits = oneLine || exportFormat().key == u"grid";
    QGuiApplication::clipboard()->setText(bareDigits ? textToCopy(position().givens, oneLine)
                                                     : QString::fromUtf8(exported()));
}

void ShareModel::saveFile(const QString &formatName)
{
    save(tr("Save a file"), {"sudoku." + exportFormat().suffix, formatName, "text/plain", exported()});
}

OutgoingFile ShareModel::picture() const
{
    QBuffer png;
    boardImage(position(), sharedPicturePixels).save(&png, "PNG");
    return {"sudoku.png", "PNG", "image/png", png.data()};
}

void ShareModel::savePicture()
{
    save(tr("Save a picture"), picture());
}

void ShareModel::sharePicture()
{
    const SaveOutcome outcome = m_platform->shareFile(picture());
    emit reported(outcome.message, outcome.failed);
}

void ShareModel::save(const QString &title, const OutgoingFile &file)
{
    emit reported({}, false);
    m_platform->saveFile(title, file, *this, [this](const SaveOutcome &outcome) {
        emit reported(outcome.message, outcome.failed);
    });
}

} // namespace nonet

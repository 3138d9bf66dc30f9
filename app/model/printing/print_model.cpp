#include "model/printing/print_model.h"

#include "model/share/link_site.h"
#include "print/book_file.h"
#include "print/book_painter.h"
#include "text/key_text.h"
#include "text/language_watcher.h"
#include "text/technique_text.h"

#include <nonet/generate/generate.h>

#include <QPagedPaintDevice>
#include <QRegularExpression>

namespace nonet {

PrintModel::PrintModel(QObject *parent)
    : QObject(parent)
{
    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this, &PrintModel::progressChanged);
    // What was said of the last pages is not true of the next.
    connect(this, &PrintModel::orderChanged, this, [this] {
        if (busy() || m_message.isEmpty())
            return;
        m_remark.clear();
        report({}, false);
    });
    onLanguageChange(this, [this] { emit orderChanged(); });
}

QList<int> PrintModel::countChoices()
{
    return {1,  2,  4,  6,  8,  10,  12,  16,  18,  20,  24,  30, 36,
            40, 48, 50, 60, 80, 100, 120, 150, 200, 300, 400, 500};
}

BoardKind PrintModel::kind() const
{
    const BoardKind chosen{m_size, m_variant};
    return levelsOf(chosen).empty() ? BoardKind{.variant = m_variant} : chosen;
}

QString PrintModel::variant() const
{
    return keyText(m_variant);
}

void PrintModel::setVariant(const QString &variant)
{
    m_variant = variantFromKey(variant.toStdString()).value_or(m_variant);
    emit orderChanged();
}

void PrintModel::followKind(bool ofGame)
{
    const BoardKind played = kindOf(m_game->game().geometry());
    const BoardKind followed = ofGame && !levelsOf(played).empty() ? played : m_preferences->kind();
    m_size = followed.size;
    m_variant = followed.variant;
    emit orderChanged();
}

QStringList PrintModel::levelChoices() const
{
    return keyTexts(levelsOf(kind()));
}

QStringList PrintModel::levels() const
{
    const QStringList choices = levelChoices();
    QStringList chosen = choices;
    chosen.removeIf([this](const QString &level) { return !m_levels.contains(level); });
    return chosen.isEmpty() ? QStringList{choices.last()} : chosen;
}

void PrintModel::toggleLevel(const QString &level)
{
    m_levels = levels();
    if (!m_levels.contains(level) && levelChoices().contains(level))
        m_levels += level;
    else if (m_levels.size() > 1)
        m_levels.removeAll(level);
    emit orderChanged();
}

void PrintModel::setSolutions(bool solutions)
{
    (m_book ? m_bookSolutions : m_gameSolution) = solutions;
    emit orderChanged();
}

QString PrintModel::paper() const
{
    if (m_preferences != nullptr && m_preferences->paper() != u"local")
        return m_preferences->paper();
    return localPaper() == Paper::A4 ? "a4" : "letter";
}

void PrintModel::setPaper(const QString &paper)
{
    m_preferences->setProperty("paper", paper);
    emit orderChanged();
}

std::optional<Technique> PrintModel::technique() const
{
    return m_book && !m_collection ? techniqueFromKey(m_technique.toStdString()) : std::nullopt;
}

void PrintModel::loadCollection(CollectionShelf *shelf, const QString &id)
{
    m_loading.start(
        [id, store = shelf->store()](const CancelToken & /*cancel*/) { return store.load(id).collection; },
        [this](const CollectionPtr &collection) {
            m_collection = collection;
            emit orderChanged();
            if (!collection)
                report(tr("This collection is no longer on this device."), true);
        });
}

QString PrintModel::defaultTitle() const
{
    if (m_collection)
        return m_collection->summary.title;
    const std::optional<Technique> chosen = technique();
    return chosen ? TechniqueText::name(*chosen) : QString();
}

PrintOrder PrintModel::order() const
{
    const bool knowsSite = m_platform != nullptr && m_preferences != nullptr;
    const bool allMarks = m_book || m_worksheets;
    PrintOrder order{.layout = {.title = m_title.trimmed().isEmpty() ? defaultTitle() : m_title,
                                .perPage = m_book ? m_perPage : 1,
                                .paper = paper() == u"a4" ? Paper::A4 : Paper::Letter,
                                .marks = {.entries = m_entries || allMarks, .notes = m_notes || allMarks},
                                .solutions = solutions(),
                                .codes = m_codes,
                                .site = knowsSite ? linkSite(*m_platform, *m_preferences) : QString(),
                                .worksheets = m_worksheets},
                     .count = std::clamp(m_count, 1, countChoices().last()),
                     .kind = kind(),
                     .technique = technique(),
                     .collection = m_collection};
    const QStringList chosen = levels();
    for (const Level level : allLevels) {
        if (chosen.contains(keyText(level)))
            order.levels.push_back(level);
    }
    if (m_collection) {
        const int skipped = std::clamp(m_part, 0, (collectionCount() - 1) / partSize()) * partSize();
        order.layout.firstNumber = skipped + 1;
        order.count = std::min(collectionCount() - skipped, partSize());
    }
    if (!m_book)
        order.game = m_game != nullptr ? m_game->game().position() : Position();
    return order;
}

QString PrintModel::suggestedName() const
{
    static const QRegularExpression unsafe(R"([^\w '’·-])", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = order().layout.title.replace(unsafe, " ").simplified().left(60);
    return (name.isEmpty() ? QStringLiteral("sudoku") : name) + ".pdf";
}

OutgoingFile PrintModel::fileOf(const Product &product) const
{
    return {suggestedName(), "PDF", "application/pdf", product.pdf};
}

QString PrintModel::remarkOn(const Product &product)
{
    const auto twins = std::ranges::count_if(
        product.book.puzzles, [](const BookPuzzle &puzzle) { return puzzle.twin.has_value(); });
    if (twins > 0)
        return tr("Too few different puzzles were found, so %n repeat(s) an earlier one in disguise. The "
                  "pages say which.",
                  nullptr, static_cast<int>(twins));
    if (product.leftOut > 0)
        return tr("%n puzzle(s) gave no question and were left out. A worksheet needs one solution, and no "
                  "mistakes.",
                  nullptr, product.leftOut);
    return {};
}

void PrintModel::savePdf()
{
    produce(true, [this](const Product &product) {
        const auto saved = [this, revealsGame = product.revealsGame](const SaveOutcome &outcome) {
            report(outcome.message, outcome.failed);
            if (revealsGame && !outcome.failed)
                m_game->noteSolutionSeen();
        };
        m_platform->saveFile(tr("Save PDF"), fileOf(product), *this, saved);
    });
}

void PrintModel::share()
{
    produce(true, [this](const Product &product) {
        if (product.revealsGame)
            m_game->noteSolutionSeen();
        const SaveOutcome outcome = m_platform->shareFile(fileOf(product));
        report(outcome.message, outcome.failed);
    });
}

void PrintModel::preview()
{
    // The dialog runs an event loop of its own, which this model may not outlive.
    produce(false, [game = m_game, platform = m_platform](const Product &product) {
        if (product.revealsGame)
            game->noteSolutionSeen();
        const Book &book = product.book;
        bool first = true;
        platform->print([&](QPagedPaintDevice &printer) {
            // After that, the dialog's page set-up decides.
            if (std::exchange(first, false))
                printer.setPageSize(pageSizeOf(book.paper));
            paintBook(printer, book);
        });
    });
}

void PrintModel::produce(bool withPdf, const std::function<void(const Product &)> &deliver)
{
    PrintOrder wanted = order();
    wanted.seed = m_platform->randomSeed();
    m_remark.clear();
    m_tally = std::make_shared<Tally>();
    m_tally->puzzles = wanted.game ? 0 : wanted.count;
    m_tally->pages = withPdf ? wanted.pageCount() : 0;

    const auto work = [wanted, withPdf,
                       tally = m_tally](const CancelToken &cancel) -> Result<Product, QString> {
        auto book = wanted.make([&](int done, int) { tally->dealt = done; }, cancel);
        if (!book)
            return book.error();
        const auto countPage = [&](int done, int) { tally->drawn = done; };
        const auto pdf = withPdf ? BookFile::pdf(*book, countPage, cancel) : QByteArray();
        if (!pdf)
            return pdf.error();
        const int leftOut = wanted.game ? 0 : wanted.count - static_cast<int>(book->puzzles.size());
        return Product{std::move(*book), *pdf, wanted.game && wanted.layout.solutions, leftOut};
    };
    m_job.start(work, [this, deliver](const Result<Product, QString> &product) {
        m_remark = product ? remarkOn(*product) : QString();
        report(product ? QString() : product.error(), !product);
        if (product)
            deliver(*product);
    });
    report({}, false);
}

void PrintModel::cancel()
{
    if (!busy())
        return;
    m_job.cancel();
    report(tr("Printing was cancelled."), false);
}

void PrintModel::report(const QString &message, bool failed)
{
    m_message = (message + u'\n' + m_remark).trimmed();
    m_failed = failed;
    if (busy())
        m_poll.start();
    else
        m_poll.stop();
    emit progressChanged();
    emit stateChanged();
}

qreal PrintModel::progress() const
{
    return std::min(1.0,
                    qreal(m_tally->dealt + m_tally->drawn) / std::max(1, m_tally->puzzles + m_tally->pages));
}

QString PrintModel::progressText() const
{
    const int dealt = m_tally->dealt;
    return dealt < m_tally->puzzles ? tr("Making puzzle %1 of %2…").arg(dealt + 1).arg(m_tally->puzzles)
                                    : tr("Drawing the pages…");
}

} // namespace nonet

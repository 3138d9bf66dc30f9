#include "print/book_painter.h"

#include "paint/print_style.h"
#include "paint/rule_notes.h"
#include "print/answer_pages.h"
#include "print/book_captions.h"
#include "print/page_plan.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace nonet {
namespace {

using PrintStyle::writeLine;

// Lengths are in page units.
constexpr qreal paperMargin = 140;
constexpr qreal headerHeight = 110;
constexpr qreal footerHeight = 40;
constexpr qreal bodyGap = 65;
constexpr qreal solutionCaptionSize = 50;
constexpr qreal footnoteHeight = 90;
constexpr qreal smallestModule = 4.2;

int pagesFor(const Book &book, int perPage)
{
    return (static_cast<int>(book.puzzles.size()) + perPage - 1) / perPage;
}

int puzzlesPerPage(const Book &book)
{
    return std::clamp(book.perPage, Book::perPageChoices.front(), Book::perPageChoices.back());
}

int solutionsPerPage(const Book &book)
{
    const auto isLarge = [](const BookPuzzle &puzzle) {
        return puzzle.position.givens.geometry().size() > 9;
    };
    return book.puzzles.size() <= 6 || std::ranges::any_of(book.puzzles, isLarge) ? 6 : 12;
}

/// The part of the paper to use, from the painter's origin. A printer's own margins may be wider than ours.
QRectF usableArea(const QPageLayout &layout)
{
    const auto inUnits = [](const QRectF &inches) {
        return QRectF(inches.topLeft() * pageUnitsPerInch, inches.size() * pageUnitsPerInch);
    };
    const QRectF printable = inUnits(layout.paintRect(QPageLayout::Inch));
    const QRectF paper = inUnits(layout.fullRect(QPageLayout::Inch));
    return ((paper - QMarginsF(paperMargin, paperMargin, paperMargin, paperMargin)) & printable)
        .translated(-printable.topLeft());
}

QRectF usableArea(Paper paper)
{
    return usableArea(QPageLayout(pageSizeOf(paper), QPageLayout::Portrait, {}));
}

QRectF bodyOf(const QRectF &area)
{
    return area.adjusted(0, headerHeight + bodyGap, 0, -footerHeight - bodyGap);
}

std::optional<AnswerPages> answersOf(const Book &book, const QRectF &area, const CancelToken &cancel)
{
    if (!book.worksheets || !book.solutions)
        return std::nullopt;
    return AnswerPages(book, bodyOf(area), cancel);
}

int pageCountWith(const Book &book, const std::optional<AnswerPages> &answers)
{
    const int backPages = answers ? answers->count() : pagesFor(book, solutionsPerPage(book));
    return pagesFor(book, puzzlesPerPage(book)) + (book.solutions ? backPages : 0);
}

class BookPainter
{
    Q_DECLARE_TR_FUNCTIONS(BookPainter)

public:
    BookPainter(QPainter &painter, const QRectF &area, const Book &book, const CancelToken &cancel = {})
        : m_painter(painter)
        , m_area(area)
        , m_book(book)
        , m_solutionsPerPage(solutionsPerPage(book))
        , m_answers(answersOf(book, area, cancel))
        , m_pageCount(pageCountWith(book, m_answers))
    {}

    int pageCount() const { return m_pageCount; }

    void paintPage(int page)
    {
        const int puzzlePages = pagesFor(m_book, puzzlesPerPage(m_book));
        const bool solutions = page >= puzzlePages;
        paintHeader(solutions);
        if (solutions && m_answers) {
            m_answers->paint(m_painter, page - puzzlePages);
            paintFooter(page, tr("A position may have other right answers too."));
            return;
        }
        const int perPage = solutions ? m_solutionsPerPage : puzzlesPerPage(m_book);
        const int first = (solutions ? page - puzzlePages : page) * perPage;
        const std::span<const BookPuzzle> rest = std::span(m_book.puzzles).subspan(first);
        const std::span<const BookPuzzle> shown = rest.first(std::min<std::size_t>(perPage, rest.size()));
        const QRectF body = bodyOf(m_area);
        bool hasCodes = false;
        if (solutions) {
            const QList<BoardPlace> places = planPage(body, perPage, solutionCaptionSize, false);
            for (int index = 0; index < std::ssize(shown); ++index)
                paintSolution(places[index], first + index);
        } else {
            hasCodes = paintPuzzles(paintRules(body, shown, first), shown, first);
        }
        paintFooter(page, hasCodes ? invitation() : QStringLiteral("Nonet"));
    }

private:
    qreal captionSize() const { return m_book.perPage <= 2 ? 240 : 180; }
    /// A worksheet's footnote is its question.
    qreal footnoteScale() const { return m_book.worksheets && m_book.perPage == 1 ? 1.5 : 1; }
    bool isNumbered() const { return m_book.isNumbered(); }
    QString numberOf(int index) const { return QString::number(m_book.firstNumber + index); }

    static QLineF baseline(const QRectF &rect, qreal y) { return {rect.left(), y, rect.right(), y}; }

    void paintHeader(bool solutions)
    {
        QLineF line = baseline(m_area, m_area.top() + 70);
        if (solutions) {
            const bool lone = m_book.puzzles.size() == 1;
            const QString heading = m_book.worksheets ? (lone ? tr("Answer") : tr("Answers"))
                                                      : (lone ? tr("Solution") : tr("Solutions"));
            line.setLength(line.dx() - bodyGap
                           - writeLine(m_painter, heading, {46, QFont::DemiBold, PrintStyle::accent}, line,
                                       Qt::AlignRight));
        }
        const QString title = m_book.title.simplified();
        writeLine(m_painter, title.isEmpty() ? tr("Sudoku") : title, {74, QFont::Bold, PrintStyle::ink},
                  line);
        m_painter.fillRect(QRectF(m_area.left(), m_area.top() + headerHeight - 6, m_area.width(), 6),
                           PrintStyle::accent);
    }

    QString invitation() const
    {
        return m_book.site.isEmpty()
                   ? tr("Scan a puzzle’s code to play it in Nonet.")
                   : tr("Scan a puzzle’s code to play it in your browser, at %1").arg(m_book.site);
    }

    void paintFooter(int page, const QString &remark)
    {
        const PrintStyle::Type small{28, QFont::Normal, PrintStyle::muted};
        QLineF line = baseline(m_area, m_area.bottom() - 8);
        if (m_pageCount > 1)
            line.setLength(line.dx() - bodyGap
                           - writeLine(m_painter, QStringLiteral("%1 / %2").arg(page + 1).arg(m_pageCount),
                                       small, line, Qt::AlignRight));
        writeLine(m_painter, remark, small, line);
    }

    /// Returns what is left of `body`.
    QRectF paintRules(const QRectF &body, std::span<const BookPuzzle> puzzles, int first)
    {
        RuleNotes notes;
        for (int number = m_book.firstNumber + first; const BookPuzzle &puzzle : puzzles)
            notes.add(puzzle.position.givens.geometry(), number++);
        const QRectF room(body.left(), body.top() - 40, body.width(),
                          body.height() * (puzzles.size() == 1 ? 0.5 : 0.4));
        return body.adjusted(0, notes.paint(m_painter, room, 32), 0, 0);
    }

    struct PagePlan {
        std::vector<std::optional<QrCode>> codes;
        qreal codeSize;
        QList<BoardPlace> places;
    };

    /// A variant's link is long, and so is one with notes. Its code grows so as to scan, and the boards make
    /// room. Codes that grow too large lose their notes, and then go.
    PagePlan planPuzzles(const QRectF &body, std::span<const BookPuzzle> puzzles) const
    {
        const auto hasFootnote = [](const BookPuzzle &puzzle) { return puzzle.twin || puzzle.answer; };
        const auto hasHeading = [](const BookPuzzle &puzzle) {
            return !BookCaptions::heading(puzzle).isEmpty();
        };
        const qreal foot = std::ranges::any_of(puzzles, hasFootnote) ? footnoteScale() * footnoteHeight : 0;
        const auto placesFor = [&](qreal codeSize) {
            // Beside a small board, a grown code leaves no room for a heading.
            const bool crowded =
                m_book.perPage > 2 && codeSize > captionSize() && std::ranges::any_of(puzzles, hasHeading);
            return planPage(body, puzzlesPerPage(m_book), codeSize, !crowded, foot);
        };
        for (const LinkNotes notes : {LinkNotes::Carried, LinkNotes::LeftOut}) {
            PagePlan plan{.codeSize = captionSize()};
            for (const BookPuzzle &puzzle : puzzles) {
                if (const auto &code = plan.codes.emplace_back(BookCaptions::code(m_book, puzzle, notes)))
                    plan.codeSize = std::max(plan.codeSize, code->size() * smallestModule);
            }
            plan.places = placesFor(plan.codeSize);
            const qreal largest = plan.places[0].board.width() / (m_book.worksheets ? 2.7 : 2);
            if (plan.codeSize <= std::max(captionSize(), largest))
                return plan;
            // Candidates need a large board, and a question is another one without them.
            if (m_book.worksheets)
                break;
        }
        return {std::vector<std::optional<QrCode>>(puzzles.size()), captionSize(), placesFor(captionSize())};
    }

    /// Returns whether they have codes.
    bool paintPuzzles(const QRectF &body, std::span<const BookPuzzle> puzzles, int first)
    {
        const auto [codes, codeSize, places] = planPuzzles(body, puzzles);
        for (int index = 0; index < std::ssize(puzzles); ++index) {
            const BoardPlace &place = places[index];
            paintBoard(m_painter, place.board, puzzles[index].position, m_book.marks);
            paintCaption(place, first + index, codeSize);
            PrintStyle::writeParagraph(m_painter, BookCaptions::footnote(m_book, puzzles[index]),
                                       {qRound(28 * footnoteScale()), QFont::Normal, PrintStyle::ink},
                                       {place.board.left(), place.board.bottom() + 12, place.board.width(),
                                        footnoteScale() * footnoteHeight - 12});
            const QPointF corner = place.caption.bottomRight();
            if (const std::optional<QrCode> &code = codes[index])
                code->paint(m_painter, {corner - QPointF(codeSize, codeSize), corner});
        }
        return !codes.empty() && codes.front();
    }

    /// The number, the level and its dots share a block. The rest goes below it, or beside the number and the
    /// level.
    void paintCaption(const BoardPlace &place, int index, qreal codeSize)
    {
        const BookPuzzle &puzzle = m_book.puzzles[index];
        const qreal size = captionSize();
        const qreal width = place.caption.width() - (place.captionBeside ? 0 : 1.2 * codeSize);
        const qreal lift = isNumbered() ? 0 : 0.52 * size;
        const qreal top = place.captionBeside ? place.caption.top() - lift : place.caption.bottom() - size;
        const QRectF block(place.caption.left(), top, width, size);
        QLineF line = baseline(block, top + 0.42 * size);
        if (isNumbered()) {
            const qreal taken = writeLine(m_painter, numberOf(index),
                                          {qRound(0.5 * size), QFont::Bold, PrintStyle::ink}, line);
            line.setP1(line.p1() + QPointF(taken + 0.12 * size, 0));
        }
        const PrintStyle::Type strong{qRound(0.21 * size), QFont::DemiBold, PrintStyle::ink};
        const PrintStyle::Type plain{qRound(0.19 * size), QFont::Medium, PrintStyle::muted};
        const QString kind = BookCaptions::kind(puzzle);
        const QString heading = BookCaptions::heading(puzzle);
        QStringList details{BookCaptions::label(puzzle)};
        if (place.captionBeside) {
            writeLine(m_painter, kind, strong, baseline(block, top + 1.3 * size));
            QRectF rest = place.caption;
            rest.setTop(top + (kind.isEmpty() ? 1.1 : 1.45) * size);
            rest.setBottom(rest.bottom() - 1.2 * codeSize);
            paintHeadingBeside(rest, puzzle);
        } else {
            const QString subheading = BookCaptions::subheading(puzzle);
            if (heading.isEmpty())
                writeLine(m_painter, kind, strong, line);
            else
                paintHeadingAbove(subheading.isEmpty() ? heading
                                                       : heading + QStringLiteral(" · ") + subheading,
                                  strong, line);
            if (!heading.isEmpty() && !kind.isEmpty())
                details.prepend(kind);
            details.removeAll(QString());
        }
        writeLine(m_painter, details.join(u" · "), plain, baseline(block, top + 0.73 * size));
        if (puzzle.level)
            paintLevelDots({block.left(), top + 0.86 * size}, 0.1 * size, *puzzle.level);
    }

    /// A long one takes two smaller lines, which end on `line`.
    void paintHeadingAbove(const QString &heading, PrintStyle::Type type, const QLineF &line)
    {
        if (PrintStyle::wrapped(heading, type, line.dx()).size() == 1) {
            writeLine(m_painter, heading, type, line);
            return;
        }
        type.size = qRound(0.8 * type.size);
        const auto lines = std::min<qsizetype>(PrintStyle::wrapped(heading, type, line.dx()).size(), 2);
        const qreal top = line.y1() - type.size - (lines == 1 ? 0 : type.lineHeight());
        PrintStyle::writeParagraph(m_painter, heading, type,
                                   {line.x1(), top, line.dx(), 2.1 * type.lineHeight()});
    }

    void paintHeadingBeside(QRectF room, const BookPuzzle &puzzle)
    {
        const int size = qRound(0.15 * captionSize());
        const qreal taken = PrintStyle::writeParagraph(m_painter, BookCaptions::heading(puzzle),
                                                       {size, QFont::DemiBold, PrintStyle::ink}, room);
        room.setTop(room.top() + taken);
        PrintStyle::writeParagraph(m_painter, BookCaptions::subheading(puzzle),
                                   {size, QFont::Medium, PrintStyle::muted}, room);
    }

    void paintLevelDots(QPointF corner, qreal diameter, Level level)
    {
        m_painter.setPen(QPen(PrintStyle::accent, diameter / 8));
        corner.rx() += diameter / 10;
        for (const Level dot : allLevels) {
            m_painter.setBrush(dot <= level ? QBrush(PrintStyle::accent) : QBrush());
            m_painter.drawEllipse(QRectF(corner, QSizeF(diameter, diameter)));
            corner.rx() += 1.55 * diameter;
        }
    }

    void paintSolution(const BoardPlace &place, int index)
    {
        const BookPuzzle &puzzle = m_book.puzzles[index];
        Position solved(puzzle.position.givens);
        if (puzzle.verdict.solutions != Solutions::None) {
            for (const Cell cell : solved.givens.geometry().cells() - solved.givens.filledCells())
                solved.entries.set(cell, puzzle.verdict.solution[cell]);
        }
        paintBoard(m_painter, place.board, solved);

        QLineF line = baseline(place.caption, place.caption.bottom() - 10);
        if (isNumbered())
            line.setP1(
                line.p1()
                + QPointF(
                    16 + writeLine(m_painter, numberOf(index), {40, QFont::Bold, PrintStyle::ink}, line), 0));
        const QString kind = BookCaptions::kind(puzzle);
        writeLine(m_painter,
                  (kind.isEmpty() ? kind : kind + QStringLiteral(" · ")) + BookCaptions::label(puzzle),
                  {28, QFont::Medium, PrintStyle::muted}, line);
    }

    QPainter &m_painter;
    QRectF m_area;
    const Book &m_book;
    int m_solutionsPerPage;
    std::optional<AnswerPages> m_answers;
    int m_pageCount;
};

} // namespace

QPageSize pageSizeOf(Paper paper)
{
    return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
}

int pageCount(const Book &book)
{
    return pageCountWith(book, answersOf(book, usableArea(book.paper), {}));
}

bool paintBook(QPagedPaintDevice &device, const Book &book, const BookProgress &progress,
               const CancelToken &cancel)
{
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(qreal(device.logicalDpiX()) / pageUnitsPerInch,
                  qreal(device.logicalDpiY()) / pageUnitsPerInch);
    BookPainter pages(painter, usableArea(device.pageLayout()), book, cancel);
    const QPageRanges ranges = device.pageRanges();
    const int total = pages.pageCount();
    bool started = false;
    for (int page = 0; page < total && !cancel.cancelled(); ++page) {
        if (ranges.isEmpty() || ranges.contains(page + 1)) {
            if (std::exchange(started, true) && !device.newPage())
                return false;
            pages.paintPage(page);
        }
        if (progress)
            progress(page + 1, total);
    }
    return painter.end() && !cancel.cancelled();
}

QImage firstPageImage(const Book &book, int width)
{
    // Drawn large and then reduced, so that hairlines and small print stay even.
    const QPageSize paper = pageSizeOf(book.paper);
    const int dotsPerInch = 1 + static_cast<int>(2 * width / paper.size(QPageSize::Inch).width());
    QImage page(paper.sizePixels(dotsPerInch), QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(qreal(dotsPerInch) / pageUnitsPerInch, qreal(dotsPerInch) / pageUnitsPerInch);
    BookPainter(painter, usableArea(book.paper), book).paintPage(0);
    painter.end();
    return page.scaledToWidth(width, Qt::SmoothTransformation);
}

} // namespace nonet

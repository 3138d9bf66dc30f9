#include "print/answer_pages.h"

#include "paint/step_painter.h"
#include "text/lemma_text.h"
#include "text/step_text.h"

#include <QPainter>

namespace nonet {
namespace {

// Lengths are in page units. Two answers fit a page of either paper.
constexpr qreal answerKeyHeight = 125;
constexpr qreal answerBoardSide = 1000;
constexpr qreal answerGap = 60;
constexpr qreal paragraphGap = 12;

} // namespace

AnswerPages::AnswerPages(const Book &book, const QRectF &body, const CancelToken &cancel)
    : m_book(book)
    , m_key(body.left(), body.top() - 40, body.width(), answerKeyHeight)
    , m_area(m_key.bottomLeft(), body.bottomRight())
{
    for (int index = 0; index < std::ssize(book.puzzles) && !cancel.cancelled(); ++index) {
        std::vector<Page> pages;
        if (!m_pages.empty())
            pages = laidOut(index, m_pages.back());
        if (pages.size() == 1 && pages.front().bottom <= m_area.bottom())
            m_pages.pop_back();
        else
            pages = laidOut(index, {.bottom = m_area.top() - answerGap});
        m_pages.insert(m_pages.end(), pages.begin(), pages.end());
    }
}

std::vector<AnswerPages::Paragraph> AnswerPages::paragraphsOf(int index) const
{
    const std::shared_ptr<const Hint> &answer = m_book.puzzles[index].answer;
    if (!answer)
        return {};
    const StepText words(*answer);
    const QString number =
        m_book.isNumbered() ? QStringLiteral("%1  ").arg(m_book.firstNumber + index) : QString();
    std::vector<Paragraph> paragraphs{{number + words.title(), {46, QFont::Bold, PrintStyle::ink}}};
    const auto add = [&paragraphs](const QString &text, int size, QFont::Weight weight) {
        paragraphs.push_back({text, {size, weight, PrintStyle::ink}});
    };
    if (const std::vector<Lemma> lemmas = outlineOf(answer->step); !lemmas.empty()) {
        const LemmaText outline(*answer, lemmas);
        add(words.why(), 32, QFont::Normal);
        add(words.conclusion(), 32, QFont::DemiBold);
        add(outline.introduction(), 32, QFont::Normal);
        for (int lemma = 0; lemma < std::ssize(lemmas); ++lemma) {
            add(outline.heading(lemma), 28, QFont::DemiBold);
            add(words.proof(lemmas, lemma), 26, QFont::Normal);
        }
        return paragraphs;
    }
    // Some explanations have been through their links already.
    QStringList parts = words.links();
    if (!parts.isEmpty() && !words.whole().contains(parts.front()))
        parts.clear();
    parts.prepend(words.why());
    const int size = parts.size() > 11 ? 28 : 32;
    for (const QString &part : std::as_const(parts))
        add(part, size, QFont::Normal);
    add(words.conclusion(), size, QFont::DemiBold);
    return paragraphs;
}

std::vector<AnswerPages::Page> AnswerPages::laidOut(int index, Page page) const
{
    // The candidates of a large board need the whole width.
    const bool isLarge = m_book.puzzles[index].position.givens.geometry().size() > 9;
    const qreal side =
        std::min({isLarge ? m_area.width() : answerBoardSide, m_area.width(), 0.8 * m_area.height()});
    const QRectF board(m_area.left(), page.bottom + answerGap, side, side);
    page.boards.emplace_back(index, board);
    page.bottom = board.bottom();

    std::vector<Page> pages{std::move(page)};
    const bool goesBeside = m_area.width() - side > answerBoardSide / 2;
    qreal y = goesBeside ? board.top() + 30 : board.bottom() + 30;
    for (const Paragraph &paragraph : paragraphsOf(index)) {
        const bool isBeside = pages.size() == 1 && y < board.bottom() + paragraphGap;
        const qreal left = isBeside ? board.right() + answerGap : m_area.left();
        const qreal step = paragraph.type.lineHeight();
        for (const QString &line :
             PrintStyle::wrapped(paragraph.text, paragraph.type, m_area.right() - left)) {
            if (y + step > m_area.bottom()) {
                pages.emplace_back();
                y = m_area.top();
            }
            const qreal base = y + paragraph.type.size;
            pages.back().lines.push_back({{line, paragraph.type}, {left, base, m_area.right(), base}});
            y += step;
            pages.back().bottom = std::max(pages.back().bottom, y);
        }
        y += paragraphGap;
    }
    return pages;
}

void AnswerPages::paint(QPainter &painter, int page) const
{
    paintKey(painter);
    for (const auto &[index, square] : m_pages[page].boards) {
        if (const BookPuzzle &puzzle = m_book.puzzles[index]; puzzle.answer)
            paintStep(painter, square, puzzle.position, *puzzle.answer);
    }
    for (const Line &line : m_pages[page].lines)
        PrintStyle::writeLine(painter, line.words.text, line.words.type, line.baseline);
}

void AnswerPages::paintKey(QPainter &painter) const
{
    using enum StepSign;
    const std::array<std::pair<StepSign, QString>, 7> entries{{{Ring, tr("In the pattern, or true")},
                                                               {Square, tr("False, or the second colour")},
                                                               {Diamond, tr("A fin, or an extra digit")},
                                                               {Struck, tr("Removed")},
                                                               {StrongArrow, tr("Strong link")},
                                                               {WeakArrow, tr("Weak link")},
                                                               {Disc, tr("Written in")}}};
    constexpr int columns = 4;
    const qreal width = m_key.width() / columns;
    for (int index = 0; const auto &[sign, meaning] : entries) {
        const int row = index / columns;
        const QPointF centre(m_key.left() + index % columns * width + 26, m_key.top() + 22 + row * 48);
        paintStepSign(painter, sign, centre, 15);
        PrintStyle::writeLine(painter, meaning, {26, QFont::Normal, PrintStyle::muted},
                              {centre + QPointF(38, 9), centre + QPointF(width - 40, 9)});
        ++index;
    }
}

} // namespace nonet

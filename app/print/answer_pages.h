#pragma once

#include "paint/print_style.h"
#include "print/book.h"

#include <QCoreApplication>

namespace nonet {

/// The answers of worksheets: each step drawn, with its sentences beside it. Those run on for as many pages
/// as they need.
class AnswerPages
{
    Q_DECLARE_TR_FUNCTIONS(AnswerPages)

public:
    /// `book` must outlive this. The result is incomplete once `cancel` is set.
    AnswerPages(const Book &book, const QRectF &body, const CancelToken &cancel = {});

    int count() const { return static_cast<int>(m_pages.size()); }
    void paint(QPainter &painter, int page) const;

private:
    struct Paragraph {
        QString text;
        PrintStyle::Type type;
    };

    struct Line {
        Paragraph words;
        QLineF baseline;
    };

    struct Page {
        std::vector<std::pair<int, QRectF>> boards; ///< With their puzzles' indices.
        std::vector<Line> lines;
        qreal bottom = 0;
    };

    std::vector<Paragraph> paragraphsOf(int index) const;
    /// Adds an answer to `page`, and returns that with any pages that it runs on to.
    std::vector<Page> laidOut(int index, Page page) const;
    void paintKey(QPainter &painter) const;

    const Book &m_book;
    QRectF m_key;
    QRectF m_area;
    std::vector<Page> m_pages;
};

} // namespace nonet

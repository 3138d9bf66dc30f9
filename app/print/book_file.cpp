#include "print/book_file.h"

#include "print/book_painter.h"

#include <QBuffer>
#include <QPdfWriter>

namespace nonet {
namespace {

bool renderPdf(QIODevice &output, const Book &book, const BookProgress &progress, const CancelToken &cancel)
{
    QPdfWriter writer(&output);
    writer.setPageSize(pageSizeOf(book.paper));
    writer.setPageMargins({});
    writer.setTitle(book.title.simplified());
    writer.setCreator(QStringLiteral("Nonet"));
    return paintBook(writer, book, progress, cancel);
}

} // namespace

Result<QByteArray, QString> BookFile::pdf(const Book &book, const BookProgress &progress,
                                          const CancelToken &cancel)
{
    if (book.puzzles.empty())
        return tr("There are no puzzles to print.");
    QBuffer pdf;
    if (!pdf.open(QIODevice::WriteOnly) || !renderPdf(pdf, book, progress, cancel))
        return cancel.cancelled() ? tr("Printing was cancelled.") : tr("The pages could not be drawn.");
    return pdf.data();
}

} // namespace nonet

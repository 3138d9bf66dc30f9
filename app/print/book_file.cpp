#include "print/book_file.h"

#include "exchange/files.h"
#include "print/book_painter.h"
#include "text/import_text.h"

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

std::optional<QString> BookFile::write(const QString &path, const Book &book, const BookProgress &progress,
                                       const CancelToken &cancel)
{
    if (book.puzzles.empty())
        return tr("There are no puzzles to print.");
    // QPdfWriter does not report failed writes, so it writes to memory.
    QBuffer pdf;
    if (!pdf.open(QIODevice::WriteOnly) || !renderPdf(pdf, book, progress, cancel))
        return cancel.cancelled() ? tr("Printing was cancelled.") : tr("The pages could not be drawn.");
    if (const std::optional<FileError> error = writeFile(path, pdf.data()))
        return ImportText::fileError(*error);
    return std::nullopt;
}

} // namespace nonet

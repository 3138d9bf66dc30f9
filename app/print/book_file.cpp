#include "print/book_file.h"

#include "print/book_painter.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSaveFile>

namespace nonet {
namespace {

bool renderPdf(QIODevice &output, const Book &book, const BookProgress &progress, const CancelToken &cancel)
{
    QPdfWriter writer(&output);
    writer.setPageSize(QPageSize(book.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
    writer.setPageMargins({});
    writer.setTitle(book.title.simplified());
    writer.setCreator(QStringLiteral("Nonet"));
    return paintBook(writer, book, progress, cancel);
}

/// Returns the system's reason for a failure.
std::optional<QString> storePdf(const QString &path, const QByteArray &bytes)
{
    // Neither Android's documents nor pipes can be replaced by renaming another file.
    const QFileInfo target(path);
    if (path.startsWith(u"content://") || (target.exists() && !target.isFile())) {
        QFile file(path);
        const bool written = file.open(QIODevice::WriteOnly | QIODevice::Truncate)
                             && file.write(bytes) == bytes.size() && file.flush();
        return written ? std::nullopt : std::optional(file.errorString());
    }
    QSaveFile file(path);
    const bool written =
        file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit();
    return written ? std::nullopt : std::optional(file.errorString());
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
    if (const std::optional<QString> reason = storePdf(path, pdf.data()))
        return tr("Could not write %1: %2").arg(path, *reason);
    return std::nullopt;
}

} // namespace nonet

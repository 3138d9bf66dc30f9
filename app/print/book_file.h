#pragma once

#include "print/book.h"

#include <QCoreApplication>

namespace nonet {

class BookFile
{
    Q_DECLARE_TR_FUNCTIONS(BookFile)

public:
    /// Writes a vector PDF to a path or a content:// URL, from any thread. Returns a sentence on why it could
    /// not, if so. After a failure or a cancellation, whatever was at the path is as it was.
    static std::optional<QString> write(const QString &path, const Book &book,
                                        const BookProgress &progress = {}, const CancelToken &cancel = {});
};

} // namespace nonet

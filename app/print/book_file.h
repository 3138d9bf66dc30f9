#pragma once

#include "print/book.h"

#include <nonet/support/result.h>

#include <QCoreApplication>

namespace nonet {

class BookFile
{
    Q_DECLARE_TR_FUNCTIONS(BookFile)

public:
    /// A vector PDF, or a sentence on why there is none. It may run on any thread.
    static Result<QByteArray, QString> pdf(const Book &book, const BookProgress &progress = {},
                                           const CancelToken &cancel = {});
};

} // namespace nonet

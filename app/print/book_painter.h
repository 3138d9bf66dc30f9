#pragma once

#include "print/book.h"

class QPagedPaintDevice;

namespace nonet {

int pageCount(const Book &book);

/// Draws the pages in the device's page ranges, at the device's page size. It may run on any thread.
/// False if `cancel` was set or the device failed.
bool paintBook(QPagedPaintDevice &device, const Book &book, const BookProgress &progress = {},
               const CancelToken &cancel = {});

} // namespace nonet

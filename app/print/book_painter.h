#pragma once

#include "print/book.h"

#include <QImage>
#include <QPageSize>

class QPagedPaintDevice;

namespace nonet {

QPageSize pageSizeOf(Paper paper);
int pageCount(const Book &book);

/// Draws the pages in the device's page ranges, at the device's page size. It may run on any thread.
/// False if `cancel` was set or the device failed.
bool paintBook(QPagedPaintDevice &device, const Book &book, const BookProgress &progress = {},
               const CancelToken &cancel = {});

/// A picture of the first page, `width` pixels wide.
QImage firstPageImage(const Book &book, int width);

} // namespace nonet

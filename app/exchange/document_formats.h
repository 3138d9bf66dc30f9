#pragma once

#include <nonet/format/text_reader.h>
#include <nonet/support/cancel.h>

#include <QString>

namespace nonet {

inline constexpr int maxXmlDepth = 64;

/// Reads the UTF-8 of an OpenSudoku or KSudoku file, and the collection's name into `title`.
/// A file that is not well formed is refused whole. False for HTML, which is best read as text.
bool readXml(const QByteArray &xml, PuzzleSink &sink, QString &title, const CancelToken &cancel);

} // namespace nonet

#pragma once

#include "exchange/cancel_checks.h"

#include <nonet/format/text_reader.h>
#include <nonet/support/cancel.h>

#include <QStringDecoder>

namespace nonet {

/// The limit on an XML or JSON file, and on any file imported into the window.
inline constexpr int maxDocumentBytes = 64 * 1024 * 1024;

/// Reads a file of any format, told from its content, as its bytes arrive.
/// Plain text takes constant memory; XML and JSON are read whole. The sink must take any board.
class DocumentReader
{
public:
    explicit DocumentReader(PuzzleSink &sink, CancelToken cancel = {});

    /// False once there is no point in adding more.
    bool add(std::string_view bytes);
    /// As TextReader::release(), unless a line is half read: its writer is then not waiting for an answer.
    void release();
    void finish();

    /// The name of the whole collection, where the format has one. Known after finish().
    const QString &title() const { return m_title; }

private:
    enum class Kind { Undecided, Text, Xml, Json, Refused };

    static Kind kindOf(std::string_view start, bool isWhole);
    void decode(std::string_view bytes, bool isLast);
    bool readWhole(std::string_view whole);
    void addText(std::string_view text, bool surelyAscii = false);
    void addLine(std::string_view line, bool surelyAscii);
    void holdUnfinishedLine(std::string_view text);

    PuzzleSink &m_sink;
    CancelToken m_cancel;
    TextReader m_text;
    std::optional<QStringDecoder> m_decoder;
    Kind m_kind = Kind::Undecided;
    std::string m_undecoded;
    std::string m_held;         ///< An unfinished line, or a whole document.
    std::size_t m_skipped = 0;  ///< Of a line that has been refused as too long.
    bool m_afterReturn = false; ///< A line feed next belongs to the same line ending.
    QString m_title;
};

} // namespace nonet

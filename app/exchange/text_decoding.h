#pragma once

#include <QStringDecoder>

#include <optional>
#include <string_view>

namespace nonet {

/// Turns UTF-16 and UTF-32, told from their first bytes, into UTF-8. Other bytes pass unchanged,
/// but for a byte-order mark.
class WideTextDecoder
{
public:
    /// The first piece should have at least four bytes. The result lasts until the next call.
    std::string_view decode(std::string_view bytes);

private:
    bool m_started = false;
    std::optional<QStringDecoder> m_decoder;
    QByteArray m_decoded;
};

bool isAsciiText(std::string_view bytes);

/// UTF-8 if the bytes are valid as such, and otherwise Windows' Latin-1.
QString decodeNarrowText(std::string_view bytes);

/// NFKC, with the dots, dashes and frames of input methods and word processors turned into ASCII
/// and invisible characters dropped.
QString withAsciiLookAlikes(const QString &text);

} // namespace nonet

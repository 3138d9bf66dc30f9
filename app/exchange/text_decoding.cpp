#include "exchange/text_decoding.h"

#include <cstring>

namespace nonet {
namespace {

std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view start)
{
    const auto marked =
        QStringConverter::encodingForData(QByteArrayView(start.data(), static_cast<qsizetype>(start.size())));
    if (marked)
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    // Without a mark, ASCII in UTF-16 has a zero in every other byte.
    if (start.size() < 4 || (start[0] == 0) != (start[2] == 0) || (start[1] == 0) != (start[3] == 0)
        || (start[0] == 0) == (start[1] == 0))
        return std::nullopt;
    return start[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

bool isInvisible(QChar symbol)
{
    return symbol.category() == QChar::Other_Format
           || (symbol.unicode() >= 0xFE00 && symbol.unicode() <= 0xFE0F);
}

QChar asciiLookAlike(QChar symbol)
{
    static constexpr std::pair<QStringView, char16_t> groups[] = {
        {u"。·•∙⋅・□", u'.'}, {u"〇○", u'0'}, {u"×", u'x'},  {u"‐‒–—―−", u'-'},
        {u"“”„", u'"'},       {u"‘’", u'\''}, {u"、", u','}, {u"│┃┆┇┊┋╎╏║¦", u'|'},
    };
    for (const auto &[members, plain] : groups) {
        if (members.contains(symbol))
            return plain;
    }
    const bool drawsBox = symbol.unicode() >= 0x2500 && symbol.unicode() <= 0x257F;
    return drawsBox ? QChar(u'=') : symbol;
}

} // namespace

std::string_view WideTextDecoder::decode(std::string_view bytes)
{
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    if (!std::exchange(m_started, true)) {
        if (const auto encoding = wideEncodingOf(bytes))
            m_decoder.emplace(*encoding);
        while (bytes.starts_with(utf8Mark))
            bytes.remove_prefix(utf8Mark.size());
    }
    if (!m_decoder)
        return bytes;
    m_decoded = QString(m_decoder->decode(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size()))))
                    .toUtf8();
    return {m_decoded.constData(), static_cast<std::size_t>(m_decoded.size())};
}

bool isAsciiText(std::string_view bytes)
{
    std::uint64_t all = 0;
    for (; bytes.size() >= sizeof all; bytes.remove_prefix(sizeof all)) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), sizeof word);
        all |= word;
    }
    for (const char byte : bytes)
        all |= static_cast<unsigned char>(byte);
    return (all & 0x8080808080808080U) == 0;
}

QString decodeNarrowText(std::string_view bytes)
{
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (view.isValidUtf8())
        return QString::fromUtf8(view);
    // Windows-1252 has these where Latin-1 has control codes. Qt knows it only when built with ICU.
    constexpr QStringView windows = u"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    QString text = QString::fromLatin1(view);
    for (QChar &symbol : text) {
        if (const int index = symbol.unicode() - 0x80; index >= 0 && index < windows.size())
            symbol = windows[index];
    }
    return text;
}

QString withAsciiLookAlikes(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_KC);
    plain.removeIf(isInvisible);
    for (QChar &symbol : plain) {
        if (symbol.unicode() >= 0x80)
            symbol = asciiLookAlike(symbol);
    }
    return plain;
}

} // namespace nonet

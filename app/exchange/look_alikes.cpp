#include "exchange/look_alikes.h"

namespace nonet {
namespace {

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

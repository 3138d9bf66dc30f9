#include "print/print_style.h"

#include <QFontDatabase>

using namespace Qt::StringLiterals;

namespace nonet::PrintStyle {
namespace {

QStringList installedFamilies()
{
    // Left to itself, Qt's fallback for Chinese picks Japanese or Korean shapes.
    const QStringList chinese{u"Noto Sans CJK SC"_s, u"Noto Sans SC"_s,    u"Source Han Sans SC"_s,
                              u"PingFang SC"_s,      u"Microsoft YaHei"_s, u"WenQuanYi Micro Hei"_s};
    const QString inter = u"Inter"_s;
    QStringList families{QFontDatabase::hasFamily(inter)
                             ? inter
                             : QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()};
    for (const QString &family : chinese) {
        if (QFontDatabase::hasFamily(family))
            families.append(family);
    }
    return families;
}

} // namespace

QFont font(int size, QFont::Weight weight)
{
    static const QStringList families = installedFamilies();
    QFont font(families);
    font.setPixelSize(size);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in alternate glyphs, which a PDF reader cannot search for or copy.
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

} // namespace nonet::PrintStyle

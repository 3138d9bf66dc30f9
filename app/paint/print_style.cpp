#include "paint/print_style.h"

#include <QFontDatabase>
#include <QPainter>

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

qreal writeLine(QPainter &painter, const QString &text, const Type &type, const QLineF &line,
                Qt::Alignment side)
{
    const auto metrics = [&painter] { return QFontMetricsF(painter.font(), painter.device()); };
    painter.setFont(font(type.size, type.weight));
    if (const qreal natural = metrics().horizontalAdvance(text); natural > line.dx())
        painter.setFont(
            font(static_cast<int>(type.size * std::max(0.97 * line.dx() / natural, 0.5)), type.weight));
    const QString shown = metrics().elidedText(text, Qt::ElideRight, line.dx());
    const qreal width = metrics().horizontalAdvance(shown);
    painter.setPen(type.colour);
    painter.drawText(side == Qt::AlignLeft ? line.p1() : line.p2() - QPointF(width, 0), shown);
    return width;
}

} // namespace nonet::PrintStyle

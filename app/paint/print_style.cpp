#include "paint/print_style.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTextLayout>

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

QStringList wrapped(const QString &text, const Type &type, qreal width)
{
    QTextLayout layout(text, font(type.size, type.weight));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        // The device's own measure may differ by a hair, and would then shrink the line.
        line.setLineWidth(0.98 * width);
        lines += text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

qreal writeParagraph(QPainter &painter, const QString &text, const Type &type, const QRectF &area)
{
    const auto room = static_cast<qsizetype>(area.height() / type.lineHeight());
    if (text.isEmpty() || room < 1)
        return 0;
    QStringList lines = wrapped(text, type, area.width());
    if (lines.size() > room) {
        lines.resize(room);
        lines.last() += u'…';
    }
    for (qreal y = area.top() + type.size; const QString &line : lines) {
        writeLine(painter, line, type, {area.left(), y, area.right(), y});
        y += type.lineHeight();
    }
    return static_cast<qreal>(lines.size()) * type.lineHeight();
}

} // namespace nonet::PrintStyle

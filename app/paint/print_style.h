#pragma once

#include <QColor>
#include <QFont>
#include <QLineF>
#include <QRectF>

class QPainter;

/// The colours and type of everything printed or exported as a picture. All of it reads in greyscale.
namespace nonet::PrintStyle {

inline constexpr QColor ink(0x16, 0x1B, 0x26);
inline constexpr QColor accent(0x1D, 0x47, 0xB3);
inline constexpr QColor muted(0x49, 0x53, 0x67);
inline constexpr QColor rule(0x9A, 0xA3, 0xB5);
inline constexpr QColor tint(0xE6, 0xEB, 0xF5);

/// `size` is in the painter's units, whatever the device's resolution.
QFont font(int size, QFont::Weight weight = QFont::Normal);

struct Type {
    int size;
    QFont::Weight weight;
    QColor colour;

    qreal lineHeight() const { return 1.35 * size; }
};

/// Writes one line at the left or the right end of the baseline `line`, and returns its width.
/// Long text shrinks a little and is then cut short.
qreal writeLine(QPainter &painter, const QString &text, const Type &type, const QLineF &line,
                Qt::Alignment side = Qt::AlignLeft);

QStringList wrapped(const QString &text, const Type &type, qreal width);

/// Writes lines from the top of `area`, and returns the height taken. What does not fit is cut short.
qreal writeParagraph(QPainter &painter, const QString &text, const Type &type, const QRectF &area);

} // namespace nonet::PrintStyle

#pragma once

#include <QBitArray>
#include <QImage>

#include <optional>

class QPainter;

namespace nonet {

class QrCode
{
public:
    /// The blank margin that scanners need on every side, in modules.
    static constexpr int quietZone = 4;

    /// Nothing where `text` is too long for a QR code: over 2,953 bytes of UTF-8.
    static std::optional<QrCode> fromText(const QString &text);

    /// Modules along a side, without the quiet zone.
    int size() const { return m_size; }
    /// Everything outside the code is light.
    bool isDark(int column, int row) const;

    /// Black on white, with the quiet zone.
    QImage image(int pixelsPerModule) const;
    /// Fills `square` with the dark modules, as one vector shape. The caller leaves the quiet zone around it.
    void paint(QPainter &painter, const QRectF &square) const;

private:
    explicit QrCode(int size);

    int m_size;
    QBitArray m_modules;
};

} // namespace nonet

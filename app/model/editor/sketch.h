#pragma once

#include <nonet/board/grid.h>
#include <nonet/board/variant.h>

#include <QString>

namespace nonet {

/// A puzzle as far as it has been typed in. Its regions and cages may be unfinished or wrong.
class Sketch
{
public:
    Sketch() = default;
    explicit Sketch(const Grid &puzzle);

    /// A classic sketch is just its 81 digits.
    static std::optional<Sketch> fromText(const QString &text);
    QString toText() const;

    const Shape &shape() const { return m_shape; }
    int size() const { return m_shape.size; }
    int cellCount() const { return size() * size(); }
    BoardKind kind() const;
    bool hasRegions() const { return !m_shape.regions.empty(); }
    /// True for a killer even before its first cage is drawn.
    bool hasCages() const { return m_killer; }
    bool isBlank() const { return *this == blank(kind()); }
    static Sketch blank(BoardKind kind);
    /// Keeps the digits, unless the size changes.
    Sketch as(BoardKind kind) const;

    Result<Grid, ShapeFault> puzzle() const;

    Digit digit(Cell cell) const { return m_digits[cell]; }
    void setDigit(Cell cell, Digit digit) { m_digits[cell] = digit; }
    int givenCount() const { return cellCount() - static_cast<int>(std::ranges::count(m_digits, 0)); }

    void setRegion(Cell cell, int region) { m_shape.regions[cell] = region; }
    /// Puts `to` in the region of `from`, which starts a new one if it has none and there is one to spare.
    void extendRegion(Cell from, Cell to);

    const Cage *cageOf(Cell cell) const;
    /// A cell outside all cages first gets one of its own, here and in extendCage().
    void setSum(Cell cell, int sum) { cageFor(cell).sum = sum; }
    void extendCage(Cell from, Cell to);
    void removeCage(Cell cell);

    bool operator==(const Sketch &) const = default;

private:
    Cage &cageFor(Cell cell);
    void tidyCages();

    Shape m_shape;
    bool m_killer = false;
    std::vector<Digit> m_digits = std::vector<Digit>(cellCount());
};

} // namespace nonet

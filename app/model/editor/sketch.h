#pragma once

#include "model/editor/reading_notes.h"

#include <nonet/board/grid.h>

#include <QStringList>

#include <functional>

namespace nonet {

/// A puzzle as far as it has been typed in or drawn. Its regions, cages and sums may be unfinished or wrong.
class Sketch
{
public:
    Sketch() = default;
    explicit Sketch(int size);
    explicit Sketch(const Grid &puzzle);

    /// A classic sketch is just its 81 digits.
    static std::optional<Sketch> fromText(const QString &text);
    QString toText() const;

    const Shape &shape() const { return m_shape; }
    int size() const { return m_shape.size; }
    int cellCount() const { return size() * size(); }
    bool hasRegions() const { return !m_shape.regions.empty(); }
    /// True for a killer even before its first cage is drawn.
    bool hasCages() const { return m_killer; }

    /// An empty board that keeps the title, the author and the rules that are switched on.
    Sketch cleared(int size) const;
    /// Whether clearing would take nothing away.
    bool isBlank() const;
    /// Whether it is a picture's digits, with no rule, drawing or name added.
    bool isOnlyRead() const { return m_reading && m_title.isEmpty() && !m_killer && m_shape == Shape(); }
    /// Without what has no bearing on the solutions.
    Sketch withoutSetting() const;
    /// Without whatever keeps it from being a puzzle().
    Sketch soundPart() const;
    Result<Grid, ShapeFault> puzzle() const;

    const QString &title() const { return m_title; }
    void setTitle(const QString &title) { m_title = title; }
    QString author() const;
    void setAuthor(const QString &name);
    /// The rules in the setter's words.
    QString prose() const;
    void setProse(QString words);

    Digit digit(Cell cell) const { return m_digits[cell]; }
    /// It also settles any doubt about the cell.
    void setDigit(Cell cell, Digit digit);
    int givenCount() const { return cellCount() - static_cast<int>(std::ranges::count(m_digits, 0)); }

    /// Only a sketch that was read from a picture has any.
    const std::optional<ReadingNotes> &reading() const { return m_reading; }
    void setReading(std::optional<ReadingNotes> reading) { m_reading = std::move(reading); }

    /// The keys of the rules that are switched on and off, and not drawn.
    static QStringList rules();
    bool canHaveRule(const QString &rule) const;
    bool hasRule(const QString &rule) const;
    void setRule(const QString &rule, bool on);

    /// Every constraint, with the cages and the diagonals.
    std::vector<Constraint> clues() const { return constraintsOf(m_shape); }
    /// Takes any of clues(). The next three know no cages or diagonals.
    void remove(const Constraint &clue);
    bool has(const Constraint &clue) const;
    void add(const Constraint &clue);
    void removeIf(const std::function<bool(const Constraint &)> &goes);

    /// By cell. They are the boxes until one of them is changed.
    std::vector<int> regions() const;
    void setRegion(Cell cell, int region) { ownRegions()[cell] = region; }
    /// Puts `to` in the region of `from`, which starts a new one if it has none and there is one to spare.
    void extendRegion(Cell from, Cell to);

    const Cage *cageOf(Cell cell) const;
    /// A cell outside all cages first gets one of its own, here and in extendCage().
    void setSum(Cell cell, int sum) { cageFor(cell).sum = sum; }
    void extendCage(Cell from, Cell to);
    void removeCage(Cell cell);

    bool operator==(const Sketch &) const = default;

private:
    bool lacksBoxes() const;
    std::vector<int> &ownRegions();
    Cage &cageFor(Cell cell);
    void tidyCages();

    Shape m_shape;
    bool m_killer = false;
    std::vector<Digit> m_digits = std::vector<Digit>(cellCount());
    QString m_title;
    std::optional<ReadingNotes> m_reading;
};

} // namespace nonet

#pragma once

#include <nonet/board/position.h>

#include <QAbstractListModel>
#include <QQmlEngine>
#include <QRect>

namespace nonet {

struct CellView;

/// What a Board draws. Its owner describes all the cells, and only the differences are signalled.
class CellModel : public QAbstractListModel
{
    Q_OBJECT
    QML_NAMED_ELEMENT(CellModel)
    QML_UNCREATABLE("Owned by another model")
    Q_PROPERTY(int size READ size NOTIFY shapeChanged)
    Q_PROPERTY(int noteColumns READ noteColumns NOTIFY shapeChanged)
    Q_PROPERTY(QVariantList borders READ borders NOTIFY shapeChanged)
    Q_PROPERTY(bool diagonals READ diagonals NOTIFY shapeChanged)
    Q_PROPERTY(bool irregular READ irregular NOTIFY shapeChanged)
    Q_PROPERTY(bool caged READ caged NOTIFY shapeChanged)
    Q_PROPERTY(QVariantList sums READ sums NOTIFY shapeChanged)
    Q_PROPERTY(int cursor READ cursor NOTIFY cursorChanged)
    Q_PROPERTY(int highlightedDigit READ highlightedDigit NOTIFY highlightChanged)

public:
    enum Shade { Plain, Peer, SameDigit, Selected, Error, Hint };
    Q_ENUM(Shade)

    explicit CellModel(QObject *parent = nullptr);
    ~CellModel() override;

    /// Givens, entries and notes with no highlights: the start of most views.
    static std::vector<CellView> viewOf(const Position &position);
    /// Shades the selected cell, its peers and the cells that hold `digit`.
    static void shadeSelection(std::vector<CellView> &cells, const Geometry &geometry, Cell cursor,
                               Digit digit);

    /// `cursor` is -1 for none. Notes of `highlightedDigit` stand out.
    void show(const GeometryPtr &geometry, std::vector<CellView> cells, Cell cursor = -1,
              Digit highlightedDigit = 0);
    /// The same for a board that is still being drawn, and may break the rules.
    void show(const Shape &shape, std::vector<CellView> cells, Cell cursor = -1, Digit highlightedDigit = 0);
    const std::vector<CellView> &cells() const { return m_cells; }

    const Shape &shape() const { return m_shape; }
    int size() const { return m_shape.size; }
    bool diagonals() const { return m_shape.diagonals; }
    bool irregular() const { return !m_shape.regions.empty(); }
    bool caged() const { return !m_shape.cages.empty(); }
    /// `{cell, text}` for each cage, at its first cell.
    QVariantList sums() const;
    int noteColumns() const;
    /// The thick lines between boxes, as rectangles of no width or no height, measured in cells.
    QVariantList borders() const;
    Cell cursor() const { return m_cursor; }
    Digit highlightedDigit() const { return m_highlightedDigit; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void shapeChanged();
    void cursorChanged();
    void highlightChanged();
    /// `cells` were completed by a digit in `origin`.
    void glow(const QList<int> &cells, int origin);
    void shake(int cell);

private:
    Shape m_shape;
    std::vector<CellView> m_cells;
    Cell m_cursor = -1;
    Digit m_highlightedDigit = 0;
};

/// Candidates that an explanation points at. They are drawn whether or not they are noted.
struct NoteMarks {
    DigitSet key;      ///< Part of the pattern, or true in a chain.
    DigitSet contrary; ///< A fin, the other colour, or false in a chain.
    DigitSet removed;
    DigitSet placed;

    bool operator==(const NoteMarks &) const = default;
};

struct CellView {
    Digit digit = 0;
    bool given = false;
    bool revealed = false; ///< The digit comes from the solution, not from the player.
    DigitSet notes;
    DigitSet cornerNotes;
    NoteMarks marks;
    int colour = 0;
    CellModel::Shade shade = CellModel::Plain;
    bool selected = false;
    bool clash = false;
    bool wrong = false;

    bool operator==(const CellView &) const = default;
};

} // namespace nonet

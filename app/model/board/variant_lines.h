#pragma once

#include "model/board/cell_model.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace nonet {

/// A board's diagonals and dashed cages, as one item. The cage at the cursor stands out.
class VariantLines : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::CellModel *cells READ cells WRITE setCells NOTIFY changed REQUIRED)
    Q_PROPERTY(QColor diagonalColour MEMBER m_diagonalColour NOTIFY changed)
    Q_PROPERTY(QColor cageColour MEMBER m_cageColour NOTIFY changed)
    Q_PROPERTY(QColor cursorColour MEMBER m_cursorColour NOTIFY changed)
    Q_PROPERTY(bool quietCursor MEMBER m_quietCursor NOTIFY changed)
    Q_PROPERTY(qreal weight MEMBER m_weight NOTIFY changed)
    /// From a cell's edge to its cage's line. A diagonal is about as wide.
    Q_PROPERTY(qreal inset MEMBER m_inset NOTIFY changed)
    /// The room of one figure of a sum, which the line leaves free.
    Q_PROPERTY(QSizeF figureSize MEMBER m_figureSize NOTIFY changed)

public:
    explicit VariantLines(QQuickItem *parent = nullptr);

    CellModel *cells() const { return m_cells; }
    void setCells(CellModel *cells);
    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    CellSet cageAtCursor() const;
    void paintCage(QPainter &painter, const Cage &cage) const;

    QPointer<CellModel> m_cells;
    CellSet m_paintedCage;
    QColor m_diagonalColour;
    QColor m_cageColour;
    QColor m_cursorColour;
    bool m_quietCursor = false;
    qreal m_weight = 1;
    qreal m_inset = 0;
    QSizeF m_figureSize;
};

} // namespace nonet

#pragma once

#include <nonet/game/tutor.h>

#include <QRectF>

class QPainter;

/// A step on paper. Its parts differ in form and not in colour, so a black printer loses none.
namespace nonet {

enum class StepSign { Ring, Square, Diamond, Struck, Disc, StrongArrow, WeakArrow };

/// The hint's board with its step drawn on it, and the numbers of its rows and columns, all within `square`.
/// The position tells givens from entries, and whether there are notes.
void paintStep(QPainter &painter, const QRectF &square, const Position &position, const Hint &hint);

/// One sign, for a key.
void paintStepSign(QPainter &painter, StepSign sign, QPointF centre, qreal radius);

} // namespace nonet

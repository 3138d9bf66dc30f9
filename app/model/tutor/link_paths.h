#pragma once

#include "model/board/cell_model.h"
#include "model/play/drawn_chain.h"

#include <QJSValue>

namespace nonet {

/// Routes a player's links as a hint's arrows are routed.
class LinkPaths : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    /// Three strands, as ArrowStrand draws them: `sound`, `faulty`, and `groups`, which ties each group's
    /// notes together. `notePoint(cell, digit)` gives the centre of a note.
    Q_INVOKABLE static QVariantMap route(nonet::DrawnChain *chain, nonet::CellModel *cells, QSizeF boardSize,
                                         const QJSValue &notePoint);
};

} // namespace nonet

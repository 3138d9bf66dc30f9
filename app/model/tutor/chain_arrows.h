#pragma once

#include "model/board/cell_model.h"
#include "paint/arrow_courses.h"

namespace nonet {

/// The arrows of a board on the screen, as SVG path data.
class ArrowRouter : public ArrowCourses
{
public:
    ArrowRouter(const CellModel &cells, QSizeF boardSize, const NotePoint &notePoint);

    QString shaft(const ChainArrow &arrow) const;
    QString head(const ChainArrow &arrow) const;
    /// The whole curve, for a link that has no direction.
    static QString line(const ChainArrow &arrow);
};

} // namespace nonet

#pragma once

#include "text/hint_picture.h"

#include <nonet/logic/candidates.h>

#include <QCoreApplication>
#include <QStringList>

namespace nonet {

/// Names for the parts of a board, to fill the placeholders of whole sentences.
class BoardNames
{
    Q_DECLARE_TR_FUNCTIONS(BoardNames)

public:
    enum class Join { And, Or };

    /// Whatever `picture` sets apart goes by its look, as "the yellow cell", and not by its coordinates.
    explicit BoardNames(const Geometry &geometry, const HintPicture *picture = nullptr)
        : m_geometry(geometry)
        , m_picture(picture)
    {}

    bool drawn() const { return m_picture != nullptr; }

    static QString digits(DigitSet digits, Join join = Join::And);
    /// "r3c5".
    QString cell(Cell cell) const;
    QString cells(const CellSet &cells, Join join = Join::And) const;
    /// "row 3", with its article in the languages that need one. Catalan and Spanish sentences therefore
    /// never put it after "a", "de" or "per", which would contract, nor first.
    /// A jigsaw's regions have no order that a player could count, so they go by their first cells.
    QString house(int index) const;
    QString houses(const std::vector<int> &indices) const;
    /// "the 15 cage at r3c5", by the cell that shows its sum. It has an article, but never a preposition.
    QString cage(const Cage &cage) const;

    static QString list(const QStringList &items, Join join);
    /// Runs whole sentences together, passing over empty ones.
    static QString paragraph(const QStringList &sentences);

private:
    QString drawnCells(const CellSet &cells, Join join) const;
    QString drawnHouses(const std::vector<int> &indices) const;
    QString drawnKind(HouseKind kind, bool outlined, int count) const;
    QString drawnCage(const CellSet &cells) const;

    const Geometry &m_geometry;
    const HintPicture *m_picture;
};

} // namespace nonet

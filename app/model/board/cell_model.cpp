#include "model/board/cell_model.h"

#include "model/board/cell_description.h"
#include "paint/board_outlines.h"
#include "paint/ornament_painter.h"
#include "text/language_watcher.h"

#include <algorithm>
#include <cmath>

namespace nonet {
namespace {

struct CellRole {
    const char *name;
    QVariant (*read)(const CellView &);
};

/// One role for all of it, and false where there is none, so that a plain cell has little to bind.
QVariant analysisRole(const CellView &cell)
{
    const AnalysisMarks &analysis = cell.analysis;
    if (analysis == AnalysisMarks())
        return false;
    QVariantList colours;
    for (const int colour : analysis.colours)
        colours += colour;
    QVariantList noteColours;
    DigitSet coloured;
    for (const int colour : analysis.noteColours) {
        noteColours += colour;
        coloured.insert(colour == 0 ? 0 : static_cast<Digit>(noteColours.size()));
    }
    return QVariantMap{{"colours", colours},
                       {"noteColours", noteColours},
                       {"coloured", coloured.bits()},
                       {"linked", analysis.linked.bits()},
                       {"filtered", analysis.filtered}};
}

constexpr std::array<CellRole, 17> cellRoles{{
    {"digit", [](const CellView &cell) { return QVariant(cell.digit); }},
    {"given", [](const CellView &cell) { return QVariant(cell.given); }},
    {"revealed", [](const CellView &cell) { return QVariant(cell.revealed); }},
    {"notes", [](const CellView &cell) { return QVariant(cell.notes.bits()); }},
    {"cornerNotes", [](const CellView &cell) { return QVariant(cell.cornerNotes.bits()); }},
    {"keyNotes", [](const CellView &cell) { return QVariant(cell.marks.key.bits()); }},
    {"contraryNotes", [](const CellView &cell) { return QVariant(cell.marks.contrary.bits()); }},
    {"removedNotes", [](const CellView &cell) { return QVariant(cell.marks.removed.bits()); }},
    {"placedNotes", [](const CellView &cell) { return QVariant(cell.marks.placed.bits()); }},
    {"extraNotes", [](const CellView &cell) { return QVariant(cell.marks.extra.bits()); }},
    {"dimmedNotes", [](const CellView &cell) { return QVariant(cell.dimmed.bits()); }},
    {"colour", [](const CellView &cell) { return QVariant(cell.colour); }},
    {"shade", [](const CellView &cell) { return QVariant(static_cast<int>(cell.shade)); }},
    {"selected", [](const CellView &cell) { return QVariant(cell.selected); }},
    {"clash", [](const CellView &cell) { return QVariant(cell.clash); }},
    {"wrong", [](const CellView &cell) { return QVariant(cell.wrong); }},
    {"analysis", analysisRole},
}};

constexpr int descriptionRole = Qt::UserRole + cellRoles.size();

QList<int> changedRoles(const CellView &before, const CellView &after)
{
    QList<int> roles{descriptionRole};
    for (int role = Qt::UserRole; role < descriptionRole; ++role) {
        if (cellRoles[role - Qt::UserRole].read(before) != cellRoles[role - Qt::UserRole].read(after))
            roles += role;
    }
    return roles;
}

} // namespace

CellModel::CellModel(QObject *parent)
    : QAbstractListModel(parent)
    , m_cells(size() * size())
{
    onLanguageChange(this, [this] { emit dataChanged(index(0), index(rowCount() - 1), {descriptionRole}); });
}

std::vector<CellView> CellModel::viewOf(const Position &position)
{
    const Grid digits = position.digits();
    std::vector<CellView> cells;
    for (const Cell cell : digits.geometry().cells()) {
        cells.push_back({.digit = digits[cell],
                         .given = position.givens[cell] != 0,
                         .notes = digits[cell] == 0 ? position.notes[cell] : DigitSet()});
    }
    return cells;
}

void CellModel::shadeSelection(std::vector<CellView> &cells, const Geometry &geometry, Cell cursor,
                               Digit digit)
{
    for (const Cell peer : geometry.peers(cursor))
        cells[peer].shade = Shade::Peer;
    for (CellView &cell : cells) {
        if (digit != 0 && cell.digit == digit)
            cell.shade = Shade::SameDigit;
    }
    cells[cursor].shade = Shade::Selected;
    cells[cursor].selected = true;
}

void CellModel::show(const GeometryPtr &geometry, std::vector<CellView> cells, Cell cursor,
                     Digit highlightedDigit)
{
    show(geometry->shape(), std::move(cells), cursor, highlightedDigit);
}

void CellModel::show(const Shape &shape, std::vector<CellView> cells, Cell cursor, Digit highlightedDigit)
{
    if (shape.size != size()) {
        // No cell of either size exists while the board measures itself anew.
        beginResetModel();
        m_cells.clear();
        endResetModel();
        setShape(shape);
        m_cursor = -1;
        emit cursorChanged();
        emit shapeChanged();
        beginResetModel();
        m_cells = cells;
        endResetModel();
    } else if (shape != m_shape) {
        setShape(shape);
        emit shapeChanged();
        emit dataChanged(index(0), index(rowCount() - 1), {descriptionRole});
    }
    std::swap(m_cells, cells);
    for (Cell cell = 0; cell < rowCount(); ++cell) {
        if (cells[cell] != m_cells[cell])
            emit dataChanged(index(cell), index(cell), changedRoles(cells[cell], m_cells[cell]));
    }
    if (std::exchange(m_cursor, cursor) != cursor)
        emit cursorChanged();
    if (std::exchange(m_highlightedDigit, highlightedDigit) != highlightedDigit)
        emit highlightChanged();
}

void CellModel::setShape(const Shape &shape)
{
    m_shape = shape;
    m_constraints = constraintsOf(shape);
    m_drawing = drawingOf(shape);
}

bool CellModel::jigsaw() const
{
    return std::ranges::any_of(regionBorders(m_shape),
                               [this](const QLineF &border) { return border.length() < size(); });
}

bool CellModel::underlaid() const
{
    return OrnamentPainter::hasShapes(m_drawing);
}

QRectF CellModel::extent() const
{
    const Margins &margins = m_drawing.margins;
    return QRectF(0, 0, size(), size()) + QMarginsF(margins.left, margins.top, margins.right, margins.bottom);
}

int CellModel::noteColumns() const
{
    return static_cast<int>(std::ceil(std::sqrt(size())));
}

QVariantList CellModel::borders() const
{
    QVariantList borders;
    for (const QLineF &border : regionBorders(m_shape))
        borders += QRectF(border.p1(), border.p2());
    return borders;
}

int CellModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cells.size());
}

QVariant CellModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role < Qt::UserRole || role > descriptionRole)
        return {};
    const Cell cell = index.row();
    if (role == descriptionRole)
        return CellDescription::of(m_cells[cell], cell, m_shape, m_constraints, m_drawing.decorations);
    return cellRoles[role - Qt::UserRole].read(m_cells[cell]);
}

QHash<int, QByteArray> CellModel::roleNames() const
{
    QHash<int, QByteArray> names{{descriptionRole, "description"}};
    for (int role = Qt::UserRole; role < descriptionRole; ++role)
        names[role] = cellRoles[role - Qt::UserRole].name;
    return names;
}

} // namespace nonet

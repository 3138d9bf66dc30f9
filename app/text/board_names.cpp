#include "text/board_names.h"

#include "text/digit_symbol.h"

namespace nonet {

QString BoardNames::digits(DigitSet digits, Join join)
{
    QStringList items;
    for (const Digit each : digits)
        items << symbolOfDigit(each);
    return list(items, join);
}

QString BoardNames::cell(Cell cell) const
{
    //: A cell, by its row and column.
    return tr("r%1c%2").arg(m_geometry.rowOf(cell).number + 1).arg(m_geometry.columnOf(cell).number + 1);
}

QString BoardNames::cells(const CellSet &cells, Join join) const
{
    if (QString name = drawn() && !cells.empty() ? drawnCells(cells, join) : QString(); !name.isEmpty())
        return name;
    QStringList items;
    for (const Cell each : cells)
        items << cell(each);
    return list(items, join);
}

QString BoardNames::house(int index) const
{
    if (QString name = drawn() ? drawnHouses({index}) : QString(); !name.isEmpty())
        return name;
    const House &house = m_geometry.houses()[index];
    // In Catalan a house's name carries its preposition ("al bloc 4"), so sentences put none before it.
    switch (house.kind) {
    case HouseKind::Row: return tr("row %1").arg(house.number + 1);
    case HouseKind::Column: return tr("column %1").arg(house.number + 1);
    case HouseKind::Box:
        if (!m_geometry.hasBoxes())
            return tr("row %1").arg(m_geometry.rowOf(house.cellSet.first()).number + 1);
        if (m_geometry.boxWidth() == 0)
            return tr("the region of %1").arg(cell(house.cellSet.first()));
        return tr("box %1").arg(house.number + 1);
    case HouseKind::Diagonal:
        return house.number == 0 ? tr("the falling diagonal") : tr("the rising diagonal");
    case HouseKind::Extra: return tr("the shaded region at %1").arg(cell(house.cellSet.first()));
    //: The cells that have the same place in their boxes.
    case HouseKind::Position: return tr("position %1 of the boxes").arg(house.number + 1);
    }
    return {};
}

QString BoardNames::houses(const std::vector<int> &indices) const
{
    if (QString name = drawn() ? drawnHouses(indices) : QString(); !name.isEmpty())
        return name;
    QStringList items;
    for (const int index : indices)
        items << house(index);
    return list(items, Join::And);
}

QString BoardNames::cage(const Cage &cage) const
{
    if (QString name = drawn() ? drawnCage(cage.cells) : QString(); !name.isEmpty())
        return name;
    //: A cage, by its sum and its first cell.
    return tr("the %1 cage at %2").arg(QString::number(cage.sum), cell(cage.cells.first()));
}

QString BoardNames::paragraph(const QStringList &sentences)
{
    QString text;
    for (const QString &sentence : sentences) {
        //: Two whole sentences, one after the other.
        text = text.isEmpty() || sentence.isEmpty() ? text + sentence : tr("%1 %2").arg(text, sentence);
    }
    // Chinese sets coordinates off with spaces, which a name in its own script must not keep.
    for (qsizetype i = text.size() - 2; i > 0; --i) {
        if (text[i] == ' ' && text[i - 1].script() == QChar::Script_Han
            && text[i + 1].script() == QChar::Script_Han)
            text.remove(i, 1);
    }
    return text;
}

QString BoardNames::list(const QStringList &items, Join join)
{
    if (items.size() < 2)
        return items.value(0);
    QString text = items.first();
    for (const QString &item : items.mid(1, items.size() - 2)) {
        //: A list, and one more item that is not its last.
        text = tr("%1, %2").arg(text, item);
    }
    if (join == Join::Or && items.last().startsWith('8'))
        return tr("%1 or 8").arg(text) + items.last().sliced(1); // Spanish writes "u" before "ocho".
    return (join == Join::And ? tr("%1 and %2") : tr("%1 or %2")).arg(text, items.last());
}

} // namespace nonet

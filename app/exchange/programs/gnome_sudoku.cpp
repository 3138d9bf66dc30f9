#include "exchange/document_formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nonet {
namespace {

bool addGnomeCell(const QJsonObject &saved, Position &position, CellSet &seen)
{
    const Geometry &geometry = position.givens.geometry();
    const auto within = [&](int number, int lowest) {
        return number >= lowest && number < lowest + geometry.size();
    };
    const QJsonArray place = saved["position"].toArray();
    const int row = place.at(0).toInt(-1);
    const int column = place.at(1).toInt(-1);
    const Digit digit = saved["value"].toInt(-1);
    if (place.size() != 2 || !within(row, 0) || !within(column, 0) || (digit != 0 && !within(digit, 1)))
        return false;
    const Cell cell = geometry.cellAt(row, column);
    if (seen.contains(cell) || !saved["fixed"].isBool())
        return false;
    seen.insert(cell);
    (saved["fixed"].toBool() ? position.givens : position.entries).set(cell, digit);
    for (const auto &mark : saved["earmarks"].toArray()) {
        if (!within(mark.toInt(), 1))
            return false;
        position.notes[cell].insert(mark.toInt());
    }
    return true;
}

} // namespace

bool readGnomeSave(const Document &document)
{
    constexpr qsizetype largestSave = 1 << 20;
    const QJsonValue cells = document.utf8.size() > largestSave
                                 ? QJsonValue()
                                 : QJsonDocument::fromJson(document.utf8).object().value("cells");
    if (!cells[0].toObject().contains("position"))
        return false;

    Position position;
    CellSet seen;
    for (const auto &cell : cells.toArray()) {
        if (!addGnomeCell(cell.toObject(), position, seen)) {
            document.sink.addRefusal({ReadProblem::Malformed});
            return true;
        }
    }
    document.sink.addPuzzle(PuzzleRecord(position, {}, 1));
    return true;
}

} // namespace nonet

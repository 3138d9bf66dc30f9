#include "model/library/puzzle_list_model.h"

#include "model/play/game_origin.h"
#include "text/board_text.h"
#include "text/language_watcher.h"

#include <nonet/format/puzzle_line.h>

#include <QLocale>

namespace nonet {
namespace {

enum class TileRole { Givens = Qt::UserRole, Entries, Heading, Detail, Status, Badge, Progress };

} // namespace

PuzzleListModel::PuzzleListModel(QObject *parent)
    : QAbstractListModel(parent)
{
    onLanguageChange(this, [this] {
        forgetRows();
        if (rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1));
    });
}

QString PuzzleListModel::nameOf(const Grid &givens, std::optional<Level> level, const QString &origin)
{
    const QString grade = level ? BoardText::level(*level) : tr("%n given(s)", nullptr, givens.filledCount());
    const Geometry &board = givens.geometry();
    if (GameOrigin(origin).isDaily())
        return tr("Daily · %1").arg(board.isClassic() ? grade : BoardText::board(board));
    if (!level && givens.filledCount() == 0)
        return BoardText::board(board);
    return grade + QStringLiteral(" · ")
           + (board.isClassic() ? BoardText::variant(Variant::Classic) : BoardText::board(board));
}

QString PuzzleListModel::whenText(const QDateTime &when, QDate today)
{
    const QString time = when.toString(QStringLiteral("H:mm"));
    switch (when.date().daysTo(today)) {
    case 0: return tr("Today, %1").arg(time);
    case 1: return tr("Yesterday, %1").arg(time);
    //: A date: d is the day, MMM the month's short name and yyyy the year.
    default: return QLocale().toString(when.date(), tr("d MMM yyyy"));
    }
}

QVariant PuzzleListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    if (std::exchange(m_describedRow, index.row()) != index.row())
        m_described = describe(index.row());
    switch (static_cast<TileRole>(role)) {
    case TileRole::Givens: return QString::fromStdString(writePuzzleLine(m_described.position.givens));
    case TileRole::Entries: return QString::fromStdString(m_described.position.entries.toLine());
    case TileRole::Heading: return m_described.heading;
    case TileRole::Detail: return m_described.detail;
    case TileRole::Status: return m_described.status;
    case TileRole::Badge: return m_described.badge;
    case TileRole::Progress: return m_described.progress;
    }
    return {};
}

QHash<int, QByteArray> PuzzleListModel::roleNames() const
{
    QHash<int, QByteArray> names;
    int role = static_cast<int>(TileRole::Givens);
    for (const char *name : {"givens", "entries", "heading", "detail", "status", "badge", "progress"})
        names[role++] = name;
    return names;
}

} // namespace nonet

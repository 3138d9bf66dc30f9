#pragma once

#include <nonet/board/position.h>
#include <nonet/logic/level.h>

#include <QAbstractListModel>
#include <QDateTime>
#include <QQmlEngine>

namespace nonet {

/// A list of puzzles as PuzzleTile draws them. A row is described only when a view asks for it.
/// A subclass must name it with its namespace, or Qt 6.4 does not tell the QML tools of the inheritance.
class PuzzleListModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class")

public:
    struct Row {
        Position position;
        QString heading;
        QString detail;
        QString status;
        QString badge;       ///< The name of an icon to go with the status.
        qreal progress = -1; ///< From 0 to 1; negative for none.
    };

    explicit PuzzleListModel(QObject *parent = nullptr);

    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

protected:
    virtual Row describe(int row) const = 0;
    /// Such as "Hard · Classic" or "Daily · Hard".
    static QString nameOf(const Grid &givens, std::optional<Level> level, const QString &origin);
    static QString whenText(const QDateTime &when, QDate today);
    /// Call it whenever rows come or go.
    void forgetRows() { m_describedRow = -1; }

private:
    // A view asks for all the roles of one row together, so one row is cache enough.
    mutable int m_describedRow = -1;
    mutable Row m_described;
};

} // namespace nonet

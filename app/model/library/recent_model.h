#pragma once

#include "model/library/puzzle_list_model.h"

namespace nonet {

/// The games in progress, the last played first.
class RecentModel : public nonet::PuzzleListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)

public:
    using PuzzleListModel::PuzzleListModel;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
    }

    Q_INVOKABLE void load();
    Q_INVOKABLE void resume(int row);
    Q_INVOKABLE void discard(int row);

signals:
    void problemChanged();

protected:
    Row describe(int row) const override;

private:
    QString whenPlayed(qint64 secondsSinceEpoch) const;
    void drop(int row);

    QStringList m_ids;
    QString m_problem;
};

} // namespace nonet

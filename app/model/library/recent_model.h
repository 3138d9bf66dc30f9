#pragma once

#include "model/library/puzzle_list_model.h"
#include "model/play/game_library.h"

namespace nonet {

/// The games in progress, the last played first.
class RecentModel : public nonet::PuzzleListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::GameLibrary *library MEMBER m_library NOTIFY changed REQUIRED)
    Q_PROPERTY(nonet::GameModel *game MEMBER m_game NOTIFY changed REQUIRED)
    Q_PROPERTY(nonet::Platform *platform MEMBER m_platform NOTIFY changed REQUIRED)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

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
    void changed();

protected:
    Row describe(int row) const override;

private:
    QString whenPlayed(qint64 secondsSinceEpoch) const;
    void drop(int row);

    GameLibrary *m_library = nullptr;
    GameModel *m_game = nullptr;
    Platform *m_platform = nullptr;
    QStringList m_ids;
    QString m_problem;
};

} // namespace nonet

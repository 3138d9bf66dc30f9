#pragma once

#include "model/library/puzzle_list_model.h"
#include "model/play/game_library.h"

namespace nonet {

/// The games in progress, the last played first.
class RecentModel : public nonet::PuzzleListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::GameLibrary *library MEMBER m_library NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::GameModel *game MEMBER m_game NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Platform *platform MEMBER m_platform NOTIFY partGiven REQUIRED)
    /// How many load() lists, or -1 for all.
    Q_PROPERTY(int most MEMBER m_most NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    explicit RecentModel(QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
    }

    Q_INVOKABLE void load();
    Q_INVOKABLE void resume(int row);
    Q_INVOKABLE void discard(int row);

signals:
    void partGiven();
    void changed();

protected:
    Row describe(int row) const override;

private:
    void start();
    void drop(int row);

    GameLibrary *m_library = nullptr;
    GameModel *m_game = nullptr;
    Platform *m_platform = nullptr;
    int m_most = -1;
    QStringList m_ids;
    QString m_problem;
};

} // namespace nonet

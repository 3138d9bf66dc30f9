#pragma once

#include "model/library/puzzle_list_model.h"
#include "model/play/opener.h"

namespace nonet {

/// The finished games, the latest first.
class FinishedModel : public nonet::PuzzleListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::GameLibrary *library MEMBER m_library NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Opener *opener MEMBER m_opener NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Platform *platform MEMBER m_platform NOTIFY partGiven REQUIRED)
    /// How many to list, or -1 for all.
    Q_PROPERTY(int most MEMBER m_most NOTIFY mostChanged)

public:
    explicit FinishedModel(QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_results.size());
    }

    /// Asks for the game's review if its moves are kept, and otherwise starts its puzzle again.
    Q_INVOKABLE void open(int row);

signals:
    void partGiven();
    void mostChanged();
    void reviewRequested(const QString &resultId);

protected:
    Row describe(int row) const override;

private:
    void start();
    void readResults();

    GameLibrary *m_library = nullptr;
    Opener *m_opener = nullptr;
    Platform *m_platform = nullptr;
    int m_most = -1;
    QList<GameResult> m_results;
};

} // namespace nonet

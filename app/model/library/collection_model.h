#pragma once

#include "model/library/collection_shelf.h"
#include "model/library/puzzle_list_model.h"
#include "model/play/opener.h"

#include <QBitArray>

namespace nonet {

/// The puzzles of one collection. What is solved or begun comes from the player's results and games.
class CollectionModel : public nonet::PuzzleListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::CollectionShelf *shelf MEMBER m_shelf NOTIFY stateChanged REQUIRED)
    Q_PROPERTY(nonet::GameLibrary *library MEMBER m_library NOTIFY stateChanged REQUIRED)
    Q_PROPERTY(nonet::Opener *opener MEMBER m_opener NOTIFY stateChanged REQUIRED)
    Q_PROPERTY(nonet::Preferences *preferences MEMBER m_preferences NOTIFY stateChanged REQUIRED)
    Q_PROPERTY(bool busy READ busy NOTIFY stateChanged)
    Q_PROPERTY(QString title READ title NOTIFY stateChanged)
    Q_PROPERTY(int count READ rowCount NOTIFY stateChanged)
    Q_PROPERTY(int solvedCount READ solvedCount NOTIFY stateChanged)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY stateChanged)

public:
    using PuzzleListModel::PuzzleListModel;

    bool busy() const { return m_job.running(); }
    QString title() const { return m_collection ? m_collection->summary.title : QString(); }
    int solvedCount() const { return static_cast<int>(m_solved.count(true)); }
    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_solved.size());
    }

    Q_INVOKABLE void load(const QString &id);
    Q_INVOKABLE void play(int row);
    /// The first unsolved puzzle after `row`, going round at the end; -1 if there is none.
    Q_INVOKABLE int nextUnsolved(int row) const;
    /// Whether the collection is gone. Its games and results stay.
    Q_INVOKABLE bool remove();

signals:
    void stateChanged();

protected:
    Row describe(int row) const override;

private:
    void report(const std::optional<Trouble> &trouble);

    CollectionShelf *m_shelf = nullptr;
    GameLibrary *m_library = nullptr;
    Opener *m_opener = nullptr;
    Preferences *m_preferences = nullptr;
    QString m_id;
    CollectionPtr m_collection;
    QBitArray m_solved;
    QString m_problem;
    Job m_job;
};

} // namespace nonet

#pragma once

#include "model/tutor/hint_model.h"

#include <nonet/logic/all_steps.h>

#include <QAbstractListModel>

namespace nonet {

/// Every step of the game's position: a row for each technique, and under each that is open a row for each of
/// its steps. It fills as they are found, and starts again when the position changes. It ends with its game.
class AllStepsModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::GameModel *game MEMBER m_game NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Preferences *preferences MEMBER m_preferences NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::HintModel *hint MEMBER m_hint NOTIFY partGiven REQUIRED)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(bool stopped READ stopped NOTIFY changed)
    Q_PROPERTY(bool mistake READ mistake NOTIFY changed)
    Q_PROPERTY(int stepCount READ stepCount NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)

public:
    explicit AllStepsModel(QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    /// Opens or closes a technique's row. Any other is shown as the hint.
    Q_INVOKABLE void choose(int row);
    /// Keeps what has been found so far.
    Q_INVOKABLE void stop();
    Q_INVOKABLE void resume();

    bool busy() const { return m_job.running(); }
    bool stopped() const { return m_stopped; }
    bool mistake() const { return m_obstacle && mendsMistake(*m_obstacle); }
    int stepCount() const;
    /// A few words on how far the search is.
    QString status() const;
    /// Why the list is empty, or what it leaves out or takes on trust.
    QString remark() const;

signals:
    void partGiven();
    void changed();

private:
    enum RowRole { Heading = Qt::UserRole, Label, Detail, Rating, Spoken, Open, Chosen };

    struct Group {
        std::vector<Step> steps;
        bool open = false;

        Technique technique() const { return steps.front().technique; }
        int rows() const { return open ? 1 + static_cast<int>(steps.size()) : 1; }
    };

    void start();
    void follow();
    void survey();
    void findNext();
    void add(std::vector<Step> steps);
    void toggle(int row, Group &group);
    void giveAway(const Group &group);
    void setChosen(const Step *step);
    /// The index of a row's group, and of its step there or -1.
    std::pair<std::size_t, int> locate(int row) const;
    static QVariant headingData(const Group &group, int role);
    QVariant stepData(const Step &step, int role) const;

    GameModel *m_game = nullptr;
    Preferences *m_preferences = nullptr;
    HintModel *m_hint = nullptr;
    // What the list is about.
    std::optional<Candidates> m_board;
    TechniqueSet m_off;

    std::optional<Hint> m_obstacle;
    std::optional<StepSurvey> m_survey;
    std::vector<Group> m_groups;
    QHash<int, bool> m_opened; ///< By technique, as the player left it. It outlives the position.
    const Step *m_chosen = nullptr;
    bool m_onTrust = false;
    bool m_stopped = false;
    Job m_job;
};

} // namespace nonet

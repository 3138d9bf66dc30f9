#pragma once

#include "model/course/guided_script.h"
#include "model/tutor/explained_board.h"

namespace nonet {

/// Takes the player through a GuidedScript, and says what is wrong with each move that it refuses.
class GuidedModel : public nonet::ExplainedBoard
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString lesson MEMBER m_lesson WRITE setLesson NOTIFY lessonChanged)
    Q_PROPERTY(bool noting MEMBER m_noting WRITE setNoting NOTIFY progressed)
    Q_PROPERTY(int taskIndex READ taskIndex NOTIFY progressed)
    Q_PROPERTY(int taskCount READ taskCount NOTIFY progressed)
    Q_PROPERTY(bool finished READ finished NOTIFY progressed)
    Q_PROPERTY(QString task READ task NOTIFY progressed)
    Q_PROPERTY(QString feedback READ feedback NOTIFY progressed)
    Q_PROPERTY(bool faulty READ faulty NOTIFY progressed)

public:
    explicit GuidedModel(QObject *parent = nullptr);

    void setLesson(const QString &lesson);
    void setNoting(bool noting);
    Q_INVOKABLE void select(int cell);
    /// Writes a digit, or toggles its note. 0 takes back a refused digit.
    Q_INVOKABLE void write(int digit);

    int taskIndex() const { return m_taskIndex; }
    int taskCount() const { return static_cast<int>(m_script.tasks.size()); }
    bool finished() const { return m_taskIndex > 0 && m_taskIndex == taskCount(); }
    QString task() const;
    QString feedback() const;
    bool faulty() const { return m_reply != Reply::None && m_reply != Reply::Right; }

signals:
    void lessonChanged();
    void progressed();

protected:
    Cell drawInput(std::vector<CellView> &cells) const override;

private:
    enum class Reply { None, Right, Filled, OtherCell, NeedsNotes, NeedsNoNotes, Repeat, DeadEnd };

    Reply judge(Digit digit) const;
    CellSet cellsLeft(const Position &board) const;
    void advanceTo(Position board);

    QString m_lesson;
    GuidedScript m_script;
    Grid m_solution;
    int m_taskIndex = 0;
    Cell m_cursor = 0;
    bool m_noting = false;
    Reply m_reply = Reply::None;
    Digit m_tried = 0;
};

} // namespace nonet

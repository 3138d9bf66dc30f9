#pragma once

#include "model/tutor/lesson_model.h"

namespace nonet {

/// An exercise: the player places the digit that a technique reveals, or strikes the notes it rules out.
class PracticeModel : public nonet::LessonModel
{
    Q_OBJECT
    QML_ELEMENT
    /// The pattern is shown, and the player only makes the step.
    Q_PROPERTY(bool guided MEMBER m_guided NOTIFY answerChanged)
    /// The player is not told which technique it is.
    Q_PROPERTY(bool unnamed MEMBER m_unnamed NOTIFY answerChanged)
    Q_PROPERTY(bool answering READ answering NOTIFY answerChanged)
    Q_PROPERTY(bool striking READ striking NOTIFY answerChanged)
    Q_PROPERTY(bool correct READ correct NOTIFY answerChanged)
    Q_PROPERTY(bool faulty READ faulty NOTIFY answerChanged)
    Q_PROPERTY(int uselessKeys READ uselessKeys NOTIFY answerChanged)
    Q_PROPERTY(QString task READ task NOTIFY answerChanged)
    Q_PROPERTY(QString feedback READ feedback NOTIFY answerChanged)
    Q_PROPERTY(QString spokenFeedback READ spokenFeedback NOTIFY answerChanged)
    Q_PROPERTY(QString recap READ recap NOTIFY answerChanged)

public:
    explicit PracticeModel(QObject *parent = nullptr);

    Q_INVOKABLE void select(int cell);
    /// Strikes a note or restores it; or writes a digit, which is checked at once. 0 clears the cell.
    Q_INVOKABLE void write(int digit);
    Q_INVOKABLE void check();
    /// Says where to look, and the second time shows the answer.
    Q_INVOKABLE void help();

    bool answering() const { return hint().kind == HintKind::Step && stage() != Explanation::Why; }
    bool striking() const { return hint().step.placements.empty(); }
    bool correct() const { return m_outcome == Outcome::Correct; }
    bool faulty() const { return !m_faults.empty(); }
    /// Digits that are not there to strike in the selected cell. Bit 0 is the digit 1.
    int uselessKeys() const;
    QString task() const;
    QString feedback() const;
    /// The same with coordinates, for a screen reader.
    QString spokenFeedback() const;
    /// Replaces an explanation that calls the cell empty, once the player has filled it. Otherwise empty.
    QString recap();

signals:
    void answerChanged();
    /// The exercise is over. Unaided means with no help, and one wrong answer at most.
    void answered(bool unaided);

protected:
    void present(Exercise exercise) override;
    Cell drawInput(std::vector<CellView> &cells) const override;
    void drawOver(std::vector<CellView> &cells) override;

private:
    QString verdict() const;
    bool unaided() const { return !m_helped && m_wrongAnswers <= 1; }
    void forgetVerdict();

    Answer m_answer;
    std::optional<Outcome> m_outcome;
    CellSet m_faults;
    Cell m_cursor = -1;
    /// A digit was pressed with no empty cell to take it.
    bool m_needsCell = false;
    bool m_guided = false;
    bool m_unnamed = false;
    int m_wrongAnswers = 0;
    bool m_helped = false;
};

} // namespace nonet

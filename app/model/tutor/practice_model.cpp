#include "model/tutor/practice_model.h"

#include "text/step_text.h"

namespace nonet {
namespace {

/// The verdict on an answer, and the cells of the parts that earned a bad one.
std::pair<Feedback, CellSet> marked(const Position &position, Technique technique, const Answer &answer,
                                    const CancelToken &cancel)
{
    Feedback feedback = checkAnswer(position, technique, answer, cancel);
    CellSet faults;
    if (feedback.outcome == Outcome::Wrong || feedback.outcome == Outcome::OtherReasoning) {
        for (const Candidate placement : answer.placements)
            faults.insert(placement.cell);
        for (const Candidate victim : answer.eliminations) {
            if (checkAnswer(position, technique, {.eliminations = {victim}}, cancel).outcome
                == feedback.outcome)
                faults.insert(victim.cell);
        }
    }
    return {std::move(feedback), faults};
}

} // namespace

PracticeModel::PracticeModel(QObject *parent)
    : LessonModel(parent)
{
    connect(this, &ExplainedBoard::changed, this, &PracticeModel::answerChanged);
}

void PracticeModel::present(Exercise exercise)
{
    forgetVerdict();
    m_answer = {};
    m_wrongAnswers = 0;
    m_helped = false;
    m_cursor = -1;
    // Notes must all be there to be struck.
    if (!exercise.hint.step.placements.empty())
        exercise.position = uncluttered(std::move(exercise.position));
    show(std::move(exercise.position), std::move(exercise.hint),
         m_guided ? Explanation::Pattern : Explanation::Hidden);
}

void PracticeModel::select(int cell)
{
    if (cell < 0 || cell >= position().givens.geometry().cellCount())
        return;
    m_cursor = cell;
    m_needsCell = false;
    refresh();
}

void PracticeModel::write(int digit)
{
    if (!answering())
        return;
    if (m_cursor < 0 || position().digits()[m_cursor] != 0) {
        m_needsCell = digit != 0;
        refresh();
        return;
    }
    if ((uselessKeys() & static_cast<int>(DigitSet::of(digit).bits())) != 0)
        return;
    const Candidate chosen{m_cursor, digit};
    forgetVerdict();
    if (!striking())
        m_answer.placements.assign(digit == 0 ? 0 : 1, chosen);
    else if (digit == 0)
        std::erase_if(m_answer.eliminations, [this](Candidate victim) { return victim.cell == m_cursor; });
    else if (std::erase(m_answer.eliminations, chosen) == 0)
        m_answer.eliminations.push_back(chosen);
    if (!m_answer.placements.empty())
        check();
    refresh();
}

void PracticeModel::check()
{
    if (!answering())
        return;
    m_needsCell = false;
    job().start([position = position(), technique = hint().step.technique, answer = m_answer](
                    const CancelToken &cancel) { return marked(position, technique, answer, cancel); },
                [this](std::pair<Feedback, CellSet> verdict) {
                    m_outcome = verdict.first.outcome;
                    m_faults = verdict.second;
                    m_wrongAnswers += m_outcome == Outcome::Wrong ? 1 : 0;
                    if (std::optional<Hint> &found = verdict.first.hint) {
                        explanation()->show(std::move(*found), Explanation::Why);
                        emit answered(unaided());
                    } else {
                        refresh();
                    }
                });
    emit changed();
}

void PracticeModel::help()
{
    if (!answering())
        return;
    forgetVerdict();
    m_helped = true;
    explanation()->setStage(stage() == Explanation::Hidden ? Explanation::Where : Explanation::Why);
    if (!answering())
        emit answered(false);
}

void PracticeModel::forgetVerdict()
{
    job().cancel();
    m_outcome.reset();
    m_faults = {};
    m_needsCell = false;
}

Cell PracticeModel::drawInput(std::vector<CellView> &cells) const
{
    if (!answering())
        return -1;
    if (stage() == Explanation::Hidden && m_cursor >= 0)
        CellModel::shadeSelection(cells, position().givens.geometry(), m_cursor, cells[m_cursor].digit);
    for (const Candidate placement : m_answer.placements)
        cells[placement.cell].digit = placement.digit;
    for (const Candidate victim : m_answer.eliminations)
        cells[victim.cell].marks.removed.insert(victim.digit);
    for (const Cell cell : m_faults) {
        cells[cell].shade = Shade::Error;
        cells[cell].wrong = m_outcome == Outcome::Wrong && !striking();
    }
    for (const Candidate placement : m_answer.placements) {
        const CellSet repeats = repeatsOf(placement);
        for (const Cell cell : repeats.empty() ? repeats : repeats | CellSet{placement.cell}) {
            cells[cell].shade = Shade::Error;
            cells[cell].clash = true;
            cells[cell].wrong = false;
        }
    }
    return m_cursor;
}

void PracticeModel::drawOver(std::vector<CellView> &cells)
{
    // A chain's links are about the cell's candidates.
    if (!correct() || explanation()->link() > 0 || explanation()->lemma() > 0)
        return;
    for (const Candidate placement : m_answer.placements)
        cells[placement.cell] = {.digit = placement.digit, .shade = cells[placement.cell].shade};
}

int PracticeModel::uselessKeys() const
{
    const Candidates &board = hint().candidates;
    return striking() && m_cursor >= 0
               ? static_cast<int>((board.geometry().digits() - board[m_cursor]).bits())
               : 0;
}

QString PracticeModel::task() const
{
    if (!answering())
        return {};
    QString goal = StepText(hint()).task();
    if (m_guided && !outlineOf(hint().step).empty()) {
        goal = tr("The proof is in the lemmas below. Open each in turn to see its links, and then mark what "
                  "the proof concludes.");
    } else if (m_guided) {
        goal = striking() ? tr("The pattern is marked. Remove the notes that it rules out.")
                          : tr("The pattern is marked. Choose the cell that it solves, and write its digit.");
    } else if (m_unnamed && !striking()) {
        goal = tr("Find a digit that is certain, and write it in.");
    }
    return BoardNames::paragraph(
        {goal, striking() ? tr("Choose a cell, then each digit to strike.") : QString()});
}

QString PracticeModel::verdict() const
{
    if (m_needsCell)
        return m_cursor < 0 ? tr("Choose a cell first.")
                            : tr("This cell is filled already. Choose an empty one.");
    if (!m_outcome)
        return {};
    if (m_unnamed && m_outcome == Outcome::OtherReasoning)
        return tr("That is true, but this board is here for another pattern. Keep looking.");
    if (correct() && !unaided())
        return tr("That’s right.");
    const QString repeat = m_answer.placements.empty() ? QString() : repeatText(m_answer.placements.front());
    return repeat.isEmpty() ? StepText::outcome(*m_outcome) : repeat;
}

QString PracticeModel::feedback() const
{
    if (!faulty() || !striking() || m_needsCell)
        return verdict();
    return BoardNames::paragraph(
        {verdict(), m_faults.count() == 1 ? tr("See the red cell.") : tr("See the red cells.")});
}

QString PracticeModel::spokenFeedback() const
{
    if (!faulty() || !striking() || m_needsCell)
        return verdict();
    const BoardNames names(position().givens.geometry());
    return BoardNames::paragraph({verdict(), tr("See %1.").arg(names.cells(m_faults))});
}

QString PracticeModel::recap()
{
    if (!correct())
        return {};
    if (m_answer.placements.empty())
        return explanation()->reason();
    const Digit digit = m_answer.placements.front().digit;
    if (hint().step.technique == Technique::LastCell)
        return tr("The yellow cell was the last empty one inside the outline, and only the %1 was missing.")
            .arg(digit);
    if (const Family kind = family(hint().step.technique);
        kind != Family::Cages && kind != Family::Constraints)
        return {};
    return BoardNames::paragraph(
        {tr("Here is why, as the board stood before your %1.").arg(digit), explanation()->text()});
}

} // namespace nonet

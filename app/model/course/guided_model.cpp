#include "model/course/guided_model.h"

#include <nonet/solve/solve.h>

namespace nonet {

GuidedModel::GuidedModel(QObject *parent)
    : ExplainedBoard(parent)
{
    connect(this, &ExplainedBoard::changed, this, &GuidedModel::progressed);
}

void GuidedModel::setLesson(const QString &lesson)
{
    m_lesson = lesson;
    m_script = GuidedScript::of(lesson);
    m_taskIndex = 0;
    const Grid givens = *Grid::fromLine(m_script.givens, *Geometry::boxed(4));
    m_solution = solve(givens).solution;
    advanceTo(Position(givens));
    emit lessonChanged();
}

void GuidedModel::setNoting(bool noting)
{
    m_noting = noting;
    select(m_cursor);
}

void GuidedModel::select(int cell)
{
    if (cell < 0 || cell >= m_solution.geometry().cellCount())
        return;
    m_cursor = cell;
    m_reply = Reply::None;
    refresh();
}

GuidedModel::Reply GuidedModel::judge(Digit digit) const
{
    const GuidedScript::Task &current = m_script.tasks[m_taskIndex];
    if (position().digits()[m_cursor] != 0)
        return Reply::Filled;
    if (m_noting != (current.goal == GuidedScript::Goal::Note))
        return m_noting ? Reply::NeedsNoNotes : Reply::NeedsNotes;
    const bool removesNote = m_noting && position().notes[m_cursor].contains(digit);
    if (!removesNote && !repeatsOf({m_cursor, digit}).empty())
        return Reply::Repeat;
    if (!m_noting && m_solution[m_cursor] != digit)
        return Reply::DeadEnd;
    return current.cells.contains(m_cursor) ? Reply::Right : Reply::OtherCell;
}

void GuidedModel::write(int digit)
{
    if (m_taskIndex >= taskCount() || digit < 0 || digit > m_solution.geometry().size())
        return;
    m_reply = digit == 0 ? Reply::None : judge(digit);
    m_tried = digit;
    if (m_reply != Reply::Right) {
        refresh();
        return;
    }
    Position board = position();
    DigitSet &notes = board.notes[m_cursor];
    if (m_noting) {
        notes = notes.contains(digit) ? notes - DigitSet::of(digit) : notes | DigitSet::of(digit);
    } else {
        notes = {};
        board.entries.set(m_cursor, digit);
    }
    if (cellsLeft(board).contains(m_cursor))
        m_reply = Reply::None;
    if (cellsLeft(board).empty())
        ++m_taskIndex;
    advanceTo(std::move(board));
}

CellSet GuidedModel::cellsLeft(const Position &board) const
{
    const GuidedScript::Task &current = m_script.tasks[m_taskIndex];
    const Grid digits = board.digits();
    CellSet left;
    for (const Cell cell : current.cells - digits.filledCells()) {
        if (current.goal != GuidedScript::Goal::Note || board.notes[cell] != digits.candidates(cell))
            left.insert(cell);
    }
    return left;
}

void GuidedModel::advanceTo(Position board)
{
    if (!finished() && m_script.tasks[m_taskIndex].goal != GuidedScript::Goal::Find) {
        if (const CellSet left = cellsLeft(board); !left.contains(m_cursor))
            m_cursor = left.first();
    }
    show(std::move(board), {}, Explanation::Hidden);
}

Cell GuidedModel::drawInput(std::vector<CellView> &cells) const
{
    if (m_taskIndex >= taskCount())
        return -1;
    const GuidedScript::Task &current = m_script.tasks[m_taskIndex];
    for (const Cell cell : current.shaded)
        cells[cell].shade = Shade::SameDigit;
    cells[m_cursor].shade = Shade::Selected;
    for (const Cell cell : current.goal == GuidedScript::Goal::Find ? CellSet() : cellsLeft(position()))
        cells[cell].shade = Shade::Hint;
    if (m_reply != Reply::Repeat && m_reply != Reply::DeadEnd)
        return m_cursor;
    for (const Cell cell : repeatsOf({m_cursor, m_tried}) | CellSet{m_cursor}) {
        cells[cell].shade = Shade::Error;
        cells[cell].clash = m_reply == Reply::Repeat;
    }
    if (!m_noting) {
        cells[m_cursor].digit = m_tried;
        cells[m_cursor].wrong = m_reply == Reply::DeadEnd;
    }
    return m_cursor;
}

QString GuidedModel::task() const
{
    return GuidedScript::tr(m_taskIndex < taskCount() ? m_script.tasks[m_taskIndex].text : m_script.ending);
}

QString GuidedModel::feedback() const
{
    switch (m_reply) {
    case Reply::None: return {};
    case Reply::Right: return tr("That’s right.");
    case Reply::Filled: return tr("This cell is filled already. Choose an empty one.");
    case Reply::OtherCell: return tr("That fits, but this step is about another cell.");
    case Reply::NeedsNotes: return tr("Turn Notes on first.");
    case Reply::NeedsNoNotes: return tr("Turn Notes off first.");
    case Reply::DeadEnd:
        return tr("That repeats nothing yet, but it leads to a dead end. Look for a digit that is certain.");
    case Reply::Repeat: break;
    }
    return repeatText({m_cursor, m_tried});
}

} // namespace nonet

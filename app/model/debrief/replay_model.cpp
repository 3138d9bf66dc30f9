#include "model/debrief/replay_model.h"

#include "model/play/player_marks.h"
#include "text/board_names.h"
#include "text/board_text.h"
#include "text/technique_text.h"

#include <algorithm>

namespace nonet {

ReplayModel::ReplayModel(QObject *parent)
    : ExplainedBoard(parent)
{
    connect(this, &ReplayModel::partGiven, this, &ReplayModel::start, Qt::SingleShotConnection);
    connect(this, &ExplainedBoard::changed, this, &ReplayModel::moved);
}

void ReplayModel::start()
{
    connect(m_debrief, &DebriefModel::changed, this, &ReplayModel::follow);
    follow();
}

void ReplayModel::follow()
{
    const int before = index();
    m_game = m_debrief->played();
    m_lastIndex = m_game.movesMade();
    goTo(before);
}

void ReplayModel::setExplains(bool explains)
{
    m_explains = explains;
    goTo(index());
}

void ReplayModel::goTo(int index)
{
    while (m_game.movesMade() > std::max(index, 0))
        m_game.undo();
    while (m_game.movesMade() < std::min(index, m_lastIndex))
        m_game.redo();
    if (const auto reason = credited().reason; reason && m_explains)
        show(uncluttered(positionBehind(*reason, Position(m_game.givens()))), *reason, Explanation::Why);
    else
        show(m_game.position(), {}, Explanation::Hidden);
}

CreditedMove ReplayModel::credited() const
{
    const bool known = index() > 0 && index() <= std::ssize(m_debrief->moves());
    return known ? m_debrief->moves()[index() - 1] : CreditedMove();
}

Cell ReplayModel::drawInput(std::vector<CellView> &cells) const
{
    if (stage() != Explanation::Hidden || index() == 0)
        return -1;
    drawCellMarks(m_game, cells);
    drawAnalysisColours(m_game, cells);
    const CreditedMove move = credited();
    const std::vector<Change> &changes = m_game.history()[index() - 1].changes;
    if (!concludes() && changes.size() != 1)
        return -1;
    CellView &view = cells[concludes() ? move.candidate.cell : changes.front().cell];
    view.selected = true;
    view.shade = move.credit == Credit::Mistake ? Shade::Error : Shade::Selected;
    view.wrong = move.credit == Credit::Mistake && move.places;
    if (concludes() && !move.places)
        view.marks.removed.insert(move.candidate.digit);
    return -1;
}

QString ReplayModel::title() const
{
    const CreditedMove move = credited();
    QString name = move.reason ? TechniqueText::name(move.reason->step.technique) : QString();
    switch (move.credit) {
    case Credit::Found: return name;
    case Credit::Shown: return move.reason ? tr("From a hint: %1").arg(name) : tr("From a hint");
    case Credit::Ahead: return tr("Ahead of the logic");
    case Credit::Mistake: return tr("A mistake");
    case Credit::Unjudged:
        return !m_game.geometry().hasUnreadRules() ? tr("Not traced")
               : move.places                       ? tr("A digit")
                                                   : tr("Notes");
    case Credit::None: break;
    }
    return index() == 0 ? tr("The start") : chore();
}

QString ReplayModel::chore() const
{
    const Move &move = m_game.history()[index() - 1];
    const auto any = [&move](auto test) { return std::ranges::any_of(move.changes, test); };
    if (move.kind != Move::Kind::Edit)
        return tr("Bookmark");
    if (any([](const Change &change) {
            return change.after.digit != 0 && change.after.digit != change.before.digit;
        }))
        return m_debrief->busy() ? QString() : tr("Several digits at once");
    if (any([](const Change &change) { return change.after.digit != change.before.digit; }))
        return tr("Erasing");
    if (move.changes.empty()) {
        const Subject::Kind kind = move.annotations.front().subject.kind;
        return kind == Subject::Kind::Link          ? tr("Links")
               : kind == Subject::Kind::Combination ? tr("Combinations")
                                                    : tr("Colours");
    }
    return any([](const Change &change) { return change.after.colour != change.before.colour; })
               ? tr("Colours")
               : tr("Notes");
}

QString ReplayModel::deed() const
{
    const CreditedMove move = credited();
    const QString digit = BoardText::digit(move.candidate.digit);
    const QString cell = BoardNames(m_game.geometry()).cell(move.candidate.cell);
    const QString pause = move.pauseMs >= 1000 ? m_debrief->duration(move.pauseMs) : QString();
    if (pause.isEmpty())
        return (move.places ? tr("You wrote %1 in %2.") : tr("You ruled out %1 in %2.")).arg(digit, cell);
    return (move.places ? tr("After %3, you wrote %1 in %2.") : tr("After %3, you ruled out %1 in %2."))
        .arg(digit, cell, pause);
}

QString ReplayModel::verdict() const
{
    const CreditedMove move = credited();
    switch (move.credit) {
    case Credit::Ahead:
        return tr("It did not follow from the board yet: you guessed, or saw several moves ahead.");
    case Credit::Mistake:
        return move.places ? tr("That digit does not belong there.") : tr("That was the right digit.");
    case Credit::Unjudged:
        return m_game.geometry().hasUnreadRules() ? QString() : tr("Finding the reason would take too long.");
    default: return move.again && !move.places ? tr("It follows from an earlier step.") : QString();
    }
}

QString ReplayModel::text() const
{
    return concludes() ? BoardNames::paragraph({deed(), verdict()}) : QString();
}

} // namespace nonet

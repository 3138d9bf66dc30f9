#include "model/tutor/walkthrough_model.h"

#include "text/language_watcher.h"
#include "text/shape_text.h"
#include "text/step_text.h"
#include "text/technique_text.h"

#include <nonet/format/puzzle_line.h>
#include <nonet/logic/grade.h>

namespace nonet {

WalkthroughModel::WalkthroughModel(QObject *parent)
    : ExplainedBoard(parent)
{
    connect(this, &ExplainedBoard::changed, this, &WalkthroughModel::moved);
    onLanguageChange(this, [this] { emit stepsChanged(); });
}

void WalkthroughModel::open(const QString &line)
{
    m_progress.reset();
    if (line.isEmpty()) {
        const Position position =
            m_game->won() ? Position(m_game->game().givens()) : m_game->game().position();
        if (position != Position(position.givens))
            m_progress = position;
        startFrom(position);
    } else if (const auto read = readPuzzleLine(line.toStdString())) {
        startFrom(Position(*read));
    } else {
        m_fault = read.error();
        startFrom(std::nullopt);
    }
}

void WalkthroughModel::toggleStart()
{
    if (m_progress)
        startFrom(fromProgress() ? Position(m_progress->givens) : *m_progress);
}

void WalkthroughModel::startFrom(const std::optional<Position> &start)
{
    m_start = start;
    m_hints.clear();
    job().cancel();
    m_unread = start && start->givens.geometry().hasUnreadRules();
    if (start && !m_unread) {
        job().start(
            [start = *start,
             known = isGamesPuzzle() ? m_game->verdict() : std::nullopt](const CancelToken &cancel) {
                const Verdict verdict = known ? *known : solve(start.givens, cancel);
                std::optional<std::pair<Solutions, std::vector<Hint>>> found;
                if (confirmsStoredSolution(verdict, start.givens))
                    found.emplace(verdict.solutions, walkthroughFrom(start, verdict, cancel));
                return found;
            },
            [this](std::optional<std::pair<Solutions, std::vector<Hint>>> found) {
                m_unread = !found;
                if (found)
                    std::tie(m_solutions, m_hints) = std::move(*found);
                emit stepsChanged();
                goTo(0);
            });
    }
    emit stepsChanged();
    goTo(0);
}

void WalkthroughModel::goTo(int index)
{
    m_index = std::clamp(index, 0, lastIndex());
    if (m_index > 0 && isGamesPuzzle())
        m_game->noteSolutionSeen();
    if (m_index > 0 && m_index < lastIndex())
        show(uncluttered(positionAt(m_index)), m_hints[m_index - 1], Explanation::Why);
    else
        show(positionAt(m_index), {}, Explanation::Hidden);
}

Position WalkthroughModel::positionAt(int index) const
{
    Position position = m_start.value_or(Position());
    if (index == 0)
        return position;
    const Hint &step = m_hints[std::min(index, lastIndex() - 1) - 1];
    position = positionBehind(step, std::move(position));
    return index == lastIndex() ? applyHint(position, step) : position;
}

QVariantList WalkthroughModel::steps() const
{
    QVariantList steps;
    for (const Hint &each : m_hints) {
        QString rating = each.kind == HintKind::Step ? TechniqueText::rating(each.step.rating) : QString();
        if (each.kind == HintKind::BeyondTechniques)
            rating = TechniqueText::rating(ratingBeyondTechniques) + '+';
        steps += QVariantMap{{"name", StepText(each).title()}, {"rating", rating}};
    }
    return steps;
}

QString WalkthroughModel::title() const
{
    if (busy())
        return tr("Working out the steps…");
    if (m_hints.empty())
        return tr("Nothing to walk through");
    if (m_index == 0)
        return tr("%n step(s)", nullptr, static_cast<int>(m_hints.size()));
    return m_index == lastIndex() ? tr("Solved!") : StepText(hint()).title();
}

QString WalkthroughModel::text() const
{
    if (busy() || stage() != Explanation::Hidden)
        return {};
    if (!m_start)
        return ShapeText::fault(m_fault);
    if (m_unread)
        return tr("This puzzle has rules that Nonet cannot read, so it cannot explain the steps.");
    if (m_solutions == Solutions::None)
        return tr("This puzzle has no solution.");
    if (m_hints.empty())
        return tr("Every cell is filled in already.");
    const bool recordAtStake = m_index == 0 && isGamesPuzzle() && !m_game->sawSolution() && !m_game->won();
    return BoardNames::paragraph(
        {fromProgress() ? tr("These steps go on from your entries and notes.") : QString(), summary(),
         recordAtStake ? tr("Stepping on shows the solution, so this game will set no record.") : QString()});
}

QString WalkthroughModel::summary() const
{
    if (m_solutions == Solutions::Several)
        return tr(
            "This puzzle has several solutions. Where logic cannot choose, a digit is found by search.");
    const auto search = std::ranges::find(m_hints, HintKind::BeyondTechniques, &Hint::kind);
    if (search != m_hints.end()) {
        int least = ratingBeyondTechniques;
        for (const Hint &each : std::span(m_hints.begin(), search))
            least = std::max(least, each.step.rating);
        return BoardNames::paragraph(
            {tr("This puzzle is beyond Nonet’s techniques. Where they run out, a digit is found by search."),
             tr("Its rating is at least %1.").arg(TechniqueText::rating(least))});
    }
    const Step &hardest =
        std::ranges::max_element(m_hints, {}, [](const Hint &each) { return each.step.rating; })->step;
    return tr("Hardest step: %1, rated %2.")
        .arg(TechniqueText::name(hardest.technique), TechniqueText::rating(hardest.rating));
}

} // namespace nonet

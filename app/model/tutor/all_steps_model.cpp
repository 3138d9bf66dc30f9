#include "model/tutor/all_steps_model.h"

#include "model/play/model_parts.h"
#include "text/language_watcher.h"
#include "text/step_notation.h"
#include "text/step_text.h"
#include "text/technique_text.h"

namespace nonet {

AllStepsModel::AllStepsModel(QObject *parent)
    : QAbstractListModel(parent)
{
    startWhenGiven(this, &AllStepsModel::start, m_game, m_preferences, m_hint);
    onLanguageChange(this, [this] {
        beginResetModel();
        endResetModel();
        emit changed();
    });
}

void AllStepsModel::start()
{
    connect(m_game, &GameModel::boardChanged, this, &AllStepsModel::follow);
    connect(m_preferences, &Preferences::changed, this, &AllStepsModel::follow);
    connect(m_game, &GameModel::aboutToBeReplaced, this, [this] {
        disconnect(m_game, nullptr, this, nullptr);
        disconnect(m_preferences, nullptr, this, nullptr);
        m_job.cancel();
    });
    connect(m_hint->explanation(), &Explanation::changed, this, [this] {
        if (m_hint->explanation()->stage() == Explanation::Hidden)
            setChosen(nullptr);
    });
    follow();
}

void AllStepsModel::follow()
{
    const Candidates board = candidatesOf(m_game->game().position());
    if (board == m_board && m_preferences->switchedOff() == m_off)
        return;
    m_job.cancel();
    beginResetModel();
    m_board = board;
    m_off = m_preferences->switchedOff();
    m_chosen = nullptr;
    m_groups.clear();
    m_survey.reset();
    m_obstacle.reset();
    m_onTrust = false;
    endResetModel();
    resume();
}

void AllStepsModel::stop()
{
    m_stopped = m_stopped || busy();
    m_job.cancel();
    emit changed();
}

void AllStepsModel::resume()
{
    m_stopped = false;
    if (m_survey)
        findNext();
    else if (!m_game->won() && !m_game->unread())
        survey();
    emit changed();
}

void AllStepsModel::survey()
{
    const auto findFooting = [](const Game &game, const Verdict &verdict, const CancelToken &cancel) {
        return footingOf(game.position(), verdict, cancel);
    };
    m_game->startWithVerdict(m_job, findFooting, [this](Footing footing) {
        m_obstacle = std::move(footing.obstacle);
        if (mistake()) {
            m_hint->countHelp(mistakeKey, {});
        } else if (!m_obstacle) {
            m_onTrust = footing.uniqueness == Uniqueness::Unknown;
            m_survey.emplace(std::move(footing.board), footing.uniqueness, m_off);
            findNext();
        }
        emit changed();
    });
}

void AllStepsModel::findNext()
{
    if (m_survey->done())
        return;
    // The job advances a copy, so that stopping it leaves a survey to go on from.
    m_job.start(
        [survey = *m_survey](const CancelToken &cancel) {
            std::pair found(survey, std::vector<Step>());
            found.second = found.first.advance(cancel);
            return found;
        },
        [this](std::pair<StepSurvey, std::vector<Step>> found) {
            m_survey = std::move(found.first);
            findNext();
            if (!found.second.empty())
                add(std::move(found.second));
            emit changed();
        });
}

void AllStepsModel::add(std::vector<Step> steps)
{
    Group group{.steps = std::move(steps)};
    group.open = m_opened.value(static_cast<int>(group.technique()), m_groups.empty());
    giveAway(group);
    int row = 0;
    auto place = m_groups.begin();
    for (; place != m_groups.end() && place->steps.front().rating <= group.steps.front().rating; ++place)
        row += place->rows();
    beginInsertRows({}, row, row + group.rows() - 1);
    m_groups.insert(place, std::move(group));
    endInsertRows();
}

/// A technique's name is as much help as a hint's first press, and its open rows as much as the second.
void AllStepsModel::giveAway(const Group &group)
{
    std::vector<Candidate> shown;
    for (const Step &step : group.open ? std::span(group.steps) : std::span<const Step>()) {
        shown.insert(shown.end(), step.placements.begin(), step.placements.end());
        shown.insert(shown.end(), step.eliminations.begin(), step.eliminations.end());
    }
    m_hint->countHelp(severalStepsKey, shown);
}

void AllStepsModel::choose(int row)
{
    if (row < 0 || row >= rowCount())
        return;
    const auto [group, step] = locate(row);
    if (step < 0) {
        toggle(row, m_groups[group]);
        return;
    }
    m_hint->show(hintFor(m_survey->board(), m_groups[group].steps[step]));
    setChosen(&m_groups[group].steps[step]);
}

void AllStepsModel::toggle(int row, Group &group)
{
    const int last = row + static_cast<int>(group.steps.size());
    if (group.open) {
        beginRemoveRows({}, row + 1, last);
        group.open = false;
        endRemoveRows();
    } else {
        beginInsertRows({}, row + 1, last);
        group.open = true;
        endInsertRows();
        giveAway(group);
    }
    m_opened[static_cast<int>(group.technique())] = group.open;
    emit dataChanged(index(row), index(row), {Open});
}

void AllStepsModel::setChosen(const Step *step)
{
    if (std::exchange(m_chosen, step) != step)
        emit dataChanged(index(0), index(rowCount() - 1), {Chosen});
}

std::pair<std::size_t, int> AllStepsModel::locate(int row) const
{
    std::size_t group = 0;
    for (; row >= m_groups[group].rows(); ++group)
        row -= m_groups[group].rows();
    return {group, row - 1};
}

int AllStepsModel::rowCount(const QModelIndex &parent) const
{
    int rows = 0;
    for (const Group &group : m_groups)
        rows += group.rows();
    return parent.isValid() ? 0 : rows;
}

int AllStepsModel::stepCount() const
{
    std::size_t steps = 0;
    for (const Group &group : m_groups)
        steps += group.steps.size();
    return static_cast<int>(steps);
}

QVariant AllStepsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    const auto [group, step] = locate(index.row());
    return step < 0 ? headingData(m_groups[group], role) : stepData(m_groups[group].steps[step], role);
}

QVariant AllStepsModel::headingData(const Group &group, int role)
{
    const int count = static_cast<int>(group.steps.size());
    switch (role) {
    case Heading: return true;
    case Label: return TechniqueText::name(group.technique());
    case Detail: return QString::number(count);
    case Rating: return TechniqueText::rating(group.steps.front().rating);
    case Spoken: return TechniqueText::name(group.technique()) + ", " + tr("%n step(s)", nullptr, count);
    case Open: return group.open;
    case Chosen: return false;
    default: return {};
    }
}

QVariant AllStepsModel::stepData(const Step &step, int role) const
{
    const Candidates &board = m_survey->board();
    switch (role) {
    case Heading:
    case Open: return false;
    case Label: return StepNotation::conclusion(board.geometry(), step);
    case Detail: return StepNotation::pattern(board, step);
    case Rating: return TechniqueText::rating(step.rating);
    case Spoken: return StepText(hintFor(board, step)).conclusion();
    case Chosen: return &step == m_chosen;
    default: return {};
    }
}

QHash<int, QByteArray> AllStepsModel::roleNames() const
{
    return {{Heading, "heading"}, {Label, "label"}, {Detail, "detail"}, {Rating, "rating"},
            {Spoken, "spoken"},   {Open, "open"},   {Chosen, "chosen"}};
}

QString AllStepsModel::status() const
{
    if (m_stopped)
        return tr("Stopped at %n step(s)", nullptr, stepCount());
    if (busy())
        return m_survey ? tr("Searching: %1").arg(TechniqueText::name(m_survey->upcoming()))
                        : tr("Thinking…");
    return m_survey ? tr("%n step(s)", nullptr, stepCount()) : QString();
}

QString AllStepsModel::remark() const
{
    if (m_game == nullptr)
        return {};
    if (m_game->unread())
        return tr("Nonet cannot read all of this puzzle’s rules, so it has no hints.");
    if (mistake()) {
        return m_obstacle->kind == HintKind::WrongEntry
                   ? tr("One of your digits is wrong, so no step from here could be trusted.")
                   : tr("A cell’s notes lack its true digit, so no step from here could be trusted.");
    }
    if (m_obstacle)
        return StepText(*m_obstacle).why();
    QStringList sentences;
    if (m_onTrust)
        sentences += tr("There are several solutions, so any notes are taken on trust.");
    if (m_survey && m_survey->done() && m_groups.empty())
        sentences += tr("No step was found.");
    if (!m_off.empty())
        sentences += tr("Some techniques are switched off.");
    return BoardNames::paragraph(sentences);
}

} // namespace nonet

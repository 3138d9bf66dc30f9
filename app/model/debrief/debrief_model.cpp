#include "model/debrief/debrief_model.h"

#include "model/play/model_parts.h"
#include "text/board_names.h"
#include "text/board_text.h"
#include "text/key_text.h"
#include "text/language_watcher.h"
#include "text/technique_text.h"

#include <algorithm>

namespace nonet {
namespace {

using TechniqueCounts = std::map<Technique, int>;

/// The hardest first.
std::vector<Technique> techniquesIn(const TechniqueCounts &tally)
{
    std::vector<Technique> techniques;
    for (const auto &[technique, count] : tally)
        techniques.push_back(technique);
    std::ranges::sort(techniques, std::greater(), [](Technique technique) {
        return std::tuple(family(technique) != Family::Singles, baseRating(technique), technique);
    });
    return techniques;
}

QString hardestOf(const TechniqueCounts &tally)
{
    constexpr int mostNamed = 3;
    QStringList names;
    for (const Technique technique : techniquesIn(tally)) {
        const int count = tally.at(technique);
        names +=
            TechniqueText::name(technique) + (count > 1 ? QStringLiteral("\u00A0×%1").arg(count) : QString());
    }
    return BoardNames::list(names.mid(0, mostNamed), BoardNames::Join::And);
}

bool ranAhead(const CreditedMove &move)
{
    return move.credit == Credit::Ahead && !move.again;
}

QString barKind(const CreditedMove &move)
{
    if (move.credit == Credit::Mistake || move.credit == Credit::Shown)
        return move.credit == Credit::Mistake ? "mistake" : "hint";
    const bool isPattern =
        move.reason && !move.again && typicalLevel(move.reason->step.technique) > Level::Easy;
    return isPattern ? "pattern" : "plain";
}

} // namespace

DebriefModel::DebriefModel(QObject *parent)
    : QObject(parent)
{
    startWhenGiven(this, &DebriefModel::start, m_game, m_library, m_preferences);
    onLanguageChange(this, [this] { emit changed(); });
}

void DebriefModel::start()
{
    connect(m_preferences, &Preferences::changed, this, &DebriefModel::changed);
    connect(m_game, &GameModel::debriefed, this, [this](const Debrief &result) {
        if (m_awaitsGame)
            take(result);
    });
}

void DebriefModel::open(const QString &resultId)
{
    if (!resultId.isEmpty())
        m_saved = m_library->finished().load(resultId).value_or(SavedGame());
    else
        m_saved = m_game->won() ? SavedGame{m_game->game(), m_game->facts()} : SavedGame();
    m_debrief = {};
    m_bars.clear();
    m_job.cancel();
    const bool isOnBoard = resultId.isEmpty() && m_game->won();
    m_awaitsGame = isOnBoard && hasMoves() && m_game->debriefing();
    if (isOnBoard && m_game->debrief()) {
        take(*m_game->debrief());
        return;
    }
    if (!m_awaitsGame) {
        m_job.start(
            [saved = m_saved](const CancelToken &cancel) { return debrief(saved.game, saved.facts, cancel); },
            [this](Debrief result) { take(std::move(result)); });
    }
    emit changed();
}

void DebriefModel::take(Debrief result)
{
    m_awaitsGame = false;
    m_debrief = std::move(result);
    drawBars();
    emit changed();
}

QString DebriefModel::duration(qint64 ms) const
{
    return ms >= 0 && m_preferences->showClock() ? BoardText::duration(ms / 1000) : QString();
}

QList<int> DebriefModel::slowestMoves(int count) const
{
    QList<int> timed;
    for (int index = 0; m_debrief.longestPause && index < std::ssize(moves()); ++index) {
        if (moves()[index].credit != Credit::None && moves()[index].pauseMs >= 0)
            timed += index;
    }
    if (timed.size() <= count)
        return timed;
    QList<int> slowest;
    for (qsizetype part = 0; part < count; ++part) {
        const QList<int> stretch =
            timed.first((part + 1) * timed.size() / count).mid(part * timed.size() / count);
        slowest += std::ranges::max(stretch, {}, [this](int index) { return moves()[index].pauseMs; });
    }
    return slowest;
}

void DebriefModel::drawBars()
{
    constexpr int mostBars = 64;
    const int longest = m_debrief.longestPause.value_or(0);
    for (const int index : slowestMoves(mostBars)) {
        m_bars += QVariantMap{{"move", index + 1},
                              {"height", double(moves()[index].pauseMs) / double(moves()[longest].pauseMs)},
                              {"longest", index == longest},
                              {"kind", barKind(moves()[index])}};
    }
}

QString DebriefModel::longestPause() const
{
    return m_debrief.longestPause ? duration(moves()[*m_debrief.longestPause].pauseMs) : QString();
}

QString DebriefModel::finds() const
{
    if (played().geometry().hasUnreadRules())
        return tr("Nonet cannot read this puzzle’s rules, so it cannot name your steps.");
    TechniqueCounts patterns = m_debrief.found;
    int singles = 0;
    // Where some moves were guesses, so were those that only a pattern above the puzzle's level explains.
    const bool guessed = std::ranges::any_of(moves(), ranAhead);
    for (const auto &[technique, count] : m_debrief.found) {
        if (family(technique) == Family::Singles) {
            singles += count;
            patterns.erase(technique);
        } else if (guessed && typicalLevel(technique) > m_saved.facts.level.value_or(Level::Extreme)) {
            patterns.erase(technique);
        }
    }
    if (!patterns.empty())
        return tr("You found by yourself: %1.").arg(hardestOf(patterns));
    return singles > 0 ? tr("You found %n single(s) by yourself.", nullptr, singles) : QString();
}

QString DebriefModel::pause() const
{
    const QString length = longestPause();
    if (!m_debrief.behindLongestPause)
        return length.isEmpty() ? QString() : tr("Your longest pause was %1.").arg(length);
    const QString name = TechniqueText::name(*m_debrief.behindLongestPause);
    return length.isEmpty() ? tr("Your longest pause was at this step: %1.").arg(name)
                            : tr("Your longest pause was %1 (%2).").arg(length, name);
}

QString DebriefModel::summary() const
{
    if (busy())
        return tr("Going through your moves…");
    QStringList lines{finds(), pause()};
    lines.removeAll(QString());
    return lines.join('\n');
}

QString DebriefModel::details() const
{
    QStringList lines;
    if (!m_debrief.shown.empty())
        lines += tr("Hints showed you: %1.").arg(hardestOf(m_debrief.shown));
    if (const auto ahead = std::ranges::count_if(moves(), ranAhead))
        lines += tr("For %n move(s), you guessed or saw several steps ahead.", nullptr, int(ahead));
    if (!moves().empty() && m_saved.facts.moveTimesMs.empty())
        lines += tr("This game has no times for its moves.");
    return lines.join('\n');
}

std::optional<Technique> DebriefModel::toPractise() const
{
    if (m_debrief.behindLongestPause || m_debrief.shown.empty())
        return m_debrief.behindLongestPause;
    return techniquesIn(m_debrief.shown).front();
}

QString DebriefModel::technique() const
{
    const std::optional<Technique> chosen = toPractise();
    return chosen ? keyText(*chosen) : QString();
}

QString DebriefModel::practiseText() const
{
    const std::optional<Technique> chosen = toPractise();
    return chosen ? tr("Practise: %1").arg(TechniqueText::name(*chosen)) : QString();
}

} // namespace nonet

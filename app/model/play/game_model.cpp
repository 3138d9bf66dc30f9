#include "model/play/game_model.h"

#include "model/play/game_origin.h"
#include "model/play/judging.h"
#include "text/board_names.h"
#include "text/board_text.h"
#include "text/language_watcher.h"
#include "text/technique_text.h"

#include <nonet/logic/typical_time.h>

#include <QLocale>

#include <set>

namespace nonet {
namespace {

/// One at a time, that is: a move of several digits is a pasted position or a return to a bookmark.
std::set<Candidate> digitsEverEntered(const Game &game)
{
    const auto writesDigit = [](const Change &change) {
        return change.after.digit != 0 && change.after.digit != change.before.digit;
    };
    std::set<Candidate> entered;
    for (const Move &move : game.history()) {
        if (std::ranges::count_if(move.changes, writesDigit) == 1) {
            const Change &change = *std::ranges::find_if(move.changes, writesDigit);
            entered.insert({change.cell, change.after.digit});
        }
    }
    return entered;
}

bool hasCertainPeers(const Grid &givens)
{
    for (const Cell cell : givens.geometry().cells()) {
        if (!certainPeers(givens, cell).empty())
            return true;
    }
    return false;
}

void addShown(GameFacts &facts, const std::vector<Candidate> &shown)
{
    for (const Candidate candidate : shown) {
        if (std::ranges::find(facts.shown, candidate) == facts.shown.end())
            facts.shown.push_back(candidate);
    }
}

} // namespace

GameModel::GameModel(const Platform &platform, const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_platform(platform)
    , m_preferences(preferences)
    , m_clock([&platform] { return platform.steadyMs(); })
{
    connect(&m_clock, &GameClock::stopped, this, [this] {
        if (!m_won)
            emit needsSaving();
    });
    connect(&preferences, &Preferences::changed, this, &GameModel::followPreferences);
    onLanguageChange(this, [this] { emit factsChanged(); });
}

void GameModel::followPreferences()
{
    m_clock.setShown(m_preferences.showClock());
    if (m_loaded && m_knowsCandidates && m_game.hasAutoNotes() != m_preferences.autoNotes()) {
        m_game.setAutoNotes(m_preferences.autoNotes());
        if (!m_game.hasAutoNotes() || !play(&Game::restoreNotes))
            emit boardChanged();
    }
}

void GameModel::load(SavedGame saved)
{
    emit aboutToBeReplaced();
    m_game = std::move(saved.game);
    if (!unread() && !rulesAllowStoredSolution(m_game.givens()))
        m_game = withUnreadRules(m_game);
    m_stored = storedSolution(m_game.givens());
    m_knowsCandidates = hasCertainPeers(m_game.givens());
    m_game.setAutoNotes(m_knowsCandidates && m_preferences.autoNotes());
    m_facts = std::move(saved.facts);
    if (unread())
        m_facts.level.reset();
    m_won = m_game.isWon();
    m_debrief.reset();
    m_verdict.reset();
    m_unjudged.clear();
    m_timing.cancel();
    m_typicalMinutes = 0;
    m_loaded = true;
    m_paused = false;
    m_clock.setElapsedMs(m_facts.elapsedMs);
    updateState();
    study();
    emit replaced();
    emit boardChanged();
    emit factsChanged();
}

bool GameModel::hintless() const
{
    return unread() || (severalSolutions() && kindOf(m_game.geometry()).variant >= Variant::Modern);
}

void GameModel::study()
{
    if (unread()) {
        m_study.cancel();
        return;
    }
    m_study.start(
        [givens = m_game.givens()](const CancelToken &cancel) { return verdictInBackground(givens, cancel); },
        [this](std::optional<Verdict> verdict) {
            if (verdict)
                adopt(std::move(*verdict));
            else
                emit factsChanged();
        });
}

void GameModel::adopt(Verdict verdict)
{
    if (m_verdict)
        return;
    m_study.cancel();
    if (!confirmsStoredSolution(verdict, m_game.givens())) {
        if (m_won)
            return;
        const bool wasPaused = m_paused;
        load({withUnreadRules(m_game), facts()});
        setPaused(wasPaused);
        emit needsSaving();
        emit provedUnread();
        return;
    }
    m_verdict = std::move(verdict);
    if (m_verdict->solutions == Solutions::One && !m_won)
        countLateMistakes(m_verdict->solution);
    if (m_verdict->solutions == Solutions::One && !m_facts.level) {
        m_study.start(
            [givens = m_game.givens()](const CancelToken &cancel) {
                return levelInBackground(givens, cancel);
            },
            [this](Level level) { changeFacts([level](GameFacts &facts) { facts.level = level; }); });
    }
    if (m_verdict->solutions == Solutions::One) {
        m_timing.start([givens = m_game.givens()](
                           const CancelToken &cancel) { return nonet::typicalMinutes(givens, cancel); },
                       [this](std::optional<double> minutes) {
                           m_typicalMinutes = minutes ? wholeMinutes(*minutes) : 0;
                           emit factsChanged();
                       });
    }
    emit factsChanged();
}

void GameModel::countLateMistakes(const Grid &solution)
{
    const auto isWrong = [&](Candidate entry) { return solution[entry.cell] != entry.digit; };
    const auto late = std::ranges::count_if(std::exchange(m_unjudged, {}), isWrong);
    // Those of an earlier run, which ended before its verdict, are known only from the moves.
    const int mistakes =
        std::max<int>(m_facts.mistakes + late, std::ranges::count_if(digitsEverEntered(m_game), isWrong));
    if (mistakes != m_facts.mistakes)
        changeFacts([mistakes](GameFacts &facts) { facts.mistakes = mistakes; });
}

GameFacts GameModel::facts() const
{
    GameFacts facts = m_facts;
    facts.elapsedMs = m_clock.elapsedMs();
    facts.playedAt = m_platform.now().toSecsSinceEpoch();
    return facts;
}

void GameModel::timeMovesFrom(int first)
{
    m_facts.moveTimesMs.resize(m_game.history().size(), GameFacts::unknownTime);
    for (int move = first; move < m_game.movesMade(); ++move)
        m_facts.moveTimesMs[move] = m_clock.elapsedMs();
}

void GameModel::updateState()
{
    m_clock.setHeld(GameClock::Hold::NoGame, m_won || !m_loaded);
    m_clock.setHeld(GameClock::Hold::Paused, m_paused);
    m_clock.setHeld(GameClock::Hold::OtherPage, !m_onScreen);
    emit stateChanged();
}

bool GameModel::play(const std::function<bool(Game &)> &move)
{
    const Grid before = m_game.digits();
    const int movesBefore = m_game.movesMade();
    if (!playable() || !move(m_game))
        return false;
    timeMovesFrom(movesBefore);
    const bool wins = m_game.isWon();
    // The result is filed now, so without a verdict the winning grid is taken for the only solution.
    if (wins && !m_verdict && !m_stored)
        countLateMistakes(m_game.digits());
    m_won = wins;
    if (m_won)
        startDebrief();
    updateState();
    emit needsSaving();
    emit boardChanged();
    emit moved();

    CellSet placed;
    for (const Cell cell : m_game.digits().filledCells()) {
        if (m_game.digits()[cell] != before[cell])
            placed.insert(cell);
    }
    if (placed.count() == 1)
        emit digitPlaced(placed.first());
    if (m_won)
        emit finished();
    return true;
}

void GameModel::markFinished()
{
    if (!playable() || checkable() || !m_game.canUndo())
        return;
    m_won = true;
    startDebrief();
    updateState();
    emit boardChanged();
    emit finished();
}

void GameModel::startDebrief()
{
    const SavedGame won{m_game, facts()};
    m_debriefing.start(
        [won](const CancelToken &cancel) { return nonet::debrief(won.game, won.facts, cancel); },
        [this, won](const Debrief &result) {
            if (m_won && std::ranges::equal(won.game.history(), m_game.history()))
                m_debrief = result;
            emit debriefed(result, won.facts);
        });
}

bool GameModel::enter(Cell cell, Digit digit)
{
    return play([&](Game &game) {
        if (!game.enter(cell, digit, m_preferences.cleanNotes() ? NoteCleanUp::On : NoteCleanUp::Off))
            return false;
        if (contradictsSolution(cell) || !game.repeatedBy(cell, HelpMode::FixedOnly).empty()) {
            ++m_facts.mistakes;
            emit factsChanged();
        } else if (!m_verdict && !m_stored) {
            m_unjudged.push_back({cell, digit});
        }
        return true;
    });
}

void GameModel::undo()
{
    if (play(&Game::undo))
        emit revisited(m_game.history()[m_game.movesMade()]);
}

void GameModel::redo()
{
    if (play(&Game::redo))
        emit revisited(m_game.history()[m_game.movesMade() - 1]);
}

bool GameModel::contradictsSolution(Cell cell) const
{
    const Digit entry = m_game.marks(cell).digit;
    if (m_stored && !m_verdict)
        return entry != 0 && (*m_stored)[cell] != 0 && (*m_stored)[cell] != entry;
    return entry != 0 && m_verdict && m_verdict->solutions == Solutions::One
           && m_verdict->solution[cell] != entry;
}

void GameModel::changeFacts(const std::function<void(GameFacts &)> &change)
{
    change(m_facts);
    emit factsChanged();
    if (!m_won)
        emit needsSaving();
}

void GameModel::countHint(std::string_view key, const std::vector<Candidate> &shown)
{
    changeFacts([&](GameFacts &facts) {
        facts.hints.emplace_back(key);
        addShown(facts, shown);
    });
}

void GameModel::addToLastHint(std::string_view key, const std::vector<Candidate> &shown)
{
    GameFacts added = m_facts;
    if (!added.hints.empty() && added.hints.back() == severalStepsKey)
        added.hints.back() = key;
    addShown(added, shown);
    if (added != m_facts)
        changeFacts([&](GameFacts &facts) { facts = std::move(added); });
}

void GameModel::noteSolutionSeen()
{
    if (!m_facts.sawSolution && !m_won)
        changeFacts([](GameFacts &facts) { facts.sawSolution = true; });
}

void GameModel::takeNews(const GameFacts &news)
{
    if (news.sawSolution)
        noteSolutionSeen();
    if (m_facts.origin.empty() && !news.title.empty() && news.title != m_facts.title)
        changeFacts([&news](GameFacts &facts) { facts.title = news.title; });
}

void GameModel::restart()
{
    if (m_won) {
        load({Game(Position(m_game.givens())),
              {.title = m_facts.title, .origin = m_facts.origin, .level = m_facts.level}});
        emit needsSaving();
    } else {
        play(&Game::restart);
    }
}

void GameModel::setPaused(bool paused)
{
    m_paused = paused && !m_won;
    updateState();
}

void GameModel::setOnScreen(bool onScreen)
{
    m_onScreen = onScreen;
    updateState();
}

qreal GameModel::progress() const
{
    return 1 - static_cast<qreal>(emptyCount()) / std::max(1, m_game.geometry().cellCount() - clueCount());
}

QDate GameModel::dayOfDaily() const
{
    return GameOrigin(m_facts.origin).day();
}

QString GameModel::titleOf(const GameFacts &facts)
{
    const GameOrigin origin(facts.origin);
    const std::string key = origin.isDealt() ? facts.title : origin.lesson().toStdString();
    const std::optional<Technique> technique = techniqueFromKey(key);
    return technique ? TechniqueText::name(*technique) : QString::fromStdString(facts.title);
}

QString GameModel::shortDate(QDate day)
{
    //: A date: d is the day, and MMM the month's short name.
    return QLocale().toString(day, tr("d MMM"));
}

QString GameModel::name() const
{
    if (!title().isEmpty())
        return title();
    if (!daily())
        return kindName();
    if (dayOfDaily() == m_platform.now().date()) {
        if (kindName().isEmpty())
            return tr("Daily");
        //: A variant, as in Daily Thermo.
        return tr("Daily %1").arg(kindName());
    }
    const QString day = shortDate(dayOfDaily());
    return kindName().isEmpty() ? tr("Daily of %1").arg(day) : kindName() + QStringLiteral(" · ") + day;
}

QString GameModel::levelName() const
{
    return m_facts.level ? BoardText::level(*m_facts.level) : QString();
}

QString GameModel::kindName() const
{
    return BoardText::board(m_game.geometry());
}

QString GameModel::rule() const
{
    return BoardNames::paragraph(BoardText::rules(m_game.geometry()));
}

} // namespace nonet

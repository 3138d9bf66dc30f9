#include "model/game_model.h"

#include "model/language_watcher.h"
#include "text/board_text.h"

#include <nonet/logic/grade.h>

namespace nonet {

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
    connect(&preferences, &Preferences::changed, this,
            [this] { m_clock.setShown(m_preferences.showClock()); });
    onLanguageChange(this, [this] { emit factsChanged(); });
}

void GameModel::load(SavedGame saved)
{
    emit aboutToBeReplaced();
    m_game = std::move(saved.game);
    m_facts = std::move(saved.facts);
    m_verdict.reset();
    m_loaded = true;
    m_paused = false;
    m_clock.setElapsedMs(m_facts.elapsedMs);
    updateState();
    study();
    emit replaced();
    emit boardChanged();
    emit factsChanged();
}

void GameModel::study()
{
    const Grid givens = m_game.givens();
    const auto gradeIt = [this, givens] {
        m_study.start(
            [givens](const CancelToken &cancel) { return grade(givens, cancel).level; },
            [this](Level level) { changeFacts([level](GameFacts &facts) { facts.level = level; }); });
    };
    m_study.start([givens](const CancelToken &cancel) { return solve(givens, cancel); },
                  [this, gradeIt](Verdict verdict) {
                      m_verdict = std::move(verdict);
                      if (m_verdict->solutions == Solutions::One && !m_facts.level)
                          gradeIt();
                      emit factsChanged();
                  });
}

GameFacts GameModel::facts() const
{
    GameFacts facts = m_facts;
    facts.elapsedMs = m_clock.elapsedMs();
    facts.playedAt = m_platform.now().toSecsSinceEpoch();
    return facts;
}

void GameModel::updateState()
{
    m_won = m_game.isWon();
    m_clock.setHeld(GameClock::Hold::NoGame, m_won || !m_loaded);
    m_clock.setHeld(GameClock::Hold::Paused, m_paused);
    m_clock.setHeld(GameClock::Hold::OtherPage, !m_onScreen);
    emit stateChanged();
}

bool GameModel::play(const std::function<bool(Game &)> &move)
{
    const Grid before = m_game.digits();
    if (!playable() || !move(m_game))
        return false;
    updateState();
    emit needsSaving();
    emit boardChanged();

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

bool GameModel::enter(Cell cell, Digit digit)
{
    return play([&](Game &game) {
        if (!game.enter(cell, digit, m_preferences.cleanNotes() ? NoteCleanUp::On : NoteCleanUp::Off))
            return false;
        if (contradictsSolution(cell) || !game.repeatedBy(cell, HelpMode::FixedOnly).empty()) {
            ++m_facts.mistakes;
            emit factsChanged();
        }
        return true;
    });
}

bool GameModel::contradictsSolution(Cell cell) const
{
    const Digit entry = m_game.marks(cell).digit;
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

void GameModel::countHint(std::string_view key)
{
    changeFacts([key](GameFacts &facts) { facts.hints.emplace_back(key); });
}

void GameModel::noteSolutionSeen()
{
    if (!m_facts.sawSolution && !m_won)
        changeFacts([](GameFacts &facts) { facts.sawSolution = true; });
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

QString GameModel::levelName() const
{
    return m_facts.level ? BoardText::level(*m_facts.level) : QString();
}

QString GameModel::kindName() const
{
    return m_game.geometry().isClassic() ? QString() : BoardText::kind(kindOf(m_game.geometry()));
}

QString GameModel::rule() const
{
    const Variant variant = kindOf(m_game.geometry()).variant;
    return variant == Variant::Classic ? QString() : BoardText::rule(variant);
}

} // namespace nonet

#include "model/play/deal_model.h"

#include "text/board_text.h"
#include "text/deal_text.h"
#include "text/key_text.h"
#include "text/language_watcher.h"

#include <nonet/game/technique_dealer.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/typical_time.h>

namespace nonet {
namespace {

QStringList namesOfLevels(std::span<const Level> levels)
{
    QStringList names;
    for (const Level level : levels)
        names += BoardText::level(level);
    return names;
}

Level nearestLevel(BoardKind kind, Level wanted)
{
    return std::ranges::min(levelsOf(kind), {}, [wanted](Level level) {
        return std::abs(static_cast<int>(level) - static_cast<int>(wanted));
    });
}

} // namespace

DealModel::DealModel(Platform &platform, GameLibrary &library, Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_platform(platform)
    , m_library(library)
    , m_preferences(preferences)
{
    connect(&library, &GameLibrary::opened, this, &DealModel::cancel);
    connect(&preferences, &Preferences::changed, this, &DealModel::choiceChanged);
    connect(this, &DealModel::namesChanged, this, &DealModel::choiceChanged);
    onLanguageChange(this, [this] { emit namesChanged(); });
}

QString DealModel::kindName() const
{
    return BoardText::kind(kind());
}

QString DealModel::level() const
{
    if (classic())
        return m_preferences.level();
    const Level wanted = levelFromKey(m_preferences.variantLevel().toStdString()).value_or(Level::Easy);
    return keyText(nearestLevel(kind(), wanted));
}

void DealModel::setLevel(const QString &level)
{
    m_preferences.setProperty(classic() ? "level" : "variantLevel", level);
}

int DealModel::typicalMinutes(const QString &level)
{
    const std::optional<Level> known = levelFromKey(level.toStdString());
    return known ? nonet::typicalMinutes(*known) : 0;
}

Request DealModel::request(BoardKind board) const
{
    Request request{.typical = true};
    if (board != BoardKind()) {
        request.level = levelFromKey(level().toStdString());
        request.kind = board;
        return request;
    }
    request.level = levelFromKey(m_preferences.level().toStdString());
    request.symmetry = symmetryFromKey(m_preferences.symmetry().toStdString());
    if (!request.level || m_preferences.cluesWithLevel())
        request.clues = m_preferences.clues();
    return request;
}

void DealModel::deal()
{
    start(request(kind()), false);
}

void DealModel::dealByTechnique()
{
    const std::optional<Technique> technique = techniqueFromKey(m_technique.toStdString());
    if (!technique)
        return;
    m_mustSucceed = false;
    m_job.start(
        [technique, board = kind(), seed = m_platform.randomSeed()](const CancelToken &cancel) {
            return TechniqueDealer(*technique, board, seed).next(cancel);
        },
        [this, technique](const Result<TechniqueDealer::Deal, DealError> &deal) {
            if (deal) {
                m_library.open(
                    Position(deal->exercise.position.givens),
                    {.title = std::string(key(*technique)), .origin = std::string(GameLibrary::dealt)});
                return;
            }
            emit problem(DealText::techniqueError(deal.error()));
            cancel();
        });
    emit busyChanged();
}

void DealModel::dealClassic(const QString &level)
{
    const QString before = m_preferences.level();
    m_preferences.setProperty("level", level);
    m_preferences.setProperty("cluesWithLevel", false); // Not every count suits every level.
    start(request({}), false);
    m_levelIfGivenUp = before;
}

void DealModel::dealLike(BoardKind board, std::optional<Level> wanted, bool wasDealt)
{
    const Request chosen = request(board == BoardKind() ? board : kind());
    // A choice by the number of givens carries on, whatever level it happened to give.
    const bool asChosen =
        board == chosen.kind.value_or(BoardKind()) && (chosen.level ? chosen.level == wanted : wasDealt);
    if (!wanted || levelsOf(board).empty() || asChosen)
        start(chosen, false);
    else
        start({.level = nearestLevel(board, *wanted), .kind = board, .typical = true}, false);
}

void DealModel::dealSomething()
{
    start(request(kind()), true);
}

void DealModel::start(const Request &request, bool mustSucceed)
{
    m_mustSucceed = mustSucceed;
    m_levelIfGivenUp.clear();
    m_job.start(
        [request, seed = m_platform.randomSeed()](const CancelToken &cancel) {
            Random random(seed);
            return generate(request, random, cancel);
        },
        [this, request](const Result<Grid, DealError> &puzzle) {
            if (puzzle) {
                m_library.open(Position(*puzzle),
                               {.origin = std::string(GameLibrary::dealt), .level = request.level});
                return;
            }
            emit problem(DealText::error(puzzle.error(), request));
            giveUp();
        });
    emit busyChanged();
}

void DealModel::giveUp()
{
    if (!m_levelIfGivenUp.isEmpty())
        m_preferences.setProperty("level", m_levelIfGivenUp);
    if (m_mustSucceed)
        start({.clues = Options::defaultClues}, false);
    else
        cancel();
}

void DealModel::cancel()
{
    m_job.cancel();
    m_levelIfGivenUp.clear();
    emit busyChanged();
}

QStringList DealModel::offeredKeys() const
{
    return keyTexts(levelsOf(kind()));
}

QStringList DealModel::offeredNames() const
{
    return namesOfLevels(levelsOf(kind()));
}

QStringList DealModel::levelKeys()
{
    return keyTexts(allLevels);
}

QStringList DealModel::levelNames()
{
    return namesOfLevels(allLevels);
}

QStringList DealModel::symmetryKeys()
{
    QStringList keys{"auto"};
    for (const Symmetry symmetry : allSymmetries)
        keys += keyText(symmetry);
    return keys;
}

QStringList DealModel::symmetryNames()
{
    QStringList names{tr("Automatic")};
    for (const Symmetry symmetry : allSymmetries)
        names += DealText::symmetry(symmetry);
    return names;
}

} // namespace nonet

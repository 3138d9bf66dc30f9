#include "model/deal_model.h"

#include "model/language_watcher.h"
#include "text/board_text.h"
#include "text/deal_text.h"
#include "text/key_text.h"

#include <QRandomGenerator>

namespace nonet {

DealModel::DealModel(GameLibrary &library, const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_library(library)
    , m_preferences(preferences)
{
    connect(&library, &GameLibrary::opened, this, &DealModel::cancel);
    connect(&library, &GameLibrary::emptied, this, &DealModel::dealSomething);
    onLanguageChange(this, [this] { emit namesChanged(); });
}

Request DealModel::request() const
{
    Request request;
    request.level = levelFromKey(m_preferences.level().toStdString());
    request.symmetry = symmetryFromKey(m_preferences.symmetry().toStdString());
    if (!request.level || m_preferences.cluesWithLevel())
        request.clues = m_preferences.clues();
    return request;
}

void DealModel::deal()
{
    start(request(), false);
}

void DealModel::dealSomething()
{
    start(request(), true);
}

void DealModel::start(const Request &request, bool mustSucceed)
{
    m_mustSucceed = mustSucceed;
    m_job.start(
        [request](const CancelToken &cancel) {
            Random random(QRandomGenerator::system()->generate64());
            return generate(request, random, cancel);
        },
        [this, level = request.level](const Result<Grid, DealError> &puzzle) {
            if (puzzle) {
                m_library.open(Position(*puzzle),
                               {.origin = std::string(GameLibrary::dealt), .level = level});
                return;
            }
            emit problem(DealText::error(puzzle.error()));
            giveUp();
        });
    emit busyChanged();
}

void DealModel::giveUp()
{
    if (m_mustSucceed)
        start({.clues = Options::defaultClues}, false);
    else
        cancel();
}

void DealModel::cancel()
{
    m_job.cancel();
    emit busyChanged();
}

QStringList DealModel::levelKeys()
{
    QStringList keys;
    for (const Level level : allLevels)
        keys += keyText(level);
    return keys;
}

QStringList DealModel::levelNames()
{
    QStringList names;
    for (const Level level : allLevels)
        names += BoardText::level(level);
    return names;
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

#include "model/course/course_model.h"

#include "model/course/syllabus.h"
#include "model/play/game_origin.h"
#include "text/deal_text.h"
#include "text/language_watcher.h"

#include <nonet/game/practice.h>
#include <nonet/generate/generate.h>

#include <algorithm>

namespace nonet {
namespace {

constexpr int stageBit(CourseModel::Stage stage)
{
    return 1 << stage;
}

Syllabus::Branch lastBranch(const Preferences &preferences)
{
    return preferences.solverTools() ? Syllabus::Branch::Expert : Syllabus::Branch::Variants;
}

/// Makes it the lesson that was studied last, whatever the clock says.
void markStudied(CourseProgress &progress, const QString &lesson, const QDateTime &now)
{
    qint64 moment = now.toSecsSinceEpoch();
    for (const LessonRecord &record : std::as_const(progress.lessons))
        moment = std::max(moment, record.studiedAt + 1);
    progress.lessons[lesson].studiedAt = moment;
}

} // namespace

CourseModel::CourseModel(const QString &folder, Platform &platform, GameModel &game, GameLibrary &library,
                         Preferences &preferences)
    : m_platform(platform)
    , m_game(game)
    , m_library(library)
    , m_preferences(preferences)
    , m_store(folder, preferences)
{
    connect(&m_store, &CourseStore::changed, this, &CourseModel::changed);
    // Queued, because the first reading happens while a binding is being evaluated.
    connect(&m_store, &CourseStore::problem, this, &CourseModel::problem, Qt::QueuedConnection);
    connect(&platform, &Platform::dataChangedElsewhere, this, &CourseModel::catchUp);
    // It may be another day by now.
    connect(&platform, &Platform::activeChanged, this, &CourseModel::changed);
    connect(&preferences, &Preferences::changed, this, &CourseModel::changed);
    connect(&game, &GameModel::finished, this, &CourseModel::creditGame);
    connect(&game, &GameModel::debriefed, this, &CourseModel::creditFinds);
    connect(&library, &GameLibrary::opened, this, [this] {
        if (dealing()) {
            m_dealing.cancel();
            emit changed();
        }
    });
    onLanguageChange(this, [this] { emit changed(); });
}

QVariantList CourseModel::chapters()
{
    QVariantList list;
    for (const Syllabus::Chapter &chapter : Syllabus::chapters()) {
        if (chapter.branch > lastBranch(m_preferences))
            continue;
        const int doneCount = static_cast<int>(
            std::ranges::count_if(chapter.lessons, [this](const QString &lesson) { return isDone(lesson); }));
        list +=
            QVariantMap{{"key", QString::fromLatin1(chapter.key)},    {"title", Syllabus::tr(chapter.title)},
                        {"summary", Syllabus::tr(chapter.summary)},   {"lessons", chapter.lessons},
                        {"branch", static_cast<int>(chapter.branch)}, {"doneCount", doneCount},
                        {"done", doneCount == chapter.lessons.size()}};
    }
    return list;
}

Mastery CourseModel::mastery(const QString &lesson)
{
    return Mastery::of(m_store.progress().lessons.value(lesson), today());
}

CourseModel::Stage CourseModel::nextStage(const QString &lesson)
{
    if (mastery(lesson).hinted.isValid() && (stagesDone(lesson) & stageBit(Finish)) != 0)
        return Find;
    const int done = stagesDone(lesson);
    if ((done & stageBit(Find)) != 0)
        return (done & stageBit(Play)) != 0 ? Find : Play;
    return (done & stageBit(Finish)) != 0 ? Find : (done & stageBit(See)) != 0 ? Finish : See;
}

bool CourseModel::isDone(const QString &lesson)
{
    // Whoever finds a pattern and plays it has no need to go back for the example.
    const int needed =
        techniqueFromKey(lesson.toStdString()) ? stageBit(Find) | stageBit(Play) : stageBit(See);
    return (stagesDone(lesson) & needed) == needed || mastery(lesson).mastered();
}

std::pair<QString, QString> CourseModel::next()
{
    constexpr int daysAHintIsNews = 7;
    const QStringList lessons = Syllabus::lessons(lastBranch(m_preferences));
    const qsizetype start = lessons.indexOf(Syllabus::start(m_preferences.property("experience").toString()));
    const auto hintedOn = [this](const QString &lesson) { return mastery(lesson).hinted; };
    // Backwards, so that of one day's hints the hardest wins.
    const QString hinted = *std::ranges::max_element(lessons.rbegin(), lessons.rend() - start, {}, hintedOn);
    if (const QDate day = hintedOn(hinted); day.isValid() && day.daysTo(today()) <= daysAHintIsNews) {
        const int days = static_cast<int>(day.daysTo(today()));
        return {hinted, days == 0   ? tr("You took a hint for this today")
                        : days == 1 ? tr("You took a hint for this yesterday")
                                    : tr("You took a hint for this %n day(s) ago", nullptr, days)};
    }

    const auto studiedAt = [this](const QString &lesson) {
        return m_store.progress().lessons.value(lesson).studiedAt;
    };
    const QString latest = *std::ranges::max_element(lessons, {}, studiedAt);
    const QStringList inHand =
        studiedAt(latest) > 0 ? QStringList{latest} + Syllabus::chapterOf(latest)->lessons : QStringList();
    for (const QString &lesson : inHand + lessons.mid(start) + lessons.first(start)) {
        if (isDone(lesson))
            continue;
        if (studiedAt(lesson) > 0)
            return {lesson, tr("Carry on where you left off")};
        if (inHand.isEmpty() && lesson == lessons[start])
            return {lesson, tr("A good place to start")};
        return {lesson, tr("Next in the chapter “%1”").arg(Syllabus::tr(Syllabus::chapterOf(lesson)->title))};
    }
    return {};
}

QMultiMap<QDate, QString> CourseModel::reviews()
{
    QMultiMap<QDate, QString> byDay;
    for (const auto &[lesson, record] : m_store.progress().lessons.asKeyValueRange()) {
        if ((record.stages & stageBit(Find)) != 0 && techniqueFromKey(lesson.toStdString()))
            byDay.insert(Mastery::of(record, today()).due, lesson);
    }
    return byDay;
}

QStringList CourseModel::dueBy(QDate day)
{
    const QMultiMap<QDate, QString> all = reviews();
    return {all.begin(), all.upperBound(day)};
}

QString CourseModel::reviewNews()
{
    if (const int count = dueCount(); count > 0)
        return tr("%n technique(s) due", nullptr, count);
    const QMultiMap<QDate, QString> all = reviews();
    if (all.isEmpty())
        return {};
    const int days = static_cast<int>(today().daysTo(all.firstKey()));
    return days == 1 ? tr("The next review is tomorrow")
                     : tr("The next review is in %n day(s)", nullptr, days);
}

QStringList CourseModel::drawReview()
{
    constexpr qsizetype longestReview = 5;
    QStringList drawn = dueBy(today()).mid(0, longestReview);
    Random(m_platform.randomSeed()).shuffle(drawn);
    return drawn;
}

void CourseModel::complete(const QString &lesson, Stage stage)
{
    if (Syllabus::nameOf(lesson).isEmpty())
        return;
    m_store.change([&](CourseProgress &progress) {
        progress.lessons[lesson].stages |= stageBit(stage);
        // Looking a technique up is not yet studying it.
        if (stage != See || !techniqueFromKey(lesson.toStdString()))
            markStudied(progress, lesson, m_platform.now());
    });
}

void CourseModel::recordExercise(const QString &technique, bool unaided)
{
    m_store.change([&](CourseProgress &progress) {
        // A review does not move the player's place in the course.
        if ((progress.lessons[technique].stages & stageBit(Find)) == 0)
            markStudied(progress, technique, m_platform.now());
        LessonRecord &record = progress.lessons[technique];
        record.stages |= unaided ? stageBit(Find) : 0;
        FoundAndShown &tally = record.days[today()].exercises;
        ++(unaided ? tally.found : tally.shown);
    });
}

bool CourseModel::resumeGameOf(const QString &lesson)
{
    // Each save must be read to tell.
    constexpr int mostRecent = 20;
    m_library.save();
    return std::ranges::any_of(m_library.store().ids().mid(0, mostRecent), [&](const QString &id) {
        const std::optional<SavedGame> saved = m_library.store().load(id);
        return saved && GameOrigin(saved->facts.origin).lesson() == lesson && !saved->facts.sawSolution
               && m_library.resume(id);
    });
}

void CourseModel::play(const QString &lesson)
{
    if (resumeGameOf(lesson))
        return;
    const std::optional<Technique> technique = techniqueFromKey(lesson.toStdString());
    const Level level = lesson == Syllabus::notes ? Level::Easy : Level::Beginner;
    GameFacts facts{.origin = std::string(GameLibrary::dealt), .level = level};
    if (technique) {
        facts = {.title = Syllabus::nameOf(lesson).toStdString(),
                 .origin = GameOrigin::ofLesson(lesson).toStdString()};
    }
    m_dealing.start(
        [technique, level, known = Syllabus::taughtBefore(lesson),
         seed = m_platform.randomSeed()](const CancelToken &cancel) -> Result<Grid, DealError> {
            Random random(seed);
            if (technique)
                return puzzleNeeding(*technique, known, random, cancel);
            return generate({.level = level}, random, cancel);
        },
        [this, facts](const Result<Grid, DealError> &puzzle) {
            emit changed();
            if (puzzle)
                m_library.open(Position(*puzzle), facts);
            else
                emit problem(DealText::error(puzzle.error()));
        });
    emit changed();
}

void CourseModel::creditGame()
{
    const GameFacts facts = m_game.facts();
    m_store.change([&](CourseProgress &progress) {
        for (const std::string &hint : facts.hints) {
            if (const auto technique = techniqueFromKey(hint))
                ++progress.lessons[Syllabus::lessonFor(*technique)].days[today()].games.shown;
        }
        if (const GameOrigin origin(facts.origin); origin.isLesson() && !facts.sawSolution)
            progress.lessons[origin.lesson()].stages |= stageBit(Play);
    });
}

void CourseModel::creditFinds(const Debrief &debrief, const GameFacts &facts)
{
    m_store.change([&](CourseProgress &progress) {
        for (const auto &[technique, count] : debrief.found) {
            const QString lesson = Syllabus::lessonFor(technique);
            const int stages = progress.lessons.value(lesson).stages;
            // A technique that is beyond both the puzzle and the player only happens to justify a guess.
            if (typicalLevel(technique) > facts.level.value_or(Level::Beginner)
                && (stages & stageBit(Find)) == 0)
                continue;
            LessonRecord &record = progress.lessons[lesson];
            record.days[today()].games.found += count;
            if (stages != 0)
                record.stages |= stageBit(Play);
        }
    });
}

} // namespace nonet

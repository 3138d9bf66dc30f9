#pragma once

#include "model/course/mastery.h"
#include "model/play/game_library.h"
#include "storage/course_store.h"

namespace nonet {

/// What the player has learnt, what to learn next and what to review. It reads nothing until it is asked.
class CourseModel : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(CourseModel)
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(QVariantList chapters READ chapters NOTIFY changed)
    /// Empty once every lesson is done.
    Q_PROPERTY(QString nextLesson READ nextLesson NOTIFY changed)
    Q_PROPERTY(QString nextReason READ nextReason NOTIFY changed)
    Q_PROPERTY(int dueCount READ dueCount NOTIFY changed)
    Q_PROPERTY(QString reviewNews READ reviewNews NOTIFY changed)
    Q_PROPERTY(bool dealing READ dealing NOTIFY changed)

public:
    /// Stored as bit numbers. The rules and the notes have only the first.
    enum Stage { See, Finish, Find, Play };
    Q_ENUM(Stage)

    CourseModel(const QString &folder, Platform &platform, GameModel &game, GameLibrary &library,
                Preferences &preferences);

    CourseStore &store() { return m_store; }
    /// Tries again to write what the disk refused.
    void catchUp() { m_store.catchUp(); }

    /// Each has a `key`, a `title`, a `summary`, the keys of its `lessons`, the number of its `branch`, and
    /// is `done` or not.
    QVariantList chapters();
    QString nextLesson() { return next().first; }
    QString nextReason() { return next().second; }
    int dueCount() { return static_cast<int>(dueBy(today()).size()); }
    /// What is due, or when something will be. Empty until a technique has been found in an exercise.
    QString reviewNews();
    /// A few of the techniques that have been due the longest, in a random order.
    Q_INVOKABLE QStringList drawReview();

    int stagesDone(const QString &lesson) { return m_store.progress().lessons.value(lesson).stages; }
    /// The one after the furthest exercise that is done. It is Find after a hint, and in the end.
    Stage nextStage(const QString &lesson);
    Mastery mastery(const QString &lesson);
    /// By its stages, or by mastery.
    bool isDone(const QString &lesson);

    Q_INVOKABLE void complete(const QString &lesson, nonet::CourseModel::Stage stage);
    Q_INVOKABLE void recordExercise(const QString &technique, bool unaided);
    /// Opens a puzzle that needs the lesson's technique and none that comes later, or goes on with a recent
    /// one. For the rules and the notes it is an ordinary deal.
    Q_INVOKABLE void play(const QString &lesson);
    bool dealing() const { return m_dealing.running(); }

signals:
    void changed();
    void problem(const QString &notice);

private:
    QDate today() const { return m_platform.now().date(); }
    /// The lesson, and why it is that one.
    std::pair<QString, QString> next();
    /// Those that the player has found in an exercise, by the day on which they are due.
    QMultiMap<QDate, QString> reviews();
    QStringList dueBy(QDate day);
    bool resumeGameOf(const QString &lesson);
    void creditGame();
    void creditFinds(const Debrief &debrief, const GameFacts &facts);

    Platform &m_platform;
    GameModel &m_game;
    GameLibrary &m_library;
    Preferences &m_preferences;
    CourseStore m_store;
    Job m_dealing;
};

} // namespace nonet

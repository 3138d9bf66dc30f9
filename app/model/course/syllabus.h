#pragma once

#include <nonet/logic/technique.h>

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace nonet {

/// What the course teaches, and in which order. A lesson's key is its technique's, or one of the two below.
class Syllabus
{
    Q_DECLARE_TR_FUNCTIONS(Syllabus)

public:
    /// The killer's and the variants' build only on the main one's singles. The expert's lessons build on the
    /// main one, and not on each other, since each can do much of the others' work.
    enum class Branch { Main, Killer, Variants, Expert };

    struct Chapter {
        const char *key;
        const char *title; ///< This and the summary are for tr().
        const char *summary;
        QStringList lessons;
        Branch branch = Branch::Main;
    };

    static constexpr QLatin1StringView rules{"rules"};
    static constexpr QLatin1StringView notes{"notes"};

    static const std::vector<Chapter> &chapters();
    /// Those of the branches up to `last`.
    static QStringList lessons(Branch last = Branch::Expert);
    /// Null for a technique that is only in the index.
    static const Chapter *chapterOf(const QString &lesson);
    /// The lesson to begin with, for a value of Preferences' `experience`.
    static QString start(const QString &experience);
    /// The techniques that a lesson builds on, in their order.
    static std::vector<Technique> taughtBefore(const QString &lesson);
    /// The lesson that a use of the technique counts for.
    static QString lessonFor(Technique technique);
    static QString nameOf(const QString &lesson);
};

} // namespace nonet

#pragma once

#include <nonet/logic/technique.h>

#include <QCoreApplication>

namespace nonet {

/// What the solving techniques are called, and what there is to learn about each.
class TechniqueText
{
    Q_DECLARE_TR_FUNCTIONS(TechniqueText)

public:
    static QString name(Technique technique);
    /// The name that most books and sites use, to show beside a translation. Empty if name() has it already.
    static QString englishName(Technique technique);
    static QString name(Family family);
    /// The idea and how to spot it, in a few sentences.
    static QString lesson(Technique technique);
    /// "4.2" for 42 tenths, with a point in every language, as the scale is always quoted.
    static QString rating(int tenths);

private:
    static const char *sourceName(Technique technique);
    static const char *extraName(Technique technique);
    static QString basicLesson(Technique technique);
    static QString singleDigitLesson(Technique technique);
    static QString wingLesson(Technique technique);
    static QString uniquenessLesson(Technique technique);
    static QString chainLesson(Technique technique);
    static QString extraLesson(Technique technique);
    static QString cageLesson(Technique technique);
};

} // namespace nonet

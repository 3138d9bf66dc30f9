#pragma once

#include <nonet/board/shape.h>

#include <QCoreApplication>
#include <QStringList>

#include <span>

namespace nonet {

/// All that is said about each kind of constraint.
class ConstraintText
{
    Q_DECLARE_TR_FUNCTIONS(ConstraintText)

public:
    /// Placeholders are filled by whoever uses a sentence, in the order given here.
    struct Sentences {
        /// Of the variant. Kinds that go together share it, and their `rule` too.
        QString name;
        QString rule;
        /// The same under a printed puzzle.
        QString caption;
        /// What a sound one is like, where no ShapeProblem says so.
        QString form;
        /// For a screen reader, about a cell of the `number`-th constraint of the kind.
        QString (*place)(const Constraint &, int number, Cell) = nullptr;
        /// Why a digit is wrong in one of its cells.
        QString (*breach)(const Constraint &, const QString &digit) = nullptr;
        /// Only where its cells cannot repeat a digit: the warning, by digit; and a chain's link, by digit
        /// and two cells.
        QString repeat;
        QString link;
    };

    /// All empty for an unknown kind.
    static Sentences of(std::string_view kind);

    /// One of the Sentences for each of the constraints' kinds, with none twice.
    static QStringList each(QString Sentences::*which, std::span<const Constraint> constraints);
    /// What a sighted player reads from the drawing about a cell.
    static QStringList places(std::span<const Constraint> constraints, Cell cell);

private:
    static Sentences diagonal();
    static Sentences cage();
    static Sentences thermometer();
    static Sentences odd();
    static Sentences even();
};

} // namespace nonet

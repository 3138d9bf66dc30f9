#include "text/board_text.h"

#include "text/constraint_text.h"

namespace nonet {

QString BoardText::level(Level level)
{
    switch (level) {
    case Level::Beginner: return tr("Beginner");
    case Level::Easy: return tr("Easy");
    case Level::Medium: return tr("Medium");
    case Level::Hard: return tr("Hard");
    case Level::Expert: return tr("Expert");
    case Level::Extreme: return tr("Extreme");
    }
    return {};
}

QString BoardText::variant(Variant variant)
{
    switch (variant) {
    case Variant::Classic: return tr("Classic");
    case Variant::Diagonal: return ConstraintText::of("diagonal").name;
    case Variant::Jigsaw: return tr("Jigsaw");
    case Variant::Killer: return ConstraintText::of("cage").name;
    //: Boards with rules such as thermometers.
    case Variant::Modern: return tr("Modern");
    }
    return {};
}

QString BoardText::rule(Variant variant)
{
    switch (variant) {
    case Variant::Classic: return tr("Every row, column and box holds each digit once.");
    case Variant::Diagonal: return ConstraintText::of("diagonal").rule;
    case Variant::Jigsaw: return tr("Every row, column and outlined region holds each digit once.");
    case Variant::Killer: return ConstraintText::of("cage").rule;
    case Variant::Modern:
        return tr("A puzzle from a file or a link may have lines and marks with rules of their own.");
    }
    return {};
}

QString BoardText::kind(BoardKind kind)
{
    const QString size = QStringLiteral("%1×%1").arg(kind.size);
    //: A variant and a size, such as Killer 9×9
    return kind.variant == Variant::Classic ? size : tr("%1 %2").arg(variant(kind.variant), size);
}

QString BoardText::board(const Geometry &geometry)
{
    const BoardKind which = kindOf(geometry);
    const QStringList names = ConstraintText::each(&ConstraintText::Sentences::name, geometry.constraints());
    if (which.variant == Variant::Modern && names.size() == 1)
        return tr("%1 %2").arg(names.first(), kind({.size = which.size}));
    return geometry.isClassic() ? QString() : kind(which);
}

QStringList BoardText::rules(const Geometry &geometry)
{
    const QStringList regions = geometry.boxWidth() == 0 ? QStringList(rule(Variant::Jigsaw)) : QStringList();
    return regions + ConstraintText::each(&ConstraintText::Sentences::rule, geometry.constraints());
}

QString BoardText::digit(Digit digit)
{
    return QString::number(digit, maxSize + 1).toUpper();
}

QString BoardText::duration(qint64 seconds)
{
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const qint64 minutes = seconds / 60;
    if (minutes < 60)
        return QString::number(minutes) + ':' + twoDigits(seconds % 60);
    return QString::number(minutes / 60) + ':' + twoDigits(minutes % 60) + ':' + twoDigits(seconds % 60);
}

} // namespace nonet

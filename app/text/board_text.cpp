#include "text/board_text.h"

#include "text/constraint_text.h"
#include "text/digit_symbol.h"

#include <algorithm>

namespace nonet {
namespace {

/// The kind of constraint that gives a variant its name.
std::string_view chiefKindOf(Variant variant)
{
    switch (variant) {
    case Variant::Killer: return "cage";
    case Variant::Thermo: return "thermometer";
    case Variant::Kropki: return "difference";
    case Variant::LittleKiller: return "littlekiller";
    case Variant::AntiKnight: return "antiknight";
    case Variant::OddEven: return "odd";
    default: return key(variant);
    }
}

bool isWindoku(const Geometry &geometry)
{
    return std::ranges::all_of(geometry.constraints(), [&](const Constraint &region) {
        const int span = (geometry.boxHeight() - 1) * geometry.size() + geometry.boxWidth() - 1;
        return region.kind != "extraregion"
               || (std::ssize(region.cells) == geometry.size()
                   && region.cells.back() - region.cells.front() == span);
    });
}

} // namespace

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
    case Variant::Jigsaw: return tr("Jigsaw");
    //: A board with several rules such as thermometers and arrows.
    case Variant::Modern: return tr("Mixed");
    case Variant::Thermo: return tr("Thermo");
    case Variant::Windoku: return tr("Windoku");
    default: return ConstraintText::of(chiefKindOf(variant)).name;
    }
}

QString BoardText::rule(Variant variant)
{
    switch (variant) {
    case Variant::Classic: return tr("Every row, column and box holds each digit once.");
    case Variant::Jigsaw: return tr("Every row, column and outlined region holds each digit once.");
    case Variant::Modern:
        return tr("A puzzle from a file or a link may have lines and marks with rules of their own.");
    case Variant::Kropki:
        return tr(
            "Digits with a white dot between them differ by 1. With a black dot, one is twice the other.");
    case Variant::Xv: return tr("Digits with an X between them add up to 10, and with a V to 5.");
    case Variant::Whispers:
        return tr(
            "Neighbours on a green line differ by at least half the highest digit: by 5 or more at 9×9.");
    case Variant::Sandwich:
        return tr("A number outside is the sum of the digits between the 1 and the highest digit of its row "
                  "or column.");
    case Variant::Windoku: return tr("Each shaded region also holds every digit once.");
    case Variant::OddEven: return tr("A grey circle holds an odd digit, and a grey square an even one.");
    default: return ConstraintText::of(chiefKindOf(variant)).rule;
    }
}

QString BoardText::kind(BoardKind kind)
{
    const QString size = QStringLiteral("%1×%1").arg(kind.size);
    if (kind.variant >= Variant::Modern && kind.size == 9)
        return variant(kind.variant);
    //: A variant and a size, such as Killer 9×9
    return kind.variant == Variant::Classic ? size : tr("%1 %2").arg(variant(kind.variant), size);
}

QString BoardText::board(const Geometry &geometry)
{
    const BoardKind which = kindOf(geometry);
    const QStringList names = ConstraintText::names(geometry.constraints());
    // Extra regions make a Windoku only if they have the shape of boxes.
    const bool isNamedByRule =
        which.variant == Variant::Modern || (which.variant == Variant::Windoku && !isWindoku(geometry));
    const auto sized = [&](const QString &name) {
        return which.size == 9 ? name : tr("%1 %2").arg(name, kind({.size = which.size}));
    };
    if (geometry.hasUnreadRules())
        return sized(tr("Custom rules"));
    if (isNamedByRule && names.isEmpty())
        return sized(variant(geometry.boxWidth() == 0 ? Variant::Jigsaw : Variant::Classic));
    if (isNamedByRule && names.size() == 1)
        return sized(names.first());
    return geometry.isClassic() ? QString() : kind(which);
}

QStringList BoardText::rules(const Geometry &geometry)
{
    QStringList sentences;
    if (geometry.hasUnreadRules())
        return sentences;
    if (geometry.boxWidth() == 0 && geometry.hasBoxes())
        sentences += rule(Variant::Jigsaw);
    for (const ConstraintText::Rule &each : ConstraintText::rules(geometry.constraints(), geometry.size()))
        sentences += each.text;
    return sentences;
}

QString BoardText::digit(Digit digit)
{
    return symbolOfDigit(digit);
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

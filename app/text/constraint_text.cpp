#include "text/constraint_text.h"

#include <algorithm>
#include <map>

namespace nonet {

ConstraintText::Sentences ConstraintText::of(std::string_view kind)
{
    static const std::map<std::string_view, Sentences (*)()> table{
        {"diagonal", diagonal}, {"cage", cage}, {"thermometer", thermometer}, {"odd", odd}, {"even", even},
    };
    const auto row = table.find(kind);
    return row == table.end() ? Sentences() : row->second();
}

QStringList ConstraintText::each(QString Sentences::*which, std::span<const Constraint> constraints)
{
    QStringList texts;
    for (std::string_view last; const Constraint &constraint : constraints) {
        if (std::exchange(last, constraint.kind) != constraint.kind)
            texts += of(constraint.kind).*which;
    }
    texts.removeDuplicates();
    return texts;
}

QStringList ConstraintText::places(std::span<const Constraint> constraints, Cell cell)
{
    QStringList sentences;
    std::map<std::string_view, int> counts;
    for (const Constraint &constraint : constraints) {
        const int number = ++counts[constraint.kind];
        if (std::ranges::count(constraint.cells, cell) == 0)
            continue;
        if (const auto place = of(constraint.kind).place)
            sentences += place(constraint, number, cell);
    }
    return sentences;
}

ConstraintText::Sentences ConstraintText::diagonal()
{
    return {.name = tr("Diagonal"),
            .rule = tr("The two diagonals also hold each digit once."),
            .caption = tr("Diagonal: each of the two shaded diagonals also holds every digit once."),
            .place = [](const Constraint &, int, Cell) { return tr("On a diagonal."); }};
}

ConstraintText::Sentences ConstraintText::cage()
{
    return {.name = tr("Killer"),
            .rule = tr("The digits in a dashed cage add up to its sum, and never repeat."),
            .caption =
                tr("Killer: the digits in a dashed cage add up to its small number, and none repeats."),
            .place =
                [](const Constraint &cage, int number, Cell) {
                    return tr("Cage %1: %n cell(s) with the sum %2.", nullptr,
                              static_cast<int>(cage.cells.size()))
                        .arg(number)
                        .arg(cage.values.at(0));
                },
            .breach =
                [](const Constraint &cage, const QString &digit) {
                    return tr("With the digit %1, this cage cannot add up to %2.")
                        .arg(digit)
                        .arg(cage.values.at(0));
                },
            .repeat = tr("This cage already has the digit %1."),
            .link = tr("If the digit %1 is in %2, it is not in %3, since they share a cage.")};
}

ConstraintText::Sentences ConstraintText::thermometer()
{
    return {.name = tr("Thermometer"),
            .rule = tr("Digits rise along a thermometer, starting from its bulb."),
            .caption = tr("Thermometer: digits rise along each grey line, starting from its bulb."),
            .form = tr("A thermometer has at least two cells, and no more than a row has. Each touches the "
                       "one before, and none comes twice."),
            .place =
                [](const Constraint &line, int number, Cell cell) {
                    return tr("Thermometer %1: cell %2 of %3, counting from the bulb.")
                        .arg(number)
                        .arg(std::ranges::find(line.cells, cell) - line.cells.begin() + 1)
                        .arg(line.cells.size());
                },
            .breach =
                [](const Constraint &, const QString &digit) {
                    return tr("With the digit %1 here, this thermometer cannot rise all the way.").arg(digit);
                }};
}

ConstraintText::Sentences ConstraintText::odd()
{
    return {.name = tr("Odd and even"),
            .rule = tr("A grey circle holds an odd digit, and a grey square an even one."),
            .caption = tr("Odd and even: a grey circle holds an odd digit, and a grey square an even one."),
            .form = tr("Each mark is for one cell."),
            .place = [](const Constraint &, int, Cell) { return tr("Must be odd."); },
            .breach =
                [](const Constraint &, const QString &digit) {
                    return tr("A circle takes an odd digit, which %1 is not.").arg(digit);
                }};
}

ConstraintText::Sentences ConstraintText::even()
{
    Sentences sentences = odd();
    sentences.place = [](const Constraint &, int, Cell) { return tr("Must be even."); };
    sentences.breach = [](const Constraint &, const QString &digit) {
        return tr("A square takes an even digit, which %1 is not.").arg(digit);
    };
    return sentences;
}

} // namespace nonet

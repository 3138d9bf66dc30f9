#include "text/constraint_text.h"

#include <algorithm>
#include <map>

namespace nonet {

ConstraintText::Sentences ConstraintText::of(std::string_view kind)
{
    static const std::map<std::string_view, Sentences (*)()> table{
        {"diagonal", diagonal}, {"cage", cage},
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

} // namespace nonet

#include "text/constraint_text.h"

#include "text/board_names.h"

#include <nonet/board/setting.h>

#include <algorithm>
#include <map>

namespace nonet {
namespace {

bool areSomeUnread(std::span<const Constraint> constraints)
{
    return std::ranges::count(constraints, "unread", &Constraint::kind) != 0;
}

} // namespace

QString ConstraintText::Sentences::breach(const Constraint &constraint, const QString &digit) const
{
    if (unfit.isEmpty())
        //: %2 is the name of a rule, and %3 is that rule as a sentence.
        return tr("The digit %1 breaks a rule here (%2). %3").arg(digit, title, own.isEmpty() ? rule : own);
    const QString sentence = unfit.arg(digit);
    return unfit.contains(u"%2") && !constraint.values.empty() ? sentence.arg(constraint.values[0])
                                                               : sentence;
}

ConstraintText::Sentences ConstraintText::of(std::string_view kind)
{
    return of(Constraint{std::string(kind)}, 9);
}

ConstraintText::Sentences ConstraintText::of(const Constraint &constraint, int size,
                                             std::span<const Constraint> all)
{
    if (isOfSetting(constraint.kind))
        return {.name = tr("Setter’s notes")};
    Sentences found;
    const auto knows = [&found](Sentences sentences) {
        found = std::move(sentences);
        return !found.name.isEmpty();
    };
    if (knows(ofArea(constraint)) || knows(ofDot(constraint)) || knows(ofLine(constraint, size))
        || knows(ofSumLine(constraint)) || knows(ofMark(constraint)) || knows(ofOutsideClue(constraint, size))
        || knows(ofWholeBoard(constraint)) || knows(ofNegative(constraint, all))) {
        if (found.title.isEmpty())
            found.title = found.name;
        if (found.brief.isEmpty())
            found.brief = found.rule;
    }
    return found;
}

QStringList ConstraintText::names(std::span<const Constraint> constraints)
{
    QStringList names;
    for (std::string_view last; const Constraint &constraint : constraints) {
        if (std::exchange(last, constraint.kind) != constraint.kind && !isOfSetting(constraint.kind))
            names += of(constraint.kind).name;
    }
    names.removeDuplicates();
    return names;
}

bool ConstraintText::needTelling(std::span<const Constraint> constraints)
{
    return std::ranges::any_of(constraints, [](const Constraint &each) {
        return each.kind != "cage" && each.kind != "diagonal" && each.kind != "solution";
    });
}

QString ConstraintText::titled(const QString &title, const QString &sentence)
{
    //: The name of a rule, and that rule as a sentence.
    return tr("%1: %2").arg(title, sentence);
}

ConstraintText::Rule ConstraintText::ruleOf(const Constraint &constraint, int size,
                                            std::span<const Constraint> all)
{
    const Sentences about = of(constraint, size, all);
    const bool showsValue =
        about.layout == Layout::Between
        || (constraint.kind == "whispers" && constraint.values != std::vector{(size + 1) / 2});
    const bool hasSum = constraint.kind == "freecage" && !constraint.values.empty();
    return {hasSum ? "cage" : constraint.kind,
            showsValue && !constraint.values.empty() ? constraint.values[0] : -1, about.title, about.rule,
            about.brief};
}

QList<ConstraintText::Rule> ConstraintText::rules(std::span<const Constraint> constraints, int size)
{
    QList<Rule> rules;
    if (areSomeUnread(constraints))
        return rules;
    for (const Constraint &constraint : constraints) {
        Rule rule = ruleOf(constraint, size, constraints);
        if (!rule.text.isEmpty() && std::ranges::count(rules, rule.text, &Rule::text) == 0)
            rules += std::move(rule);
    }
    return rules;
}

QStringList ConstraintText::places(std::span<const Constraint> constraints, int size, Cell cell)
{
    QStringList sentences;
    std::map<std::string_view, int> counts;
    for (const Constraint &constraint : constraints) {
        const int number = ++counts[constraint.kind];
        if (std::ranges::count(constraint.cells, cell) == 0 || isOfSetting(constraint.kind))
            continue;
        const Sentences about = of(constraint, size);
        if (!areSomeUnread(constraints) || about.layout == Layout::Line || constraint.kind.ends_with("cage"))
            sentences += placeIn(about, constraint, number, size, cell);
        else
            //: %1 is a mark whose rule is not known for sure, such as "White dot" or "Sandwich 12".
            sentences += tr("Drawn here: %1.")
                             .arg(constraint.values.size() == 1 && about.layout == Layout::Outside
                                      ? about.title + u' ' + QString::number(constraint.values[0])
                                      : about.title);
    }
    return sentences;
}

QString ConstraintText::placeIn(const Sentences &about, const Constraint &constraint, int number, int size,
                                Cell cell)
{
    const std::vector<Cell> &cells = constraint.cells;
    const int count = static_cast<int>(cells.size());
    const int place = static_cast<int>(std::ranges::find(cells, cell) - cells.begin());
    const auto at = [size](const QString &sentence, Cell other) {
        return sentence.arg(other / size + 1).arg(other % size + 1);
    };
    switch (about.layout) {
    case Layout::Board: break;
    case Layout::Mark:
        if (count == 1)
            break;
        [[fallthrough]];
    case Layout::Outside:
        //: %3 is a kind of clue, such as Sandwich, and %4 is what it says, as a sentence.
        return at(tr("%3, starting at row %1, column %2. %4"), cells[0]).arg(about.title, about.own);
    case Layout::Area:
        if (constraint.kind == "clone")
            return at(tr("Clone: the same digit as row %1, column %2."), cells[(place + count / 2) % count]);
        if (constraint.kind.ends_with("cage") && !constraint.values.empty())
            return tr("Cage %1: %n cell(s) with the sum %2.", nullptr, count)
                .arg(number)
                .arg(constraint.values[0]);
        //: Such as "Shaded region 2: 9 cells."
        return tr("%1 %2: %n cell(s).", nullptr, count).arg(about.title).arg(number);
    case Layout::Line: {
        //: %1 is a number, and %4 the name of a line, such as Renban line.
        const QString sentence = about.place.isEmpty() ? tr("%4 %1: cell %2 of %3.") : about.place;
        const QString here =
            sentence.arg(number).arg(place + 1).arg(count).replace(QStringLiteral("%4"), about.title);
        return place + 1 == count ? here
                                  : BoardNames::paragraph(
                                        {here, at(tr("It goes on to row %1, column %2."), cells[place + 1])});
    }
    case Layout::Between:
        //: %3 is a mark, such as White dot, and %4 is its rule as a sentence.
        return at(tr("%3 shared with row %1, column %2. %4"), cells[count - 1 - place])
            .arg(about.title, about.brief);
    }
    return !about.place.isEmpty() ? about.place : !about.own.isEmpty() ? about.own : about.rule;
}

QString ConstraintText::repeatBetween(const Geometry &geometry, Cell one, Cell other)
{
    const int down = std::abs(one / geometry.size() - other / geometry.size());
    const int across = std::abs(one % geometry.size() - other % geometry.size());
    for (const Constraint &constraint : geometry.constraints()) {
        const auto holds = [&](Cell cell) { return std::ranges::count(constraint.cells, cell) != 0; };
        const bool binds = constraint.kind == "antiknight" ? down * across == 2
                           : constraint.kind == "antiking" ? down * across == 1
                                                           : holds(one) && holds(other);
        if (const QString repeat = binds ? of(constraint.kind).repeat : QString(); !repeat.isEmpty())
            return repeat;
    }
    return tr("A cell that this one sees already has the digit %1.");
}

} // namespace nonet

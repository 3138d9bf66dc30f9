#include "model/editor/editor_text.h"

#include "model/editor/lookout.h"
#include "text/board_text.h"
#include "text/constraint_text.h"

#include <nonet/board/setting.h>

namespace nonet {

EditorText::Words EditorText::tool(const EditorTool &tool, int size)
{
    using enum EditorTool::Form;
    const Constraint clue = tool.clue({}, size);
    const ConstraintText::Sentences about = ConstraintText::of(clue, size);
    const auto withRule = [&about](const QString &use) { return about.brief + '\n' + use; };
    switch (tool.form) {
    case Givens: return {tr("Givens")};
    case Regions: return {tr("Regions"), tr("Drag from a region into the cells that should join it.")};
    case Cages: return {tr("Cages"), tr("Drag over the cells of a cage, then type its sum.")};
    case Line:
        if (clue.kind == "thermometer")
            return {
                about.name,
                withRule(tr(
                    "Drag from the bulb, and back to shorten it. A drag from its middle makes a branch."))};
        return {
            about.name,
            withRule(
                clue.kind == "arrow"
                    ? tr("Drag from the circle, and back to shorten it. A circle may have several arrows.")
                    : tr("Drag to draw it, and back to shorten it."))};
    case Edge:
        return {
            about.title,
            withRule(tr("Press the edge between two cells, or drag across it. Do so again to remove it."))};
    case Mark:
        return {clue.kind == "odd" ? tr("Odd") : tr("Even"),
                withRule(tr("Press a cell to mark it, and again to remove the mark."))};
    case Margin:
        return {
            about.name,
            clue.kind == "sandwich"
                ? tr("Press the margin beside a row or a column, then type the sum between its 1 and its %1.")
                      .arg(BoardText::digit(size))
                : tr("Press the margin, and again for the other direction. Then type the diagonal’s sum.")};
    case Eraser:
        return {tr("Eraser"),
                tr("Press any clue to remove it. With a mouse, the right button does the same.")};
    }
    return {};
}

EditorText::Words EditorText::rule(const QString &key)
{
    if (key == u"regions" || key == u"cages" || key == u"windoku") {
        const Variant variant = key == u"regions" ? Variant::Jigsaw
                                : key == u"cages" ? Variant::Killer
                                                  : Variant::Windoku;
        return {BoardText::variant(variant), BoardText::rule(variant)};
    }
    const ConstraintText::Sentences about = ConstraintText::of(key.toStdString());
    return {about.title, about.rule};
}

QString EditorText::cell(Cell cell, int size)
{
    return tr("r%1c%2").arg(cell / size + 1).arg(cell % size + 1);
}

QString EditorText::kindName(const Constraint &clue, int size)
{
    if (clue.kind == "author")
        return tr("Author");
    if (clue.kind == "prose")
        return tr("The setter’s rules");
    if (clue.kind == "unread")
        return tr("A rule that Nonet cannot read");
    if (isOfSetting(clue.kind))
        return clue.kind == "solution" ? tr("The stored solution") : tr("The setter’s drawing");
    return ConstraintText::of(clue, size).title;
}

EditorText::Words EditorText::parts(const Constraint &clue, int size)
{
    constexpr int mostLetters = 120;
    Words words{kindName(clue, size)};
    if (isOfSetting(clue.kind)) {
        const QString text =
            clue.kind == "decoration" ? QString() : QString::fromStdString(clue.text).simplified();
        words.detail = text.size() > mostLetters ? text.left(mostLetters) + u'…' : text;
        return words;
    }
    // A cage's sum is 0 until it is typed, whereas a sandwich may really be empty.
    if (!clue.values.empty() && (isInMargin(clue) || (clue.kind.ends_with("cage") && clue.values[0] != 0)))
        words.name = tr("%1 %2", "a clue’s kind, and its number").arg(words.name).arg(clue.values[0]);
    QStringList cells;
    for (const Cell each : clue.kind == "diagonal" ? std::vector<Cell>() : clue.cells)
        cells += cell(each, size);
    words.detail = isInMargin(clue) && cells.size() > 1 ? tr("From %1 to %2").arg(cells.first(), cells.last())
                                                        : cells.join(", ");
    return words;
}

EditorText::Words EditorText::given(Cell cell, Digit digit, int size)
{
    return {tr("Given %1").arg(BoardText::digit(digit)), EditorText::cell(cell, size)};
}

QString EditorText::clue(const Constraint &clue, int size)
{
    const Words words = parts(clue, size);
    return (words.name + '\n' + words.detail).trimmed();
}

QString EditorText::removed(const Constraint &clue, int size)
{
    return tr("Removed: %1").arg(EditorText::clue(clue, size));
}

QString EditorText::joining(EditorTool::Form form)
{
    return form == EditorTool::Form::Line
               ? tr("Choose each next cell of the line. Choose the last one again to finish.")
               : tr("Choose the cell on the other side of the mark.");
}

} // namespace nonet

// The sentences of each kind of constraint, by family.

#include "text/constraint_text.h"
#include "text/digit_symbol.h"

#include <algorithm>

namespace nonet {
namespace {

int valueOr(const Constraint &constraint, int usual)
{
    return constraint.values.empty() ? usual : constraint.values[0];
}

QString symbolsOfDigits(const std::vector<int> &digits)
{
    QStringList symbols;
    for (const Digit digit : digits)
        symbols += symbolOfDigit(digit);
    return symbols.join(QStringLiteral(", "));
}

/// Those of the board's dots of one kind, or the `usual` one if it has none.
QString valuesOfMarks(std::span<const Constraint> all, std::string_view kind, int usual)
{
    QStringList values;
    for (const Constraint &dot : all) {
        if (dot.kind == kind)
            values += QString::number(valueOr(dot, usual));
    }
    values.removeDuplicates();
    values.sort();
    return values.isEmpty() ? QString::number(usual) : values.join(QStringLiteral(", "));
}

} // namespace

ConstraintText::Sentences ConstraintText::ofWholeBoard(const Constraint &constraint)
{
    const std::string &kind = constraint.kind;
    if (kind == "diagonal" || kind == "onediagonal")
        return {.name = tr("Diagonal"),
                .rule = kind == "diagonal" ? tr("The two diagonals also hold each digit once.")
                                           : tr("The marked diagonal also holds each digit once."),
                .place = tr("On a diagonal.")};
    if (kind == "antiknight")
        return {.name = tr("Anti-knight"),
                .rule = tr("Cells a knight’s move apart hold different digits."),
                .repeat = tr("The digit %1 is already a knight’s move away."),
                .link = tr("If the digit %1 is in %2, it is not in %3, a knight’s move away.")};
    if (kind == "antiking")
        return {.name = tr("Anti-king"),
                .rule = tr("Cells that touch at a corner hold different digits."),
                .repeat = tr("The digit %1 is already a king’s move away."),
                .link = tr("If the digit %1 is in %2, it is not in %3, a king’s move away.")};
    if (kind == "disjoint")
        return {.name = tr("Disjoint groups"),
                .rule = tr("Cells in the same position in their boxes hold different digits."),
                .repeat = tr("Another box already has the digit %1 in this position.")};
    if (kind == "latin")
        return {.name = tr("Latin square"),
                .rule = tr("There are no boxes: only rows and columns hold each digit once.")};
    if (kind == "scattered")
        return {.name = tr("Scattered regions"),
                .rule = tr("A region may be in several pieces, which have the same letter.")};
    return {};
}

ConstraintText::Sentences ConstraintText::ofArea(const Constraint &constraint)
{
    const std::string &kind = constraint.kind;
    if (kind == "cage" || kind == "freecage")
        return {.name = tr("Killer"),
                .title = tr("Cage"),
                .layout = Layout::Area,
                .rule = kind == "freecage" && constraint.values.empty()
                            ? tr("A dashed cage without a sum never repeats a digit.")
                            : tr("The digits in a dashed cage add up to its sum, and never repeat."),
                .own = constraint.values.empty()
                           ? QString()
                           : tr("These digits differ, and add up to %1.").arg(constraint.values[0]),
                .form = kind == "cage"
                            ? QString()
                            : tr("A cage has no more cells than a row, and a sum that they can reach."),
                .unfit = tr("With the digit %1, this cage cannot add up to %2."),
                .repeat = tr("This cage already has the digit %1."),
                .link = tr("If the digit %1 is in %2, it is not in %3, since they share a cage.")};
    if (kind == "extraregion")
        return {.name = tr("Extra regions"),
                .title = tr("Shaded region"),
                .layout = Layout::Area,
                .rule = tr("A shaded region never repeats a digit."),
                .form = tr("A region has no more cells than a row."),
                .repeat = tr("This shaded region already has the digit %1."),
                .link = tr("If the digit %1 is in %2, it is not in %3, since they share a shaded region.")};
    if (kind == "clone")
        return {.name = tr("Clones"),
                .layout = Layout::Area,
                .rule = tr("Shaded shapes with the same letter hold the same digits in the same places."),
                .form = tr("A clone has as many cells as its original.")};
    if (kind == "quadruple")
        return {.name = tr("Quadruple"),
                .layout = Layout::Mark,
                .rule = tr("The digits in a circle on a corner all appear in the four cells round it."),
                .own = constraint.values.empty() ? QString()
                                                 : tr("The four cells round this circle include %1.")
                                                       .arg(symbolsOfDigits(constraint.values)),
                .form = tr("A quadruple has at most four cells, and no more digits than cells.")};
    return {};
}

ConstraintText::Sentences ConstraintText::ofMark(const Constraint &constraint)
{
    const std::string &kind = constraint.kind;
    Sentences about;
    if (kind == "odd")
        about = {.name = tr("Odd and even"),
                 .title = tr("Odd cell"),
                 .rule = tr("A grey circle holds an odd digit."),
                 .unfit = tr("A circle takes an odd digit, which %1 is not."),
                 .place = tr("Must be odd.")};
    else if (kind == "even")
        about = {.name = tr("Odd and even"),
                 .title = tr("Even cell"),
                 .rule = tr("A grey square holds an even digit."),
                 .unfit = tr("A square takes an even digit, which %1 is not."),
                 .place = tr("Must be even.")};
    else if (kind == "candidates")
        about = {.name = tr("Given candidates"),
                 .rule = tr("A cell with small digits at its foot holds one of them."),
                 .own = constraint.values.empty()
                            ? QString()
                            : tr("This cell holds one of %1.").arg(symbolsOfDigits(constraint.values))};
    else if (kind == "maximum")
        about = {.name = tr("Maximum"),
                 .rule = tr(
                     "A cell whose arrowheads point out is greater than the neighbours that they point at."),
                 .place = tr("Greater than its neighbours, except those that are maximums too.")};
    else if (kind == "minimum")
        about = {.name = tr("Minimum"),
                 .rule =
                     tr("A cell whose arrowheads point in is less than the neighbours that they come from."),
                 .place = tr("Less than its neighbours, except those that are minimums too.")};
    else if (kind == "columnindexer")
        about = {.name = tr("Column indexer"),
                 .rule = tr("A digit between upright bars says in which column of its row the number of its "
                            "own column stands.")};
    else if (kind == "rowindexer")
        about = {.name = tr("Row indexer"),
                 .rule = tr("A digit between level bars says in which row of its column the number of its "
                            "own row stands.")};
    else if (kind == "boxindexer")
        about = {.name = tr("Box indexer"),
                 .rule = tr("A digit between four bars says in which cell of its box the number of its own "
                            "cell stands, counting in reading order.")};
    else
        return {};
    about.layout = Layout::Mark;
    about.form = tr("Each mark is for one cell.");
    return about;
}

ConstraintText::Sentences ConstraintText::ofDot(const Constraint &constraint)
{
    const std::string &kind = constraint.kind;
    Sentences about;
    if (kind == "difference") {
        const int gap = valueOr(constraint, 1);
        about = {.name = tr("Kropki"),
                 .title = tr("White dot"),
                 .rule = (gap == 1 ? tr("Digits with a white dot between them differ by %1.")
                                   : tr("Digits with %1 in a white dot between them differ by %1."))
                             .arg(gap),
                 .brief = tr("The two digits differ by %1.").arg(gap),
                 .unfit = tr("With the digit %1 here, the digits at this white dot cannot differ by %2.")};
    } else if (kind == "ratio") {
        const int ratio = valueOr(constraint, 2);
        about = {
            .name = tr("Kropki"),
            .title = tr("Black dot"),
            .rule = ratio == 2
                        ? tr("Of two digits with a black dot between them, one is twice the other.")
                        : tr("Of two digits with %1 in a black dot between them, one is %1 times the other.")
                              .arg(ratio),
            .brief = ratio == 2 ? tr("One digit is twice the other.")
                                : tr("One digit is %1 times the other.").arg(ratio),
            .unfit =
                tr("With the digit %1 here, neither digit at this black dot can be %2 times the other.")};
    } else if (kind == "xv") {
        const int sum = valueOr(constraint, 10);
        about = {.name = tr("XV"),
                 .title = sum == 5 ? QStringLiteral("V") : QStringLiteral("X"),
                 .rule = sum == 5 ? tr("Digits with a V between them add up to 5.")
                                  : tr("Digits with an X between them add up to 10."),
                 .brief = tr("The two digits add up to %1.").arg(sum),
                 .unfit = tr("With the digit %1 here, the two digits at this mark cannot add up to %2.")};
    } else {
        return {};
    }
    about.layout = Layout::Between;
    about.form = tr("A mark lies between two cells, and has a value that the board’s digits can meet.");
    return about;
}

ConstraintText::Sentences ConstraintText::ofNegative(const Constraint &constraint,
                                                     std::span<const Constraint> all)
{
    const std::string &kind = constraint.kind;
    const auto isDot = [](const Constraint &each) {
        return each.kind == "difference" || each.kind == "ratio";
    };
    if (kind == "nonconsecutive")
        return {.name = tr("Nonconsecutive"),
                .rule = std::ranges::any_of(all, isDot)
                            ? tr("Neighbours without a dot never differ by %1.").arg(1)
                            : tr("Cells that share a side never differ by 1.")};
    if (kind == "nodifference")
        return {
            .name = tr("Kropki"),
            .title = tr("All white dots are given"),
            .rule =
                tr("Neighbours without a dot never differ by %1.").arg(valuesOfMarks(all, "difference", 1))};
    if (kind == "noratio") {
        const QString ratios = valuesOfMarks(all, "ratio", 2);
        return {.name = tr("Kropki"),
                .title = tr("All black dots are given"),
                .rule = ratios == u"2"
                            ? tr("Of neighbours without a dot, neither is twice the other.")
                            : tr("Of neighbours without a dot, neither is %1 times the other.").arg(ratios)};
    }
    if (kind == "noxv")
        return {.name = tr("XV"),
                .title = tr("Every X and V is given"),
                .rule = tr("Neighbours without an X or a V add up to neither 5 nor 10.")};
    return {};
}

ConstraintText::Sentences ConstraintText::ofLine(const Constraint &constraint, int size)
{
    const std::string &kind = constraint.kind;
    const int third = (size + 1) / 3;
    Sentences about;
    if (kind == "thermometer")
        about = {
            .name = tr("Thermometer"),
            .rule = tr("Digits rise along a thermometer, starting from its bulb."),
            .brief = tr("Digits rise from the bulb."),
            .form = tr("A thermometer has at least two cells, and no more than a row has. None comes twice."),
            .unfit = tr("With the digit %1 here, this thermometer cannot rise all the way."),
            .place = tr("Thermometer %1: cell %2 of %3, counting from the bulb.")};
    else if (kind == "slowthermometer")
        about = {
            .name = tr("Slow thermometer"),
            .rule = tr("Along a notched thermometer, digits rise or stay the same, starting from its bulb.")};
    else if (kind == "palindrome")
        about = {.name = tr("Palindrome"), .rule = tr("A stitched grey line reads the same from both ends.")};
    else if (kind == "whispers")
        about = {
            .name = tr("Whispers"),
            .title = tr("Whisper line"),
            .rule = (valueOr(constraint, 5) == (size + 1) / 2
                         ? tr("Neighbours on a plain green line differ by %1 or more.")
                         : tr("Neighbours on a line marked %1 differ by %1 or more."))
                        .arg(valueOr(constraint, 5)),
            .brief = tr("Neighbours differ by %1 or more.").arg(valueOr(constraint, 5)),
            .form = tr("A whisper line has at least two cells, and a gap that the board’s digits can meet."),
            .unfit =
                tr("With the digit %1 here, neighbours on this whisper line cannot differ by %2 or more.")};
    else if (kind == "renban")
        about = {.name = tr("Renban"),
                 .title = tr("Renban line"),
                 .rule = tr("A purple line with edges holds consecutive digits, in any order."),
                 .brief = tr("Consecutive digits, in any order."),
                 .unfit = tr("With the digit %1 here, this renban line cannot hold consecutive digits."),
                 .repeat = tr("This renban line already has the digit %1."),
                 .link = tr("If the digit %1 is in %2, it is not in %3, since they share a renban line.")};
    else if (kind == "nabner")
        about = {.name = tr("Nabner line"),
                 .rule = tr("On a line with crossbars, no two digits are equal or consecutive.")};
    else if (kind == "entropic")
        about = {.name = tr("Entropic line"),
                 .rule =
                     tr("Any three successive cells of a dashed line hold a low digit (up to %1), a middle "
                        "one and a high one (from %2).")
                         .arg(symbolOfDigit(third), symbolOfDigit(size - third + 1))};
    else if (kind == "modular")
        about = {
            .name = tr("Modular line"),
            .rule = tr(
                "Any three successive cells of a dotted line leave different remainders when divided by 3.")};
    else if (kind == "between")
        about = {.name = tr("Between line"),
                 .rule = tr("Digits on a plain line between two circles lie strictly between the digits in "
                            "those circles.")};
    else if (kind == "lockout")
        about = {.name = tr("Lockout line"),
                 .rule = tr("Two joined diamonds differ by %1 or more, and digits on their line are above "
                            "both or below both.")
                             .arg(size / 2)};
    else
        return {};
    about.layout = Layout::Line;
    if (about.form.isEmpty())
        about.form = kind == "renban" || kind == "nabner"
                         ? tr("This line has at least two cells, and no more than a row has.")
                         : tr("A line has at least two cells.");
    return about;
}

ConstraintText::Sentences ConstraintText::ofSumLine(const Constraint &constraint)
{
    const std::string &kind = constraint.kind;
    Sentences about{.form = tr("A line has at least two cells.")};
    if (kind == "arrow")
        about = {.name = tr("Arrow"),
                 .rule = tr("The digits along an arrow add up to the digit in its circle, and may repeat."),
                 .brief = tr("The arrow adds up to its circle."),
                 .unfit = tr("With the digit %1 here, this arrow cannot add up to its circle."),
                 .place = tr("Arrow %1: cell %2 of %3, counting from the circle.")};
    else if (kind == "pill")
        about = {.name = tr("Arrow"),
                 .title = tr("Arrow with a pill"),
                 .rule = tr("The digits along an arrow add up to the number that its pill spells."),
                 .form = tr("A pill has two or three cells.")};
    else if (kind == "doublearrow")
        about = {
            .name = tr("Double arrow"),
            .rule = tr(
                "Digits on a line with an arrowhead at each circle add up to the sum of those two circles."),
            .form = about.form};
    else if (kind == "regionsum")
        about = {.name = tr("Region sum line"),
                 .rule =
                     tr("Box borders cut a line with square beads into parts that all have the same sum."),
                 .form = about.form};
    else if (kind == "zipper")
        about = {.name = tr("Zipper line"),
                 .rule = tr("On a toothed line, each two cells equally far from the middle have the same "
                            "sum. A middle cell holds that sum."),
                 .form = about.form};
    else
        return {};
    about.layout = Layout::Line;
    return about;
}

ConstraintText::Sentences ConstraintText::ofOutsideClue(const Constraint &constraint, int size)
{
    const std::string &kind = constraint.kind;
    const int clue = valueOr(constraint, 0);
    const QString highest = symbolOfDigit(size);
    Sentences about;
    if (kind == "littlekiller")
        about = {.name = tr("Little killer"),
                 .rule = tr("A number with a small arrow is the sum of the diagonal that it points along, "
                            "where digits may repeat."),
                 .brief = tr("The sum of the diagonal that it points along."),
                 .own = tr("This diagonal adds up to %1.").arg(clue),
                 .unfit = tr("With the digit %1 here, this little killer’s diagonal cannot add up to %2.")};
    else if (kind == "sandwich")
        about = {.name = tr("Sandwich"),
                 .rule = tr("A plain number outside is the sum of the digits between the 1 and the %1 of its "
                            "row or column.")
                             .arg(highest),
                 .brief = tr("The sum of the digits between 1 and %1.").arg(highest),
                 .own = tr("The digits between the 1 and the %1 add up to %2.").arg(highest).arg(clue),
                 .unfit = tr("With the digit %1 here, this sandwich cannot add up to %2.")};
    else if (kind == "xsum")
        about = {.name = tr("X-sum"),
                 .rule = tr("A circled number outside is the sum of the nearest digits. The first of them "
                            "says how many."),
                 .own = tr("The first digit says how many digits, from itself on, add up to %1.").arg(clue)};
    else if (kind == "skyscraper")
        about = {.name = tr("Skyscrapers"),
                 .rule = tr("A number in a square outside counts the digits seen from there. Higher digits "
                            "hide lower ones."),
                 .own = tr("The number of digits that are higher than all before them is %1.").arg(clue)};
    else
        return {};
    about.layout = Layout::Outside;
    about.form = tr("An outside clue looks from one edge of the board to another, and has a number that "
                    "those cells can meet.");
    return about;
}

} // namespace nonet

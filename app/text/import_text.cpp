#include "text/import_text.h"

#include "text/board_names.h"
#include "text/board_text.h"
#include "text/link_text.h"
#include "text/shape_text.h"

#include <nonet/board/setting.h>

#include <QDir>

namespace nonet {

QString ImportText::cause(const Refusal &refusal)
{
    const int number = refusal.number;
    const QString name = QString::fromStdString(refusal.name);
    switch (refusal.problem) {
    case ReadProblem::Empty:
        return name.isEmpty() ? tr("There is nothing to read: the text is empty.")
                              : tr("There is nothing to read: the file is empty. Save or copy it again.");
    case ReadProblem::NoPuzzle: return tr("No puzzle found.");
    case ReadProblem::NotText:
        if (name == u"pdf")
            return tr("This is a PDF, and Nonet does not read those. Take a screenshot of the puzzle, and "
                      "open that.");
        return name.isEmpty()
                   ? tr("No puzzle found: this is not a text file. Save the puzzle as plain text or CSV, in "
                        "UTF-8.")
                   : tr("This is a zip archive, such as a HoDoKu .hsol file or a workbook, and Nonet does "
                        "not unpack those. Save the puzzle as plain text or CSV.");
    case ReadProblem::RoundedNumber:
        return tr("No puzzle found: a spreadsheet has rounded its digits to a number. Format the column as "
                  "text and fill it in again.");
    case ReadProblem::WrongCellCount:
        return tr("Wrong cell count: %1 instead of %2.").arg(number).arg(refusal.size * refusal.size);
    case ReadProblem::UnevenRows:
        return tr("Uneven rows: this one has %n cell(s) instead of %1.", nullptr, number).arg(refusal.size);
    case ReadProblem::UnclearEdges:
        return tr("It is not clear where the grid starts. Remove the empty rows and columns round it, or "
                  "write 0 in its empty cells.");
    case ReadProblem::BadCell:
        return tr("Cell %1 is neither a digit from 1 to %2 nor a blank.")
            .arg(number)
            .arg(BoardText::digit(refusal.size));
    case ReadProblem::ClashingGivens: return clash(refusal.puzzle->givens());
    case ReadProblem::UnsupportedSize:
        return tr("Unsupported size: Nonet cannot play this %1×%1 board.").arg(number);
    case ReadProblem::UnsupportedVariant:
        for (const std::string_view key : constraintKeys()) {
            const QString kind = QString::fromStdString(std::string(key));
            if (name.size() > 2 && kind.startsWith(name, Qt::CaseInsensitive))
                return tr("Unsupported variant: Nonet cannot read “%1” in this form. Write the puzzle as a "
                          "word that starts with “%2:”.")
                    .arg(name, kind);
        }
        if (std::ranges::any_of(modernVariants,
                                [&](Variant each) { return name.toLower().toStdString() == key(each); }))
            return tr("Unsupported variant: Nonet cannot read “%1” in this form. Open the puzzle’s f-puzzles "
                      "or "
                      "SudokuPad link instead.")
                .arg(name);
        return name.isEmpty() ? tr("Unsupported variant: Nonet does not play by these rules.")
                              : tr("Unsupported variant: Nonet does not play %1.").arg(name);
    case ReadProblem::Malformed: return tr("Malformed file: it is damaged or cut short.");
    case ReadProblem::SeedOnly: return tr("This is a seed or id, not a grid. Copy the full game ID instead.");
    case ReadProblem::UnreadableLink: return linkFault(static_cast<LinkFault>(number));
    case ReadProblem::LinkWithoutPuzzle: return tr("No puzzle found in this link.");
    case ReadProblem::LinkTooLong: return LinkText::warning({LinkProblem::TooLong});
    case ReadProblem::LineTooLong: return tr("The line is too long: the limit is %1 MiB.").arg(number >> 20);
    case ReadProblem::TooLarge: return tr("The file is too large: the limit is %1 MiB.").arg(number >> 20);
    case ReadProblem::TooDeep:
        return tr("The file is nested too deeply: the limit is %1 levels.").arg(number);
    case ReadProblem::BadShape:
        return name.isEmpty() ? ShapeText::fault(refusal.fault)
                              : tr("The fields after “%1:” are missing, damaged or too many.").arg(name);
    case ReadProblem::UnclearBoard:
        return tr("It is not clear whether this is a %1×%1 puzzle. If it is, write its cells as one word, "
                  "after “classic:”.")
            .arg(refusal.size);
    case ReadProblem::TooManyBoards:
        return tr("Puzzles of other sizes and variants were skipped from here on: a collection holds at most "
                  "%1 of them.")
            .arg(number);
    case ReadProblem::UnreadRule:
        return tr("Unsupported variant: the file marks this puzzle as “%1”, and Nonet cannot read that rule "
                  "from it.")
            .arg(name);
    case ReadProblem::TooManyValues:
        return tr("The file holds too many values. Split it into smaller files.");
    case ReadProblem::SheetError:
        return tr("A spreadsheet has written the error “%1” in place of a puzzle.").arg(name);
    case ReadProblem::UnreadCells:
        return name.isEmpty()
                   ? tr("No puzzle found. In JSON, Nonet reads cells that are digits, in a string or in "
                        "lists, and not cells that are objects.")
                   : tr("Cannot read the cells in “%1”. In JSON, Nonet reads only one digit for each cell.")
                         .arg(name);
    case ReadProblem::UnreadNotes: return tr("The pencil marks in “%1” were not kept.").arg(name);
    case ReadProblem::Backup:
        return tr(
            "This is a backup of Nonet’s data. To restore it, open Backup on Today and choose Import data.");
    }
    return {};
}

QString ImportText::linkFault(LinkFault fault)
{
    switch (fault) {
    case LinkFault::NoGrid: break;
    case LinkFault::Short:
        return tr(
            "This is a short link: its puzzle is on a server, and Nonet does not use the network. Paste the "
            "long link instead, which holds the whole puzzle. To get it, open the puzzle in f-puzzles or "
            "SudokuMaker and export it without shortening, or ask its setter.");
    case LinkFault::CutShort:
        return tr("This link is cut short: its end is missing. Copy the whole of it again.");
    case LinkFault::Damaged:
        return tr(
            "This link is damaged: some of its characters were changed or lost. Copy it again from where it "
            "was published.");
    case LinkFault::TooLarge:
        return tr("This link is too large: it unpacks to more than %1 MiB.").arg(maxUnpackedLength >> 20);
    }
    return tr("Cannot read this link: its address does not spell out a grid.");
}

QString ImportText::clash(const Grid &givens)
{
    const Geometry &geometry = givens.geometry();
    const CellSet clashing = givens.clashes();
    const Cell first = clashing.first();
    for (const Cell second : clashing &geometry.peerSet(first)) {
        if (givens[second] == givens[first])
            return tr("Conflicting givens: the digit %1 is in row %2, column %3 and in row %4, column %5.")
                .arg(BoardText::digit(givens[first]))
                .arg(geometry.rowOf(first).number + 1)
                .arg(geometry.columnOf(first).number + 1)
                .arg(geometry.rowOf(second).number + 1)
                .arg(geometry.columnOf(second).number + 1);
    }
    return {};
}

QString ImportText::refusal(const Refusal &refusal)
{
    const bool ofWholeText =
        refusal.problem <= ReadProblem::NotText || refusal.problem == ReadProblem::TooLarge;
    return ofWholeText ? cause(refusal) : tr("Line %1. %2").arg(refusal.line).arg(cause(refusal));
}

QString ImportText::unreadRules(const Geometry &geometry)
{
    QStringList sentences;
    QStringList names;
    for (const Setting setting = settingOf(geometry.constraints());
         const std::string &name : setting.unread) {
        if (name == Setting::proseRules)
            sentences +=
                tr("Nonet cannot read the rules in this puzzle’s “ruleset”, and the rules that it can read "
                   "do not lead to the setter’s one solution.");
        else if (name == Setting::drawnRules)
            sentences += tr("Nonet cannot read the rules that this puzzle only draws.");
        else if (name == Setting::customCode)
            sentences += tr("This puzzle has rules in custom code, which Nonet never runs.");
        else
            names += QString::fromStdString(name);
    }
    if (!names.isEmpty())
        sentences += tr("Nonet cannot read these rules of the puzzle: %1.").arg(names.join(u", "));
    return BoardNames::paragraph(sentences);
}

QString ImportText::lostColours()
{
    return tr("The colours of the cells were not kept.");
}

QString ImportText::cannotHold(const ExportFormat &format, const Geometry &geometry)
{
    QStringList others;
    for (const ExportFormat &other : exportFormats()) {
        if (canHold(other, geometry))
            others += other.key;
    }
    return tr("The format %1 holds classic 9×9 puzzles only, and this one is %2. Choose from: %3.")
        .arg(format.key, BoardText::board(geometry), others.join(u", "));
}

QString ImportText::fileError(const FileError &error)
{
    const QString name =
        error.location.contains(u"://") ? error.location : QDir::toNativeSeparators(error.location);
    switch (error.problem) {
    case FileProblem::NotFound: return tr("There is no file called %1.").arg(name);
    case FileProblem::IsFolder: return tr("%1 is a folder, not a file.").arg(name);
    case FileProblem::NotAllowed: return tr("You do not have permission to read %1.").arg(name);
    case FileProblem::NotLocal:
        return tr("%1 is not on this device, and Nonet does not use the network.").arg(name);
    case FileProblem::CannotRead: return tr("Could not read %1: %2").arg(name, error.reason);
    case FileProblem::CannotWrite: return tr("Could not write %1: %2").arg(name, error.reason);
    case FileProblem::TooLarge: return cause({ReadProblem::TooLarge, static_cast<int>(error.mostBytes)});
    case FileProblem::SeveralFiles: return tr("Open one file at a time.");
    }
    return {};
}

QStringList ImportText::problems(const Import &import, int most)
{
    QStringList sentences;
    for (const Refusal &each :
         std::span(import.refusals).first(std::min<std::size_t>(most, import.refusals.size()))) {
        // Whoever pastes one link thinks of no lines.
        const bool isLink =
            each.problem == ReadProblem::UnreadableLink || each.problem == ReadProblem::LinkWithoutPuzzle;
        sentences.append(isLink && each.line == 1 && import.refusalCount == 1 ? cause(each) : refusal(each));
    }
    if (const qint64 more = import.refusalCount - sentences.size(); more > 0)
        sentences.append(tr("%n more puzzle(s) could not be read.", nullptr, static_cast<int>(more)));
    if (import.lastLineRead != 0)
        sentences.append(tr("Nothing after line %1 was read or counted.").arg(import.lastLineRead));
    if (import.lostNotes)
        sentences.append(refusal(*import.lostNotes));
    if (import.lostColours)
        sentences.append(lostColours());
    return sentences;
}

} // namespace nonet

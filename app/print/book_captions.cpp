#include "print/book_captions.h"

#include "exchange/site.h"
#include "text/board_text.h"
#include "text/step_text.h"
#include "text/technique_text.h"

#include <nonet/game/technique_dealer.h>

namespace nonet {

QString BookCaptions::label(const BookPuzzle &puzzle)
{
    if (puzzle.position.givens.geometry().hasUnreadRules())
        return tr("Not graded");
    if (puzzle.level)
        return BoardText::level(*puzzle.level);
    return puzzle.verdict.solutions == Solutions::None ? tr("No solution") : tr("Several solutions");
}

QString BookCaptions::kind(const BookPuzzle &puzzle)
{
    return BoardText::board(puzzle.position.givens.geometry());
}

QString BookCaptions::heading(const BookPuzzle &puzzle)
{
    return puzzle.answer ? StepText(*puzzle.answer).title() : puzzle.title;
}

QString BookCaptions::subheading(const BookPuzzle &puzzle)
{
    return puzzle.answer ? puzzle.title : QString();
}

QString BookCaptions::footnote(const Book &book, const BookPuzzle &puzzle)
{
    QStringList sentences;
    if (puzzle.twin)
        sentences += tr("This is no. %1 in disguise.").arg(book.firstNumber + *puzzle.twin);
    if (puzzle.answer)
        sentences += puzzle.answer->step.placements.empty()
                         ? tr("Find the pattern, and cross out what it rules out.")
                         : StepText(*puzzle.answer).task();
    return BoardNames::paragraph(sentences);
}

QString BookCaptions::whyNoQuestion(const BookPuzzle &puzzle, std::optional<Technique> technique)
{
    if (!puzzle.level)
        return tr("A worksheet needs a puzzle with one solution, and rules that Nonet can read.");
    if (!agreesWith(puzzle.position, puzzle.verdict.solution))
        return tr("A worksheet cannot start from a wrong digit, or from notes that lack a true one.");
    return technique ? tr("This technique does not come up in it: %1.").arg(TechniqueText::name(*technique))
                     : tr("It has no step to ask for.");
}

std::optional<QrCode> BookCaptions::code(const Book &book, const BookPuzzle &puzzle, LinkNotes notes)
{
    if (!book.codes)
        return std::nullopt;
    Position shown = book.marks.entries ? puzzle.position : Position(puzzle.position.givens);
    shown.notes = puzzle.position.notes;
    return QrCode::fromText(
        linkOn(book.site, shown, {}, LinkForm::Compact, book.marks.notes ? notes : LinkNotes::LeftOut));
}

} // namespace nonet

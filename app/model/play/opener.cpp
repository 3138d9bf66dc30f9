#include "model/play/opener.h"

#include "model/play/judging.h"
#include "text/import_text.h"
#include "text/link_text.h"

#include <nonet/game/stored_solution.h>

namespace nonet {

Opener::Opener(GameLibrary &library, DealModel &dealer, Preferences &preferences)
    : m_library(library)
    , m_dealer(dealer)
    , m_preferences(preferences)
{}

bool Opener::open(const Import &import, Arrival arrival)
{
    if (import.link) {
        openLink(*import.link, arrival != Arrival::BesidePuzzle);
        return true;
    }
    if (import.puzzles.size() != 1)
        return false;
    const PuzzleRecord &puzzle = import.puzzles.front();
    if (!puzzle.hasProgress() || !m_library.takeMarks(puzzle.position(), arrival == Arrival::Pasted)) {
        openPuzzle(puzzle.position(), {.title = puzzle.title().empty() ? import.title.toStdString()
                                                                       : std::string(puzzle.title())});
    }
    for (const QString &sentence : ImportText::problems(import))
        emit remarked(sentence);
    return true;
}

void Opener::openLink(const DecodedLink &link, bool mayDeal)
{
    m_preferences.applyForThisRun(link.options);
    for (const QString &warning : LinkText::warnings(link))
        emit problem(warning);
    if (link.position) {
        openPuzzle(*link.position);
    } else if (link.options.clues && mayDeal) {
        // A link that is opened again finds the game it dealt.
        const std::optional<SavedGame> last = m_library.store().current();
        if (!last || !last->game.geometry().isClassic()
            || last->game.givens().filledCount() != *link.options.clues)
            m_dealer.dealSomething();
    }
}

void Opener::openPuzzle(const Position &position, const GameFacts &facts)
{
    const std::optional<Verdict> verdict = verdictAtAGlance(position.givens);
    if (verdict && verdict->solutions == Solutions::None && !storedSolution(position.givens))
        emit unsolvable(position.givens);
    else
        m_library.open(position, facts);
}

} // namespace nonet

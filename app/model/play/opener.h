#pragma once

#include "exchange/import.h"
#include "model/play/deal_model.h"

#include <nonet/format/link.h>

namespace nonet {

/// Puts on the board a puzzle or a link that did not come from the dealer.
class Opener : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")

public:
    enum class Arrival {
        Alone,
        BesidePuzzle, ///< So a link's number of clues deals no game over that puzzle.
        Pasted,       ///< So its marks are wanted even if they were pasted before.
    };

    Opener(GameLibrary &library, DealModel &dealer, Preferences &preferences);

    /// Opens a link or a lone puzzle. Anything else needs the Import page, and gives false.
    bool open(const Import &import, Arrival arrival);
    /// Plays `position`, unless its givens plainly have no solution.
    void openPuzzle(const Position &position, const GameFacts &facts = {});

signals:
    void unsolvable(const nonet::Grid &givens);
    void problem(const QString &notice);
    /// About the puzzle that has just opened, and no other.
    void remarked(const QString &notice);

private:
    /// Applies a link's options for this run, reports its warnings and opens its puzzle.
    void openLink(const DecodedLink &link, bool mayDeal);

    GameLibrary &m_library;
    DealModel &m_dealer;
    Preferences &m_preferences;
};

} // namespace nonet

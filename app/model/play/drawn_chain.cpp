#include "model/play/drawn_chain.h"

#include "text/drawn_chain_text.h"
#include "text/language_watcher.h"

#include <nonet/game/tutor.h>
#include <nonet/logic/eureka.h>

namespace nonet {
namespace {

void markSpot(std::vector<CellView> &cells, const CellDigits &spot, DigitSet NoteMarks::*how)
{
    for (const Cell cell : spot.cells)
        cells[cell].marks.*how |= spot.digits;
}

} // namespace

DrawnChain::DrawnChain(GameModel &game, QObject *parent)
    : QObject(parent)
    , m_game(game)
{
    connect(&game, &GameModel::aboutToBeReplaced, this, [this] { show({}); });
    connect(&game, &GameModel::boardChanged, this, [this] { show(drawnLinks(m_game.game())); });
    onLanguageChange(this, [this] { emit changed(); });
}

void DrawnChain::show(std::vector<DrawnLink> links)
{
    if (links.empty() && m_links.empty())
        return;
    m_links = std::move(links);
    m_check = m_game.unread() ? ChainCheck() : checkChain(candidatesOf(m_game.game().position()), m_links);
    emit changed();
}

bool DrawnChain::isFaulty(const DrawnLink &link) const
{
    return std::ranges::count(m_check.faults, link, &FaultyLink::link) != 0;
}

QString DrawnChain::verdict() const
{
    if (m_links.empty())
        return {};
    if (m_game.unread())
        return tr("Nonet cannot read all of this puzzle’s rules, so it cannot check the links.");
    return DrawnChainText(m_game.game().geometry()).verdict(m_check);
}

QString DrawnChain::notation() const
{
    if (m_check.chain.empty())
        return {};
    const Candidates board = candidatesOf(m_game.game().position());
    std::string text = eurekaOfChain(board, m_check.chain);
    if (concludes())
        text += " => " + eurekaOfConclusion(board.geometry(), m_check.placements, m_check.eliminations);
    return QString::fromStdString(text);
}

void DrawnChain::apply()
{
    m_game.play([this](Game &game) { return applyChain(game, m_check); });
}

void DrawnChain::drawEnds(std::vector<CellView> &cells) const
{
    for (const DrawnLink &link : m_links) {
        for (const CellDigits &end : {link.from, link.to}) {
            for (const Cell cell : end.cells)
                cells[cell].analysis.linked |= end.digits;
        }
    }
}

void DrawnChain::drawVerdict(std::vector<CellView> &cells) const
{
    if (!m_check.faults.empty())
        markSpot(cells, m_check.faults.front().witness, &NoteMarks::extra);
    if (m_check.gap)
        markSpot(cells, *m_check.gap, &NoteMarks::extra);
    for (const Candidate placement : m_check.placements)
        cells[placement.cell].marks.placed.insert(placement.digit);
    for (const Candidate victim : m_check.eliminations)
        cells[victim.cell].marks.removed.insert(victim.digit);
}

} // namespace nonet

#include "model/play/analysis_pen.h"

#include "text/board_text.h"
#include "text/drawn_chain_text.h"
#include "text/language_watcher.h"

namespace nonet {

AnalysisPen::AnalysisPen(GameModel &game, QObject *parent)
    : QObject(parent)
    , m_game(game)
{
    connect(&game, &GameModel::aboutToBeReplaced, this, &AnalysisPen::lift);
    connect(&game, &GameModel::revisited, this, &AnalysisPen::retrace);
    connect(&game, &GameModel::boardChanged, this, [this] {
        if (!m_start)
            return;
        const std::vector<DigitSet> markable = markableDigits(m_game.game());
        bool whole = true;
        for (const Cell cell : m_start->cells)
            whole = whole && markable[cell].intersects(m_start->digits);
        if (!whole)
            lift();
    });
    onLanguageChange(this, [this] { refuse({}); });
}

QString AnalysisPen::prompt() const
{
    if (!m_start)
        return {};
    return (m_strong ? tr("Next, a strong link from %1.") : tr("Next, a weak link from %1."))
        .arg(DrawnChainText(m_game.game().geometry()).node(*m_start));
}

void AnalysisPen::refuse(const QString &reason)
{
    m_refusal = reason;
    emit changed();
}

std::optional<CellDigits> AnalysisPen::spotOf(const CellSet &cells, Digit digit)
{
    const std::vector<DigitSet> markable = markableDigits(m_game.game());
    CellDigits spot{{}, {digit}};
    for (const Cell cell : cells) {
        if (markable[cell].contains(digit))
            spot.cells.insert(cell);
    }
    refuse(spot.cells.empty() ? tr("The selection has no candidate %1.").arg(BoardText::digit(digit))
                              : QString());
    return spot.cells.empty() ? std::nullopt : std::optional(spot);
}

bool AnalysisPen::paint(const CellSet &cells, Digit digit)
{
    return spotOf(cells, digit)
           && m_game.play([&](Game &game) { return toggleNoteColour(game, cells, digit, m_colour); });
}

bool AnalysisPen::linkTo(const CellSet &cells, Digit digit)
{
    const std::optional<CellDigits> spot = m_game.playable() ? spotOf(cells, digit) : std::nullopt;
    if (!spot)
        return false;
    if (const int size = m_game.game().geometry().size(); spot->cells.count() > size) {
        refuse(tr("A group has at most %n cell(s).", nullptr, size));
        return false;
    }
    if (spot == m_start) {
        lift();
        return true;
    }
    if (!m_start) {
        putDown(*spot);
        return true;
    }
    if (!m_game.play([&](Game &game) { return toggleLink(game, {*m_start, *spot, m_strong}); })) {
        refuse(tr("There is room for %n link(s). Clear the links first.", nullptr, Subject::mostLinks));
        return false;
    }
    m_start = spot;
    m_strong = !m_strong;
    emit changed();
    return true;
}

/// At the end of a chain, the next link is of the kind that carries it on.
void AnalysisPen::putDown(const CellDigits &spot)
{
    std::vector<DrawnLink> links = drawnLinks(m_game.game());
    std::erase_if(links, [&](const DrawnLink &link) { return link.from != spot && link.to != spot; });
    if (links.size() == 1)
        m_strong = !links.front().strong;
    m_start = spot;
    emit changed();
}

/// Undo takes the pen back along the link that it has just drawn, and redo forward again.
void AnalysisPen::retrace(const Move &move)
{
    if (!m_start || move.annotations.size() != 1)
        return;
    const Subject &link = move.annotations.front().subject;
    if (link.kind != Subject::Kind::Link || (link.spot != m_start && link.other != m_start))
        return;
    m_start = link.spot == m_start ? link.other : link.spot;
    const bool wasStrong = move.annotations.front().after == Subject::strong;
    m_strong = m_game.game().annotations().contains(link) ? !wasStrong : wasStrong;
    emit changed();
}

void AnalysisPen::lift()
{
    m_start.reset();
    m_strong = true;
    refuse({});
}

void AnalysisPen::stepColour(int by)
{
    m_colour = (m_colour - 1 + by + Marks::colourCount) % Marks::colourCount + 1;
    refuse({});
}

void AnalysisPen::clearColours()
{
    m_game.play(&eraseAllColours);
}

void AnalysisPen::clearLinks()
{
    lift();
    m_game.play(
        [](Game &game) { return eraseAnnotations(game, Subject::Kind::Link, game.geometry().cells()); });
}

} // namespace nonet

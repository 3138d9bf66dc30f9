#include "model/play/game_view.h"

#include "model/play/player_marks.h"
#include "paint/board_outlines.h"
#include "text/board_text.h"
#include "text/constraint_text.h"
#include "text/language_watcher.h"

namespace nonet {

GameView::GameView(GameModel &game, const InputModel &input, const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_game(game)
    , m_input(input)
    , m_preferences(preferences)
    , m_sums(game, input, preferences)
    , m_chain(game)
{
    connect(&game, &GameModel::aboutToBeReplaced, this, [this] {
        m_wrongDigits = Grid();
        dismissOverlay();
    });
    connect(&game, &GameModel::boardChanged, this, &GameView::dismissOverlay);
    connect(&game, &GameModel::factsChanged, this, &GameView::refresh);
    connect(&game, &GameModel::digitPlaced, this, &GameView::celebrate);
    connect(&game, &GameModel::stateChanged, this, [this] {
        if (m_game.paused())
            dismissOverlay();
    });
    connect(&game, &GameModel::replaced, this, &GameView::tintsChanged);
    connect(&preferences, &Preferences::changed, this, &GameView::tintsChanged);
    connect(&input, &InputModel::changed, this, &GameView::refresh);
    connect(input.pen(), &AnalysisPen::changed, this, &GameView::refresh);
    connect(input.filter(), &CandidateFilter::changed, this, &GameView::refresh);
    onLanguageChange(this, [this] { emit changed(); });
}

void GameView::setOverlay(Overlay overlay)
{
    m_overlay = std::move(overlay);
    refresh();
}

void GameView::dismissOverlay()
{
    setOverlay({});
    emit overlayDismissed();
}

void GameView::markWrong(const CellSet &cells)
{
    m_wrongDigits = Grid(m_game.game().digits().sharedGeometry());
    for (const Cell cell : cells)
        m_wrongDigits.set(cell, m_game.game().digits()[cell]);
    refresh();
}

void GameView::refresh()
{
    const Game &game = m_game.game();
    const Cell cursor = m_input.cursor();
    if (!m_game.loaded())
        return;
    std::vector<CellView> cells = CellModel::viewOf(game.position());
    drawCellMarks(game, cells);

    const bool selecting = !m_overlay && !m_game.won();
    const bool armed = m_input.armedKey() > 0 && m_input.mode() != InputModel::Colours;
    const Digit filtered = m_input.filter()->digit();
    const Digit highlighted = !selecting      ? 0
                              : filtered != 0 ? filtered
                              : armed         ? m_input.armedKey()
                                              : game.digits()[cursor];
    if (selecting) {
        if (m_input.selection().count() == 1)
            CellModel::shadeSelection(cells, game.geometry(), cursor, highlighted);
        for (const Cell cell : m_input.selection()) {
            cells[cell].shade = Shade::Selected;
            cells[cell].selected = true;
        }
    }
    showErrors(cells);
    if (m_overlay)
        m_overlay(cells);
    else
        showAnalysis(cells);
    m_cells.show(game.digits().sharedGeometry(), std::move(cells), m_game.won() ? -1 : cursor, highlighted);
    m_sums.refresh();
    emit changed();
}

void GameView::showAnalysis(std::vector<CellView> &cells) const
{
    drawAnalysisColours(m_game.game(), cells);
    if (m_input.filter()->on())
        m_input.filter()->draw(cells, markableDigits(m_game.game()));
    m_chain.drawEnds(cells);
    if (m_input.mode() == InputModel::Links)
        m_chain.drawVerdict(cells);
    if (const std::optional<CellDigits> &start = m_input.pen()->start()) {
        for (const Cell cell : start->cells)
            cells[cell].marks.key |= start->digits;
    }
}

void GameView::showErrors(std::vector<CellView> &cells)
{
    const Game &game = m_game.game();
    for (const Cell cell : game.geometry().cells()) {
        if (m_wrongDigits[cell] != game.digits()[cell])
            m_wrongDigits.set(cell, 0);
        const CellSet repeated = game.repeatedBy(cell, marking());
        cells[cell].clash = !repeated.empty() || game.brokenBy(cell, marking()) != nullptr;
        cells[cell].wrong =
            m_wrongDigits[cell] != 0 || (m_preferences.markMistakes() && m_game.contradictsSolution(cell));
        if (cells[cell].clash || cells[cell].wrong)
            cells[cell].shade = Shade::Error;
        // A given is shaded to show what is repeated, but the blame stays on the player's cell.
        for (const Cell peer : repeated)
            cells[peer].shade = Shade::Error;
    }
}

void GameView::celebrate(Cell cell)
{
    const Game &game = m_game.game();
    if (!game.repeatedBy(cell, marking()).empty() || game.brokenBy(cell, marking()) != nullptr) {
        emit m_cells.shake(cell);
        return;
    }
    CellSet completed = m_game.won() ? game.geometry().cells() : CellSet();
    for (const int index : game.geometry().housesOf(cell)) {
        const House &house = game.geometry().houses()[index];
        DigitSet present;
        for (const Cell member : house.cells)
            present.insert(game.digits()[member]);
        if (present == game.geometry().digits())
            completed |= house.cellSet;
    }
    QList<int> glowing;
    for (const Cell member : completed)
        glowing += member;
    if (!glowing.isEmpty())
        emit m_cells.glow(glowing, cell);
}

QList<int> GameView::remaining() const
{
    QList<int> counts;
    for (const Digit digit : m_game.game().geometry().digits())
        counts += m_game.game().remaining(digit);
    return counts;
}

int GameView::discouraged() const
{
    const bool aimsAtOneCell = m_input.selection().count() == 1 && !m_game.game().isGiven(m_input.cursor());
    if (m_input.aimsAtNotes()) {
        const std::vector<DigitSet> markable = markableDigits(m_game.game());
        DigitSet absent = m_game.game().geometry().digits();
        for (const Cell cell : m_input.selection())
            absent -= markable[cell];
        return m_preferences.help() == HelpMode::None ? 0 : static_cast<int>(absent.bits());
    }
    if (!aimsAtOneCell || m_game.won() || m_input.mode() == InputModel::Colours
        || m_input.mode() == InputModel::Filter)
        return 0;
    return static_cast<int>(m_game.game().discouraged(m_input.cursor(), m_preferences.help()).bits());
}

QString GameView::clashText() const
{
    const Game &game = m_game.game();
    const CellSet repeated = game.repeatedBy(m_input.cursor(), marking());
    const QString digit = BoardText::digit(game.digits()[m_input.cursor()]);
    for (const int index : game.geometry().housesOf(m_input.cursor())) {
        const House &house = game.geometry().houses()[index];
        if (!house.cellSet.intersects(repeated))
            continue;
        switch (house.kind) {
        case HouseKind::Row: return tr("Row %1 already has the digit %2.").arg(house.number + 1).arg(digit);
        case HouseKind::Column:
            return tr("Column %1 already has the digit %2.").arg(house.number + 1).arg(digit);
        case HouseKind::Box:
            return game.geometry().boxWidth() == 0 ? tr("This region already has the digit %1.").arg(digit)
                                                   : tr("This box already has the digit %1.").arg(digit);
        case HouseKind::Diagonal: return tr("This diagonal already has the digit %1.").arg(digit);
        case HouseKind::Extra: return ConstraintText::of("extraregion").repeat.arg(digit);
        case HouseKind::Position: return ConstraintText::of("disjoint").repeat.arg(digit);
        }
    }
    if (!repeated.empty())
        return ConstraintText::repeatBetween(game.geometry(), m_input.cursor(), repeated.first()).arg(digit);
    if (const Constraint *broken = game.brokenBy(m_input.cursor(), marking()))
        return ConstraintText::of(*broken, game.geometry().size(), game.geometry().constraints())
            .breach(*broken, digit);
    return {};
}

QList<int> GameView::tints() const
{
    const Geometry &geometry = m_game.game().geometry();
    std::vector<CellSet> areas;
    if (m_preferences.tintCages()) {
        for (const Cage &cage : geometry.cages())
            areas.push_back(cage.cells);
    }
    if (areas.empty() && geometry.boxWidth() == 0 && geometry.hasBoxes()) {
        for (const House &house : geometry.houses()) {
            if (house.kind == HouseKind::Box)
                areas.push_back(house.cellSet);
        }
    }
    return areas.empty() ? QList<int>() : areaTints(areas, geometry.size());
}

} // namespace nonet

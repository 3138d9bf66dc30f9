#pragma once

#include "model/board/cell_model.h"
#include "model/board/rules_model.h"
#include "model/play/cage_sums_model.h"
#include "model/play/drawn_chain.h"

namespace nonet {

/// What the board and the keypad show of the game, worked out afresh after every change.
class GameView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(nonet::CellModel *cells READ cells CONSTANT)
    Q_PROPERTY(nonet::RulesModel *rules READ rules CONSTANT)
    Q_PROPERTY(nonet::CageSumsModel *sums READ sums CONSTANT)
    Q_PROPERTY(nonet::DrawnChain *chain READ chain CONSTANT)
    Q_PROPERTY(QList<int> remaining READ remaining NOTIFY changed)
    Q_PROPERTY(int discouraged READ discouraged NOTIFY changed)
    Q_PROPERTY(QString clashText READ clashText NOTIFY changed)
    Q_PROPERTY(bool overlaid READ overlaid NOTIFY changed)
    Q_PROPERTY(QList<int> tints READ tints NOTIFY tintsChanged)

public:
    /// Draws over the cells, for a hint or the solution. Selection shading is left out meanwhile.
    using Overlay = std::function<void(std::vector<CellView> &)>;

    GameView(GameModel &game, const InputModel &input, const Preferences &preferences,
             QObject *parent = nullptr);

    CellModel *cells() { return &m_cells; }
    RulesModel *rules() { return &m_rules; }
    CageSumsModel *sums() { return &m_sums; }
    DrawnChain *chain() { return &m_chain; }
    /// How many of each digit are missing, starting with the digit 1.
    QList<int> remaining() const;
    /// Bit 0 is the digit 1.
    int discouraged() const;
    /// Why the selected entry clashes; empty if it does not.
    QString clashText() const;
    /// As areaTints() gives them, for the cages if the player asks, or else for irregular regions. Otherwise
    /// empty.
    QList<int> tints() const;

    bool overlaid() const { return static_cast<bool>(m_overlay); }
    /// Call dismissOverlay() first, so that whoever showed the last one closes.
    void setOverlay(Overlay overlay);
    /// Any change to the board does this too.
    void dismissOverlay();
    /// Each mark stays until its cell's digit changes.
    void markWrong(const CellSet &cells);

signals:
    void changed();
    void tintsChanged();
    void overlayDismissed();

private:
    /// Which digits count for the marks on the board.
    HelpMode marking() const { return m_preferences.markRepeats() ? HelpMode::All : HelpMode::None; }
    void refresh();
    void showAnalysis(std::vector<CellView> &cells) const;
    void showErrors(std::vector<CellView> &cells);
    void celebrate(Cell cell);

    const GameModel &m_game;
    const InputModel &m_input;
    const Preferences &m_preferences;
    CellModel m_cells;
    RulesModel m_rules{m_cells};
    CageSumsModel m_sums;
    DrawnChain m_chain;
    Overlay m_overlay;
    Grid m_wrongDigits;
};

} // namespace nonet

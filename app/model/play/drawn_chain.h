#pragma once

#include "model/board/cell_view.h"
#include "model/play/game_model.h"

#include <nonet/game/chain_check.h>

namespace nonet {

/// The links on the board and the verdict on them, worked out afresh after every move.
class DrawnChain : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(int linkCount READ linkCount NOTIFY changed)
    /// Empty while there are no links.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// The chain and its conclusion in Eureka notation; empty unless the links make one sound chain.
    Q_PROPERTY(QString notation READ notation NOTIFY changed)
    Q_PROPERTY(bool faulty READ faulty NOTIFY changed)
    Q_PROPERTY(bool concludes READ concludes NOTIFY changed)

public:
    explicit DrawnChain(GameModel &game, QObject *parent = nullptr);

    const std::vector<DrawnLink> &links() const { return m_links; }
    bool isFaulty(const DrawnLink &link) const;
    int linkCount() const { return static_cast<int>(m_links.size()); }
    QString verdict() const;
    QString notation() const;
    bool faulty() const { return !m_check.faults.empty() || m_check.gap || m_check.contradicts; }
    bool concludes() const { return !m_check.placements.empty() || !m_check.eliminations.empty(); }

    Q_INVOKABLE void apply();

    /// Rings the ends of the links.
    void drawEnds(std::vector<CellView> &cells) const;
    /// Marks what the chain concludes, or what is wrong with it.
    void drawVerdict(std::vector<CellView> &cells) const;

signals:
    void changed();

private:
    void show(std::vector<DrawnLink> links);

    GameModel &m_game;
    std::vector<DrawnLink> m_links;
    ChainCheck m_check;
};

} // namespace nonet

#pragma once

#include "text/board_names.h"

#include <nonet/game/chain_check.h>

namespace nonet {

/// What Nonet says about the links that a player has drawn.
class DrawnChainText
{
    Q_DECLARE_TR_FUNCTIONS(DrawnChainText)

public:
    explicit DrawnChainText(const Geometry &geometry)
        : m_names(geometry)
    {}

    /// "5 in r1c2", or for a group "5 in r1c2 or r1c3".
    QString node(const CellDigits &spot) const;
    QString verdict(const ChainCheck &check) const;

private:
    QString fault(const FaultyLink &fault) const;
    QString byDigit(std::span<const Candidate> candidates, const QString &phrase) const;

    BoardNames m_names;
};

} // namespace nonet

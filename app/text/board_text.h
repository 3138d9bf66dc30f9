#pragma once

#include <nonet/logic/level.h>

#include <QCoreApplication>

namespace nonet {

/// Names that every part of the program uses.
class BoardText
{
    Q_DECLARE_TR_FUNCTIONS(BoardText)

public:
    static QString level(Level level);
    /// "4:07" or "1:04:07".
    static QString duration(qint64 seconds);
};

} // namespace nonet

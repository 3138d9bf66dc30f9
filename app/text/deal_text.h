#pragma once

#include <nonet/generate/generate.h>

#include <QCoreApplication>

namespace nonet {

class DealText
{
    Q_DECLARE_TR_FUNCTIONS(DealText)

public:
    /// Why no puzzle was dealt, and what to change.
    static QString error(DealError error);
    static QString symmetry(Symmetry symmetry);
};

} // namespace nonet

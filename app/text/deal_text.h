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
    /// The same, in the terms of a modern variant if one was asked for.
    static QString error(DealError error, const Request &request);
    /// The same where only a technique and a kind of board were asked for.
    static QString techniqueError(DealError error);
    static QString badMixture(const QString &typed);
    static QString symmetry(Symmetry symmetry);
};

} // namespace nonet

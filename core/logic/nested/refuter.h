#pragma once

#include "logic/nested/supposition.h"

#include <nonet/support/cancel.h>

namespace nonet::detail {

/// Finds all the candidates of a standing whose supposition fails, without proving any.
class Refuter
{
public:
    /// The work allowed for one solution, in the units of Effort.
    static constexpr std::int64_t budget = 20'000'000'000;

    /// It takes its work from `workLeft`.
    Refuter(const ChainNet &net, std::int64_t &workLeft, const CancelToken &cancel);

    const ChainNet &net() const { return m_net; }
    bool mayGoOn() const { return m_workLeft > 0 && !m_cancel.cancelled(); }

    struct Refuted {
        NumberSet candidates;
        Means means = Means::Chain;
    };
    /// Those that the simplest means refute, of all up to `most`. The standing has no single left to follow.
    Refuted simplest(const Standing &standing, Means most);

private:
    NumberSet byChains(const Standing &standing);
    NumberSet byCases(const Standing &standing) const;
    NumberSet bySupposing(const Standing &standing, Means means);

    const ChainNet &m_net;
    std::int64_t &m_workLeft;
    const CancelToken &m_cancel;
    /// By candidate: what chains make false if it is false, and if it is true.
    std::vector<NumberSet> m_ifFalse;
    std::vector<NumberSet> m_ifTrue;
};

} // namespace nonet::detail

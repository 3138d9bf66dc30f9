#pragma once

#include "logic/nested/supposition.h"

namespace nonet::detail {

/// Tells quickly which suppositions can be part of a forcing chain, so that no others need be followed link
/// by link. It lets everything through on a board that it cannot judge.
class ForcingSieve
{
public:
    ForcingSieve(const Candidates &board, Reasoning reasoning);

    bool mayFail(Claim supposition) const;
    /// Whether the cases of a group of the LinkGraph may all lead to the same.
    bool mayAgree(int group) const { return !m_net || m_agreeing[group]; }

private:
    std::optional<ChainNet> m_net;
    NumberSet m_failing;
    std::vector<bool> m_agreeing;
};

} // namespace nonet::detail

#pragma once

#include <nonet/game/chain_check.h>

namespace nonet::detail {

/// For each digit, less one, some of the cells where it is a candidate.
using CandidateSet = std::array<CellSet, maxSize>;

/// Decides whether single links hold on a board that is not broken.
class LinkJudge
{
public:
    explicit LinkJudge(const Candidates &board)
        : m_board(board)
    {}

    std::optional<FaultyLink> faultOf(const DrawnLink &link);
    bool isWeak(const CellDigits &one, const CellDigits &other);
    /// The candidates that are false whichever cell of the spot holds its digit.
    CandidateSet excludedBy(const CellDigits &spot);

private:
    const CandidateSet &excludedBy(Candidate candidate);
    std::optional<FaultyLink> faultOfStrong(const DrawnLink &link) const;
    bool locksASet(const DrawnLink &link, const House &house) const;
    bool rulesNeedAnEnd(const DrawnLink &link) const;

    const Candidates &m_board;
    std::map<Candidate, CandidateSet> m_excluded;
};

} // namespace nonet::detail

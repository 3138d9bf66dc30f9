#pragma once

#include <nonet/logic/grade.h>

namespace nonet::detail {

/// As gradeUpTo(). Where that gives nothing, `stall`, unless null, gets the position at which grading
/// stopped. Each rung's work is taken from `workLeft`, and the result is meaningless once none is left.
std::optional<Grade> gradeOrStall(const Grid &puzzle, Level limit, Candidates *stall, std::int64_t &workLeft,
                                  const CancelToken &cancel);

} // namespace nonet::detail

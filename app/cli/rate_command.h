#pragma once

#include "cli/command.h"

namespace nonet {

struct PuzzleJob;

class RateCommand
{
    Q_DECLARE_TR_FUNCTIONS(RateCommand)

public:
    static Command describe();

private:
    static void rate(PuzzleJob &job, bool asJson);
};

} // namespace nonet

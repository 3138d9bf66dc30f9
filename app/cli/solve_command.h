#pragma once

#include "cli/command.h"

namespace nonet {

class SolveCommand
{
    Q_DECLARE_TR_FUNCTIONS(SolveCommand)

public:
    static Command describe();

private:
    static ExitStatus run(const Arguments &arguments);
};

} // namespace nonet

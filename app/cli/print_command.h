#pragma once

#include "cli/command.h"

namespace nonet {

class PrintCommand
{
    Q_DECLARE_TR_FUNCTIONS(PrintCommand)

public:
    static Command describe();

private:
    static ExitStatus run(const Arguments &arguments);
};

} // namespace nonet

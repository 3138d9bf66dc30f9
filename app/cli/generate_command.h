#pragma once

#include "cli/command.h"

namespace nonet {

class GenerateCommand
{
    Q_DECLARE_TR_FUNCTIONS(GenerateCommand)

public:
    static Command describe();

private:
    static ExitStatus run(const Arguments &arguments);
};

} // namespace nonet

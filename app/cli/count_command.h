#pragma once

#include "cli/command.h"

namespace nonet {

class CountCommand
{
    Q_DECLARE_TR_FUNCTIONS(CountCommand)

public:
    static Command describe();

private:
    static ExitStatus run(const Arguments &arguments);
};

} // namespace nonet

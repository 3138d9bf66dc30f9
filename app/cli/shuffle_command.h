#pragma once

#include "cli/command.h"

namespace nonet {

class ShuffleCommand
{
    Q_DECLARE_TR_FUNCTIONS(ShuffleCommand)

public:
    static Command describe();

private:
    static ExitStatus run(const Arguments &arguments);
};

} // namespace nonet

#pragma once

#include "cli/command.h"

#include <nonet/game/tutor.h>

namespace nonet {

struct PuzzleJob;

class StepsCommand
{
    Q_DECLARE_TR_FUNCTIONS(StepsCommand)

public:
    static Command describe();

private:
    struct Request {
        bool json = false;
        bool eureka = false;
        TechniqueSet off;
    };

    static ExitStatus run(const Arguments &arguments);
    static TechniqueSet techniquesNamed(const QString &list);
    static void list(PuzzleJob &job, const Request &request);
    static std::string lines(const Footing &footing, std::vector<Step> steps, const Request &request);
};

} // namespace nonet

#pragma once

#include "cli/command.h"
#include "text/step_text.h"

#include <nonet/game/tutor.h>

namespace nonet {

struct PuzzleJob;

class ExplainCommand
{
    Q_DECLARE_TR_FUNCTIONS(ExplainCommand)

public:
    static Command describe();

private:
    static ExitStatus run(const Arguments &arguments);
    static void explain(PuzzleJob &job, bool asJson, StepText::Lemmas detail);
    static std::string sentences(const Grid &puzzle, const std::vector<Hint> &hints, StepText::Lemmas detail);
};

} // namespace nonet

#include "text/step_notation.h"

#include "text/board_names.h"
#include "text/step_text.h"
#include "text/technique_text.h"

#include <nonet/logic/eureka.h>

namespace nonet {

QString StepNotation::sentences(const Hint &hint)
{
    const StepText text(hint);
    //: A step's technique, its rating and its explanation.
    return tr("%1 (%2): %3").arg(text.title(), TechniqueText::rating(hint.step.rating), text.whole());
}

QString StepNotation::eureka(const Candidates &board, const Step &step)
{
    return QString::fromStdString(eurekaOfStep(board, step));
}

QString StepNotation::conclusion(const Geometry &geometry, const Step &step)
{
    return QString::fromStdString(eurekaOfConclusion(geometry, step.placements, step.eliminations));
}

QString StepNotation::pattern(const Candidates &board, const Step &step)
{
    const Geometry &geometry = board.geometry();
    const QString chain = eureka(board, step).section(QStringLiteral("=>"), 0, 0).trimmed();
    if (!chain.isEmpty())
        return QString(chain).replace(u'\n', QStringLiteral(" || "));
    if (family(step.technique) == Family::ForcingChains)
        return tr("%n link(s)", nullptr, static_cast<int>(step.links.size()));
    if (family(step.technique) == Family::Singles)
        return step.houses.size() == 1 ? BoardNames(geometry).houses(step.houses) : QString();
    return QString::fromStdString(eurekaOfDigits(geometry, step.digits, step.cells | step.otherCells));
}

} // namespace nonet

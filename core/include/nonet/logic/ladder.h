#pragma once

#include <nonet/logic/step.h>
#include <nonet/logic/technique_set.h>
#include <nonet/support/cancel.h>

#include <functional>

namespace nonet {

/// Whether the puzzle is known to have one solution. The uniqueness techniques are unsound otherwise.
enum class Uniqueness { Known, Unknown };

/// The simplest step, or nothing where the grid is full or broken or the techniques run out.
std::optional<Step> nextStep(const Candidates &candidates, Uniqueness uniqueness = Uniqueness::Known,
                             const CancelToken &cancel = {});

/// The same without the techniques that are `off`.
std::optional<Step> nextStepWithout(const Candidates &candidates, Uniqueness uniqueness,
                                    const TechniqueSet &off, const CancelToken &cancel);

/// Whether the technique is of use, and sound, on such a board. Those of uniqueness need one that has only
/// houses.
bool appliesTo(Technique technique, const Geometry &geometry);

/// The simplest step of one technique, whether or not a simpler technique applies.
std::optional<Step> findStep(const Candidates &candidates, Technique technique,
                             const CancelToken &cancel = {});

/// Hands `visit` the steps of one technique until it returns false. Several may share a conclusion.
void forEachStep(const Candidates &candidates, Technique technique,
                 const std::function<bool(const Step &)> &visit, const CancelToken &cancel = {});

} // namespace nonet

#include "cli/step_json.h"

#include "text/lemma_text.h"
#include "text/step_text.h"

#include <nonet/logic/grade.h>

#include <QJsonArray>

namespace nonet {
namespace {

QJsonArray candidatesAsJson(const Geometry &geometry, const std::vector<Candidate> &candidates)
{
    QJsonArray list;
    for (const auto [cell, digit] : candidates)
        list.append(QJsonArray{geometry.rowOf(cell).number + 1, geometry.columnOf(cell).number + 1, digit});
    return list;
}

QJsonArray lemmasAsJson(const Hint &hint)
{
    const std::vector<Lemma> lemmas = outlineOf(hint.step);
    const LemmaText words(hint, lemmas);
    QJsonArray list;
    for (int index = 0; index < std::ssize(lemmas); ++index) {
        QJsonArray uses;
        for (const Premise &premise : lemmas[index].premises) {
            if (premise.lemma && !uses.contains(*premise.lemma + 1))
                uses.append(*premise.lemma + 1);
        }
        list.append(QJsonObject{
            {"claim", words.claim(index)}, {"uses", uses}, {"text", StepText(hint).proof(lemmas, index)}});
    }
    return list;
}

} // namespace

QJsonObject hintAsJson(const Hint &hint)
{
    const Geometry &geometry = hint.candidates.geometry();
    const bool isStep = hint.kind == HintKind::Step;
    // Choosing among several solutions is no deduction, so it has no difficulty.
    const int searchRating = hint.kind == HintKind::BeyondTechniques ? ratingBeyondTechniques : 0;
    QJsonObject step{
        {"technique", QString::fromStdString(std::string(keyOf(hint)))},
        {"rating", (isStep ? hint.step.rating : searchRating) / 10.0},
        {"place", candidatesAsJson(geometry, isStep || mendsMistake(hint) ? hint.step.placements
                                                                          : std::vector{hint.found})},
        {"remove", candidatesAsJson(geometry, hint.step.eliminations)},
        {"text", StepText(hint).whole()}};
    if (const QJsonArray lemmas = lemmasAsJson(hint); !lemmas.empty())
        step["lemmas"] = lemmas;
    if (hint.kind == HintKind::BeyondTechniques)
        step["lowerBound"] = true;
    return step;
}

} // namespace nonet

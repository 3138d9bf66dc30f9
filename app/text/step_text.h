#pragma once

#include "text/rule_step_text.h"

#include <nonet/game/practice.h>
#include <nonet/logic/outline.h>

namespace nonet {

/// The sentences of one hint, which must outlive this. All are plain text.
class StepText
{
    Q_DECLARE_TR_FUNCTIONS(StepText)

public:
    /// With a `picture`, the sentences point at it in place of naming coordinates.
    explicit StepText(const Hint &hint, const HintPicture *picture = nullptr)
        : m_hint(hint)
        , m_step(hint.step)
        , m_names(hint.candidates.geometry(), picture)
    {}

    /// The technique's name, or a few words for a hint that is not a step.
    QString title() const;
    /// Where to look, without giving the answer away.
    QString where() const;
    /// The reasoning, about these very cells and digits.
    QString why() const;
    /// What applying the hint does. Empty where there is nothing to apply, or the drawing says it all.
    QString conclusion() const;
    /// One sentence for each of the step's links, in their order.
    QStringList links() const;
    /// The premises, links and result of one lemma of the step's outline.
    QString proof(std::span<const Lemma> outline, int index) const;
    enum class Lemmas { Stated, Proved };
    /// The reasoning, the links of any chain and the conclusion, for readers who have no board to look at.
    /// A long proof goes on with an indented line for each lemma, and another for the lemma's own proof.
    QString whole(Lemmas detail = Lemmas::Proved) const;

    /// What the drawing calls a case of a forcing chain. A number there would pass for a candidate.
    static QString caseLetter(int branch) { return QChar(u'a' + branch); }

    /// What to do in an exercise, and how an answer went.
    QString task() const;
    static QString outcome(Outcome outcome);

private:
    QString whereStep() const;
    QString wherePlaces() const;
    QString whereChain() const;
    QString placement(Candidate candidate) const;
    QString eliminations() const;
    QString link(const Link &link) const;
    QString patternLink(const Link &link) const;

    QString whyStep() const;
    QString whySingle() const;
    QString whyIntersection() const;
    QString whySubset() const;
    QString whyFish() const;
    QString whyStrongLinks() const;
    QString whyColouring() const;
    QString whyWing() const;
    QString whyLinkedSets() const;
    QString whyExclusion() const;
    QString whyDeadly() const;
    QString whyEscape() const;
    QString whyChain() const;
    QString whyForcing() const;
    QString onePlaceLeft(int house) const;
    QString oneOfThemIsTrue(Digit digit, const CellSet &places) const;
    QString groups() const;
    /// Whether an extra region points or claims just as a box does.
    bool isPlainIntersection() const;
    /// Whether written digits alone prove the single.
    bool restsOnDigits() const;

    // The techniques that are off the ladder.
    QString whereExtra() const;
    QString whyLeftovers() const;
    QString whyComplexFish() const;
    QString whyMultiColouring() const;
    QString whyMedusa() const;
    QString whySueDeCoq() const;
    QString whySetChain() const;
    QString whyBlossom() const;
    QString whyGroupedChain() const;
    QString almostLockedSets() const;
    QString linkThroughSet(const Link &link) const;

    /// Empty where the usual sentences serve.
    QString whyDrawn() const;
    QString drawnSingle() const;
    QString drawnWing() const;
    QString drawnChain() const;

    // The step's parts by name.
    QString cells() const { return m_names.cells(m_step.cells); }
    QString otherCells() const { return m_names.cells(m_step.otherCells); }
    QString digits() const { return BoardNames::digits(m_step.digits); }
    QString otherDigits() const { return BoardNames::digits(m_step.otherDigits); }
    QString houses() const { return m_names.houses(m_step.houses); }
    QString otherHouses() const { return m_names.houses(m_step.otherHouses); }
    QString anyOf(const CellSet &cells) const { return m_names.cells(cells, BoardNames::Join::Or); }
    static QString anyOf(DigitSet digits) { return BoardNames::digits(digits, BoardNames::Join::Or); }
    QString boxOf(Cell cell) const { return m_names.house(m_hint.candidates.geometry().boxOf(cell).index); }
    RuleStepText rules() const { return {m_hint.candidates, m_step, m_names}; }

    const Hint &m_hint;
    const Step &m_step;
    BoardNames m_names;
};

} // namespace nonet

#include "text/lemma_text.h"

#include "text/board_text.h"

#include <map>

namespace nonet {

QString LemmaText::introduction() const
{
    const bool nested = m_hint.step.technique == Technique::NestedForcingChain;
    return BoardNames::paragraph(
        {tr("The proof is in %n lemma(s).", nullptr, static_cast<int>(m_lemmas.size())),
         nested ? tr("Some rule out a candidate with a second supposition, inside the first.") : QString()});
}

QString LemmaText::statement(const Node &node) const
{
    //: A clause about a cell and a digit, such as "r1c2 is 5". It follows "that", "then" or a comma.
    return (node.holds ? tr("%1 is %2") : tr("%1 is not %2"))
        .arg(m_names.cells(node.cells), BoardText::digit(node.digit));
}

QString LemmaText::statements(std::span<const Node> nodes) const
{
    QStringList clauses;
    for (const Node &node : nodes)
        clauses << statement(node);
    return BoardNames::list(clauses, BoardNames::Join::And);
}

QString LemmaText::claim(int index) const
{
    const Lemma &lemma = m_lemmas[index];
    if (lemma.contradiction && lemma.inner)
        return tr("%1 cannot be %2.")
            .arg(m_names.cells(lemma.inner->cells), BoardText::digit(lemma.inner->digit));
    if (lemma.contradiction)
        return tr("There is a contradiction in %1.").arg(m_names.cell(lemma.contradiction->cell));
    if (lemma.inner)
        return tr("If %1, then %2.").arg(statement(*lemma.inner), statements(lemma.conclusions));
    if (m_hint.step.form != Form::Cases)
        return tr("Then %1.").arg(statements(lemma.conclusions));
    const Link &first = *std::ranges::find(m_hint.step.links, lemma.branch, &Link::branch);
    return tr("If %1, then %2.").arg(statement(first.from), statements(lemma.conclusions));
}

QString LemmaText::heading(int index) const
{
    return tr("Lemma %1: %2").arg(QString::number(index + 1), claim(index));
}

QString LemmaText::premises(int index) const
{
    const Lemma &lemma = m_lemmas[index];
    const Lemma *before =
        index > 0 && m_lemmas[index - 1].branch == lemma.branch ? &m_lemmas[index - 1] : nullptr;
    QStringList sentences;
    std::map<int, std::vector<Node>> byLemma;
    for (const Premise &premise : lemma.premises) {
        if (premise.lemma)
            byLemma[*premise.lemma].push_back(premise.statement);
        else if (premise.statement != lemma.inner)
            sentences << (before == nullptr ? tr("Suppose that %1.") : tr("We have supposed that %1."))
                             .arg(statement(premise.statement));
    }
    for (const auto &[source, nodes] : byLemma)
        sentences << tr("By lemma %1, %2.").arg(QString::number(source + 1), statements(nodes));
    if (lemma.inner) {
        const bool goesOn = before != nullptr && before->inner == lemma.inner;
        sentences << (goesOn ? tr("Go on supposing that %1.") : tr("Suppose for a moment that %1."))
                         .arg(statement(*lemma.inner));
    }
    return BoardNames::paragraph(sentences);
}

QString LemmaText::result(int index) const
{
    const Lemma &lemma = m_lemmas[index];
    if (!lemma.contradiction)
        return tr("It follows that %1.").arg(statements(lemma.conclusions));
    return tr("It follows both that %1 is %2 and that it is not, which is impossible. So %3.")
        .arg(m_names.cell(lemma.contradiction->cell), BoardText::digit(lemma.contradiction->digit),
             statements(lemma.conclusions));
}

QString LemmaText::summary(int index) const
{
    return tr("Lemma %1: %2")
        .arg(QString::number(index + 1), BoardNames::paragraph({premises(index), result(index)}));
}

} // namespace nonet

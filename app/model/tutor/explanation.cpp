#include "model/tutor/explanation.h"

#include "model/tutor/chain_arrows.h"
#include "model/tutor/hint_drawing.h"
#include "model/tutor/picture_strokes.h"
#include "paint/hint_pictures.h"
#include "text/key_text.h"
#include "text/language_watcher.h"
#include "text/lemma_text.h"
#include "text/step_text.h"
#include "text/technique_text.h"

#include <QLineF>

namespace nonet {
namespace {

/// A strand for each case of a forcing chain; any other step has just one.
QVariantList strandsOf(const ArrowRouter &router, const Step &step, std::span<const Link> links,
                       qreal cellSide)
{
    QVariantList strands;
    for (auto link = links.begin(); link != links.end();) {
        const int branch = link->branch;
        QString strong;
        QString weak;
        QString heads;
        QVariantList tags;
        for (; link != links.end() && link->branch == branch; ++link) {
            const ChainArrow arrow = router.route(*link);
            // Colouring's links are all strong, and hold both ways.
            if (isColouring(step.technique)) {
                strong += ArrowRouter::line(arrow);
                continue;
            }
            (link->isStrong() ? strong : weak) += router.shaft(arrow);
            heads += router.head(arrow);
            if (step.form == Form::Cases && QLineF(arrow.start, arrow.tip).length() > cellSide / 2)
                tags += arrow.middle();
        }
        strands += QVariantMap{{"strong", strong},
                               {"weak", weak},
                               {"heads", heads},
                               {"branch", branch},
                               {"letter", StepText::caseLetter(branch)},
                               {"tags", tags}};
    }
    return strands;
}

} // namespace

Explanation::Explanation(QObject *parent)
    : QObject(parent)
{
    onLanguageChange(this, [this] {
        emit outlineChanged();
        emit changed();
    });
}

void Explanation::show(Hint hint, Stage stage)
{
    m_hint = std::move(hint);
    m_lemmas = m_hint.kind == HintKind::Step ? outlineOf(m_hint.step) : std::vector<Lemma>();
    setStage(stage);
}

void Explanation::setStage(Stage stage)
{
    m_stage = stage;
    showPart(0);
    emit outlineChanged();
    emit changed();
}

void Explanation::showPart(int lemma)
{
    m_lemma = lemma;
    m_link = 0;
    if (m_lemmas.empty())
        return;
    m_part = m_hint;
    m_part.step = lemma == 0 ? frameOf(m_hint.step) : partOf(m_hint.step, m_lemmas[lemma - 1]);
    if (lemma == std::ssize(m_lemmas)) {
        m_part.step.placements = m_hint.step.placements;
        m_part.step.eliminations = m_hint.step.eliminations;
    }
}

void Explanation::openLemma(int number)
{
    showPart(std::clamp(number, 0, lemmaCount()));
    emit changed();
}

void Explanation::stepThroughOutline(bool forwards)
{
    const int parts = lemmaCount() + 1;
    if (m_lemma > 0 && (forwards ? m_link < linkCount() : m_link > 0)) {
        m_link += forwards ? 1 : -1;
        return;
    }
    showPart((m_lemma + (forwards ? 1 : parts - 1)) % parts);
    if (!forwards && m_lemma > 0)
        m_link = linkCount();
}

void Explanation::stepLink(int steps)
{
    if (lemmaCount() > 0) {
        for (int left = std::abs(steps); left > 0; --left)
            stepThroughOutline(steps > 0);
    } else {
        const int views = linkCount() + 1;
        m_link = ((m_link + steps) % views + views) % views;
    }
    emit changed();
}

int Explanation::linkCount() const
{
    return m_stage == Why ? static_cast<int>((m_lemma > 0 ? m_part : m_hint).step.links.size()) : 0;
}

QVariantList Explanation::outline() const
{
    const LemmaText words(m_hint, m_lemmas);
    QVariantList rows;
    for (int index = 0; index < lemmaCount(); ++index) {
        rows += QVariantMap{{"claim", words.claim(index)},
                            {"heading", words.heading(index)},
                            {"inner", m_lemmas[index].inner && !m_lemmas[index].contradiction}};
    }
    return rows;
}

QString Explanation::title() const
{
    return m_stage == Hidden ? QString() : StepText(m_hint).title();
}

QString Explanation::englishName() const
{
    return technique().isEmpty() ? QString() : TechniqueText::englishName(m_hint.step.technique);
}

QString Explanation::text() const
{
    const HintPicture drawn = picture();
    return wordsOf(&drawn);
}

QString Explanation::fullText() const
{
    if (m_stage == Hidden || !m_lemmas.empty())
        return {};
    const HintPicture drawn = pictureOfReason(m_hint);
    const StepText words(m_hint, &drawn);
    return BoardNames::paragraph({words.why(), words.conclusion()});
}

QString Explanation::reason() const
{
    if (m_stage != Why || m_link > 0 || lemmaCount() > 0)
        return text();
    const HintPicture drawn = picture();
    return BoardNames::paragraph({StepText(m_hint, &drawn).why()});
}

QString Explanation::spoken() const
{
    return wordsOf(nullptr);
}

QString Explanation::wordsOf(const HintPicture *drawn) const
{
    if (lemmaCount() > 0)
        return wordsOfOutline(drawn);
    const StepText words(m_hint, drawn);
    if (m_stage != Why)
        return m_stage == Where ? BoardNames::paragraph({words.where()}) : QString();
    const QString conclusion = m_link == 0 || m_link == linkCount() ? words.conclusion() : QString();
    return BoardNames::paragraph({m_link == 0 ? words.why() : words.links().at(m_link - 1), conclusion});
}

QString Explanation::wordsOfOutline(const HintPicture *drawn) const
{
    const StepText whole(m_hint, drawn);
    const LemmaText lemmas(m_hint, m_lemmas);
    if (m_stage == Pattern)
        return m_lemma > 0 ? lemmas.summary(m_lemma - 1) : QString();
    if (m_lemma == 0)
        return BoardNames::paragraph({whole.why(), whole.conclusion(), lemmas.introduction()});
    const QString conclusion = m_lemma == lemmaCount() ? whole.conclusion() : QString();
    if (m_link == 0)
        return BoardNames::paragraph({lemmas.summary(m_lemma - 1), conclusion});
    const QString link = StepText(m_part, drawn).links().at(m_link - 1);
    return m_link < linkCount() ? link
                                : BoardNames::paragraph({link, lemmas.result(m_lemma - 1), conclusion});
}

bool Explanation::namesCells() const
{
    if (lemmaCount() > 0)
        return true;
    const BoardNames names(m_hint.candidates.geometry());
    const QString words = text();
    for (const Cell cell : m_hint.candidates.geometry().cells()) {
        if (words.contains(names.cell(cell)))
            return true;
    }
    return false;
}

HintPicture Explanation::picture() const
{
    switch (m_stage) {
    case Hidden: break;
    case Where: return pictureOfPlace(m_hint);
    case Why:
        if (m_link > 0)
            return pictureOfLink(shown(), m_link - 1);
        return m_lemma > 0 ? pictureOfLemma(m_lemmas[m_lemma - 1]) : pictureOfReason(shown());
    case Pattern: return m_lemma > 0 ? pictureOfLemma(m_lemmas[m_lemma - 1]) : pictureOfPattern(shown());
    }
    return {};
}

QVariantMap Explanation::strokes() const
{
    return strokesOf(picture(), m_hint);
}

QString Explanation::technique() const
{
    if (m_stage == Hidden || m_hint.kind != HintKind::Step)
        return {};
    return keyText(m_hint.step.technique);
}

void Explanation::draw(std::vector<CellView> &cells) const
{
    if (m_stage == Pattern)
        markPattern(shown(), cells);
    else if (m_stage == Why && m_link == 0)
        markReason(shown(), cells);
    else if (m_stage == Why)
        markLink(shown(), m_link - 1, cells);
    drawPicture(picture(), m_hint.candidates.geometry(), cells);
}

QVariantMap Explanation::arrows(CellModel *cells, QSizeF boardSize, const QJSValue &notePoint) const
{
    if (!linked() || cells == nullptr || boardSize.isEmpty())
        return {};
    const ArrowRouter router(*cells, boardSize, [&notePoint](Cell cell, Digit digit) {
        return notePoint.call({cell, digit}).toVariant().toPointF();
    });
    const auto strands = [&](std::span<const Link> links) {
        return strandsOf(router, shown().step, links, boardSize.width() / cells->size());
    };
    if (m_link == 0)
        return {{"current", strands(shown().step.links)}};
    const auto read = linksUpTo(shown().step, m_link - 1);
    return {{"current", strands(read.last(1))}, {"earlier", strands(read.first(read.size() - 1))}};
}

} // namespace nonet

#include "model/tutor/explanation.h"

#include "model/tutor/chain_arrows.h"
#include "model/tutor/hint_drawing.h"
#include "text/key_text.h"
#include "text/language_watcher.h"
#include "text/step_text.h"

namespace nonet {
namespace {

QVariantMap arrowPaths(const ArrowRouter &router, std::span<const Link> links)
{
    QString strong;
    QString weak;
    QString heads;
    for (const Link &link : links) {
        const ChainArrow arrow = router.route(link);
        (link.isStrong() ? strong : weak) += router.shaft(arrow);
        heads += router.head(arrow);
    }
    return {{"strong", strong}, {"weak", weak}, {"heads", heads}};
}

} // namespace

Explanation::Explanation(QObject *parent)
    : QObject(parent)
{
    onLanguageChange(this, [this] { emit changed(); });
}

void Explanation::show(Hint hint, Stage stage)
{
    m_hint = std::move(hint);
    setStage(stage);
}

void Explanation::setStage(Stage stage)
{
    m_stage = stage;
    m_link = 0;
    emit changed();
}

void Explanation::stepLink(int steps)
{
    const int views = linkCount() + 1;
    m_link = ((m_link + steps) % views + views) % views;
    emit changed();
}

QString Explanation::title() const
{
    return m_stage == Hidden ? QString() : StepText(m_hint).title();
}

QString Explanation::text() const
{
    const StepText words(m_hint);
    if (m_stage != Why)
        return m_stage == Where ? words.where() : QString();
    const QString conclusion = m_link == 0 || m_link == linkCount() ? words.conclusion() : QString();
    return BoardNames::paragraph({m_link == 0 ? words.why() : words.links().at(m_link - 1), conclusion});
}

QString Explanation::technique() const
{
    if (m_stage == Hidden || m_hint.kind != HintKind::Step)
        return {};
    return keyText(m_hint.step.technique);
}

void Explanation::draw(std::vector<CellView> &cells) const
{
    if (m_stage == Where)
        drawWhere(m_hint, cells);
    else if (m_stage == Why && m_link == 0)
        drawWhy(m_hint, cells);
    else if (m_stage == Why)
        drawLink(m_hint, m_link - 1, cells);
}

QVariantMap Explanation::arrows(CellModel *cells, QSizeF boardSize, const QJSValue &notePoint) const
{
    if (linkCount() == 0 || cells == nullptr || boardSize.isEmpty())
        return {};
    const ArrowRouter router(*cells, boardSize, [&notePoint](Cell cell, Digit digit) {
        return notePoint.call({cell, digit}).toVariant().toPointF();
    });
    if (m_link == 0)
        return {{"current", arrowPaths(router, m_hint.step.links)}};
    const auto read = linksUpTo(m_hint.step, m_link - 1);
    return {{"current", arrowPaths(router, read.last(1))},
            {"earlier", arrowPaths(router, read.first(read.size() - 1))}};
}

} // namespace nonet

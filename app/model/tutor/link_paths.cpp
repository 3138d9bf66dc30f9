#include "model/tutor/link_paths.h"

#include "model/tutor/chain_arrows.h"

#include <set>

namespace nonet {

QVariantMap LinkPaths::route(DrawnChain *chain, CellModel *cells, QSizeF boardSize, const QJSValue &notePoint)
{
    if (chain == nullptr || cells == nullptr || boardSize.isEmpty())
        return {};
    const ArrowRouter router(*cells, boardSize, [&notePoint](Cell cell, Digit digit) {
        return notePoint.call({cell, digit}).toVariant().toPointF();
    });
    const auto between = [&router](const CellDigits &from, const CellDigits &to) {
        Link link;
        link.from = {from.cells, from.digits.first()};
        link.to = {to.cells, to.digits.first()};
        return router.route(link);
    };
    QVariantMap sound;
    QVariantMap faulty;
    QVariantList crosses;
    std::set<CellDigits> ends;
    for (const DrawnLink &link : chain->links()) {
        const ChainArrow arrow = between(link.from, link.to);
        QVariant &path = (chain->isFaulty(link) ? faulty : sound)[link.strong ? "strong" : "weak"];
        path = QString(path.toString() + ArrowRouter::line(arrow));
        if (chain->isFaulty(link))
            crosses += arrow.middle();
        ends.insert({link.from, link.to});
    }
    faulty.insert({{"tags", crosses}, {"letter", QStringLiteral("×")}});
    QString ties;
    for (CellDigits rest : ends) {
        while (rest.cells.count() > 1) {
            const CellDigits first{{rest.cells.first()}, rest.digits};
            rest.cells -= first.cells;
            ties += ArrowRouter::line(between(first, rest));
        }
    }
    return {{"sound", sound}, {"faulty", faulty}, {"groups", QVariantMap{{"strong", ties}}}};
}

} // namespace nonet

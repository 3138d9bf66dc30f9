#include "model/printing/page_preview.h"

#include "print/book_painter.h"
#include "text/language_watcher.h"

#include <QPainter>
#include <QQuickWindow>
#include <QtMath>

namespace nonet {

PagePreview::PagePreview(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    setFillColor(Qt::white);
    m_settling.setSingleShot(true);
    m_settling.setInterval(60);
    connect(&m_settling, &QTimer::timeout, this, &PagePreview::redraw);
    connect(this, &QQuickItem::widthChanged, &m_settling, qOverload<>(&QTimer::start));
    onLanguageChange(this, [this] { m_settling.start(); });
}

void PagePreview::setModel(PrintModel *model)
{
    m_model = model;
    if (model != nullptr)
        connect(model, &PrintModel::orderChanged, &m_settling, qOverload<>(&QTimer::start));
    m_settling.start();
}

qreal PagePreview::aspect() const
{
    const QSizeF size = pageSizeOf(m_paper).size(QPageSize::Inch);
    return size.width() / size.height();
}

void PagePreview::redraw()
{
    if (m_model == nullptr || window() == nullptr || width() < 1)
        return;
    const PrintOrder order = m_model->order();
    const int pixels = qCeil(width() * window()->effectiveDevicePixelRatio());
    m_job.start(
        [order, pixels](const CancelToken &cancel) { return firstPageImage(order.sample(cancel), pixels); },
        [this, paper = order.layout.paper](const QImage &page) {
            m_paper = paper;
            m_page = page;
            update();
            emit changed();
        });
}

void PagePreview::paint(QPainter *painter)
{
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->drawImage(boundingRect(), m_page);
}

} // namespace nonet

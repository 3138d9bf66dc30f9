#pragma once

#include "model/printing/print_model.h"

#include <QQuickPaintedItem>

namespace nonet {

/// The first page of what a PrintModel would print. Give it the paper's proportions.
class PagePreview : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::PrintModel *model MEMBER m_model WRITE setModel NOTIFY changed REQUIRED)
    Q_PROPERTY(qreal aspect READ aspect NOTIFY changed)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)

public:
    explicit PagePreview(QQuickItem *parent = nullptr);

    void setModel(PrintModel *model);
    /// Width over height.
    qreal aspect() const;
    bool ready() const { return !m_page.isNull(); }

    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    void redraw();

    PrintModel *m_model = nullptr;
    QImage m_page;
    Paper m_paper = localPaper();
    QTimer m_settling;
    Job m_job;
};

} // namespace nonet

#pragma once

#include "model/board/cell_model.h"

#include <nonet/game/tutor.h>

#include <QJSValue>
#include <QSizeF>

namespace nonet {

/// One hint as it is being read: its sentences, its drawing, and how far along its chain the reader is.
class Explanation : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Explanation)
    QML_UNCREATABLE("Owned by another model")
    Q_PROPERTY(Stage stage READ stage WRITE setStage NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString technique READ technique NOTIFY changed)
    Q_PROPERTY(int linkCount READ linkCount NOTIFY changed)
    Q_PROPERTY(int link READ link NOTIFY changed)

public:
    /// Pattern draws what Why does but for the conclusion, and has no text: it is for exercises.
    enum Stage { Hidden, Where, Why, Pattern };
    Q_ENUM(Stage)

    explicit Explanation(QObject *parent = nullptr);

    void show(Hint hint, Stage stage);
    void setStage(Stage stage);
    /// Goes forwards or back along the chain, and round through the view of the whole.
    Q_INVOKABLE void stepLink(int steps);

    const Hint &hint() const { return m_hint; }
    Stage stage() const { return m_stage; }
    QString title() const;
    QString text() const;
    /// The technique's key; empty for a hint that is not a step.
    QString technique() const;
    int linkCount() const { return m_stage == Why ? static_cast<int>(m_hint.step.links.size()) : 0; }
    /// From 1; 0 is the whole step.
    int link() const { return m_link; }

    void draw(std::vector<CellView> &cells) const;
    /// SVG path data for the `strong` and `weak` shafts and their `heads`, in `current` and `earlier`.
    /// `notePoint(cell, digit)` gives a note's centre on a board of `boardSize` that shows `cells`.
    Q_INVOKABLE QVariantMap arrows(nonet::CellModel *cells, QSizeF boardSize,
                                   const QJSValue &notePoint) const;

signals:
    void changed();

private:
    Hint m_hint;
    Stage m_stage = Hidden;
    int m_link = 0;
};

} // namespace nonet

#pragma once

#include "model/board/cell_model.h"
#include "text/hint_picture.h"

#include <nonet/game/tutor.h>
#include <nonet/logic/outline.h>

#include <QJSValue>
#include <QSizeF>

namespace nonet {

class StepText;

/// One hint as it is being read: its sentences, its drawing, and how far along its chain the reader is.
/// A long proof is an outline of lemmas, and the links are then those of the one that is open.
class Explanation : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Explanation)
    QML_UNCREATABLE("Owned by another model")
    Q_PROPERTY(Stage stage READ stage WRITE setStage NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString englishName READ englishName NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString fullText READ fullText NOTIFY outlineChanged)
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)
    Q_PROPERTY(bool namesCells READ namesCells NOTIFY changed)
    Q_PROPERTY(QVariantMap strokes READ strokes NOTIFY changed)
    Q_PROPERTY(bool linked READ linked NOTIFY changed)
    Q_PROPERTY(QString technique READ technique NOTIFY changed)
    Q_PROPERTY(int linkCount READ linkCount NOTIFY changed)
    Q_PROPERTY(int link READ link NOTIFY changed)
    Q_PROPERTY(int lemmaCount READ lemmaCount NOTIFY changed)
    Q_PROPERTY(int lemma READ lemma NOTIFY changed)
    Q_PROPERTY(QVariantList outline READ outline NOTIFY outlineChanged)

public:
    /// Pattern draws what Why does but for the conclusion, and has no text but its lemmas': it is for
    /// exercises.
    enum Stage { Hidden, Where, Why, Pattern };
    Q_ENUM(Stage)

    explicit Explanation(QObject *parent = nullptr);

    void show(Hint hint, Stage stage);
    void setStage(Stage stage);
    /// Goes forwards or back along the chain, and round through the view of the whole.
    /// An outline comes first, and then each lemma, as a whole and link by link.
    Q_INVOKABLE void stepLink(int steps);
    /// From 1; 0 goes back to the outline.
    Q_INVOKABLE void openLemma(int number);

    const Hint &hint() const { return m_hint; }
    Stage stage() const { return m_stage; }
    QString title() const;
    /// Empty unless the title is a translation that does not show it.
    QString englishName() const;
    /// The sentences, which point at the drawing.
    QString text() const;
    /// What text() is at the stage Why, for a card to make room beforehand. Empty for an outline.
    QString fullText() const;
    /// The text without the move that it calls for, where it is about the whole step.
    QString reason() const;
    /// The text with coordinates, for a screen reader.
    QString spoken() const;
    /// Whether text() has had to fall back on coordinates.
    bool namesCells() const;
    /// The technique's key; empty for a hint that is not a step.
    QString technique() const;
    /// Of the open lemma, or else of the step.
    int linkCount() const;
    /// Whether there are arrows to draw.
    bool linked() const { return (m_stage == Why || m_stage == Pattern) && !shown().step.links.empty(); }
    /// From 1; 0 is the whole step.
    int link() const { return m_link; }
    int lemmaCount() const { return m_stage >= Why ? static_cast<int>(m_lemmas.size()) : 0; }
    /// The one that is open, from 1; or 0.
    int lemma() const { return m_lemma; }
    /// For each lemma its `claim`, its `heading`, and whether that holds only under an `inner` supposition.
    QVariantList outline() const;

    void draw(std::vector<CellView> &cells) const;
    /// See strokesOf().
    QVariantMap strokes() const;
    /// The strands of the `current` links and of the `earlier` ones. Each has SVG path data for its `strong`
    /// and `weak` shafts and their `heads`; a case also has its `branch`, its `letter` and the `tags` that
    /// show it. `notePoint(cell, digit)` gives a note's centre on a board of `boardSize` that shows `cells`.
    Q_INVOKABLE QVariantMap arrows(nonet::CellModel *cells, QSizeF boardSize,
                                   const QJSValue &notePoint) const;

signals:
    void changed();
    void outlineChanged();

private:
    HintPicture picture() const;
    /// What is drawn: the hint, or for a long proof its outline or its open lemma.
    const Hint &shown() const { return m_lemmas.empty() ? m_hint : m_part; }
    void showPart(int lemma);
    void stepThroughOutline(bool forwards);
    QString wordsOf(const HintPicture *drawn) const;
    QString wordsOfOutline(const HintPicture *drawn) const;

    Hint m_hint;
    Stage m_stage = Hidden;
    int m_link = 0;
    std::vector<Lemma> m_lemmas;
    int m_lemma = 0;
    Hint m_part;
};

} // namespace nonet

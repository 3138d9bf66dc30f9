#pragma once

#include "model/board/cell_view.h"
#include "model/editor/editor_input.h"

#include <QImage>

namespace nonet {

/// Checking a draft against the picture that it was read from, one doubtful cell at a time.
class PictureCheck : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    /// Whether the draft was read from a picture. The rest is empty unless it was.
    Q_PROPERTY(bool active READ active NOTIFY changed)
    /// Undo can reach the reading of an earlier picture, which is no longer kept.
    Q_PROPERTY(bool hasPicture READ hasPicture NOTIFY changed)
    Q_PROPERTY(QList<int> doubts READ doubts NOTIFY changed)
    /// The doubt in question: the one at the cursor, or else the first. It is -1 once all are settled.
    Q_PROPERTY(int cell READ cell NOTIFY changed)
    /// What that cell may hold, with 0 for empty. The first is what it holds now.
    Q_PROPERTY(QList<int> choices READ choices NOTIFY changed)
    Q_PROPERTY(QString question READ question NOTIFY changed)
    /// How many cells look handwritten, while the one in question does.
    Q_PROPERTY(int handwritten READ handwritten NOTIFY changed)
    /// That some digits were taken for a player's own.
    Q_PROPERTY(QString entriesText READ entriesText NOTIFY changed)
    /// Whether the picture held other puzzles, which were not read.
    Q_PROPERTY(bool moreGrids READ moreGrids NOTIFY changed)
    /// That the picture shows a variant whose rule the draft lacks.
    Q_PROPERTY(QString warning READ warning NOTIFY changed)
    /// The one of Sketch::rules() that would meet the warning, if any would.
    Q_PROPERTY(QString missingRule READ missingRule NOTIFY changed)

public:
    explicit PictureCheck(EditorInput &input);

    /// Call it after every change of the draft.
    void follow(const Draft &draft);

    bool active() const { return m_sketch.reading().has_value(); }
    bool hasPicture() const { return !m_picture.isNull(); }
    const QImage &picture() const { return m_picture; }
    QList<int> doubts() const;
    int cell() const { return doubt() != nullptr ? doubt()->cell : -1; }
    QList<int> choices() const;
    QString question() const;
    int handwritten() const;
    QString entriesText() const;
    bool moreGrids() const { return active() && m_sketch.reading()->moreGrids; }
    QString warning() const;
    QString missingRule() const;
    /// Adds the doubts and the player's digits.
    void draw(std::vector<CellView> &cells) const;

    /// Runs sentences together as the language does.
    Q_INVOKABLE static QString paragraph(const QStringList &sentences);

    /// Each of these is one step to undo.
    Q_INVOKABLE void choose(int digit);
    Q_INVOKABLE void leaveOutHandwriting();
    Q_INVOKABLE void leaveOutEntries();

signals:
    void changed();
    void pictureChanged();

private:
    const CellDoubt *doubt() const;
    void moveOn(const Sketch &next);

    EditorInput &m_input;
    Sketch m_sketch;
    Cell m_cursor = 0;
    QByteArray m_packed;
    QImage m_picture;
};

} // namespace nonet

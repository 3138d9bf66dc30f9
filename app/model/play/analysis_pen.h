#pragma once

#include "model/play/game_model.h"

#include <nonet/game/annotate.h>

namespace nonet {

/// What a chosen candidate gets: a colour, or the next link of a chain. None of its own state is undoable.
class AnalysisPen : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(int colour MEMBER m_colour NOTIFY changed)
    /// Of the next link. It alternates by itself.
    Q_PROPERTY(bool strong MEMBER m_strong NOTIFY changed)
    Q_PROPERTY(bool down READ down NOTIFY changed)
    /// Where the next link starts, in a sentence; empty while the pen is lifted.
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    /// Why the last choice did nothing; otherwise empty.
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)

public:
    explicit AnalysisPen(GameModel &game, QObject *parent = nullptr);

    /// Where the next link starts.
    const std::optional<CellDigits> &start() const { return m_start; }
    bool down() const { return m_start.has_value(); }
    QString prompt() const;
    QString refusal() const { return m_refusal; }
    /// An empty reason withdraws the last one.
    void refuse(const QString &reason);

    bool paint(const CellSet &cells, Digit digit);
    /// Puts the pen down there, or draws a link to there and goes on from it. Several cells make a group.
    /// Choosing the start again lifts the pen.
    bool linkTo(const CellSet &cells, Digit digit);
    Q_INVOKABLE void lift();
    Q_INVOKABLE void stepColour(int by);
    /// Both those of cells and those of candidates.
    Q_INVOKABLE void clearColours();
    Q_INVOKABLE void clearLinks();

signals:
    void changed();

private:
    /// Those of `cells` where the digit is markable. If there are none, it says so.
    std::optional<CellDigits> spotOf(const CellSet &cells, Digit digit);
    void putDown(const CellDigits &spot);
    void retrace(const Move &move);

    GameModel &m_game;
    std::optional<CellDigits> m_start;
    QString m_refusal;
    int m_colour = 1;
    bool m_strong = true;
};

} // namespace nonet

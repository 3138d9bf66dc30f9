#pragma once

#include "model/board/cell_view.h"

#include <QObject>

#include <span>

namespace nonet {

/// Picks out the cells that can hold one digit, those with two candidates, or those that do both.
class CandidateFilter : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by another model")
    /// 0 for none.
    Q_PROPERTY(int digit READ digit NOTIFY changed)
    Q_PROPERTY(bool pairs MEMBER m_pairs NOTIFY changed)
    Q_PROPERTY(bool on READ on NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    explicit CandidateFilter(QObject *parent = nullptr);

    Digit digit() const { return m_digit; }
    bool on() const { return m_digit != 0 || m_pairs; }
    /// What it shows, in a sentence.
    QString text() const;

    /// The digit that is chosen already is switched off. 0 switches off the pairs too.
    Q_INVOKABLE void choose(int digit);
    /// To the next digit or the previous one, round a board of that size.
    Q_INVOKABLE void step(int by, int size);

    /// `candidates` are those of each cell. The selection and errors keep their fills.
    void draw(std::vector<CellView> &cells, std::span<const DigitSet> candidates) const;

signals:
    void changed();

private:
    Digit m_digit = 0;
    bool m_pairs = false;
};

} // namespace nonet

#pragma once

#include "model/board/candidate_filter.h"
#include "model/tutor/explanation.h"
#include "platform/job.h"

namespace nonet {

/// A board apart from the game's, with an explanation drawn over it.
class ExplainedBoard : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class")
    Q_PROPERTY(nonet::CellModel *cells READ cells CONSTANT)
    Q_PROPERTY(nonet::Explanation *explanation READ explanation CONSTANT)
    /// It shows until the explanation does.
    Q_PROPERTY(nonet::CandidateFilter *filter READ filter CONSTANT)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)

public:
    explicit ExplainedBoard(QObject *parent = nullptr);

    CellModel *cells() { return &m_cells; }
    Explanation *explanation() { return &m_explanation; }
    CandidateFilter *filter() { return &m_filter; }
    bool busy() const { return m_job.running(); }

signals:
    void changed();

protected:
    /// A killer, or the like, starts with most digits possible everywhere, so it is easier to read with notes
    /// only in the cells that reasoning has narrowed down. Other boards stay as they are.
    static Position uncluttered(Position position);
    /// `position` with the board that a hint reasons about, and notes only if the digits would not tell what
    /// is left.
    static Position positionBehind(const Hint &hint, Position position);

    const Position &position() const { return m_position; }
    void show(Position position, Hint hint, Explanation::Stage stage);
    Explanation::Stage stage() const { return m_explanation.stage(); }
    const Hint &hint() const { return m_explanation.hint(); }
    Job &job() { return m_job; }

    /// The cells that hold the digit already, among those that its cell sees.
    CellSet repeatsOf(Candidate tried) const;
    /// Says where the digit is already. Empty if it repeats nothing.
    QString repeatText(Candidate tried) const;

    void refresh();
    /// Adds what the player does to the board, before the explanation. Returns the cursor, or -1.
    virtual Cell drawInput(std::vector<CellView> & /*cells*/) const { return -1; }
    /// Adds what replaces a part of the explanation.
    virtual void drawOver(std::vector<CellView> & /*cells*/) {}

private:
    Position m_position;
    CellModel m_cells;
    Explanation m_explanation;
    CandidateFilter m_filter;
    Job m_job;
};

} // namespace nonet

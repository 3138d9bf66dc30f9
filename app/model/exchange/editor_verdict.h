#pragma once

#include "model/cell_model.h"
#include "model/job.h"

#include <nonet/logic/level.h>
#include <nonet/solve/solve.h>

namespace nonet {

/// What is known about the givens in the editor. It is found off the UI thread, the quick part first.
class EditorVerdict : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(EditorVerdict)
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(Kind kind READ kind NOTIFY changed)
    Q_PROPERTY(bool playable READ playable NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    enum Kind { Empty, Checking, NoSolution, OneSolution, SeveralSolutions };
    Q_ENUM(Kind)

    explicit EditorVerdict(QObject *parent = nullptr);

    void study(const Grid &givens);
    const Grid &givens() const { return m_givens; }
    Kind kind() const { return m_kind; }
    /// Whether there is a solution, and anything left to solve.
    bool playable() const
    {
        return (m_kind == OneSolution || m_kind == SeveralSolutions) && !m_givens.isFull();
    }
    QString title() const;
    QString text() const;
    /// Marks the givens at fault, or where two solutions differ, and writes a solution if asked.
    void draw(std::vector<CellView> &cells, bool withSolution) const;

signals:
    void changed();

private:
    void adopt(Verdict verdict);
    CellSet differences() const;

    Grid m_givens;
    Kind m_kind = Empty;
    Verdict m_verdict;
    CellSet m_atFault;
    std::optional<Level> m_level;
    Job m_job;
};

} // namespace nonet

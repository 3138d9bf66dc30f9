#pragma once

#include "model/board/cell_model.h"
#include "model/editor/setter_findings.h"
#include "model/editor/sketch.h"
#include "platform/job.h"

#include <nonet/game/slips.h>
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
    Q_PROPERTY(bool hasBoard READ hasBoard NOTIFY changed)
    Q_PROPERTY(bool solvable READ solvable NOTIFY changed)
    Q_PROPERTY(bool playable READ playable NOTIFY changed)
    /// Whether it has several solutions and keeps quiet about them, since there are more givens to come.
    Q_PROPERTY(bool halfTyped READ halfTyped NOTIFY changed)
    /// The givens that are likeliest to be slips, the likelier first.
    Q_PROPERTY(QList<int> suspects READ suspects NOTIFY changed)
    /// How many slips it can put right; mostly none.
    Q_PROPERTY(int corrections READ corrections NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    enum Kind {
        Empty,
        Checking,
        NoSolution,
        OneSolution,
        SeveralSolutions,
        Unfinished,
        BadShape,
        TooHardToJudge,
        UnreadRules
    };
    Q_ENUM(Kind)

    explicit EditorVerdict(QObject *parent = nullptr);

    /// While a sum is open for another figure, it is not yet called impossible.
    /// A setter is also told the findings.
    void study(const Sketch &sketch, bool sumIsOpen, bool forSetter = false, const Copying &copying = {});
    /// Whether all the givens are said to be there.
    void setWhole(bool whole);
    bool halfTyped() const;
    const LikelySlips &slips() const { return m_slips; }
    QList<int> suspects() const { return {m_slips.suspects.begin(), m_slips.suspects.end()}; }
    int corrections() const { return static_cast<int>(m_slips.correction.size()); }
    const Sketch &sketch() const { return m_sketch; }
    bool forSetter() const { return m_forSetter; }
    const SetterFindings &findings() const { return m_findings; }
    bool candidatesShown() const { return m_candidatesShown; }
    void showCandidates(bool shown);
    /// Whether the board shows the only solution, in small digits.
    bool spoilsSolution() const { return m_forSetter && m_candidatesShown && m_kind == OneSolution; }
    /// Whether a solution that a setter stored with the puzzle still stands.
    bool agreesWith(const std::vector<Digit> &stored) const;
    bool hasBoard() const { return m_kind != Unfinished && m_kind != BadShape; }
    /// Meaningless unless hasBoard().
    const Grid &givens() const { return m_givens; }
    Kind kind() const { return m_kind; }
    /// Whether there is a solution, and anything left to solve.
    bool solvable() const
    {
        return (m_kind == OneSolution || m_kind == SeveralSolutions) && !m_givens.isFull();
    }
    bool playable() const { return solvable() || m_kind == TooHardToJudge || m_kind == UnreadRules; }
    QString title() const;
    QString text() const;
    /// Marks the givens at fault, or where two solutions differ, and writes a solution if asked.
    void draw(std::vector<CellView> &cells, bool withSolution) const;

signals:
    void changed();

private:
    struct Words {
        QString title;
        QString text{};
    };

    /// The givens that break a constraint as they stand.
    struct Breach {
        CellSet cells;
        Constraint first; ///< What the first of them breaks.
    };

    static Breach breachIn(const Grid &givens);
    void studyGivens();
    void adopt(Verdict verdict);
    void findSlips();
    CellSet uncagedCells() const;
    QString reasonForNoSolution() const;
    QString reasonForBadShape() const;
    QString textOfSeveral() const;
    Words whatIsUnfinished() const;
    CellSet differences() const;

    Sketch m_sketch;
    Grid m_givens;
    ShapeFault m_fault;
    Kind m_kind = Empty;
    Verdict m_verdict;
    Breach m_breach;
    CellSet m_atFault;
    Copying m_copying;
    LikelySlips m_slips;
    std::optional<Level> m_level;
    bool m_forSetter = false;
    bool m_whole = false;
    bool m_candidatesShown = true;
    SetterFindings m_findings;
    Job m_job;
};

} // namespace nonet

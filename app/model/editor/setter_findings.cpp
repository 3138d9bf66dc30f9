#include "model/editor/setter_findings.h"

#include "model/play/judging.h"

#include <QLocale>

namespace nonet {
namespace {

constexpr std::uint32_t mostSolutionsCounted = 10'000;

} // namespace

void SetterFindings::clear()
{
    m_job.cancel();
    m_unique = false;
    m_count.reset();
    m_candidates.reset();
    m_spare.reset();
}

void SetterFindings::study(const Grid &givens, const Verdict &verdict)
{
    clear();
    m_size = givens.geometry().size();
    m_unique = verdict.solutions == Solutions::One;
    if (verdict.solutions == Solutions::Several) {
        m_job.start(
            [givens](const CancelToken &cancel) {
                return countSolutionsWithin(givens, mostSolutionsCounted, backgroundGuesses(givens), cancel);
            },
            [this, givens](SolutionCount count) {
                // The verdict has seen two.
                m_count = {count.bound, std::max<std::uint64_t>(count.number, 2)};
                seekCandidates(givens);
                emit changed();
            });
    } else if (m_unique) {
        const std::vector<DigitSet> none(givens.geometry().cellCount());
        m_candidates = {none, none};
        for (const Cell cell : givens.geometry().cells() - givens.filledCells())
            m_candidates->possible[cell] = DigitSet::of(verdict.solution[cell]);
        m_job.start(
            [givens, solution = verdict.solution](const CancelToken &cancel) {
                return spareClues(givens, solution, backgroundGuesses(givens), cancel);
            },
            [this](SpareClues spare) {
                m_spare = std::move(spare);
                emit changed();
            });
    }
}

void SetterFindings::seekCandidates(const Grid &givens)
{
    m_job.start(
        [givens](const CancelToken &cancel) {
            return trueCandidates(givens, backgroundGuesses(givens), cancel);
        },
        [this](TrueCandidates candidates) {
            m_candidates = std::move(candidates);
            emit changed();
        });
}

QString SetterFindings::countText() const
{
    if (!m_count)
        return {};
    const QString number = QLocale().toString(static_cast<qulonglong>(m_count->number));
    switch (m_count->bound) {
    case SolutionCount::Bound::Exactly: return tr("%1 solutions").arg(number);
    case SolutionCount::Bound::MoreThan: return tr("More than %1 solutions").arg(number);
    case SolutionCount::Bound::AtLeast: return tr("At least %1 solutions").arg(number);
    }
    return {};
}

bool SetterFindings::isOpen(Cell cell) const
{
    return m_candidates->possible[cell].count() == m_size;
}

QString SetterFindings::text(bool withCandidates) const
{
    QStringList lines;
    if (m_unique && !m_spare)
        return tr("Looking for clues that could go…");
    if (m_spare) {
        if (const int count = m_spare->givens.count() + static_cast<int>(m_spare->constraints.size());
            count > 0)
            lines += tr("%n clue(s) could go, one at a time: see the dashed marks.", nullptr, count);
        if (m_spare->undecided > 0)
            lines += tr("The search reached its limit before it could judge %n clue(s).", nullptr,
                        m_spare->undecided);
        return lines.isEmpty() ? tr("Every clue is needed.") : lines.join('\n');
    }
    if (m_count && m_count->bound == SolutionCount::Bound::AtLeast)
        lines += tr("The search reached its limit before it had counted them all.");
    if (!withCandidates)
        return lines.join('\n');
    if (!m_candidates)
        return (lines << tr("Looking for the digits that each cell can hold…")).join('\n');
    int undecided = 0;
    bool anyOpen = false;
    for (Cell cell = 0; cell < m_size * m_size; ++cell) {
        undecided += m_candidates->undecided[cell].count();
        anyOpen = anyOpen || isOpen(cell);
    }
    lines += anyOpen ? tr("Each small digit is in some solution. A blank cell can still hold any.")
                     : tr("Each small digit is in some solution.");
    if (undecided > 0)
        lines += tr("The search reached its limit before it could judge the %n digit(s) in frames.", nullptr,
                    undecided);
    return lines.join('\n');
}

void SetterFindings::drawCandidates(std::vector<CellView> &cells) const
{
    for (Cell cell = 0; m_candidates && cell < m_size * m_size; ++cell) {
        if (isOpen(cell))
            continue;
        cells[cell].notes = m_candidates->possible[cell];
        cells[cell].marks.contrary = m_candidates->undecided[cell];
    }
}

} // namespace nonet

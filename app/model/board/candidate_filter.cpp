#include "model/board/candidate_filter.h"

#include "text/board_text.h"

namespace nonet {

CandidateFilter::CandidateFilter(QObject *parent)
    : QObject(parent)
{}

QString CandidateFilter::text() const
{
    if (m_digit == 0)
        return m_pairs ? tr("The framed cells have two candidates.")
                       : tr("Choose a digit to see where it can go.");
    return (m_pairs ? tr("The framed cells have two candidates, and %1 is one of them.")
                    : tr("The framed cells can hold the digit %1."))
        .arg(BoardText::digit(m_digit));
}

void CandidateFilter::choose(int digit)
{
    m_pairs = m_pairs && digit != 0;
    m_digit = digit == m_digit ? 0 : digit;
    emit changed();
}

void CandidateFilter::step(int by, int size)
{
    m_digit = m_digit == 0 ? (by > 0 ? 1 : size) : (m_digit - 1 + by + size) % size + 1;
    emit changed();
}

void CandidateFilter::draw(std::vector<CellView> &cells, std::span<const DigitSet> candidates) const
{
    for (std::size_t cell = 0; on() && cell < cells.size(); ++cell) {
        CellView &view = cells[cell];
        view.analysis.filtered = view.digit == 0 && (m_digit == 0 || candidates[cell].contains(m_digit))
                                 && (!m_pairs || candidates[cell].count() == 2);
        if (view.analysis.filtered && view.shade < Shade::Selected)
            view.shade = Shade::Filtered;
    }
}

} // namespace nonet

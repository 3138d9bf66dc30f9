#pragma once

#include <nonet/format/refusal.h>

#include <QXmlStreamReader>

namespace nonet {

/// Gathers a game saved by KSudoku: a graph of groups and cages, the givens, and the moves.
class KSudokuSave
{
public:
    /// Takes the element that has just started, and may read on to its end.
    std::optional<Refusal> readElement(QXmlStreamReader &xml);
    std::optional<PuzzleRecord> game() const;

private:
    std::optional<Refusal> readGraph(const QXmlStreamAttributes &graph);
    std::optional<Refusal> readGroup(QXmlStreamReader &xml);
    std::optional<Refusal> readValues(QStringView values);
    bool applyMove(const QXmlStreamAttributes &move);
    Result<GeometryPtr, Refusal> geometry() const;
    /// KSudoku counts cells column by column.
    Cell cellOfIndex(int index) const { return index % m_side * m_side + index / m_side; }

    int m_side = 0;
    std::string m_name;
    bool m_hasLines = false;
    bool m_hasBoxes = false;
    std::vector<CellSet> m_groups;
    std::vector<Cage> m_cages;
    std::optional<Position> m_position;
    std::int64_t m_graphLine = 0;
    std::int64_t m_valuesLine = 0;
};

} // namespace nonet

#include "exchange/document_formats.h"

namespace nonet {
namespace {

using namespace Qt::StringLiterals;

CellSet cellsAlong(Cell first, int stride, int count)
{
    CellSet cells;
    for (int i = 0; i < count; ++i)
        cells.insert(first + i * stride);
    return cells;
}

std::string nameOfGraph(const QXmlStreamAttributes &graph)
{
    constexpr int longestName = 40;
    const QStringView type = graph.value("specific-type"_L1);
    if (graph.value("type"_L1) == "roxdoku"_L1)
        return "Roxdoku";
    const QStringView name =
        type == "Mathdoku"_L1 || !graph.hasAttribute("name"_L1) ? type : graph.value("name"_L1);
    return name.left(longestName).toString().simplified().toStdString();
}

/// Gathers a game saved by KSudoku: a graph of groups and cages, the givens, and the moves.
class KSudokuSave
{
public:
    bool read(QXmlStreamReader &xml, const Document &document)
    {
        std::optional<Refusal> refusal;
        while (!refusal && !xml.atEnd() && !document.cancel.cancelled())
            refusal = xml.readNext() == QXmlStreamReader::StartElement ? readElement(xml) : std::nullopt;
        if (refusal)
            document.sink.addRefusal(*refusal);
        else if (m_position)
            document.sink.addPuzzle(PuzzleRecord(*m_position, "", m_valuesLine));
        return refusal || m_position;
    }

private:
    /// Takes the element that has just started, and may read on to its end.
    std::optional<Refusal> readElement(QXmlStreamReader &xml)
    {
        const std::int64_t line = xml.lineNumber();
        const QXmlStreamAttributes attributes = xml.attributes();
        const Refusal malformed{ReadProblem::Malformed};
        std::optional<Refusal> refusal;
        if (xml.name() == "graph"_L1) {
            m_graphLine = line;
            refusal = m_side == 0 ? readGraph(attributes) : malformed;
        } else if (xml.name() == "sudokugroups"_L1) {
            m_hasRowsAndColumns = true;
            m_hasBoxes = attributes.value("withblocks"_L1) == "1"_L1;
        } else if (xml.name() == "clique"_L1 || xml.name() == "cage"_L1) {
            refusal = readGroup(xml);
        } else if (xml.name() == "values"_L1) {
            m_valuesLine = line;
            const QString values = xml.readElementText().simplified().remove(u' ');
            refusal = xml.hasError() || m_side == 0 || m_position ? malformed : readValues(values);
        } else if (xml.name() == "simple-event"_L1 && !applyMove(attributes)) {
            refusal = malformed;
        }
        if (refusal) {
            const bool ofGraph = refusal->problem == ReadProblem::BadShape
                                 || refusal->problem == ReadProblem::UnsupportedVariant;
            refusal->line = ofGraph ? m_graphLine : line;
        }
        return refusal;
    }

    std::optional<Refusal> readGraph(const QXmlStreamAttributes &graph)
    {
        const int order = graph.value("order"_L1).toInt();
        const bool plain = graph.value("type"_L1) == "sudoku"_L1;
        const auto spans = [&](QLatin1String axis, int length) {
            return !graph.hasAttribute(axis) || graph.value(axis).toInt() == length;
        };
        const bool oneSquare = graph.value("type"_L1) == "custom"_L1 && spans("sizeX"_L1, order)
                               && spans("sizeY"_L1, order) && spans("sizeZ"_L1, 1);
        m_name = nameOfGraph(graph);
        if (!plain && (!oneSquare || m_name == "Mathdoku"))
            return Refusal::ofVariant(m_name);
        if (order < Shape::smallestSize || order > maxSize)
            return Refusal{order > 0 ? ReadProblem::UnsupportedSize : ReadProblem::Malformed, order};
        m_side = order;
        m_hasRowsAndColumns = m_hasBoxes = plain;
        return std::nullopt;
    }

    std::optional<Refusal> readGroup(QXmlStreamReader &xml)
    {
        constexpr qsizetype longestList = 4096;
        constexpr int noOperator = 0;
        constexpr int addition = 4;
        const bool isCage = xml.name() == "cage"_L1;
        const int operation = xml.attributes().value("operator"_L1).toInt();
        const int sum = xml.attributes().value("value"_L1).toInt();
        const QString list = xml.readElementText().simplified();
        Refusal malformed{ReadProblem::Malformed};
        if (m_side == 0 || list.size() > longestList || m_groups.size() + m_cages.size() > 2 * maxCells)
            return malformed;
        CellSet cells;
        for (const QStringView word : QStringView(list).split(u' ')) {
            bool isNumber = false;
            const int index = word.toInt(&isNumber);
            if (!isNumber || index < 0 || index >= m_side * m_side)
                return malformed;
            cells.insert(cellOfIndex(index));
        }
        if (isCage && operation != addition && operation != noOperator)
            return Refusal::ofVariant("Mathdoku");
        if (isCage)
            m_cages.push_back({cells, sum});
        else
            m_groups.push_back(cells);
        return std::nullopt;
    }

    Result<GeometryPtr, Refusal> geometry() const
    {
        // Older files list even the rows and the columns as groups.
        std::vector<CellSet> groups = m_groups;
        const auto take = [&groups](const CellSet &cells) { return std::erase(groups, cells) > 0 ? 1 : 0; };
        int straight = 0;
        for (int i = 0; i < m_side && !m_hasRowsAndColumns; ++i)
            straight += take(cellsAlong(i * m_side, 1, m_side)) + take(cellsAlong(i, m_side, m_side));
        const int diagonals =
            take(cellsAlong(0, m_side + 1, m_side)) + take(cellsAlong(m_side - 1, m_side - 1, m_side));
        if ((!m_hasRowsAndColumns && straight != 2 * m_side) || diagonals == 1 || m_hasBoxes != groups.empty()
            || std::ssize(groups) > m_side)
            return Refusal::ofVariant(m_name);

        Shape shape{m_side, diagonals == 2, {}, m_cages};
        for (int region = 0; region < std::ssize(groups); ++region) {
            shape.regions.resize(static_cast<std::size_t>(m_side) * m_side, Shape::noRegion);
            if (const int count = groups[region].count(); count != m_side)
                return Refusal::ofShape({ShapeProblem::RegionOfWrongSize, m_side, groups[region], count});
            for (const Cell cell : groups[region])
                shape.regions[cell] = region;
        }
        const auto made = Geometry::make(std::move(shape));
        if (!made)
            return Refusal::ofShape(made.error());
        return *made;
    }

    std::optional<Refusal> readValues(QStringView values)
    {
        const auto board = geometry();
        if (!board)
            return board.error();
        if (values.size() != (*board)->cellCount())
            return Refusal{.problem = ReadProblem::WrongCellCount,
                           .number = static_cast<int>(values.size()),
                           .size = m_side};
        Position position{Grid(*board)};
        for (int index = 0; index < values.size(); ++index) {
            const qsizetype digit = "_bcdefghijklmnopq"_L1.indexOf(values[index]);
            if (digit < 0 || digit > m_side)
                return Refusal{.problem = ReadProblem::BadCell, .number = index + 1, .size = m_side};
            position.givens.set(cellOfIndex(index), static_cast<Digit>(digit));
        }
        m_position = std::move(position);
        return std::nullopt;
    }

    bool applyMove(const QXmlStreamAttributes &move)
    {
        bool hasIndex = false;
        const int index = move.value("index"_L1).toInt(&hasIndex);
        const Digit digit = move.value("value"_L1).toInt();
        const QStringView markers = move.value("markers"_L1);
        if (!m_position || !hasIndex || index < 0 || index >= m_side * m_side || digit < 0 || digit > m_side
            || markers.size() > m_side)
            return false;
        const Cell cell = cellOfIndex(index);
        m_position->entries.set(cell, digit);
        m_position->notes[cell] = {};
        for (int i = 0; i < markers.size(); ++i)
            m_position->notes[cell].insert(markers[i] == u'1' ? i + 1 : 0);
        return true;
    }

    /// KSudoku counts cells column by column.
    Cell cellOfIndex(int index) const { return index % m_side * m_side + index / m_side; }

    int m_side = 0;
    std::string m_name;
    bool m_hasRowsAndColumns = false;
    bool m_hasBoxes = false;
    std::vector<CellSet> m_groups;
    std::vector<Cage> m_cages;
    std::optional<Position> m_position;
    std::int64_t m_graphLine = 0;
    std::int64_t m_valuesLine = 0;
};

} // namespace

bool readKSudoku(QXmlStreamReader &xml, const Document &document)
{
    return KSudokuSave().read(xml, document);
}

} // namespace nonet

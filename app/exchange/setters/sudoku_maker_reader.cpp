#include "exchange/setters/readers.h"
#include "exchange/setters/values.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace nonet::setters {
namespace {

enum class MakerForm {
    Givens,
    Regions,
    RowsAndColumns,
    Diagonal,
    Flag,
    EachCell,
    Group,
    Edges,
    Cages,
    Clones,
    Corners,
    Lines,
    Arrows,
    Outside,
    DrawnLines,
    DrawnSymbols,
    Fog,
};

struct MakerType {
    int type;
    MakerForm form;
    std::string_view name;
    std::string_view kind{}; ///< Empty for a drawing, and for a rule that Nonet lacks.
};

constexpr int makerDiagonalPlus = 11;
constexpr int makerDrawnCages = 2001;

constexpr auto makerTypes = std::to_array<MakerType>({
    {0, MakerForm::Givens, "givens"},
    {1, MakerForm::Regions, "regions"},
    {10, MakerForm::Diagonal, "diagonal"},
    {makerDiagonalPlus, MakerForm::Diagonal, "diagonal"},
    {12, MakerForm::Flag, "anti-king", "antiking"},
    {13, MakerForm::Flag, "anti-knight", "antiknight"},
    {14, MakerForm::Flag, "disjoint groups", "disjoint"},
    {15, MakerForm::Flag, "nonconsecutive", "nonconsecutive"},
    {16, MakerForm::Flag, "global entropy"},
    {100, MakerForm::EachCell, "even", "even"},
    {101, MakerForm::EachCell, "odd", "odd"},
    {102, MakerForm::EachCell, "maximum", "maximum"},
    {103, MakerForm::EachCell, "minimum", "minimum"},
    {200, MakerForm::Edges, "difference", "difference"},
    {201, MakerForm::Edges, "ratio", "ratio"},
    {202, MakerForm::Edges, "XV", "xv"},
    {300, MakerForm::Lines, "thermometer", "thermometer"},
    {301, MakerForm::Cages, "killer cages", "freecage"},
    {302, MakerForm::Clones, "clone", "clone"},
    {303, MakerForm::Corners, "quadruple", "quadruple"},
    {304, MakerForm::Cages, "look-and-say cages"},
    {305, MakerForm::Group, "different values", "extraregion"},
    {400, MakerForm::Lines, "renban", "renban"},
    {401, MakerForm::Lines, "whispers", "whispers"},
    {402, MakerForm::Lines, "palindrome", "palindrome"},
    {403, MakerForm::Lines, "between lines", "between"},
    {404, MakerForm::Lines, "region sum lines", "regionsum"},
    {405, MakerForm::Lines, "sequence lines"},
    {406, MakerForm::Lines, "entropy lines", "entropic"},
    {407, MakerForm::Lines, "lockout lines", "lockout"},
    {408, MakerForm::Arrows, "arrow", "arrow"},
    {409, MakerForm::Lines, "double arrows", "doublearrow"},
    {500, MakerForm::Outside, "little killers", "littlekiller"},
    {501, MakerForm::Outside, "sandwich sums", "sandwich"},
    {502, MakerForm::Outside, "X-sums", "xsum"},
    {503, MakerForm::Outside, "skyscrapers", "skyscraper"},
    {504, MakerForm::Outside, "numbered rooms"},
    {600, MakerForm::EachCell, "row indexers", "rowindexer"},
    {601, MakerForm::EachCell, "column indexers", "columnindexer"},
    {1000, MakerForm::Flag, Setting::customCode},
    {2000, MakerForm::DrawnLines, Setting::drawnRules},
    {makerDrawnCages, MakerForm::Cages, Setting::drawnRules},
    {2002, MakerForm::DrawnSymbols, Setting::drawnRules},
    {2003, MakerForm::RowsAndColumns, "custom grid"},
    {4000, MakerForm::Fog, "fog"},
    {4001, MakerForm::Fog, "fog"},
});

/// `symbol` is its x, its y, which of the styles it has, and its layer.
Decoration makerSymbol(const QJsonValue &symbol, const QJsonValue &styles)
{
    using enum Decoration::Form;
    const QJsonValue style = styles[std::max(numberOf(symbol[2]), 0)];
    const QString type = style[u"type"].toString();
    const Point centre{lengthOf(symbol[0], 0), lengthOf(symbol[1], 0)};
    const auto length = [&](QStringView key) { return lengthOf(style[key], 0); };
    Decoration drawn{.form = type == u"ellipse" ? Ellipse : Rectangle,
                     .points = {centre},
                     .width = length(u"width") + 2 * length(u"rx"),
                     .height = length(u"height") + 2 * length(u"ry"),
                     .thickness = length(u"strokeWidth"),
                     .stroke = colourOf(style[u"stroke"]),
                     .fill = colourOf(style[u"fill"])};
    drawn.overLines = symbol[3] == QJsonValue("foreground") || hidesLine(drawn);
    if (type == u"arrow") {
        const double turn = length(u"angle") * std::numbers::pi / 180;
        const Point half{length(u"length") / 2 * std::cos(turn), length(u"length") / 2 * std::sin(turn)};
        return {.form = Arrow,
                .points = {{centre.x - half.x, centre.y - half.y}, {centre.x + half.x, centre.y + half.y}},
                .height = length(u"headSize"),
                .thickness = drawn.thickness,
                .stroke = drawn.stroke,
                .overLines = true};
    }
    if (type == u"text")
        drawn = label(centre, textOf(style[u"text"]), length(u"size"), drawn.fill);
    drawn.degrees = static_cast<int>(length(u"angle"));
    return drawn;
}

class MakerReader
{
public:
    MakerReader(int width, int height)
        : m_width(width)
        , m_height(height)
        , m_size(std::max(width, height))
        , m_puzzle(m_size)
    {}

    Read read(const QJsonObject &puzzle) &&
    {
        takeMetadata("title", puzzle[u"name"], m_puzzle);
        takeMetadata("author", puzzle[u"author"], m_puzzle);
        takeMetadata("rules", puzzle[u"comment"], m_puzzle);
        const bool isCustom = puzzle[u"type"].toString() == u"custom";
        m_hasRowsAndColumns = !isCustom;
        m_puzzle.setRegions(std::vector<int>(static_cast<std::size_t>(m_size) * m_size, Shape::noRegion));
        for (const QJsonArray entries = puzzle[u"constraints"].toArray(); const auto &each : entries) {
            const QJsonObject entry = each.toObject();
            const auto type = std::ranges::find(makerTypes, numberOf(entry[u"type"]), &MakerType::type);
            if (isSet(entry[u"disabled"]))
                continue;
            if (type == makerTypes.end())
                m_puzzle.addUnread("type " + textOf(entry[u"type"]).toStdString());
            else
                readEntry(*type, entry);
        }
        if (m_hasFog)
            return fogRefusal();
        readNegatives();
        readCells(puzzle[u"cells"].toArray());
        if (!m_hasRowsAndColumns || m_width != m_height)
            m_puzzle.addUnread("custom grid");
        if (puzzle[u"minDigit"].toInt(1) != 1 || puzzle[u"maxDigit"].toInt(isCustom ? 9 : m_size) != m_size)
            m_puzzle.addUnread("digits");
        return std::move(m_puzzle);
    }

private:
    /// What a puzzle says of one kind of mark between two cells.
    struct Marks {
        std::set<int> used;
        std::set<int> forbidden;
        bool excuseOtherDots = true;
    };

    void readCells(const QJsonArray &cells)
    {
        std::vector<int> solution(static_cast<std::size_t>(m_size) * m_size);
        bool isFull = true;
        for (int index = 0; index < m_width * m_height; ++index) {
            const QJsonValue value = cells.at(index)[u"value"];
            if (isSet(cells.at(index)[u"given"]))
                m_puzzle.setGiven(cellAt(index), textOf(value).toStdString());
            solution[cellAt(index)] = numberOf(value);
            isFull = isFull && value.isDouble();
        }
        if (isFull)
            m_puzzle.setWorkedGrid(std::move(solution));
    }

    void readEntry(const MakerType &type, const QJsonObject &entry)
    {
        const auto forEach = [&](QStringView key, const std::function<void(const QJsonValue &)> &read) {
            for (const QJsonArray items = entry[key].toArray(); const QJsonValue item : items)
                read(item);
        };
        m_isEntryHidden = colourOf(entry[u"style"][u"color"], black) >> 24 == 0;
        switch (type.form) {
        case MakerForm::Givens: break;
        case MakerForm::Regions: readRegions(entry[u"regions"].toArray()); break;
        case MakerForm::RowsAndColumns: m_hasRowsAndColumns = !isSet(entry[u"areas"]); break;
        case MakerForm::Diagonal:
            m_puzzle.addRule(type.name, oneDiagonal(type.type == makerDiagonalPlus, m_size));
            break;
        case MakerForm::Flag: add(type, {}); break;
        case MakerForm::EachCell:
            for (const Cell cell : cellsAt(entry[u"cells"]))
                add(type, {cell});
            break;
        case MakerForm::Group:
            if (isSet(entry[u"cells"]))
                add(type, cellsAt(entry[u"cells"]));
            break;
        case MakerForm::Edges: readEdges(type, entry); break;
        case MakerForm::Cages:
            forEach(u"cages", [&](auto &cage) { readCage(type, cage, entry[u"style"]); });
            break;
        case MakerForm::Clones:
            forEach(u"groups", [&](auto &group) { readClone(type, cellsAt(group)); });
            break;
        case MakerForm::Corners: forEach(u"clues", [&](auto &clue) { readQuadruple(type, clue); }); break;
        case MakerForm::Lines:
            for (const QStringView key : {u"lines", u"thermometers"})
                forEach(key, [&](auto &line) { readLine(type, entry, cellsAt(line)); });
            break;
        case MakerForm::Arrows: forEach(u"bulbsWithArrows", [&](auto &bulb) { readArrows(bulb); }); break;
        case MakerForm::Outside: forEach(u"clues", [&](auto &clue) { readOutside(type, clue); }); break;
        case MakerForm::DrawnLines:
            forEach(u"lines", [&](auto &line) {
                std::vector<Point> points;
                for (const QJsonArray list = line.toArray(); const QJsonValue point : list)
                    points.push_back({lengthOf(point[u"x"], 0), lengthOf(point[u"y"], 0)});
                drawLine(std::move(points), entry[u"style"]);
            });
            break;
        case MakerForm::DrawnSymbols:
            forEach(u"symbols",
                    [&](auto &symbol) { m_puzzle.addDecoration(makerSymbol(symbol, entry[u"params"])); });
            break;
        case MakerForm::Fog: m_hasFog = true;
        }
    }

    void readRegions(const QJsonArray &labels)
    {
        std::vector<int> regions(static_cast<std::size_t>(m_size) * m_size, Shape::noRegion);
        for (int index = 0; index < m_width * m_height; ++index)
            regions[cellAt(index)] = numberOf(labels.at(index));
        if (std::exchange(m_hasRegions, true))
            m_puzzle.addUnread("region");
        else
            m_puzzle.setRegions(std::move(regions));
    }

    void readEdges(const MakerType &type, const QJsonObject &entry)
    {
        Marks &marks = type.kind == "xv" ? m_sums : type.kind == "ratio" ? m_ratios : m_differences;
        for (const QJsonArray clues = entry[u"clues"].toArray(); const QJsonValue clue : clues) {
            const int edge = numberOf(clue[u"edge"]);
            const int column = edge % m_width;
            const int row = edge / m_width / 2;
            const bool isBelow = edge / m_width % 2 == 1;
            const int value = clue[u"value"].toInt(type.kind == "ratio" ? 2 : 1);
            add(type, {cellAt(row, column), isBelow ? cellAt(row + 1, column) : cellAt(row, column - 1)},
                {value});
            marks.used.insert(value);
            if (entry[u"overrideNegativeRatios"] == false || entry[u"overrideNegativeDifferences"] == false)
                marks.excuseOtherDots = false;
        }
        for (const QJsonArray values = entry[u"negative"].toArray(); const auto &value : values)
            marks.forbidden.insert(numberOf(value));
    }

    /// Nonet's negative rules forbid the values that the dots have, and a dot of either colour excuses a
    /// pair.
    void readNegatives()
    {
        const auto read = [this](const Marks &marks, bool fits, std::string_view name, const char *kind) {
            if (!marks.forbidden.empty())
                m_puzzle.addRule(name, {fits ? kind : ""});
        };
        const auto forbidsItsOwn = [](const Marks &marks, int usual) {
            return marks.forbidden == (marks.used.empty() ? std::set{usual} : marks.used);
        };
        const bool ofDots = !m_differences.used.empty() && forbidsItsOwn(m_differences, 1);
        read(m_differences, (ofDots || m_differences.forbidden == std::set{1}) && m_ratios.excuseOtherDots,
             "negative difference", ofDots ? "nodifference" : "nonconsecutive");
        read(m_ratios, forbidsItsOwn(m_ratios, 2) && m_differences.excuseOtherDots, "negative ratio",
             "noratio");
        read(m_sums, m_sums.forbidden == std::set{5, 10}, "negative XV", "noxv");
    }

    void readCage(const MakerType &type, const QJsonValue &cage, const QJsonValue &style)
    {
        const std::vector<Cell> cells = cellsAt(cage[u"cells"]);
        const QJsonValue value = cage[u"value"];
        m_hasFog = m_hasFog || isFogLabel(value.toString());
        if (!type.kind.empty()) {
            add(type, cells, isSet(value) ? std::vector{numberOf(value)} : std::vector<int>());
            return;
        }
        if (type.type != makerDrawnCages)
            m_puzzle.addUnread(type.name);
        m_puzzle.addDecoration(drawnCage(cells, textOf(value), colourOf(style[u"cage"][u"color"], black),
                                         colourOf(style[u"text"][u"color"], black), m_size));
    }

    /// All the cells of a group hold one digit.
    void readClone(const MakerType &type, const std::vector<Cell> &group)
    {
        for (std::size_t place = 1; place < group.size(); ++place)
            add(type, {group[0], group[place]});
    }

    void readQuadruple(const MakerType &type, const QJsonValue &clue)
    {
        const int row = numberOf(clue[u"corner"]) / (m_width + 1);
        const int column = numberOf(clue[u"corner"]) % (m_width + 1);
        std::vector cells{cellAt(row - 1, column - 1), cellAt(row - 1, column), cellAt(row, column - 1),
                          cellAt(row, column)};
        std::erase(cells, -1);
        add(type, cells, numbersOf(clue[u"digits"].toArray()));
    }

    void readLine(const MakerType &type, const QJsonObject &entry, const std::vector<Cell> &cells)
    {
        Constraint line{std::string(type.kind), cells};
        if (line.kind == "whispers")
            line.values = {entry[u"minDifference"].toInt((m_size + 1) / 2)};
        else if (line.kind == "entropic")
            line.kind = kindOfGroups(numbersOf(entry[u"groups"].toArray()));
        else if (isSet(entry[u"slow"]))
            line.kind = "slowthermometer";
        else if (isSet(entry[u"singleRegionTotals"]))
            line.kind.clear();
        if (cells.size() < 2 || addRule(type, line) || !line.kind.empty())
            return;
        std::vector<Point> centres;
        centres.reserve(cells.size());
        for (const Cell cell : cells)
            centres.push_back(centreOf(cell, m_size));
        drawLine(std::move(centres), entry[u"style"]);
    }

    /// Each group has a bit for each of its digits.
    std::string kindOfGroups(const std::vector<int> &groups) const
    {
        std::array<int, 3> thirds{};
        std::array<int, 3> remainders{};
        const int third = (m_size + 1) / 3;
        for (Digit digit = 1; digit <= m_size; ++digit) {
            thirds[digit <= third ? 0 : digit > m_size - third ? 2 : 1] |= 1 << digit;
            remainders[digit % 3] |= 1 << digit;
        }
        return std::ranges::is_permutation(groups, thirds)       ? "entropic"
               : std::ranges::is_permutation(groups, remainders) ? "modular"
                                                                 : "";
    }

    void readArrows(const QJsonValue &entry)
    {
        // Published solutions read a pill from its top or its left, though its units are said to be listed
        // first.
        std::vector<Cell> bulb = cellsAt(entry[u"bulbCells"]);
        std::ranges::sort(bulb);
        const QJsonArray shafts = entry[u"arrows"].toArray();
        for (qsizetype index = 0; index < std::max<qsizetype>(shafts.size(), 1); ++index)
            m_puzzle.addRule("arrow", arrowFrom(bulb, cellsAt(shafts.at(index))));
    }

    void readOutside(const MakerType &type, const QJsonValue &clue)
    {
        const int row = numberOf(clue[u"outerCell"]) / (m_width + 2) - 1;
        const int column = numberOf(clue[u"outerCell"]) % (m_width + 2) - 1;
        // 1 on a diagonal that rises to the right, and -1 on one that falls.
        const int slope = std::clamp(clue[u"diagonal"].toInt(), -1, 1);
        const int down = row < 0 ? 1 : row >= m_size ? -1 : column < 0 ? -slope : slope;
        const std::vector<Cell> cells = slope == 0 ? lineSeenFrom(row, column, m_size)
                                                   : cellsSeenFrom(row, column, down, -down * slope, m_size);
        const QJsonValue value = clue[u"value"];
        if (!value.isDouble())
            return;
        if (!type.kind.empty() && !cells.empty()) {
            add(type, cells, {numberOf(value)});
            return;
        }
        m_puzzle.addUnread(type.name);
        m_puzzle.addDecoration(label({column + 0.5, row + 0.5}, textOf(value), 0.5));
    }

    void drawLine(std::vector<Point> points, const QJsonValue &style)
    {
        Decoration line{.points = std::move(points),
                        .thickness = lengthOf(style[u"thickness"], 0.15),
                        .stroke = colourOf(style[u"color"], grey)};
        line.overLines = hidesLine(line);
        m_puzzle.addDecoration(std::move(line));
    }

    void add(const MakerType &type, const std::vector<Cell> &cells, const std::vector<int> &values = {})
    {
        addRule(type, {std::string(type.kind), cells, values});
    }

    bool addRule(const MakerType &type, const Constraint &rule)
    {
        return m_isEntryHidden ? m_puzzle.addHiddenRule(type.name, rule) : m_puzzle.addRule(type.name, rule);
    }

    /// -1 off the board.
    Cell cellAt(int row, int column) const
    {
        return std::min(row, column) < 0 || row >= m_height || column >= m_width ? -1 : row * m_size + column;
    }
    Cell cellAt(int index) const { return cellAt(index / m_width, index % m_width); }

    std::vector<Cell> cellsAt(const QJsonValue &indices) const
    {
        std::vector<Cell> cells = numbersOf(indices.toArray());
        for (Cell &cell : cells)
            cell = cellAt(cell);
        return cells;
    }

    int m_width;
    int m_height;
    int m_size; ///< A board that is not square lies in the corner of one that is.
    Publication m_puzzle;
    Marks m_differences;
    Marks m_ratios;
    Marks m_sums;
    bool m_hasRowsAndColumns = true;
    bool m_hasRegions = false;
    bool m_hasFog = false;
    bool m_isEntryHidden = false;
};

} // namespace

Read readSudokuMaker(const QJsonObject &json)
{
    const QJsonObject puzzle = json[u"puzzle"].toObject();
    const int side = puzzle[u"size"].toInt(9);
    const int width = puzzle[u"width"].toInt(side);
    const int height = puzzle[u"height"].toInt(side);
    if (std::min(width, height) < 1 || !puzzle[u"cells"].isArray())
        return Refusal{ReadProblem::Malformed};
    if (const std::optional<Refusal> refusal = refusalOfSize(std::max(width, height)))
        return *refusal;
    return MakerReader(width, height).read(puzzle);
}

} // namespace nonet::setters

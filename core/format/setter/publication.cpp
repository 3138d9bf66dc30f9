#include <nonet/format/publication.h>

#include "board/constraint_kind.h"
#include "board/neighbours.h"
#include "board/shape_check.h"
#include "constraints/diagonal.h"
#include "format/ascii.h"
#include "format/setter/stand_ins.h"

#include <nonet/board/variant.h>
#include <nonet/solve/solve.h>

#include <map>

namespace nonet {
namespace {

// These keep the puzzle's word within a line that can be read again.
constexpr std::size_t longestLabel = 100;
constexpr std::size_t mostPointsDrawn = 20'000;
constexpr std::size_t mostUnreadNames = 20;

/// Whole characters, and no control character but the line feed.
std::string publishedText(std::string_view text, std::size_t mostBytes)
{
    std::string plain(detail::ascii::cutTo(text, mostBytes));
    std::erase(plain, '\r');
    std::ranges::replace_if(
        plain, [](unsigned char symbol) { return (symbol < ' ' && symbol != '\n') || symbol == 0x7F; }, ' ');
    return plain;
}

std::string publishedLine(std::string_view text, std::size_t mostBytes)
{
    std::string line = publishedText(detail::ascii::trimmed(text), mostBytes);
    std::ranges::replace(line, '\n', ' ');
    return line;
}

bool agreesWithStored(const Grid &grid, const std::vector<Digit> &stored)
{
    for (Cell cell = 0; cell < std::ssize(stored); ++cell) {
        if (stored[cell] != 0 && grid[cell] != 0 && grid[cell] != stored[cell])
            return false;
    }
    return true;
}

} // namespace

Publication::Publication(int size)
    : m_shape{.size = size}
    , m_givens(static_cast<std::size_t>(size) * size)
{
    m_shape.regions = usualRegions();
}

std::vector<int> Publication::usualRegions() const
{
    int height = 1;
    for (int divisor = 2; divisor * divisor <= size(); ++divisor)
        height = size() % divisor == 0 ? divisor : height;
    std::vector<int> regions(m_givens.size());
    for (Cell cell = 0; cell < std::ssize(regions); ++cell)
        regions[cell] = cell / size() / height * height + cell % size() / (size() / height);
    return regions;
}

void Publication::setAuthor(std::string_view author)
{
    m_setting.author = publishedLine(author, PuzzleRecord::maxTitleBytes);
}

void Publication::addProse(std::string_view paragraph)
{
    const std::string prose = m_setting.prose + '\n' + std::string(paragraph);
    m_setting.prose = publishedText(detail::ascii::trimmed(prose), Setting::mostTextBytes);
}

void Publication::setGiven(Cell cell, std::string_view text)
{
    m_givens[cell] = detail::ascii::toNumber(text, size()).value_or(0);
    if (m_givens[cell] == 0 && !text.empty()) {
        addDecoration(detail::standInForGiven(cell, text, size()));
        addUnread("digits");
    }
}

std::string Publication::titleWithAuthor() const
{
    const std::string title(detail::ascii::trimmed(m_title));
    return title + std::string(title.empty() || m_setting.author.empty() ? "" : byline) + m_setting.author;
}

void Publication::setSolution(std::vector<int> digits)
{
    setWorkedGrid(std::move(digits));
    m_isSolutionStated = !m_setting.solution.empty();
}

void Publication::setWorkedGrid(std::vector<int> digits)
{
    std::ranges::replace_if(digits, [this](int digit) { return digit < 0 || digit > size(); }, 0);
    if (digits.size() == m_givens.size() && std::ranges::max(digits) > 0)
        m_setting.solution = std::move(digits);
}

bool Publication::addHiddenRule(std::string_view name, Constraint rule)
{
    // With room for rules that are stated twice.
    const std::size_t mostRules = 16 * m_givens.size();
    if (m_shape.constraints.size() < mostRules
        && detail::checkedConstraints({.size = size(), .constraints = {rule}})) {
        m_shape.constraints.push_back(std::move(rule));
        return true;
    }
    addUnread(name);
    return false;
}

bool Publication::addRule(std::string_view name, Constraint rule)
{
    if (addHiddenRule(name, rule))
        return true;
    std::erase_if(rule.cells, [this](Cell cell) { return cell < 0 || cell >= std::ssize(m_givens); });
    if (detail::kindWithKey(rule.kind) != nullptr) {
        for (Decoration &standIn : detail::standInsFor(rule, size()))
            addDecoration(std::move(standIn));
    }
    return false;
}

void Publication::addUnread(std::string_view name)
{
    std::string line = publishedLine(name, longestLabel);
    if (line.empty())
        line = Setting::proseRules;
    if (m_setting.unread.size() < mostUnreadNames && std::ranges::count(m_setting.unread, line) == 0)
        m_setting.unread.push_back(std::move(line));
}

void Publication::addDecoration(Decoration decoration)
{
    using enum Decoration::Form;
    decoration.text = publishedText(decoration.text, longestLabel);
    if ((decoration.form == Cage ? decoration.cells.empty() : decoration.points.empty())
        || (decoration.form == Text && decoration.text.empty()) || (decoration.stroke | decoration.fill) == 0)
        return;
    m_weightDrawn += decoration.points.size() + (decoration.cells.count() + decoration.text.size()) / 3;
    if (std::ssize(m_setting.decorations) < Setting::mostDecorations && m_weightDrawn <= mostPointsDrawn)
        m_setting.decorations.push_back(std::move(decoration));
    else
        addUnread(Setting::drawnRules);
}

void Publication::addDoubtfulDecoration(Decoration decoration)
{
    if (std::ssize(m_doubtful) < Setting::mostDecorations)
        m_doubtful.push_back(std::move(decoration));
}

void Publication::settleRegions()
{
    std::map<int, CellSet> regions;
    for (Cell cell = 0; cell < std::ssize(m_shape.regions); ++cell)
        regions[m_shape.regions[cell]].insert(cell);
    const bool coversBoard = regions.erase(Shape::noRegion) == 0;
    const auto all = [&](const auto &holds) {
        return std::ranges::all_of(regions, [&](const auto &region) { return holds(region.second); });
    };
    const bool areFull = all([this](const CellSet &cells) { return cells.count() == size(); });
    const bool areRows = areFull && all([this](const CellSet &cells) {
                             const Cell first = cells.first();
                             for (const Cell cell : cells) {
                                 if (cell / size() != first / size())
                                     return false;
                             }
                             return true;
                         });
    if (coversBoard && areFull && !areRows) {
        if (!all([this](const CellSet &cells) { return detail::isInOnePiece(cells, size()); }))
            m_shape.constraints.push_back({"scattered"});
        return;
    }
    // On a board without boxes these rules take the rows for regions, but a region sum takes any extra ones.
    const bool hasExtra = detail::hasKind(m_shape.constraints, "extraregion");
    for (const std::string_view kind : {"regionsum", "disjoint", "boxindexer"}) {
        const bool isRight =
            kind == "regionsum" ? !hasExtra && (coversBoard || !areRows) : coversBoard && areRows;
        if (!isRight && detail::hasKind(m_shape.constraints, kind))
            addUnread(kind);
    }
    if (!areFull) {
        // One region of all the cells is how some programs say that there are none.
        if (regions.size() > 1 || !coversBoard)
            addUnread("region");
        for (Decoration &border : detail::bordersOf(m_shape.regions, size()))
            addDecoration(std::move(border));
    } else if (!areRows) {
        for (const auto &[label, cells] : regions) {
            Constraint &region = m_shape.constraints.emplace_back(Constraint{"extraregion"});
            for (const Cell cell : cells)
                region.cells.push_back(cell);
        }
    }
    m_shape.regions.clear();
    m_shape.constraints.push_back({"latin"});
}

void Publication::settleCagesAndDiagonals()
{
    CellSet caged;
    int total = 0;
    std::vector<Constraint *> cages;
    CellSet onDiagonals;
    for (Constraint &rule : m_shape.constraints) {
        const CellSet cells = detail::cellSetOf(rule);
        if (rule.kind == "onediagonal")
            onDiagonals |= cells;
        if (rule.kind == "freecage" && !rule.values.empty() && !caged.intersects(cells)
            && detail::isInOnePiece(cells, size())) {
            caged |= cells;
            total += rule.values[0];
            cages.push_back(&rule);
        }
    }
    const int cellCount = size() * size();
    if (caged.count() < cellCount || total == cellCount * (size() + 1) / 2) {
        for (Constraint *cage : cages)
            cage->kind = "cage";
    }
    if (onDiagonals.count() > size()) {
        std::erase_if(m_shape.constraints, [](const Constraint &rule) { return rule.kind == "onediagonal"; });
        m_shape.constraints.push_back(detail::bothDiagonals(size()));
    }
}

Grid Publication::gridOn(GeometryPtr geometry) const
{
    Grid grid(std::move(geometry));
    for (Cell cell = 0; cell < std::ssize(m_givens); ++cell)
        grid.set(cell, m_givens[cell]);
    return grid;
}

Publication::Trust Publication::trustIn(const Grid &puzzle, const CancelToken &cancel) const
{
    const std::vector<Digit> &stored = m_setting.solution;
    if (!m_setting.unread.empty())
        return Trust::None;
    if (m_setting.prose.empty() && m_setting.decorations.empty() && m_doubtful.empty()
        && !m_isSolutionStated) {
        // Nothing says that a rule is missing, so it is worth only a glance to see whether one is misread.
        constexpr std::int64_t glance = 200;
        const bool isFamiliar =
            kindOf(puzzle.geometry()).variant == Variant::Classic || !puzzle.clashes().empty();
        const std::optional<Verdict> verdict =
            isFamiliar ? std::nullopt : solveWithin(puzzle, glance, cancel);
        return verdict && verdict->solutions == Solutions::None ? Trust::None : Trust::Full;
    }

    Grid answer = puzzle;
    for (Cell cell = 0; cell < std::ssize(stored); ++cell)
        answer.set(cell, stored[cell]);
    const bool isAnswered = !stored.empty() && answer.isFull();
    if (!agreesWithStored(puzzle, stored) || (isAnswered && !answer.isSolved()))
        return Trust::None;
    const std::optional<Verdict> verdict = solveWithin(puzzle, mostGuesses, cancel);
    // Whatever follows from rules that the setter's answer obeys is true of that answer.
    if (!verdict)
        return isAnswered ? Trust::Unproven : Trust::None;
    return verdict->solutions == Solutions::One && agreesWithStored(verdict->solution, stored) ? Trust::Full
                                                                                               : Trust::None;
}

Result<PuzzleRecord, Refusal> Publication::puzzle(const CancelToken &cancel) &&
{
    settleRegions();
    settleCagesAndDiagonals();
    auto bare = Geometry::make(m_shape);
    // Each rule is sound by itself, but there may be too many of a kind.
    while (!bare && bare.error().problem == ShapeProblem::TooManyConstraints) {
        const std::string kind = bare.error().kind;
        addUnread(kind);
        std::erase_if(m_shape.constraints, [&](const Constraint &rule) { return rule.kind == kind; });
        bare = Geometry::make(m_shape);
    }
    if (!bare)
        return Refusal::ofShape(bare.error());

    const Grid givens = gridOn(*bare);
    const Trust trust = trustIn(givens, cancel);
    if (trust == Trust::Full && m_setting.decorations.empty())
        return PuzzleRecord(Position(givens), titleWithAuthor());
    // A solution that the givens contradict is that of an earlier draft.
    if (trust == Trust::Full || !agreesWithStored(givens, m_setting.solution))
        m_setting.solution.clear();
    if (trust == Trust::None) {
        for (Decoration &decoration : m_doubtful)
            addDecoration(std::move(decoration));
        const bool isDrawn = m_setting.prose.empty() && !m_setting.decorations.empty();
        if (m_setting.unread.empty())
            addUnread(isDrawn ? Setting::drawnRules : Setting::proseRules);
    }
    addSetting(m_shape, m_setting);
    const auto board = Geometry::make(std::move(m_shape));
    if (!board)
        return Refusal::ofShape(board.error());
    return PuzzleRecord(Position(gridOn(*board)), m_title);
}

} // namespace nonet

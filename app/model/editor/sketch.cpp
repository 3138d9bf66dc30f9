#include "model/editor/sketch.h"

#include <nonet/board/setting.h>
#include <nonet/solve/solve.h>

#include <algorithm>
#include <cmath>

namespace nonet {
namespace {

/// Windoku's shaded squares, a cell apart from each other and from the edge. Only square boxes leave room.
std::vector<Constraint> windowsAt(int size)
{
    const int side = qRound(std::sqrt(size));
    std::vector<Constraint> windows;
    for (int top = 1; side * side == size && top < size; top += side + 1) {
        for (int left = 1; left < size - 1 && top < size - 1; left += side + 1) {
            windows.push_back({"extraregion"});
            for (int place = 0; place < size; ++place)
                windows.back().cells.push_back((top + place / side) * size + left + place % side);
        }
    }
    return windows;
}

/// What a switch adds to a shape's constraints.
std::vector<Constraint> constraintsOfRule(const QString &rule, int size)
{
    return rule == u"windoku" ? windowsAt(size) : std::vector<Constraint>{{rule.toStdString()}};
}

bool isWholeClassic(const Sketch &sketch)
{
    const auto puzzle = sketch.puzzle();
    return puzzle && puzzle->geometry().isClassic() && countSolutions(*puzzle, 2) == 1;
}

} // namespace

Sketch::Sketch(int size)
    : m_shape{.size = size}
{}

Sketch::Sketch(const Grid &puzzle)
    : m_shape(puzzle.geometry().shape())
    , m_killer(!m_shape.cages.empty())
    , m_digits(puzzle.bytes().begin(), puzzle.bytes().end())
{}

Sketch Sketch::cleared(int size) const
{
    Sketch blank(size);
    if (size == this->size() && has({"latin"}))
        blank.add({"latin"});
    for (const QString &rule : rules())
        blank.setRule(rule, hasRule(rule));
    blank.m_title = m_title;
    blank.setAuthor(author());
    return blank;
}

bool Sketch::isBlank() const
{
    const Sketch blank = cleared(size());
    return !m_reading && givenCount() == 0 && m_shape.cages.empty()
           && m_shape.regions == blank.m_shape.regions
           && m_shape.constraints.size() <= blank.m_shape.constraints.size();
}

Sketch Sketch::withoutSetting() const
{
    Sketch bare = *this;
    bare.m_title.clear();
    bare.m_reading.reset();
    if (settingOf(m_shape.constraints).unread.empty())
        bare.removeIf([](const Constraint &each) { return isOfSetting(each.kind); });
    return bare;
}

Sketch Sketch::soundPart() const
{
    Sketch part = *this;
    for (auto made = part.puzzle(); !made; made = part.puzzle()) {
        const ShapeFault &fault = made.error();
        const Sketch before = part;
        if (!fault.kind.empty()) {
            part.removeIf([&](const Constraint &each) {
                return each.kind == fault.kind
                       && (fault.cells.empty() || fault.cells.contains(each.cells.at(0)));
            });
        } else if (fault.problem <= ShapeProblem::RegionInPieces) {
            part.m_shape.regions.clear();
        } else {
            part.removeCage(fault.cells.empty() ? 0 : fault.cells.first());
        }
        if (part == before)
            return {};
    }
    return part;
}

QString Sketch::author() const
{
    const auto author = std::ranges::find(m_shape.constraints, "author", &Constraint::kind);
    return author == m_shape.constraints.end() ? QString() : QString::fromStdString(author->text);
}

void Sketch::setAuthor(const QString &name)
{
    if (name == author())
        return;
    removeIf([](const Constraint &each) { return each.kind == "author"; });
    addSetting(m_shape, {.author = name.toStdString()});
}

QString Sketch::prose() const
{
    return QString::fromStdString(settingOf(m_shape.constraints).prose);
}

void Sketch::setProse(QString words)
{
    while (words.toUtf8().size() > qsizetype{Setting::mostTextBytes})
        words.chop(words.back().isLowSurrogate() ? 2 : 1);
    removeIf([](const Constraint &each) { return each.kind == "prose"; });
    addSetting(m_shape, {.prose = words.toStdString()});
}

void Sketch::setDigit(Cell cell, Digit digit)
{
    const CellDoubt *doubt = m_reading ? m_reading->doubtAt(cell) : nullptr;
    // What was written by hand into a puzzle that is whole without it is the player's, right or wrong.
    const bool isEntry =
        digit != 0 && doubt != nullptr && doubt->reason == DoubtReason::Handwritten && isWholeClassic(*this);
    m_digits[cell] = isEntry ? 0 : digit;
    if (m_reading)
        m_reading->settle(cell);
    if (isEntry)
        m_reading->entries[cell] = digit;
}

QStringList Sketch::rules()
{
    return {"regions", "cages", "diagonal", "antiknight", "windoku", "nodifference", "noratio", "noxv"};
}

bool Sketch::canHaveRule(const QString &rule) const
{
    return !constraintsOfRule(rule, size()).empty();
}

bool Sketch::hasRule(const QString &rule) const
{
    if (rule == u"regions")
        return hasRegions();
    if (rule == u"cages" || rule == u"diagonal")
        return rule == u"cages" ? m_killer : m_shape.diagonals;
    // That is how f-puzzles says it.
    if (rule == u"nodifference" && has({"nonconsecutive"}))
        return true;
    return canHaveRule(rule)
           && std::ranges::all_of(constraintsOfRule(rule, size()),
                                  [this](const Constraint &each) { return has(each); });
}

void Sketch::setRule(const QString &rule, bool on)
{
    if (on == hasRule(rule) || !rules().contains(rule))
        return;
    if (rule == u"regions") {
        m_shape.regions.assign(on || lacksBoxes() ? cellCount() : 0, Shape::noRegion);
    } else if (rule == u"cages") {
        m_killer = on;
        m_shape.cages.clear();
    } else if (rule == u"diagonal") {
        m_shape.diagonals = on;
    } else {
        for (const Constraint &each : constraintsOfRule(rule, size()))
            on ? add(each) : remove(each);
        if (rule == u"nodifference")
            remove({"nonconsecutive"});
    }
}

bool Sketch::lacksBoxes() const
{
    return !has({"latin"}) && !Geometry::boxed(size());
}

bool Sketch::has(const Constraint &clue) const
{
    return std::ranges::count(m_shape.constraints, clue) > 0;
}

void Sketch::add(const Constraint &clue)
{
    if (!has(clue))
        m_shape.constraints.push_back(clue);
}

void Sketch::remove(const Constraint &clue)
{
    if (clue.kind == "cage")
        removeCage(clue.cells.front());
    else if (clue.kind == "diagonal")
        m_shape.diagonals = false;
    else
        std::erase(m_shape.constraints, clue);
    if (!hasRegions() && lacksBoxes())
        setRule("regions", true);
}

void Sketch::removeIf(const std::function<bool(const Constraint &)> &goes)
{
    std::erase_if(m_shape.constraints, goes);
}

std::vector<int> Sketch::regions() const
{
    std::vector<int> regions = m_shape.regions;
    if (const auto boxed = Geometry::boxed(size()); regions.empty() && boxed && !has({"latin"})) {
        for (const Cell cell : (*boxed)->cells())
            regions.push_back((*boxed)->boxOf(cell).number);
    }
    regions.resize(cellCount(), Shape::noRegion);
    return regions;
}

std::vector<int> &Sketch::ownRegions()
{
    m_shape.regions = regions();
    remove({"latin"});
    return m_shape.regions;
}

Result<Grid, ShapeFault> Sketch::puzzle() const
{
    const auto geometry = Geometry::make(m_shape);
    if (!geometry)
        return geometry.error();
    Grid grid(*geometry);
    std::ranges::copy(m_digits, grid.bytes().begin());
    return grid;
}

void Sketch::extendRegion(Cell from, Cell to)
{
    std::vector<int> &regions = ownRegions();
    for (int region = 0; region < size() && regions[from] == Shape::noRegion; ++region) {
        if (std::ranges::count(regions, region) == 0)
            regions[from] = region;
    }
    regions[to] = regions[from];
}

const Cage *Sketch::cageOf(Cell cell) const
{
    const auto cage =
        std::ranges::find_if(m_shape.cages, [cell](const Cage &each) { return each.cells.contains(cell); });
    return cage == m_shape.cages.end() ? nullptr : &*cage;
}

Cage &Sketch::cageFor(Cell cell)
{
    m_killer = true;
    if (cageOf(cell) == nullptr) {
        m_shape.cages.push_back({.cells = {cell}});
        tidyCages();
    }
    return m_shape.cages[cageOf(cell) - m_shape.cages.data()];
}

void Sketch::extendCage(Cell from, Cell to)
{
    Cage &growing = cageFor(from);
    for (Cage &cage : m_shape.cages)
        cage.cells.erase(to);
    growing.cells.insert(to);
    tidyCages();
}

void Sketch::removeCage(Cell cell)
{
    std::erase_if(m_shape.cages, [cell](const Cage &cage) { return cage.cells.contains(cell); });
}

void Sketch::tidyCages()
{
    std::erase_if(m_shape.cages, [](const Cage &cage) { return cage.cells.empty(); });
    std::ranges::sort(m_shape.cages, {}, [](const Cage &cage) { return cage.cells.first(); });
}

} // namespace nonet

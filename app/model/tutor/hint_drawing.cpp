#include "model/tutor/hint_drawing.h"

namespace nonet {
namespace {

/// Green, which also has its own ticks on the cell's edges.
constexpr int secondPartColour = 4;

void shadeCells(std::vector<CellView> &cells, const CellSet &which, Shade::Kind shade)
{
    for (const Cell cell : which)
        cells[cell].shade = shade;
}

CellSet cellsOfHouses(const Geometry &geometry, std::span<const int> houses)
{
    CellSet cells;
    for (const int house : houses)
        cells |= geometry.houses()[house].cellSet;
    return cells;
}

CellSet cellsOfCages(const Geometry &geometry, std::span<const int> cages)
{
    CellSet cells;
    for (const int cage : cages)
        cells |= geometry.cages()[cage].cells;
    return cells;
}

CellSet cellsOfConstraint(const Geometry &geometry, int constraint)
{
    CellSet cells;
    if (constraint == noConstraint)
        return cells;
    for (const Cell cell : geometry.constraints()[constraint].cells)
        cells.insert(cell);
    return cells;
}

CellSet whereStepLies(const Hint &hint)
{
    using enum Technique;
    const Step &step = hint.step;
    const Geometry &geometry = hint.candidates.geometry();
    const CellSet houses = cellsOfHouses(geometry, step.houses);
    switch (step.technique) {
    case NakedSingle: return geometry.boxOf(step.cells.first()).cellSet;
    case Colouring: return step.links.front().from.cells;
    case XyWing:
    case XyzWing:
    case AlignedPairExclusion:
    case UniqueRectangle:
    case UniqueLoop:
    case HiddenRectangle: return step.cells;
    case WxyzWing:
    case VwxyzWing:
    case UvwxyzWing:
    case AlsXz: return step.cells | geometry.houses()[step.houses.back()].cellSet;
    case VariantRule: return cellsOfConstraint(geometry, step.constraint);
    case WWing:
    case Bug: return {};
    default: break;
    }
    if (family(step.technique) == Family::Cages && houses.empty())
        return cellsOfCages(geometry, step.sums.cages) | step.otherCells;
    if (!isChain(step.technique))
        return houses;
    if (step.form == Form::Cases)
        return houses.empty() ? step.otherCells : houses;
    const CellSet &start = step.links.front().from.cells;
    return step.form == Form::Contradiction ? geometry.boxOf(start.first()).cellSet : start;
}

bool followsOneDigit(Technique technique)
{
    const Family kind = family(technique);
    return kind == Family::Fish || kind == Family::SingleDigit || technique == Technique::Pointing
           || technique == Technique::Claiming || technique == Technique::XChain
           || technique == Technique::Nishio;
}

/// Notes every candidate that a reader needs in order to check the step.
void noteNeededCandidates(const Hint &hint, std::vector<CellView> &cells)
{
    const Step &step = hint.step;
    const Geometry &geometry = hint.candidates.geometry();
    const auto note = [&](const CellSet &where, DigitSet digits) {
        for (const Cell cell : where)
            cells[cell].notes |= hint.candidates[cell] & digits;
    };
    if (followsOneDigit(step.technique)) {
        note(geometry.cells(), step.digits);
    } else if (step.technique == Technique::Bug) {
        note(geometry.cells(), geometry.digits());
    } else if (!step.eliminations.empty() || !step.links.empty()) {
        note(step.cells | step.otherCells, geometry.digits());
        note(cellsOfHouses(geometry, step.houses),
             step.technique == Technique::CageClaiming ? step.otherDigits : step.digits);
        for (const Mark &mark : step.marks)
            note({mark.candidate.cell}, geometry.digits());
        for (const Candidate victim : step.eliminations)
            note({victim.cell}, geometry.digits());
        for (const Link &link : step.links) {
            if (link.isStrong() && link.house != noHouse)
                note(geometry.houses()[link.house].cellSet, {link.to.digit});
        }
    }
}

/// Takes off whatever would contradict the sentences or compete with the drawing.
void prepareForStep(const Hint &hint, std::vector<CellView> &cells)
{
    for (const Cell cell : hint.candidates.geometry().cells()) {
        CellView &view = cells[cell];
        view.notes = view.notes.empty() ? DigitSet() : hint.candidates[cell];
        view.cornerNotes = {};
        view.colour = 0;
    }
    noteNeededCandidates(hint, cells);
}

void markCandidate(std::vector<CellView> &cells, Candidate candidate, bool contrary)
{
    NoteMarks &marks = cells[candidate.cell].marks;
    (contrary ? marks.contrary : marks.key).insert(candidate.digit);
    (contrary ? marks.key : marks.contrary).erase(candidate.digit);
}

void markPlacement(std::vector<CellView> &cells, Candidate placement)
{
    cells[placement.cell].marks.placed.insert(placement.digit);
    cells[placement.cell].shade = Shade::Hint;
}

void markConclusion(const Step &step, std::vector<CellView> &cells)
{
    for (const Candidate victim : step.eliminations) {
        cells[victim.cell].marks.removed.insert(victim.digit);
        if (!step.cells.contains(victim.cell) || !step.links.empty())
            cells[victim.cell].shade = Shade::Hint;
    }
    for (const Candidate placement : step.placements)
        markPlacement(cells, placement);
}

/// The cages whose sums count are the pattern; the innies and outies are where the result falls.
void shadeSums(const Hint &hint, std::vector<CellView> &cells)
{
    const Step &step = hint.step;
    shadeCells(cells, cellsOfCages(hint.candidates.geometry(), step.sums.cages), Shade::SameDigit);
    if (!step.houses.empty() && step.technique != Technique::CageClaiming)
        shadeCells(cells, step.cells, Shade::Hint);
}

void drawStep(const Hint &hint, std::vector<CellView> &cells)
{
    const Step &step = hint.step;
    const Geometry &geometry = hint.candidates.geometry();
    prepareForStep(hint, cells);
    shadeCells(cells, cellsOfHouses(geometry, step.houses) | cellsOfHouses(geometry, step.otherHouses),
               Shade::Peer);
    shadeCells(cells, cellsOfConstraint(geometry, step.constraint), Shade::Peer);
    shadeCells(cells, step.cells | step.otherCells, Shade::SameDigit);
    if (family(step.technique) == Family::Cages)
        shadeSums(hint, cells);
    if (family(step.technique) != Family::Singles) {
        for (const Cell cell : step.otherCells)
            cells[cell].colour = secondPartColour;
    }
    for (const Mark &mark : step.marks)
        markCandidate(cells, mark.candidate, mark.role == Role::Extra || mark.role == Role::Off);
    markConclusion(step, cells);
}

} // namespace

void drawWhere(const Hint &hint, std::vector<CellView> &cells)
{
    if (hint.kind == HintKind::Step)
        shadeCells(cells, whereStepLies(hint), Shade::Hint);
    else if (!hint.cells.empty())
        shadeCells(cells, hint.candidates.geometry().boxOf(hint.cells.first()).cellSet, Shade::Hint);
}

void drawWhy(const Hint &hint, std::vector<CellView> &cells)
{
    switch (hint.kind) {
    case HintKind::WrongEntry:
        shadeCells(cells, hint.cells, Shade::Error);
        for (const Cell cell : hint.cells)
            cells[cell].wrong = true;
        break;
    case HintKind::LostNote: shadeCells(cells, hint.cells, Shade::Hint); break;
    case HintKind::Step: drawStep(hint, cells); break;
    case HintKind::BeyondTechniques:
    case HintKind::SeveralSolutions: markPlacement(cells, hint.found); break;
    case HintKind::Solved:
    case HintKind::NoSolution: break;
    }
}

std::span<const Link> linksUpTo(const Step &step, int index)
{
    int first = index;
    while (first > 0 && step.links[first - 1].branch == step.links[index].branch)
        --first;
    return std::span(step.links).subspan(first, index - first + 1);
}

void drawLink(const Hint &hint, int index, std::vector<CellView> &cells)
{
    const Step &step = hint.step;
    const Link &current = step.links[index];
    prepareForStep(hint, cells);
    const Geometry &geometry = hint.candidates.geometry();
    if (current.house != noHouse)
        shadeCells(cells, geometry.houses()[current.house].cellSet, Shade::Peer);
    shadeCells(cells, cellsOfConstraint(geometry, current.constraint), Shade::Peer);
    shadeCells(cells, current.from.cells | current.to.cells, Shade::SameDigit);
    for (const Link &link : linksUpTo(step, index)) {
        for (const Node &node : {link.from, link.to}) {
            for (const Cell cell : node.cells)
                markCandidate(cells, {cell, node.digit}, !node.holds);
        }
    }
    if (&current == &step.links.back())
        markConclusion(step, cells);
}

} // namespace nonet

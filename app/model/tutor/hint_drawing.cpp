#include "model/tutor/hint_drawing.h"

#include "paint/hint_pictures.h"

#include <nonet/logic/argument.h>

namespace nonet {
namespace {

/// Green, which also has its own wedge on the cell's edge.
constexpr int secondPartColour = 4;

CellSet cellsOfHouses(const Geometry &geometry, std::span<const int> houses)
{
    CellSet cells;
    for (const int house : houses)
        cells |= geometry.houses()[house].cellSet;
    return cells;
}

bool scansWholeBoard(Technique technique)
{
    const Family kind = family(technique);
    return kind == Family::Fish || kind == Family::SingleDigit || technique == Technique::XChain
           || technique == Technique::Nishio;
}

bool followsOneDigit(Technique technique)
{
    return scansWholeBoard(technique) || technique == Technique::HiddenSingle
           || (family(technique) == Family::Intersections && technique != Technique::LawOfLeftovers);
}

/// The cells whose candidates a reader needs in order to check the step, whether or not they have notes.
CellSet cellsToNote(const Hint &hint)
{
    const Step &step = hint.step;
    const Geometry &geometry = hint.candidates.geometry();
    const Family kind = family(step.technique);
    if (scansWholeBoard(step.technique) || step.technique == Technique::Bug)
        return geometry.cells();
    if (kind == Family::Singles || (kind == Family::Cages && !step.placements.empty() && step.marks.empty())
        || (step.argument == Argument::SumLastCell && !usesCandidates(step)))
        return {};
    CellSet cells = step.cells | step.otherCells;
    if (step.constraint != noConstraint && usesCandidates(step) && step.argument != Argument::Partners) {
        for (const Cell cell : geometry.constraints()[step.constraint].cells)
            cells.insert(cell);
    }
    // Cages are added up without any candidates, and sets need only their own.
    if (step.technique == Technique::CageClaiming || kind == Family::Uniqueness
        || step.technique == Technique::WWing || step.technique == Technique::HiddenPair
        || step.technique == Technique::HiddenTriple || step.technique == Technique::HiddenQuad)
        cells |= cellsOfHouses(geometry, step.houses);
    for (const Mark &mark : step.marks)
        cells.insert(mark.candidate.cell);
    for (const Link &link : step.links) {
        cells |= link.patternCells;
        if (link.isStrong() && link.house != noHouse && link.set.empty())
            cells |= hint.candidates.cellsWith(link.to.digit, geometry.houses()[link.house]);
    }
    return cells;
}

/// Takes off whatever would contradict the sentences or compete with the drawing.
void prepareForStep(const Hint &hint, std::vector<CellView> &cells)
{
    const CellSet needed = cellsToNote(hint);
    for (const Cell cell : hint.candidates.geometry().cells()) {
        CellView &view = cells[cell];
        if (view.digit == 0 && (needed.contains(cell) || !view.notes.empty()))
            view.notes = hint.candidates[cell];
        view.cornerNotes = {};
        view.colour = 0;
    }
}

void markCandidate(std::vector<CellView> &cells, Candidate candidate, DigitSet NoteMarks::*how)
{
    NoteMarks &marks = cells[candidate.cell].marks;
    marks.key.erase(candidate.digit);
    marks.contrary.erase(candidate.digit);
    (marks.*how).insert(candidate.digit);
}

DigitSet NoteMarks::*markFor(Role role, Technique technique)
{
    if (role == Role::Off)
        return isColouring(technique) ? &NoteMarks::extra : &NoteMarks::contrary;
    return role == Role::Extra && technique != Technique::AlignedPairExclusion ? &NoteMarks::extra
                                                                               : &NoteMarks::key;
}

void markConclusion(const Hint &hint, std::vector<CellView> &cells)
{
    for (const Candidate victim : hint.step.eliminations) {
        cells[victim.cell].notes = hint.candidates[victim.cell];
        cells[victim.cell].marks.removed.insert(victim.digit);
    }
    for (const Candidate placement : hint.step.placements)
        cells[placement.cell].marks.placed.insert(placement.digit);
}

void dimTheRest(const Hint &hint, std::vector<CellView> &cells)
{
    const Step &step = hint.step;
    const bool oneDigit = followsOneDigit(step.technique) || step.argument == Argument::PlacesSeen
                          || step.technique == Technique::ExtraRegion;
    CellSet whole = oneDigit || isChain(step.technique)             ? CellSet()
                    : family(step.technique) == Family::Constraints ? cellsToNote(hint)
                                                                    : step.cells | step.otherCells;
    for (const Link &link : step.links)
        whole |= link.set;
    for (const Cell cell : hint.candidates.geometry().cells()) {
        CellView &view = cells[cell];
        const DigitSet clear = whole.contains(cell) || step.technique == Technique::Bug ? view.notes
                               : oneDigit                                               ? step.digits
                                                                                        : DigitSet();
        view.dimmed = hint.candidates.geometry().digits() - clear - view.marks.all();
    }
}

} // namespace

void drawPicture(const HintPicture &picture, const Geometry &geometry, std::vector<CellView> &cells)
{
    const auto shade = [&](const CellSet &which, Shade::Kind kind) {
        for (const Cell cell : which) {
            if (cells[cell].shade != Shade::Error)
                cells[cell].shade = kind;
        }
    };
    shade(cellsOfHouses(geometry, picture.shadedHouses) | picture.shadedCells, Shade::Band);
    shade(picture.blue, Shade::Pattern);
    shade(picture.green, Shade::Plain);
    shade(picture.yellow, Shade::Hint);
    shade(picture.red, Shade::Error);
    for (const Cell cell : picture.green)
        cells[cell].colour = secondPartColour;
    for (const Cell cell : picture.red)
        cells[cell].wrong = true;
}

/// A W-wing is drawn with its links, so the candidates along them are true and false in turn.
Role roleOf(const Mark &mark, const Step &step)
{
    const auto denies = [&mark](const Link &link) {
        return link.to == Node{{mark.candidate.cell}, mark.candidate.digit, false};
    };
    return step.technique == Technique::WWing && std::ranges::any_of(step.links, denies) ? Role::Off
                                                                                         : mark.role;
}

void markPattern(const Hint &hint, std::vector<CellView> &cells)
{
    prepareForStep(hint, cells);
    if (family(hint.step.technique) == Family::Singles)
        return;
    for (const Mark &mark : hint.step.marks) {
        // In sets of cells, only the digits that they share need to stand out.
        if (mark.role != Role::Pattern || (!linksTwoSets(hint.step.technique) && hint.step.sets.empty()))
            markCandidate(cells, mark.candidate, markFor(roleOf(mark, hint.step), hint.step.technique));
    }
}

void markReason(const Hint &hint, std::vector<CellView> &cells)
{
    if (hint.kind == HintKind::BeyondTechniques || hint.kind == HintKind::SeveralSolutions)
        cells[hint.found.cell].marks.placed.insert(hint.found.digit);
    if (hint.kind != HintKind::Step)
        return;
    markPattern(hint, cells);
    markConclusion(hint, cells);
    dimTheRest(hint, cells);
}

void markLink(const Hint &hint, int index, std::vector<CellView> &cells)
{
    const Step &step = hint.step;
    prepareForStep(hint, cells);
    for (const Link &link : linksUpTo(step, index)) {
        for (const Node &premise : link.premises)
            markCandidate(cells, {premise.cells.first(), premise.digit}, &NoteMarks::contrary);
        for (const Node &node : {link.from, link.to}) {
            for (const Cell cell : node.cells)
                markCandidate(cells, {cell, node.digit},
                              markFor(node.holds ? Role::On : Role::Off, step.technique));
        }
    }
    for (const Cell cell : step.links[index].patternCells) {
        for (const Digit digit : step.links[index].patternDigits & hint.candidates[cell])
            markCandidate(cells, {cell, digit}, &NoteMarks::extra);
    }
    if (index + 1 == std::ssize(step.links))
        markConclusion(hint, cells);
    dimTheRest(hint, cells);
}

std::span<const Link> linksUpTo(const Step &step, int index)
{
    int first = index;
    while (first > 0 && step.links[first - 1].branch == step.links[index].branch)
        --first;
    return std::span(step.links).subspan(first, index - first + 1);
}

} // namespace nonet

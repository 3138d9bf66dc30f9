#include "paint/hint_pictures.h"

#include <nonet/logic/argument.h>
#include <nonet/logic/blockers.h>

#include <QPoint>

#include <algorithm>

namespace nonet {
namespace {

CellSet cellsOfConstraint(const Geometry &geometry, int constraint)
{
    CellSet cells;
    if (constraint == noConstraint)
        return cells;
    for (const Cell cell : geometry.constraints()[constraint].cells)
        cells.insert(cell);
    return cells;
}

bool addsUpHouses(const Step &step)
{
    return family(step.technique) == Family::Cages && !step.houses.empty()
           && step.technique != Technique::CageClaiming;
}

void addGroups(const Link &link, HintPicture &picture)
{
    for (const CellSet &cells : {link.from.cells, link.to.cells}) {
        if (cells.count() > 1 && std::ranges::count(picture.groups, cells) == 0)
            picture.groups.push_back(cells);
    }
}

/// Rings the digits that keep `digits` out of the empty cells of `house`, but for `spared`.
void addBlockers(const Hint &hint, DigitSet digits, int house, const CellSet &spared, HintPicture &picture)
{
    const Geometry &geometry = hint.candidates.geometry();
    const CellSet cells = (geometry.houses()[house].cellSet & hint.candidates.emptyCells()) - spared;
    for (const Digit digit : digits) {
        for (const Cell blocker : blockersOf(hint.candidates.digits(), digit, cells))
            picture.blockers.push_back({blocker, geometry.peerSet(blocker) & cells});
    }
}

/// Shades the rows and columns that the blockers' lines run along.
void shadeLines(int size, HintPicture &picture)
{
    for (const HintPicture::Blocker &blocker : picture.blockers) {
        picture.shadedCells |= blocker.blocked | CellSet{blocker.cell};
        for (const Cell end : lineEnds(blocker, size))
            picture.shadedCells |= straightRun({blocker.cell, end}, size);
    }
}

HintPicture pictureOfSingle(const Hint &hint)
{
    const Step &step = hint.step;
    HintPicture picture;
    if (step.technique != Technique::NakedSingle) {
        picture.outlinedHouses = step.houses;
        addBlockers(hint, step.digits, step.houses.front(), step.cells, picture);
        shadeLines(hint.candidates.geometry().size(), picture);
        return picture;
    }
    picture.yellow = step.cells;
    if (hint.candidates.digits().candidates(step.cells.first()).isSingle()) {
        picture.shadedHouses = step.houses;
        for (const Cell blocker : step.otherCells)
            picture.blockers.push_back({blocker, step.cells});
    }
    return picture;
}

/// Intersections and hidden subsets are found by scanning, as singles are, but too many lines show nothing.
void addScanning(const Hint &hint, HintPicture &picture)
{
    constexpr int mostLines = 6;
    const Step &step = hint.step;
    const auto addIfReadable = [&](DigitSet digits, int house, const CellSet &spared) {
        const std::size_t before = picture.blockers.size();
        addBlockers(hint, digits, house, spared, picture);
        int lines = 0;
        for (const HintPicture::Blocker &blocker : picture.blockers)
            lines += lineEnds(blocker, hint.candidates.geometry().size()).count();
        if (lines > mostLines)
            picture.blockers.resize(before);
    };
    addIfReadable(step.digits, step.houses.front(), step.cells);
    for (const Candidate single : step.placements) {
        const int house = step.otherHouses.empty() ? step.houses.front() : step.otherHouses.back();
        addIfReadable({single.digit}, house, hint.candidates.cellsWith(single.digit));
    }
}

HintPicture pictureOfSums(const Hint &hint)
{
    const Step &step = hint.step;
    const std::span<const Cage> cages = summedCages(hint.candidates.geometry());
    HintPicture picture;
    picture.blue = step.cells - step.otherCells;
    picture.green = step.otherCells;
    picture.outlinedHouses = step.houses;
    picture.housesAddUp = addsUpHouses(step);
    if (!picture.housesAddUp) {
        picture.outlinedCage = cages[step.sums.cages.front()].cells;
        return picture;
    }
    for (const int cage : step.sums.cages)
        picture.shadedCells |= cages[cage].cells;
    return picture;
}

void addResult(const Step &step, HintPicture &picture)
{
    for (const auto *changes : {&step.placements, &step.eliminations}) {
        for (const Candidate change : *changes)
            picture.yellow.insert(change.cell);
    }
}

bool isAboutRule(const Step &step)
{
    return family(step.technique) == Family::Constraints && step.argument != Argument::None;
}

/// The constraints that the step rests on, and any houses that it reads.
HintPicture settingOfRule(const Hint &hint)
{
    const Step &step = hint.step;
    const Geometry &geometry = hint.candidates.geometry();
    HintPicture picture;
    picture.outlinedHouses = step.houses;
    picture.housesAddUp = step.houses.size() > 1;
    if (step.argument != Argument::ParityCount)
        picture.shadedCells = cellsOfConstraint(geometry, step.constraint);
    for (const int constraint : step.sums.cages)
        picture.shadedCells |= cellsOfConstraint(geometry, constraint);
    if (step.argument >= Argument::SandwichReach && step.argument <= Argument::SandwichWays) {
        const House &row = geometry.rowOf(step.cells.first());
        const bool isRow = row.cellSet == picture.shadedCells;
        picture.outlinedHouses = {(isRow ? row : geometry.columnOf(step.cells.first())).index};
        picture.shadedCells = {};
    }
    return picture;
}

HintPicture placeOfRule(const Hint &hint)
{
    const Step &step = hint.step;
    if (step.argument == Argument::HiddenRegion)
        return {};
    HintPicture picture = settingOfRule(hint);
    if (step.argument == Argument::Partners)
        picture.green = step.otherCells;
    else if (picture.outlinedHouses.empty())
        picture.blue = step.cells | step.otherCells;
    return picture;
}

HintPicture pictureOfRule(const Hint &hint)
{
    using enum Argument;
    const Step &step = hint.step;
    HintPicture picture = settingOfRule(hint);
    addResult(step, picture);
    if (step.argument == HiddenRegion && !step.otherCells.intersects(hint.candidates.emptyCells()))
        picture.blockers = {{step.otherCells.first(), {}}};
    switch (step.argument) {
    case Needed:
    case HiddenRegion:
    case ParityCount:
    case PlacesSeen:
    case SeenSet:
    case Ways:
    case Runs:
        picture.blue = step.cells;
        if (step.placements.empty() && step.argument != HiddenRegion)
            picture.yellow -= step.cells;
        break;
    case SumWays:
    case SumCombinations:
        picture.yellow = step.cells & hint.candidates.emptyCells();
        picture.green = step.otherCells;
        break;
    case SandwichReach:
    case SandwichWays:
        picture.green = step.otherCells;
        picture.yellow -= picture.green;
        break;
    default:
        if (!isAboutSum(step.argument) && step.argument != PlacesClash)
            picture.yellow = step.cells;
        picture.blue = step.cells;
        picture.green = step.otherCells;
    }
    picture.blue -= picture.yellow;
    picture.green -= picture.yellow;
    return picture;
}

/// A Sue de Coq and a multi-colouring use `sets` for other things.
bool passesThroughSets(const Step &step)
{
    return !step.sets.empty() && !step.links.empty() && !isColouring(step.technique);
}

HintPicture placeOfExtra(const Step &step)
{
    using enum Technique;
    HintPicture picture;
    switch (step.technique) {
    case LawOfLeftovers:
        picture.outlinedHouses = step.houses;
        picture.housesAddUp = true;
        break;
    case MultiColouring: picture.blue = {step.sets.front().first(), step.sets.back().first()}; break;
    case Medusa: picture.blue = step.links.front().from.cells; break;
    case SueDeCoq:
        picture.blue = step.cells;
        picture.outlinedHouses = step.houses;
        break;
    case DeathBlossom: picture.green = step.otherCells; break;
    default: picture.green = step.sets.front();
    }
    return picture;
}

/// The frames go to the sets, and any groups are framed only link by link.
void addSets(const Step &step, HintPicture &picture)
{
    picture.groups = step.sets;
    picture.groupsAreSets = true;
    if (step.technique == Technique::AlsXyWing || step.technique == Technique::AlsChain)
        picture.green = step.sets.front() | step.sets.back();
}

} // namespace

bool linksTwoSets(Technique technique)
{
    using enum Technique;
    return technique == WxyzWing || technique == VwxyzWing || technique == UvwxyzWing || technique == AlsXz;
}

HintPicture pictureOfPlace(const Hint &hint)
{
    using enum Technique;
    const Step &step = hint.step;
    const Geometry &geometry = hint.candidates.geometry();
    HintPicture picture;
    const auto outlineBoxOf = [&](const CellSet &cells) {
        if (!cells.empty())
            picture.outlinedHouses = {geometry.boxOf(cells.first()).index};
    };
    if (hint.kind != HintKind::Step) {
        outlineBoxOf(hint.cells);
    } else if (step.technique == NakedSingle) {
        outlineBoxOf(step.cells);
    } else if (step.technique == WWing || step.technique == Bug) {
        // Finding the cells is all there is to these.
    } else if (isAboutRule(step)) {
        return placeOfRule(hint);
    } else if (step.technique == LawOfLeftovers || step.technique == MultiColouring
               || step.technique == Medusa
               || (family(step.technique) == Family::AlmostLockedSets && !isOnLadder(step.technique))) {
        return placeOfExtra(step);
    } else if (linksTwoSets(step.technique)) {
        picture.blue = step.cells;
        picture.outlinedHouses = {step.houses.back()};
    } else if (const Family kind = family(step.technique);
               kind == Family::Wings || kind == Family::Uniqueness || kind == Family::AlmostLockedSets) {
        picture.blue = step.cells;
    } else if (step.technique == Colouring) {
        picture.blue = step.links.front().from.cells;
    } else if (!step.houses.empty()) {
        picture.outlinedHouses = step.houses;
        picture.housesAddUp = addsUpHouses(step);
    } else if (kind == Family::Cages) {
        picture.outlinedCage = summedCages(geometry)[step.sums.cages.front()].cells;
        picture.green = step.technique == ClashingCombination ? step.otherCells : CellSet();
    } else if (step.form == Form::Contradiction) {
        outlineBoxOf(step.links.front().from.cells);
    } else {
        picture.green = step.form == Form::Cases ? step.otherCells : step.links.front().from.cells;
    }
    return picture;
}

HintPicture pictureOfPattern(const Hint &hint)
{
    using enum Technique;
    const Step &step = hint.step;
    const Family kind = family(step.technique);
    if (kind == Family::Singles)
        return pictureOfSingle(hint);
    if (kind == Family::Cages)
        return pictureOfSums(hint);

    HintPicture picture;
    picture.green = step.otherCells;
    picture.outlinedHouses = step.houses;
    picture.shadedHouses = step.otherHouses;
    for (const Link &link : step.links)
        addGroups(link, picture);
    if (step.technique == LawOfLeftovers) {
        picture.housesAddUp = true;
    } else if (step.technique == MultiColouring) {
        picture.green = step.sets.back();
        picture.blue = step.sets.front();
        return picture;
    } else if (kind == Family::Intersections || step.technique == ExtraRegion) {
        // Shading would not tell one shaded region from the others.
        if (hint.candidates.geometry().houses()[step.otherHouses.front()].kind == HouseKind::Extra)
            picture.outlinedHouses.push_back(step.otherHouses.front());
        picture.groups = {step.cells};
        addScanning(hint, picture);
    } else if (step.technique == NakedPair || step.technique == NakedTriple || step.technique == NakedQuad) {
        picture.outlinedHouses.insert(picture.outlinedHouses.end(), step.otherHouses.begin(),
                                      step.otherHouses.end());
        picture.shadedHouses.clear();
    } else if (kind == Family::Subsets) {
        addScanning(hint, picture);
    } else if (linksTwoSets(step.technique)) {
        picture.outlinedHouses.clear();
        picture.groups = {step.cells, step.otherCells};
    } else if (!step.links.empty() && step.otherCells.empty() && step.form != Form::Ring
               && step.technique != Medusa) {
        picture.green = step.links.front().from.cells | step.links.back().to.cells;
    }
    if (passesThroughSets(step))
        addSets(step, picture);
    picture.blue = step.cells - picture.green;
    return picture;
}

HintPicture pictureOfReason(const Hint &hint)
{
    const Step &step = hint.step;
    if (hint.kind != HintKind::Step) {
        HintPicture picture;
        (hint.kind == HintKind::WrongEntry ? picture.red : picture.yellow) = hint.cells;
        return picture;
    }
    if (isAboutRule(step))
        return pictureOfRule(hint);
    HintPicture picture = pictureOfPattern(hint);
    addResult(step, picture);
    const bool isAboutVictims = step.argument > Argument::SumWays;
    if (addsUpHouses(step) && !isAboutVictims)
        picture.yellow = picture.blue;
    // A pattern keeps its colours, unless one cell of it is what the whole argument is about.
    else if (step.placements.empty() && !isAboutVictims && family(step.technique) != Family::ForcingChains
             && step.technique != Technique::AlignedPairExclusion)
        picture.yellow -= picture.blue | picture.green;
    picture.blue -= picture.yellow;
    picture.green -= picture.yellow;
    return picture;
}

HintPicture pictureOfLink(const Hint &hint, int index)
{
    const Step &step = hint.step;
    const Link &link = step.links[index];
    HintPicture picture;
    picture.blue = link.from.cells;
    picture.green = link.to.cells - link.from.cells;
    if (step.technique == Technique::Colouring && !link.from.holds)
        std::swap(picture.blue, picture.green);
    if (link.house != noHouse)
        picture.outlinedHouses = {link.house};
    picture.shadedCells = cellsOfConstraint(hint.candidates.geometry(), link.constraint) | link.patternCells;
    addGroups(link, picture);
    if (!link.set.empty())
        picture = {.blue = link.set, .groups = {link.set}};
    if (&link == &step.links.back()) {
        addResult(step, picture);
        if (!link.set.empty() && !step.placements.empty())
            picture.blue -= picture.yellow;
        picture.yellow -= picture.blue | picture.green;
    }
    return picture;
}

HintPicture pictureOfLemma(const Lemma &lemma)
{
    HintPicture picture;
    for (const Node &conclusion : lemma.conclusions)
        picture.yellow |= conclusion.cells;
    if (lemma.contradiction)
        picture.green = CellSet{lemma.contradiction->cell} - picture.yellow;
    for (const Premise &premise : lemma.premises)
        picture.blue |= premise.statement.cells - picture.yellow - picture.green;
    return picture;
}

CellSet lineEnds(const HintPicture::Blocker &blocker, int size)
{
    const auto wayTo = [&](Cell cell) {
        return QPoint(cell % size - blocker.cell % size, cell / size - blocker.cell / size);
    };
    CellSet ends = blocker.blocked;
    for (const Cell cell : blocker.blocked) {
        for (const Cell other : blocker.blocked) {
            const QPoint way = wayTo(cell);
            const QPoint onward = wayTo(other) - way;
            if (way.x() * onward.y() == way.y() * onward.x() && QPoint::dotProduct(way, onward) > 0)
                ends.erase(cell);
        }
    }
    return ends;
}

CellSet straightRun(const CellSet &cells, int size)
{
    const Cell first = cells.first();
    Cell last = first;
    bool inRow = true;
    bool inColumn = true;
    for (const Cell cell : cells) {
        inRow = inRow && cell / size == first / size;
        inColumn = inColumn && cell % size == first % size;
        last = cell;
    }
    CellSet run = cells;
    for (Cell cell = first; (inRow || inColumn) && cell < last; cell += inRow ? 1 : size)
        run.insert(cell);
    return run;
}

} // namespace nonet

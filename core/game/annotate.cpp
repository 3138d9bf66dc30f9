#include <nonet/game/annotate.h>

#include <nonet/game/stored_solution.h>

#include <algorithm>

namespace nonet {
namespace {

int annotationValue(const Game &game, const Subject &subject)
{
    const auto found = game.annotations().find(subject);
    return found == game.annotations().end() ? 0 : found->second;
}

Subject subjectIn(Subject::Kind kind, Cell cell, Digit digit)
{
    return {kind, {{cell}, {digit}}};
}

/// The lowest colour goes in the cell's marks, so that a single one needs no annotation.
bool recolour(Game &game, const CellSet &cells, DigitSet added, DigitSet removed)
{
    std::vector<Marks> marks(game.allMarks().begin(), game.allMarks().end());
    Annotations changed;
    for (const Cell cell : cells) {
        const DigitSet colours = (coloursOf(game, cell) | added) - removed;
        marks[cell].colour = colours.empty() ? 0 : colours.first();
        for (const int colour : DigitSet::upTo(Marks::colourCount)) {
            changed[subjectIn(Subject::Kind::CellColour, cell, colour)] =
                colours.contains(colour) && colour != marks[cell].colour ? 1 : 0;
        }
    }
    return game.editAndAnnotate(marks, changed);
}

CellDigits stillMarkable(CellDigits spot, std::span<const DigitSet> markable)
{
    for (const Cell cell : spot.cells) {
        if (!markable[cell].intersects(spot.digits))
            spot.cells.erase(cell);
    }
    return spot;
}

} // namespace

DigitSet coloursOf(const Game &game, Cell cell)
{
    DigitSet colours = DigitSet::of(game.marks(cell).colour);
    const Annotations &all = game.annotations();
    const auto end = all.upper_bound(subjectIn(Subject::Kind::CellColour, cell, Marks::colourCount));
    for (auto each = all.lower_bound(subjectIn(Subject::Kind::CellColour, cell, 1)); each != end; ++each)
        colours |= each->first.spot.digits;
    return colours;
}

bool mixColour(Game &game, const CellSet &cells, int colour)
{
    if (colour < 1 || colour > Marks::colourCount)
        return false;
    for (const Cell cell : cells) {
        if (!coloursOf(game, cell).contains(colour))
            return recolour(game, cells, {colour}, {});
    }
    return recolour(game, cells, {}, {colour});
}

bool eraseCellColours(Game &game, const CellSet &cells)
{
    return recolour(game, cells, {}, DigitSet::upTo(Marks::colourCount));
}

bool eraseAllColours(Game &game)
{
    std::vector<Marks> marks(game.allMarks().begin(), game.allMarks().end());
    for (Marks &own : marks)
        own.colour = 0;
    Annotations changed;
    for (const auto &[subject, value] : game.annotations()) {
        if (subject.kind == Subject::Kind::CellColour || subject.kind == Subject::Kind::NoteColour)
            changed[subject] = 0;
    }
    return game.editAndAnnotate(marks, changed);
}

std::vector<DigitSet> markableDigits(const Game &game)
{
    std::vector<DigitSet> markable(game.geometry().cellCount());
    const Position position = game.position();
    for (const Cell cell : game.geometry().cells() - game.digits().filledCells()) {
        markable[cell] = position.notes[cell];
        if (!markable[cell].empty())
            continue;
        markable[cell] = game.geometry().digits();
        for (const Cell peer : certainPeers(game.givens(), cell))
            markable[cell].erase(game.digits()[peer]);
    }
    return markable;
}

int noteColourOf(const Game &game, Candidate candidate)
{
    return annotationValue(game, subjectIn(Subject::Kind::NoteColour, candidate.cell, candidate.digit));
}

bool toggleNoteColour(Game &game, const CellSet &cells, Digit digit, int colour)
{
    if (digit < 1 || digit > game.geometry().size() || colour < 1)
        return false;
    const CellSet holders = stillMarkable({cells, {digit}}, markableDigits(game)).cells;
    bool adding = false;
    for (const Cell cell : holders)
        adding = adding || noteColourOf(game, {cell, digit}) != colour;
    Annotations changed;
    for (const Cell cell : holders)
        changed[subjectIn(Subject::Kind::NoteColour, cell, digit)] = adding ? colour : 0;
    return game.annotate(changed);
}

std::vector<DrawnLink> drawnLinks(const Game &game)
{
    const Annotations all = annotationsOf(game.annotations(), Subject::Kind::Link);
    if (all.empty())
        return {};
    const std::vector<DigitSet> markable = markableDigits(game);
    std::vector<DrawnLink> links;
    for (const auto &[subject, value] : all) {
        const DrawnLink link{stillMarkable(subject.spot, markable), stillMarkable(subject.other, markable),
                             value == Subject::strong};
        if (!link.from.cells.empty() && !link.to.cells.empty() && link.from != link.to)
            links.push_back(link);
    }
    return links;
}

bool toggleLink(Game &game, const DrawnLink &link)
{
    const std::vector<DigitSet> markable = markableDigits(game);
    const int wanted = link.strong ? Subject::strong : Subject::weak;
    const Subject exact{Subject::Kind::Link, std::min(link.from, link.to), std::max(link.from, link.to)};
    // A group that has lost a candidate is known by those that it has left.
    Annotations changed;
    bool isThere = annotationValue(game, exact) == wanted;
    for (const auto &[subject, value] : annotationsOf(game.annotations(), Subject::Kind::Link)) {
        const CellDigits one = stillMarkable(subject.spot, markable);
        const CellDigits other = stillMarkable(subject.other, markable);
        if (std::minmax(one, other) == std::minmax(link.from, link.to)) {
            changed[subject] = 0;
            isThere = isThere || value == wanted;
        }
    }
    changed[exact] = isThere ? 0 : wanted;
    return game.annotate(changed);
}

bool isCrossedOut(const Game &game, const CellSet &cells, DigitSet combination)
{
    return annotationValue(game, {Subject::Kind::Combination, {cells, combination}}) != 0;
}

bool toggleCombination(Game &game, const CellSet &cells, DigitSet combination)
{
    const Subject subject{Subject::Kind::Combination, {cells, combination}};
    return game.annotate({{subject, 1 - annotationValue(game, subject)}});
}

bool eraseAnnotations(Game &game, Subject::Kind kind, const CellSet &cells)
{
    Annotations changed;
    for (const auto &[subject, value] : annotationsOf(game.annotations(), kind)) {
        if (cells.intersects(subject.spot.cells | subject.other.cells))
            changed[subject] = 0;
    }
    return game.annotate(changed);
}

} // namespace nonet

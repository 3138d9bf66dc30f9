#include "logic/search.h"

#include "board/rules.h"

#include <algorithm>

namespace nonet {

void apply(const Step &step, Candidates &candidates)
{
    for (const Candidate candidate : step.eliminations)
        candidates.remove(candidate);
    for (const Candidate candidate : step.placements)
        candidates.place(candidate);
}

namespace detail {
namespace {

int constraintBehind(const Geometry &geometry, const Link &link)
{
    int found = noConstraint;
    for (const Cell cell : link.from.cells) {
        geometry.rules().forEachExcluded(
            cell, link.from.digit, [&](Cell other, DigitSet digits, int constraint) {
                if (found == noConstraint && link.to.cells.contains(other) && digits.contains(link.to.digit))
                    found = constraint;
            });
    }
    return found;
}

} // namespace

bool Search::offer(Step &&step, int length)
{
    if (m_done || !wants(step.technique) || (step.placements.empty() && step.eliminations.empty()))
        return done();
    std::ranges::sort(step.eliminations);
    step.eliminations.erase(std::unique(step.eliminations.begin(), step.eliminations.end()),
                            step.eliminations.end());
    if (m_visitor != nullptr) {
        m_done = !(*m_visitor)(step);
    } else if (improves(step.rating, length)) {
        m_done = step.rating <= m_enough;
        m_best = std::move(step);
        m_bestLength = length;
    }
    return done();
}

Step makeStep(Technique technique, const CellSet &cells, DigitSet digits)
{
    return {.technique = technique, .rating = baseRating(technique), .cells = cells, .digits = digits};
}

void mark(Step &step, const Candidates &board, const CellSet &cells, DigitSet digits, Role role)
{
    for (const Cell cell : cells) {
        for (const Digit digit : board[cell] & digits)
            step.marks.push_back({{cell, digit}, role});
    }
}

void eliminate(Step &step, const Candidates &board, const CellSet &cells, DigitSet digits)
{
    for (const Cell cell : cells) {
        for (const Digit digit : board[cell] & digits)
            step.eliminations.push_back({cell, digit});
    }
}

int sharedHouse(const Geometry &geometry, const CellSet &cells)
{
    for (const int house : geometry.housesOf(cells.first())) {
        if (geometry.houses()[house].cellSet.containsAll(cells))
            return house;
    }
    return noHouse;
}

CellSet cellsWithCount(const Candidates &board, int count)
{
    CellSet cells;
    for (const Cell cell : board.emptyCells()) {
        if (board[cell].count() == count)
            cells.insert(cell);
    }
    return cells;
}

Link linkBetween(const Geometry &geometry, const Node &from, const Node &to, int house)
{
    Link link{.from = from, .to = to, .house = house};
    if (link.house == noHouse && from.cells != to.cells) {
        if (from.digit == to.digit)
            link.house = sharedHouse(geometry, from.cells | to.cells);
        if (link.house == noHouse)
            link.constraint = constraintBehind(geometry, link);
    }
    return link;
}

void addChain(Step &step, const Geometry &geometry, std::vector<Node> nodes,
              std::span<const int> strongHouses)
{
    for (std::size_t i = 0; i < nodes.size(); ++i)
        nodes[i].holds = i % 2 == 1;
    for (std::size_t i = 0; i + 1 < nodes.size(); ++i) {
        const int house = i % 2 == 0 && i / 2 < strongHouses.size() ? strongHouses[i / 2] : noHouse;
        step.links.push_back(linkBetween(geometry, nodes[i], nodes[i + 1], house));
    }
}

void markLinks(Step &step)
{
    const auto markNode = [&](const Node &node) {
        step.cells |= node.cells;
        step.digits.insert(node.digit);
        for (const Cell cell : node.cells) {
            const Candidate candidate{cell, node.digit};
            if (std::ranges::find(step.marks, candidate, &Mark::candidate) == step.marks.end())
                step.marks.push_back({candidate, node.holds ? Role::On : Role::Off});
        }
    };
    for (const Link &link : step.links) {
        markNode(link.from);
        markNode(link.to);
    }
}

} // namespace detail
} // namespace nonet

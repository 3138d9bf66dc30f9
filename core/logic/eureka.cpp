#include <nonet/logic/eureka.h>

#include "board/easel.h"

#include <algorithm>

namespace nonet {
namespace {

std::string eurekaSymbols(DigitSet digits)
{
    std::vector<int> each;
    for (const Digit digit : digits)
        each.push_back(digit);
    return detail::symbolsOf(each);
}

void addTo(std::string &text, std::string_view separator, std::string_view part)
{
    text.append(text.empty() ? "" : separator).append(part);
}

std::string lineNumbers(DigitSet lines)
{
    std::string numbers;
    for (const int line : lines)
        numbers += std::to_string(line);
    return numbers;
}

bool isLinear(std::span<const Link> links)
{
    for (std::size_t i = 0; i < links.size(); ++i) {
        const Link &link = links[i];
        if (link.needsEarlier || link.pattern || link.inner != 0 || link.from.holds == link.to.holds
            || (i > 0 && link.from != links[i - 1].to))
            return false;
    }
    return !links.empty();
}

/// A set's other digits stand with the one that the chain goes on from, which comes last.
std::string setTerm(const Candidates &board, const Link &link)
{
    const DigitSet others = board.digitsIn(link.set) - DigitSet{link.from.digit, link.to.digit};
    return '(' + eurekaSymbols({link.from.digit}) + '=' + eurekaSymbols(others)
           + eurekaSymbols({link.to.digit}) + ')' + eurekaOfCells(board.geometry(), link.set);
}

/// An ALS-XZ, or a wing of its kind, is a chain of its two sets.
std::vector<Link> linksOfTwoSets(const Candidates &board, const Step &step)
{
    using enum Technique;
    const bool isRing = step.form == Form::Ring;
    const DigitSet ends = isRing ? step.digits - DigitSet{step.digits.first()} : step.otherDigits;
    constexpr std::array ofTwoSets{AlsXz, WxyzWing, VwxyzWing, UvwxyzWing};
    if (std::ranges::count(ofTwoSets, step.technique) == 0 || !ends.isSingle())
        return {};
    const auto node = [&](const CellSet &set, Digit digit, bool holds) {
        return Node{set & board.cellsWith(digit), digit, holds};
    };
    const Node start = node(step.cells, ends.first(), false);
    const Node leaving = node(step.cells, step.digits.first(), true);
    const Node entering = node(step.otherCells, step.digits.first(), false);
    const Node end = node(step.otherCells, ends.first(), true);
    std::vector<Link> links{{.from = start, .to = leaving, .set = step.cells},
                            {.from = leaving, .to = entering},
                            {.from = entering, .to = end, .set = step.otherCells}};
    if (isRing)
        links.push_back({.from = end, .to = start});
    return links;
}

std::string eurekaOfCases(const Candidates &board, std::span<const Link> links)
{
    std::string lines;
    while (!links.empty()) {
        const auto isOfAnother = [&](const Link &link) { return link.branch != links.front().branch; };
        const auto length =
            static_cast<std::size_t>(std::ranges::find_if(links, isOfAnother) - links.begin());
        const std::string chain = eurekaOfChain(board, links.first(length));
        if (chain.empty())
            return {};
        addTo(lines, "\n", chain);
        links = links.subspan(length);
    }
    return lines;
}

} // namespace

std::string eurekaOfCells(const Geometry &geometry, const CellSet &cells)
{
    const int size = geometry.size();
    const bool joins = size <= 9;
    std::string text;
    for (CellSet left = cells; !left.empty();) {
        const auto columnsIn = [&](int row) {
            DigitSet columns;
            for (const Cell cell : left &geometry.rowOf(row * size).cellSet)
                columns.insert(cell % size + 1);
            return columns;
        };
        const int top = left.first() / size;
        const DigitSet columns = joins ? columnsIn(top) : DigitSet::of(left.first() % size + 1);
        DigitSet rows = DigitSet::of(top + 1);
        for (int row = top + 1; joins && row < size; ++row) {
            if (columnsIn(row) == columns)
                rows.insert(row + 1);
        }
        for (const int row : rows) {
            for (const int column : columns)
                left.erase((row - 1) * size + column - 1);
        }
        addTo(text, ",", 'r' + lineNumbers(rows) + 'c' + lineNumbers(columns));
    }
    return text;
}

std::string eurekaOfDigits(const Geometry &geometry, DigitSet digits, const CellSet &cells)
{
    return (digits.empty() ? "" : '(' + eurekaSymbols(digits) + ')') + eurekaOfCells(geometry, cells);
}

std::string eurekaOfConclusion(const Geometry &geometry, std::span<const Candidate> placements,
                               std::span<const Candidate> eliminations)
{
    std::string text;
    for (const auto [cell, digit] : placements)
        addTo(text, ", ", eurekaOfCells(geometry, {cell}) + '=' + eurekaSymbols({digit}));
    std::array<CellSet, maxSize + 1> losing{};
    DigitSet left;
    for (const auto [cell, digit] : eliminations) {
        losing[digit].insert(cell);
        left.insert(digit);
    }
    while (!left.empty()) {
        const CellSet &cells = losing[left.first()];
        DigitSet digits;
        for (const Digit digit : left) {
            if (losing[digit] == cells)
                digits.insert(digit);
        }
        left -= digits;
        addTo(text, ", ", eurekaOfCells(geometry, cells) + "<>" + eurekaSymbols(digits));
    }
    return text;
}

std::string eurekaOfChain(const Candidates &board, std::span<const Link> links)
{
    if (!isLinear(links))
        return {};
    const bool loops = links.back().to == links.front().from && !links.back().isStrong();
    if (loops)
        links = links.first(links.size() - 1);
    const auto entersSet = [&](std::size_t i) { return i < links.size() && !links[i].set.empty(); };
    const auto staysInCell = [&](std::size_t i) {
        return i < links.size() && links[i].from.cells == links[i].to.cells && links[i].to.cells.count() == 1
               && !entersSet(i + 1);
    };
    std::string text;
    // Each turn writes the term that starts at link i, and then the link that leaves it.
    for (std::size_t i = 0; i <= links.size(); ++i) {
        if (entersSet(i)) {
            text += setTerm(board, links[i++]);
        } else {
            const Node &node = i < links.size() ? links[i].from : links.back().to;
            text += '(' + eurekaSymbols({node.digit});
            for (; staysInCell(i); ++i)
                text += (links[i].isStrong() ? '=' : '-') + eurekaSymbols({links[i].to.digit});
            text += ')' + eurekaOfCells(board.geometry(), node.cells);
        }
        if (i < links.size())
            text += links[i].isStrong() ? " = " : " - ";
    }
    return loops ? text + " - loop" : text;
}

std::string eurekaOfStep(const Candidates &board, const Step &step)
{
    std::string text;
    if (isColouring(step.technique))
        return text;
    if (step.links.empty())
        text = eurekaOfChain(board, linksOfTwoSets(board, step));
    else if (step.form == Form::Cases)
        text = eurekaOfCases(board, step.links);
    else if (family(step.technique) != Family::ForcingChains && !step.links.front().from.holds)
        text = eurekaOfChain(board, step.links);
    if (text.empty())
        return text;
    return text + (step.form == Form::Cases ? "\n=> " : " => ")
           + eurekaOfConclusion(board.geometry(), step.placements, step.eliminations);
}

} // namespace nonet

// Sums whose digits may repeat: arrows, little killers and their kin. A sandwich's filling is one too once
// its ends are known, and so is an X-sum once its first digit is.

#include "logic/areas.h"
#include "logic/sum_arguments.h"
#include "logic/techniques/techniques.h"

#include <algorithm>

namespace nonet::detail {
namespace {

/// The cells that a clue outside the board is known to add up.
std::span<const Cell> cellsAddedBy(const Constraint &clue, const Candidates &board, int rating)
{
    const std::span<const Cell> line = clue.cells;
    if (clue.kind == "xsum")
        return line.first(board.digits()[line[0]]);
    if (clue.kind != "sandwich")
        return {};
    const auto mayEnd = [&](Cell cell) {
        const DigitSet options =
            rating < candidateRuleRating ? DigitSet::of(board.digits()[cell]) : optionsOf(board, cell);
        return options.intersects({1, board.geometry().size()});
    };
    if (std::ranges::count_if(line, mayEnd) != 2)
        return {};
    const auto first = std::ranges::find_if(line, mayEnd) + 1;
    return {first, std::find_if(first, line.end(), mayEnd)};
}

/// Calls `visit(sum, constraint)` for each that has so many empty cells.
void forEachSum(const Search &search, int rating, int fewestEmpty, int mostEmpty,
                const std::function<void(const CellSum &, int)> &visit)
{
    const Candidates &board = search.board;
    const auto take = [&](std::span<const Term> terms, int total, int constraint) {
        const auto empty =
            std::ranges::count_if(terms, [&](const Term &term) { return board.digits()[term.cell] == 0; });
        if (empty < fewestEmpty || empty > mostEmpty || terms.size() > CellSum::mostCells || search.done())
            return;
        CellSum sum(board, terms, total);
        if (rating < candidateRuleRating) {
            CellSet own;
            for (const Cell cell : search.geometry.constraints()[constraint].cells)
                own.insert(cell);
            sum.forgetCandidates(own);
        }
        visit(sum, constraint);
    };
    for (const Equation &equation : search.geometry.rules().equations())
        take(equation.terms, equation.total, equation.constraint);
    for (const Relation &relation : search.geometry.rules().relations()) {
        const Constraint &clue = search.geometry.constraints()[relation.constraint];
        std::array<Term, maxSize> terms{};
        std::size_t count = 0;
        for (const Cell cell : cellsAddedBy(clue, board, rating))
            terms[count++] = {cell, 1};
        if (count > 0)
            take(std::span(terms).first(count), clue.values[0], relation.constraint);
    }
}

Step sumStep(const Search &search, const CellSum &sum, int constraint, int rating)
{
    Step step = ruleStep(search, constraint, Argument::SumLastCell, rating, {});
    describeSum(step, sum);
    return step;
}

void offerLastCell(Search &search, const CellSum &sum, Step step)
{
    const Cell cell = sum.emptyCells().first();
    const int weight = sum.parts()[sum.placeOf(cell)].weight;
    const Digit digit = sum.totalLeft() / weight;
    if (digit * weight != sum.totalLeft() || digit < 1 || digit > maxSize
        || !search.board.contains({cell, digit}))
        return;
    step.placements = {{cell, digit}};
    offerSharpestFirst(search, std::move(step));
}

void offerAll(Search &search, std::vector<Step> steps)
{
    for (Step &step : steps)
        offerSharpestFirst(search, std::move(step));
}

/// The rule of 45, with equations as well as cages taken from the houses' total.
class HouseAccount
{
public:
    HouseAccount(const Candidates &board, const Area &area)
        : m_board(board)
        , m_total(area.count * board.geometry().size() * (board.geometry().size() + 1) / 2)
    {
        for (const Cell cell : area.cells)
            m_weights[cell] = 1;
    }

    /// Takes the equation off, either way round, if that leaves fewer empty cells.
    bool simplifyBy(const Equation &equation)
    {
        for (const int sign : {1, -1}) {
            int gain = 0;
            for (const auto [cell, weight] : equation.terms) {
                if (m_board.digits()[cell] == 0)
                    gain += m_weights[cell] == sign * weight ? 1 : m_weights[cell] == 0 ? -1 : 0;
            }
            if (gain <= 0)
                continue;
            for (const auto [cell, weight] : equation.terms)
                m_weights[cell] -= sign * weight;
            m_total -= sign * equation.total;
            m_used.push_back(equation.constraint);
            return true;
        }
        return false;
    }

    const std::vector<int> &used() const { return m_used; }

    std::optional<CellSum> left(std::size_t mostCells) const
    {
        std::vector<Term> terms;
        int total = m_total;
        for (const Cell cell : m_board.geometry().cells()) {
            total -= m_weights[cell] * m_board.digits()[cell];
            if (m_weights[cell] != 0 && m_board.digits()[cell] == 0)
                terms.push_back({cell, m_weights[cell]});
        }
        if (terms.empty() || terms.size() > mostCells)
            return std::nullopt;
        if (std::ranges::max(terms, {}, &Term::weight).weight < 0) {
            total = -total;
            for (Term &term : terms)
                term.weight = -term.weight;
        }
        return CellSum(m_board, terms, total);
    }

private:
    const Candidates &m_board;
    std::array<int, maxCells> m_weights{};
    std::vector<int> m_used;
    int m_total;
};

} // namespace

void findSumLastCells(Search &search, int rating)
{
    forEachSum(search, rating, 1, 1, [&](const CellSum &sum, int constraint) {
        offerLastCell(search, sum, sumStep(search, sum, constraint, rating));
    });
}

void findSumBounds(Search &search, int rating)
{
    forEachSum(search, rating, 1, CellSum::mostCells, [&](const CellSum &sum, int constraint) {
        // Only where a sandwich's ends are known by their candidates.
        if (sum.emptyCells().count() == 1) {
            offerLastCell(search, sum, sumStep(search, sum, constraint, rating));
            return;
        }
        if (std::optional<Step> step = combinationStep(search.board, sum, {})) {
            Step whole = sumStep(search, sum, constraint, rating);
            whole.argument = step->argument;
            whole.eliminations = std::move(step->eliminations);
            whole.sums.otherCombinations = std::move(step->sums.otherCombinations);
            offerSharpestFirst(search, std::move(whole));
        }
        if (const std::vector<SumBound> bounds = boundsOf(search.board, sum); !bounds.empty())
            offerAll(search, boundSteps(bounds, sum, sumStep(search, sum, constraint, rating)));
    });
}

void findSumWays(Search &search, int rating, int emptyCells)
{
    forEachSum(search, rating, emptyCells, emptyCells, [&](const CellSum &sum, int constraint) {
        std::vector<Candidate> unused = sum.unusedCandidates();
        if (unused.empty())
            return;
        Step step = sumStep(search, sum, constraint, rating);
        step.eliminations = std::move(unused);
        offerAll(search, arguedSteps(search, sum, std::move(step)));
    });
}

void findSumPointing(Search &search, int rating)
{
    constexpr int mostEmpty = 4;
    constexpr std::size_t mostWays = 48;
    forEachSum(search, rating, 2, mostEmpty, [&](const CellSum &sum, int constraint) {
        Ways ways = sum.layouts(mostWays);
        DigitSet needed = ways.empty() || ways.size() > mostWays ? DigitSet() : search.geometry.digits();
        for (const std::vector<Digit> &way : ways) {
            DigitSet digits;
            for (std::size_t place = 0; place < way.size(); ++place)
                digits.insert(sum.emptyCells().contains(sum.parts()[place].cell) ? way[place] : 0);
            needed &= digits;
        }
        if (needed.empty())
            return;
        Step step = ruleStep(search, constraint, Argument::Needed, rating, sum.emptyCells());
        step.technique = Technique::RulePointing;
        concludeNeeded(step, search.board, needed);
        if (step.otherDigits.empty())
            return;
        for (const std::vector<Digit> &way : ways) {
            std::vector<Digit> digits;
            for (const Cell cell : sum.emptyCells())
                digits.push_back(way[sum.placeOf(cell)]);
            std::ranges::sort(digits);
            if (std::ranges::count(step.sums.layouts, digits) == 0)
                step.sums.layouts.push_back(std::move(digits));
        }
        if (step.sums.layouts.size() <= mostWaysListed)
            search.offer(std::move(step));
    });
}

void findHouseSums(Search &search, int rating, Reach reach)
{
    constexpr std::size_t mostBounded = 6;
    constexpr int mostTried = 4;
    const Rules &rules = search.geometry.rules();
    if (rules.equations().empty())
        return;
    std::vector<Equation> cages;
    for (int index = 0; const Cage &cage : rules.sums()) {
        cages.push_back({{}, cage.sum, rules.constraintOfSum(index++)});
        for (const Cell cell : cage.cells)
            cages.back().terms.push_back({cell, 1});
    }
    for (const Area &area : (reach == Reach::OneHouse ? singleHouses : joinedHouses)(search.geometry)) {
        HouseAccount account(search.board, area);
        for (const Equation &equation : rules.equations())
            account.simplifyBy(equation);
        if (account.used().empty() || search.done())
            continue;
        for (const Equation &cage : cages)
            account.simplifyBy(cage);
        const std::optional<CellSum> sum = account.left(mostBounded);
        if (!sum)
            continue;
        Step step = sumStep(search, *sum, account.used().front(), rating);
        step.houses.assign(area.houses.begin(), area.houses.begin() + area.count);
        step.sums.cages = account.used();
        if (sum->emptyCells().count() == 1) {
            offerLastCell(search, *sum, std::move(step));
        } else if (sum->emptyCells().count() > mostTried) {
            offerAll(search, boundSteps(boundsOf(search.board, *sum), *sum, step));
        } else if (step.eliminations = sum->unusedCandidates(); !step.eliminations.empty()) {
            offerAll(search, arguedSteps(search, *sum, std::move(step)));
        }
    }
}

} // namespace nonet::detail

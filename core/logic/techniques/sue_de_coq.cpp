#include "logic/shortlist.h"
#include "logic/techniques/techniques.h"

namespace nonet::detail {
namespace {

struct CellsAndDigits {
    CellSet cells;
    DigitSet digits;
};

/// Every choice of up to `most` of the `cells`, after the empty one.
std::vector<CellsAndDigits> choicesAmong(const Candidates &board, const CellSet &cells, int most)
{
    std::vector<CellsAndDigits> choices(1);
    for (const Cell cell : cells) {
        for (std::size_t i = 0, before = choices.size(); i < before; ++i) {
            if (choices[i].cells.count() < most)
                choices.push_back({choices[i].cells | CellSet{cell}, choices[i].digits | board[cell]});
        }
    }
    return choices;
}

/// Looks at some of the cells where two houses cross. With companions in each house, they have as many digits
/// as cells, and no digit fits twice, so all are used. A digit of both sides' companions alone counts twice.
class SueDeCoqFinder
{
public:
    explicit SueDeCoqFinder(Search &search)
        : m_search(search)
        , m_board(search.board)
        , m_shortlist(search)
    {}

    void run()
    {
        constexpr int mostCrossingCells = 4;
        for (const Overlap &overlap : m_search.geometry.overlaps()) {
            if (overlap.cells.count() == m_search.geometry.size())
                continue; // A Latin square's row, and its box.
            for (const CellsAndDigits &crossing :
                 choicesAmong(m_board, overlap.cells & m_board.emptyCells(), mostCrossingCells)) {
                if (crossing.cells.count() >= 2 && crossing.digits.count() >= crossing.cells.count() + 2
                    && m_shortlist.spend(1))
                    complete(overlap, crossing);
            }
        }
        m_shortlist.offerAll();
    }

private:
    /// How many of the crossing's spare digits the companions use up.
    static int gain(const CellsAndDigits &companions, const CellsAndDigits &crossing)
    {
        return companions.cells.count() - (companions.digits - crossing.digits).count();
    }

    CellSet restOf(int house, const CellSet &cells) const
    {
        return (m_search.geometry.houses()[house].cellSet & m_board.emptyCells()) - cells;
    }

    std::vector<CellsAndDigits> companionsIn(int house, const CellsAndDigits &crossing)
    {
        const int most = m_search.geometry.size() > 9 ? 3 : 5;
        std::vector<CellsAndDigits> choices = choicesAmong(m_board, restOf(house, crossing.cells), most);
        m_shortlist.spend(40 * std::ssize(choices));
        std::erase_if(choices, [&](const CellsAndDigits &each) {
            return gain(each, crossing) < 1 || each.digits.count() <= each.cells.count();
        });
        return choices;
    }

    void complete(const Overlap &overlap, const CellsAndDigits &crossing)
    {
        const int spare = crossing.digits.count() - crossing.cells.count();
        const std::vector<CellsAndDigits> seconds = companionsIn(overlap.second, crossing);
        for (const CellsAndDigits &first : companionsIn(overlap.first, crossing)) {
            m_shortlist.spend(2 * std::ssize(seconds));
            for (const CellsAndDigits &second : seconds) {
                if (!(first.digits & second.digits).intersects(crossing.digits)
                    && !first.cells.intersects(second.cells)
                    && gain(first, crossing) + gain(second, crossing) == spare)
                    offer(overlap, crossing, first, second);
            }
        }
    }

    void offer(const Overlap &overlap, const CellsAndDigits &crossing, const CellsAndDigits &first,
               const CellsAndDigits &second)
    {
        Step step = makeStep(Technique::SueDeCoq, crossing.cells, crossing.digits);
        step.otherCells = first.cells | second.cells;
        step.houses = {overlap.first, overlap.second};
        step.sets = {first.cells, second.cells};
        eliminate(step, m_board, restOf(overlap.first, crossing.cells | first.cells),
                  first.digits | (crossing.digits - second.digits));
        eliminate(step, m_board, restOf(overlap.second, crossing.cells | second.cells),
                  second.digits | (crossing.digits - first.digits));
        mark(step, m_board, crossing.cells | first.cells, first.digits, Role::On);
        mark(step, m_board, crossing.cells | second.cells, second.digits, Role::Extra);
        mark(step, m_board, crossing.cells, crossing.digits - first.digits - second.digits);
        const int length = (step.cells | step.otherCells).count();
        m_shortlist.add(std::move(step), length);
    }

    Search &m_search;
    const Candidates &m_board;
    Shortlist m_shortlist;
};

} // namespace

void findSueDeCoq(Search &search)
{
    SueDeCoqFinder(search).run();
}

} // namespace nonet::detail

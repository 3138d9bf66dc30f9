#include "support/test_data.h"

#include <nonet/format/saved_game.h>
#include <nonet/game/annotate.h>
#include <nonet/game/tutor.h>
#include <nonet/generate/generate.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

namespace nonet {
namespace {

/// What a player adds while analysing.
struct PlainAnalysis {
    std::set<Candidate> colours; ///< All of them, as digits.
    std::map<Candidate, int> noteColours;
    std::map<std::pair<Candidate, Candidate>, bool> links; ///< Whether each is strong.
    std::set<std::pair<Cell, Digit>> crossedOut;           ///< A 1 and that digit, in the cell and the next.

    bool operator==(const PlainAnalysis &) const = default;
};

PlainAnalysis analysisOf(const Game &game)
{
    PlainAnalysis analysis;
    for (const Cell cell : game.geometry().cells()) {
        for (const int colour : coloursOf(game, cell))
            analysis.colours.insert({cell, colour});
    }
    const auto only = [](const CellDigits &spot) {
        return Candidate{spot.cells.first(), spot.digits.first()};
    };
    for (const auto &[subject, value] : game.annotations()) {
        if (subject.kind == Subject::Kind::NoteColour)
            analysis.noteColours[only(subject.spot)] = value;
        else if (subject.kind == Subject::Kind::Link)
            analysis.links[std::minmax({only(subject.spot), only(subject.other)})] = value == Subject::strong;
        else if (subject.kind == Subject::Kind::Combination)
            analysis.crossedOut.emplace(subject.spot.cells.first(),
                                        (subject.spot.digits - DigitSet{1}).first());
    }
    return analysis;
}

/// The rules of play over again, as a list of whole boards. Of the geometry it takes only boxes and cages.
class PlainGame
{
public:
    struct Board {
        std::vector<Marks> marks;
        int bookmark = -1; ///< The board to return to.
        PlainAnalysis analysis{};
    };

    explicit PlainGame(const Grid &givens)
        : m_givens(givens)
        , m_size(givens.geometry().size())
        , m_boards{{std::vector<Marks>(givens.geometry().cellCount())}}
    {}

    const Board &now() const { return m_boards[m_at]; }
    bool canUndo() const { return m_at > 0; }
    bool canRedo() const { return m_at + 1 < std::ssize(m_boards); }
    void undo() { m_at -= canUndo() ? 1 : 0; }
    void redo() { m_at += canRedo() ? 1 : 0; }
    Digit digitAt(Cell cell) const { return m_givens[cell] + now().marks[cell].digit; }

    void enter(Cell cell, Digit digit, bool cleaning)
    {
        if (m_givens[cell] != 0 || digitAt(cell) == digit)
            return;
        const bool clears = cleaning && !isSeen(cell, digit) && fitsCage(cell, digit);
        change([&](Cell each, Marks &marks) {
            if (each == cell)
                marks.digit = digit;
            if (clears && sees(cell, each)) {
                marks.notes.erase(digit);
                marks.cornerNotes.erase(digit);
            }
        });
    }

    void toggleNote(const CellSet &cells, Digit digit, DigitSet Marks::*notes)
    {
        const auto chosen = [&](Cell cell) { return cells.contains(cell) && digitAt(cell) == 0; };
        if (!change([&](Cell cell, Marks &marks) { (marks.*notes).insert(chosen(cell) ? digit : 0); }))
            change([&](Cell cell, Marks &marks) { (marks.*notes).erase(chosen(cell) ? digit : 0); });
    }

    void toggleColour(const CellSet &cells, int colour)
    {
        for (const bool adding : {true, false}) {
            if (analyse([&](PlainAnalysis &analysis) {
                    std::erase_if(analysis.colours,
                                  [&](Candidate each) { return cells.contains(each.cell); });
                    for (const Cell cell : adding ? cells : CellSet())
                        analysis.colours.insert({cell, colour});
                }))
                return;
        }
    }

    void mixColour(const CellSet &cells, int colour)
    {
        if (!analyseIn(cells,
                       [&](PlainAnalysis &analysis, Cell cell) { analysis.colours.insert({cell, colour}); }))
            analyseIn(cells,
                      [&](PlainAnalysis &analysis, Cell cell) { analysis.colours.erase({cell, colour}); });
    }

    void toggleNoteColour(CellSet cells, Digit digit, int colour)
    {
        for (const Cell cell : cells) {
            const DigitSet notes = now().marks[cell].notes;
            if (digitAt(cell) != 0 || (notes.empty() ? isSeen(cell, digit) : !notes.contains(digit)))
                cells.erase(cell);
        }
        if (!analyseIn(cells, [&](PlainAnalysis &analysis, Cell cell) {
                analysis.noteColours[{cell, digit}] = colour;
            }))
            analyseIn(cells,
                      [&](PlainAnalysis &analysis, Cell cell) { analysis.noteColours.erase({cell, digit}); });
    }

    void toggleLink(Candidate from, Candidate to, bool strong)
    {
        const std::pair<Candidate, Candidate> ends = std::minmax(from, to);
        if (from != to && !analyse([&](PlainAnalysis &analysis) { analysis.links[ends] = strong; }))
            analyse([&](PlainAnalysis &analysis) { analysis.links.erase(ends); });
    }

    void toggleCombination(Cell cell, Digit digit)
    {
        if (!analyse([&](PlainAnalysis &analysis) { analysis.crossedOut.emplace(cell, digit); }))
            analyse([&](PlainAnalysis &analysis) { analysis.crossedOut.erase({cell, digit}); });
    }

    void erase(const CellSet &cells)
    {
        if (!changeIn(cells, [](Marks &marks) { marks.digit = 0; })
            && !changeIn(cells, [](Marks &marks) { marks.notes = marks.cornerNotes = {}; }))
            analyse([&](PlainAnalysis &analysis) {
                const auto isIn = [&](Candidate each) { return cells.contains(each.cell); };
                std::erase_if(analysis.colours, isIn);
                std::erase_if(analysis.noteColours, [&](const auto &each) { return isIn(each.first); });
                std::erase_if(analysis.links, [&](const auto &each) {
                    return isIn(each.first.first) || isIn(each.first.second);
                });
            });
    }

    void completeNotes()
    {
        change([this](Cell cell, Marks &marks) {
            if (digitAt(cell) != 0)
                return;
            DigitSet possible;
            DigitSet kept;
            for (Digit digit = 1; digit <= m_size; ++digit) {
                possible.insert(!isSeen(cell, digit) && fitsCage(cell, digit) ? digit : 0);
                kept.insert(possible.contains(digit) && marks.notes.contains(digit) ? digit : 0);
            }
            marks.notes = kept.empty() ? possible : kept;
        });
    }

    void takeHint(const Position &hinted)
    {
        std::vector<Cell> placed;
        for (Cell cell = 0; cell < m_size * m_size; ++cell) {
            if (hinted.entries[cell] != now().marks[cell].digit)
                placed.push_back(cell);
        }
        change([&](Cell cell, Marks &marks) {
            marks.digit = hinted.entries[cell];
            if (marks.digit == 0)
                marks.notes = hinted.notes[cell];
            for (const Cell other : placed)
                marks.cornerNotes.erase(sees(cell, other) ? hinted.entries[other] : 0);
        });
    }

    void restart() { become({std::vector<Marks>(now().marks.size()), now().bookmark}); }

    void setBookmark(bool set)
    {
        if (now().bookmark != (set ? m_at : -1))
            push({now().marks, set ? m_at + 1 : -1, now().analysis});
    }

    void returnToBookmark()
    {
        if (now().bookmark >= 0)
            become(m_boards[now().bookmark]);
    }

private:
    bool sees(Cell a, Cell b) const
    {
        const Geometry &geometry = m_givens.geometry();
        const auto both = [&](auto test) {
            return test(a / m_size, a % m_size) && test(b / m_size, b % m_size);
        };
        const bool diagonal =
            geometry.hasDiagonals()
            && (both(std::equal_to()) || both([this](int r, int c) { return r + c == m_size - 1; }));
        return a != b
               && (a / m_size == b / m_size || a % m_size == b % m_size || diagonal
                   || geometry.boxOf(a).number == geometry.boxOf(b).number
                   || (geometry.cageOf(a) != nullptr && geometry.cageOf(a) == geometry.cageOf(b)));
    }

    bool isSeen(Cell cell, Digit digit) const
    {
        for (Cell other = 0; other < m_size * m_size; ++other) {
            if (digitAt(other) == digit && sees(cell, other))
                return true;
        }
        return false;
    }

    static bool canMake(int sum, int count, Digit highest, DigitSet taken)
    {
        if (count == 0 || highest == 0)
            return count == 0 && sum == 0;
        return (!taken.contains(highest) && canMake(sum - highest, count - 1, highest - 1, taken))
               || canMake(sum, count, highest - 1, taken);
    }

    bool fitsCage(Cell cell, Digit digit) const
    {
        const Cage *cage = m_givens.geometry().cageOf(cell);
        if (cage == nullptr)
            return true;
        // A digit that is repeated in the cage counts once, since the other will have to go.
        DigitSet taken;
        for (const Cell each : cage->cells)
            taken.insert(each == cell ? digit : digitAt(each));
        int left = cage->sum;
        for (const Digit held : taken)
            left -= held;
        return canMake(left, cage->cells.count() - taken.count(), m_size, taken);
    }

    template<typename Edit>
    bool change(Edit edit)
    {
        Board next = now();
        for (Cell cell = 0; cell < m_size * m_size; ++cell)
            edit(cell, next.marks[cell]);
        return become(std::move(next));
    }

    bool analyse(const std::function<void(PlainAnalysis &)> &edit)
    {
        Board next = now();
        edit(next.analysis);
        for (Cell cell = 0; cell < m_size * m_size; ++cell) {
            const auto lowest = next.analysis.colours.lower_bound({cell, 0});
            next.marks[cell].colour =
                lowest != next.analysis.colours.end() && lowest->cell == cell ? lowest->digit : 0;
        }
        return become(std::move(next));
    }

    bool analyseIn(const CellSet &cells, const std::function<void(PlainAnalysis &, Cell)> &edit)
    {
        return analyse([&](PlainAnalysis &analysis) {
            for (const Cell cell : cells)
                edit(analysis, cell);
        });
    }

    bool become(Board next)
    {
        if (next.marks == now().marks && next.analysis == now().analysis)
            return false;
        push(std::move(next));
        return true;
    }

    template<typename Edit>
    bool changeIn(const CellSet &cells, Edit edit)
    {
        return change([&](Cell cell, Marks &marks) {
            if (cells.contains(cell))
                edit(marks);
        });
    }

    void push(Board board)
    {
        m_boards.resize(++m_at);
        m_boards.push_back(std::move(board));
    }

    Grid m_givens;
    int m_size;
    std::vector<Board> m_boards;
    int m_at = 0;
};

void takeHintInBoth(Game &game, PlainGame &plain, const Verdict &verdict)
{
    const Position before = game.position();
    const Hint hint = nextHint(before, verdict);
    const Position hinted = applyHint(before, hint);
    for (const Cell cell : game.geometry().cells()) {
        const Digit digit = hinted.entries[cell];
        EXPECT_TRUE(digit == before.entries[cell] || digit == 0 || digit == verdict.solution[cell]);
    }
    EXPECT_EQ(game.adopt(hinted), hint.kind != HintKind::Solved);
    plain.takeHint(hinted);
}

void analyseInBoth(Game &game, PlainGame &plain, Random &random)
{
    // Among few candidates, so that marks meet.
    const Candidate one{random.below(6), 2 + random.below(2)};
    const Candidate other{random.below(6), 2 + random.below(2)};
    const CellSet cells{one.cell, other.cell};
    const int colour = 1 + random.below(3);
    switch (random.below(4)) {
    case 0:
        mixColour(game, cells, colour);
        plain.mixColour(cells, colour);
        break;
    case 1:
        toggleNoteColour(game, cells, one.digit, colour);
        plain.toggleNoteColour(cells, one.digit, colour);
        break;
    case 2:
        toggleLink(game, {{{one.cell}, {one.digit}}, {{other.cell}, {other.digit}}, colour == 1});
        plain.toggleLink(one, other, colour == 1);
        break;
    default:
        toggleCombination(game, {one.cell, one.cell + 1}, {1, one.digit});
        plain.toggleCombination(one.cell, one.digit);
    }
}

void actOnBoth(Game &game, PlainGame &plain, const Verdict &verdict, Random &random)
{
    // Within a few rows, so that moves meet.
    const int size = game.geometry().size();
    const Cell cell = random.below(3 * size);
    const CellSet cells{cell, random.below(2) == 0 ? cell : random.below(size * size)};
    const Digit digit = random.below(2) == 0 ? verdict.solution[cell] : 1 + random.below(size);
    const int colour = 1 + random.below(2);
    const int action = random.below(32);
    if (action < 6) {
        game.enter(cell, digit, action == 0 ? NoteCleanUp::Off : NoteCleanUp::On);
        plain.enter(cell, digit, action != 0);
    } else if (action < 9) {
        game.toggleNote(cells, digit, action == 6 ? NoteKind::Corner : NoteKind::Candidate);
        plain.toggleNote(cells, digit, action == 6 ? &Marks::cornerNotes : &Marks::notes);
    } else if (action == 9) {
        game.toggleColour(cells, colour);
        plain.toggleColour(cells, colour);
    } else if (action == 10) {
        game.erase(cells);
        plain.erase(cells);
    } else if (action == 11) {
        game.completeNotes();
        plain.completeNotes();
    } else if (action < 16) {
        game.undo();
        plain.undo();
    } else if (action < 18) {
        game.redo();
        plain.redo();
    } else if (action == 18) {
        colour == 1 ? game.setBookmark() : game.clearBookmark();
        plain.setBookmark(colour == 1);
    } else if (action == 19) {
        colour == 1 ? game.returnToBookmark() : game.restart();
        colour == 1 ? plain.returnToBookmark() : plain.restart();
    } else if (action < 22) {
        takeHintInBoth(game, plain, verdict);
    } else if (action < 30) {
        analyseInBoth(game, plain, random);
    } else {
        game = readSave(writeSave(game, {}))->game;
    }
}

void expectPlainPlay(const Grid &puzzle, int steps, Random &random)
{
    const Verdict verdict = solve(puzzle);
    Game game{Position(puzzle)};
    PlainGame plain(puzzle);
    for (int step = 0; step < steps || plain.canUndo(); ++step) {
        if (step < steps) {
            actOnBoth(game, plain, verdict, random);
        } else {
            game.undo();
            plain.undo();
        }
        ASSERT_TRUE(std::ranges::equal(game.allMarks(), plain.now().marks)) << "at step " << step;
        ASSERT_TRUE(analysisOf(game) == plain.now().analysis) << "at step " << step;
        ASSERT_EQ(std::tuple(game.canUndo(), game.canRedo(), game.hasBookmark()),
                  std::tuple(plain.canUndo(), plain.canRedo(), plain.now().bookmark >= 0));
        for (const Cell cell : game.geometry().cells())
            ASSERT_EQ(game.digits()[cell], plain.digitAt(cell));
    }
}

} // namespace

TEST(RandomPlay, AnySequenceMatchesAPlainModelOnEveryKindOfBoard)
{
    Random random(9);
    for (const int size : dealtSizes) {
        for (const Variant variant : allVariants) {
            const std::vector<Level> levels = levelsOf({size, variant});
            SCOPED_TRACE(std::string(key(variant)) + ' ' + std::to_string(size));
            const auto puzzle = generate({.level = levels.front(), .kind = BoardKind{size, variant}}, random);
            ASSERT_TRUE(puzzle);
            for (int game = 0; game < (test::thorough() ? 30 : 1); ++game)
                expectPlainPlay(*puzzle, size > 9 ? 80 : 300, random);
        }
    }
}

} // namespace nonet

#pragma once

#include <nonet/board/position.h>
#include <nonet/game/move.h>
#include <nonet/game/options.h>

namespace nonet {

enum class NoteKind { Candidate, Corner };
enum class NoteCleanUp { Off, On };

/// A puzzle being played, with its whole history. Givens never change.
/// Each edit is one move, and returns whether it changed anything.
class Game
{
public:
    Game()
        : Game(Position())
    {}
    explicit Game(const Position &start);

    const Geometry &geometry() const { return m_digits.geometry(); }
    const Position &start() const { return m_start; }
    const Grid &givens() const { return m_start.givens; }
    bool isGiven(Cell cell) const { return givens()[cell] != 0; }
    /// Givens and entries together.
    const Grid &digits() const { return m_digits; }
    const Marks &marks(Cell cell) const { return m_marks[cell]; }
    Position position() const;

    /// With auto notes, position() notes in each empty cell every digit that the board allows there, less
    /// those that the player has ruled out. Only cells with such eliminations have notes in marks(). It is
    /// a way of looking at the game: switching it is no move, and neither a save nor a comparison sees it.
    void setAutoNotes(bool on) { m_autoNotes = on; }
    bool hasAutoNotes() const { return m_autoNotes; }

    /// Any full grid within the rules wins, since a puzzle may have several solutions. But where a setter
    /// stored a solution, its digits are needed, and with unread rules they are all that is.
    bool isWon() const;
    /// How many more of `digit` a full board needs; -1 where unread rules leave that unknown.
    int remaining(Digit digit) const;
    /// Digits that `help` discourages in `cell`, as repeats or for a constraint. They can still be
    /// entered.
    DigitSet discouraged(Cell cell, HelpMode help) const;
    /// The peers whose digit the entry in `cell` repeats, as far as `help` tells.
    CellSet repeatedBy(Cell cell, HelpMode help) const;
    /// The first constraint that the entry in `cell` breaks other than by a repeat, as far as `help` tells.
    const Constraint *brokenBy(Cell cell, HelpMode help) const;
    /// Whether there is one, as when the entry puts its cage's sum out of reach.
    bool spoilsSum(Cell cell, HelpMode help) const { return brokenBy(cell, help) != nullptr; }

    /// A digit that repeats another or breaks a constraint clears no notes, since it is about to be
    /// corrected.
    bool enter(Cell cell, Digit digit, NoteCleanUp cleanUp = NoteCleanUp::On);
    /// Notes `digit` in the empty `cells`, or takes it out if they all have it.
    bool toggleNote(const CellSet &cells, Digit digit, NoteKind kind = NoteKind::Candidate);
    /// Makes `colour` the only one of `cells`, or takes it off if it is.
    bool toggleColour(const CellSet &cells, int colour);
    /// Takes off one layer: the digits, else the notes, else the colours and links.
    bool erase(const CellSet &cells);
    /// Notes every possible digit in the empty cells, whatever notes they had.
    bool fillNotes();
    /// The same, but where a cell has notes, what they rule out stays out.
    bool completeNotes();
    /// Readies the notes for auto notes. It gives back those that were cleared only by digits that have gone
    /// since, and completes those that were written one by one. What was crossed out stays out.
    bool restoreNotes();
    /// Takes the entries and notes of another position of the same puzzle.
    bool adopt(const Position &position);
    bool restart();

    bool hasBookmark() const { return bookmarkedMove().has_value(); }
    bool setBookmark();
    bool clearBookmark();
    bool returnToBookmark();

    /// Sets the marks of any cells, as a move.
    bool edit(std::span<const Marks> marks);
    std::span<const Marks> allMarks() const { return m_marks; }

    /// None has the value 0.
    const Annotations &annotations() const { return m_annotations; }
    /// Gives the subjects in `changed` those values, as a move. It refuses them all if one does not take its
    /// value, or if there would be too many links.
    bool annotate(const Annotations &changed) { return editAndAnnotate(m_marks, changed); }
    /// Both in one move.
    bool editAndAnnotate(std::span<const Marks> marks, const Annotations &changed);

    /// The moves made, followed by those that were undone and can be redone.
    std::span<const Move> history() const { return m_history; }
    int movesMade() const { return m_movesMade; }
    bool canUndo() const { return m_movesMade > 0; }
    bool canRedo() const { return m_movesMade < static_cast<int>(m_history.size()); }
    bool undo();
    bool redo();

    bool operator==(const Game &other) const;

private:
    bool counts(Cell cell, HelpMode help) const;
    const Grid &digitsFor(HelpMode help) const { return help == HelpMode::All ? m_digits : givens(); }
    DigitSet unfit(Cell cell, HelpMode help) const;
    DigitSet shownNotes(Cell cell) const;
    /// What a lone note in a cell that had none says of the other digits.
    enum class FirstNote { RulesOutTheRest, IsReminder };
    std::vector<DigitSet> eliminations(FirstNote firstNote) const;
    void followDigits(std::span<Marks> marks) const;
    std::optional<int> bookmarkedMove() const;
    void play(Move move);
    void put(Cell cell, const Marks &marks);
    void put(const Subject &subject, int value);

    Position m_start;
    Grid m_digits;
    std::vector<Marks> m_marks;
    Annotations m_annotations;
    std::vector<Move> m_history;
    int m_movesMade = 0;
    int m_linkCount = 0;
    bool m_autoNotes = false;
};

} // namespace nonet

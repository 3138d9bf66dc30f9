#include "format/save/save_text.h"

#include <nonet/board/variant.h>
#include <nonet/format/puzzle_line.h>
#include <nonet/format/saved_game.h>

#include <algorithm>

namespace nonet {
namespace {

class SaveWriter
{
public:
    std::string write(const Game &game, const GameFacts &facts)
    {
        const bool annotated =
            std::ranges::any_of(game.history(), [](const Move &move) { return !move.annotations.empty(); });
        const bool hasDebriefFacts = !facts.moveTimesMs.empty() || !facts.shown.empty();
        writePuzzle(game.givens(), annotated ? 5 : hasDebriefFacts ? 3 : 2);
        writeStart(game.start());
        for (const Move &move : game.history())
            writeMove(move);
        line("made", std::to_string(game.movesMade()));
        writeFacts(facts);
        writeDebriefFacts(facts, game.history().size());
        m_text += detail::save::checksumLine(m_text);
        return std::move(m_text);
    }

private:
    // The oldest version that can hold the game serves, so that older releases still open it.
    void writePuzzle(const Grid &givens, int leastVersion)
    {
        const Geometry &geometry = givens.geometry();
        const Variant variant = kindOf(geometry).variant;
        const bool plainJigsaw = variant == Variant::Jigsaw && geometry.constraints().empty();
        const int version = std::max(leastVersion, versionFor(geometry.constraints()));
        if (version == 2 && variant < Variant::Killer && (plainJigsaw || geometry.shape().regions.empty())) {
            line(detail::save::magic, "1");
            line("board", shape(geometry));
            line("givens", givens.toLine());
        } else {
            line(detail::save::magic, std::to_string(version));
            line("puzzle", writePuzzleLine(givens));
        }
    }

    static int versionFor(std::span<const Constraint> constraints)
    {
        // The kinds are listed in the order in which they came.
        constexpr int kindsOfVersion2 = 2;
        constexpr int kindsOfVersion3 = 5;
        const std::vector<std::string_view> keys = constraintKeys();
        const auto latest =
            constraints.empty() ? 0 : std::ranges::find(keys, constraints.back().kind) - keys.begin();
        return latest < kindsOfVersion2 ? 2 : latest < kindsOfVersion3 ? 3 : 4;
    }

    static std::string shape(const Geometry &geometry)
    {
        const std::string size = std::to_string(geometry.size());
        if (geometry.boxWidth() != 0)
            return (kindOf(geometry).variant == Variant::Diagonal ? "diagonal " : "boxed ") + size;
        std::string text = "jigsaw " + size;
        for (const Cell cell : geometry.cells())
            text += ' ' + std::to_string(geometry.boxOf(cell).number);
        return text;
    }

    void line(std::string_view name, std::string_view value)
    {
        if (value.empty())
            return;
        m_text.append(name).append(1, ' ');
        for (const char character : value)
            m_text += character == '\n' ? ' ' : character;
        m_text += '\n';
    }

    template<typename Items, typename Write>
    void list(std::string_view name, const Items &items, Write write)
    {
        std::string value;
        for (const auto &item : items)
            value.append(value.empty() ? "" : " ").append(write(item));
        line(name, value);
    }

    void writeDigits(DigitSet digits)
    {
        m_text += ':';
        for (const Digit digit : digits)
            m_text += detail::save::symbols[digit];
    }

    void writeMarks(Cell cell, const Marks &marks)
    {
        m_text.append(1, ' ').append(std::to_string(cell));
        writeDigits(DigitSet::of(marks.digit));
        writeDigits(marks.notes);
        writeDigits(marks.cornerNotes);
        writeDigits(DigitSet::of(marks.colour));
        while (m_text.back() == ':')
            m_text.pop_back();
    }

    void writeSpot(char lead, const CellDigits &spot)
    {
        for (const Cell cell : spot.cells)
            m_text.append(1, cell == spot.cells.first() ? lead : ',').append(std::to_string(cell));
        writeDigits(spot.digits);
    }

    void writeAnnotation(const Subject &subject, int value)
    {
        m_text += ' ';
        writeSpot(detail::save::subjectLetters[static_cast<int>(subject.kind)], subject.spot);
        if (subject.kind == Subject::Kind::Link)
            writeSpot('-', subject.other);
        m_text.append(1, '=').append(std::to_string(value));
    }

    void writeStart(const Position &start)
    {
        m_text += "start";
        for (const Cell cell : start.givens.geometry().cells()) {
            const Marks marks{.digit = start.entries[cell], .notes = start.notes[cell]};
            if (marks != Marks())
                writeMarks(cell, marks);
        }
        m_text += '\n';
    }

    void writeMove(const Move &move)
    {
        switch (move.kind) {
        case Move::Kind::Edit: m_text += "move"; break;
        case Move::Kind::SetBookmark: m_text += "bookmark"; break;
        case Move::Kind::ClearBookmark: m_text += "unbookmark"; break;
        }
        for (const Change &change : move.changes)
            writeMarks(change.cell, change.after);
        for (const AnnotationChange &change : move.annotations)
            writeAnnotation(change.subject, change.after);
        m_text += '\n';
    }

    void writeFacts(const GameFacts &facts)
    {
        line("title", facts.title);
        line("origin", facts.origin);
        line("level", facts.level ? key(*facts.level) : "");
        line("elapsed", std::to_string(facts.elapsedMs));
        line("played", std::to_string(facts.playedAt));
        line("mistakes", std::to_string(facts.mistakes));
        for (const std::string &hint : facts.hints)
            line("hint", hint);
        line("saw", facts.sawSolution ? "solution" : "");
    }

    void writeDebriefFacts(const GameFacts &facts, std::size_t moves)
    {
        list("times", std::span(facts.moveTimesMs).first(std::min(moves, facts.moveTimesMs.size())),
             [](std::int64_t time) { return time < 0 ? std::string("?") : std::to_string(time); });
        list("shown", facts.shown, [](Candidate shown) {
            return std::to_string(shown.cell) + ':' + detail::save::symbols[shown.digit];
        });
    }

    std::string m_text;
};

} // namespace

std::string writeSave(const Game &game, const GameFacts &facts)
{
    return SaveWriter().write(game, facts);
}

} // namespace nonet

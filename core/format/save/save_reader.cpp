#include "format/save/save_text.h"

#include <nonet/format/puzzle_line.h>
#include <nonet/format/saved_game.h>

#include <algorithm>
#include <charconv>

namespace nonet {
namespace {

class SaveReader
{
public:
    explicit SaveReader(std::string_view text)
        : m_rest(text)
    {}

    Result<SavedGame, SaveError> read()
    {
        // The version comes first, because a newer save may be checked in another way.
        const std::string_view whole = m_rest;
        const int version = number<int>(expect(detail::save::magic));
        if (version > detail::save::version)
            return SaveError::NewerVersion;
        const std::size_t lastLine = whole.rfind("\ncheck ") + 1;
        if (!m_sound || lastLine == 0
            || whole.substr(lastLine) != detail::save::checksumLine(whole.substr(0, lastLine)))
            return SaveError::Damaged;
        m_rest.remove_suffix(whole.size() - lastLine);

        SavedGame saved{Game(readStart(version)), {}};
        readHistory(saved.game, version);
        while (m_sound && !m_rest.empty())
            readFact(saved, version);
        if (!m_sound)
            return SaveError::Damaged;
        return saved;
    }

private:
    /// Removes and returns what precedes the next `separator`.
    static std::string_view take(std::string_view &text, char separator)
    {
        const std::string_view piece = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(text.size(), piece.size() + 1));
        return piece;
    }

    bool require(bool condition) { return m_sound = m_sound && condition; }

    std::string_view expect(std::string_view name)
    {
        std::string_view line = take(m_rest, '\n');
        require(take(line, ' ') == name);
        return line;
    }

    template<typename Number>
    Number number(std::string_view text)
    {
        Number value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        return require(error == std::errc() && end == text.data() + text.size() && value >= 0) ? value : 0;
    }

    DigitSet digits(std::string_view text, int highest)
    {
        DigitSet set;
        for (const char symbol : text) {
            const std::size_t digit = detail::save::symbols.substr(0, highest + 1).find(symbol);
            if (require(digit != std::string_view::npos))
                set.insert(static_cast<Digit>(digit));
        }
        return set;
    }

    Digit digit(std::string_view text, int highest)
    {
        const DigitSet set = digits(text, highest);
        return require(text.size() <= 1) && !set.empty() ? set.first() : 0;
    }

    void readMarks(std::string_view line, const Geometry &geometry, std::vector<Marks> &marks)
    {
        while (m_sound && !line.empty()) {
            std::string_view fields = take(line, ' ');
            const auto cell = number<Cell>(take(fields, ':'));
            if (!require(cell < geometry.cellCount()))
                return;
            marks[cell].digit = digit(take(fields, ':'), geometry.size());
            marks[cell].notes = digits(take(fields, ':'), geometry.size());
            marks[cell].cornerNotes = digits(take(fields, ':'), geometry.size());
            marks[cell].colour = digit(fields, Marks::colourCount);
        }
    }

    CellDigits readSpot(std::string_view text, const Geometry &geometry)
    {
        CellDigits spot;
        for (std::string_view cells = take(text, ':'); m_sound && !cells.empty();) {
            const auto cell = number<Cell>(take(cells, ','));
            if (require(cell < geometry.cellCount()))
                spot.cells.insert(cell);
        }
        spot.digits = digits(text, maxSize);
        return spot;
    }

    Annotations readAnnotations(std::string_view line, const Geometry &geometry)
    {
        Annotations changed;
        while (m_sound && !line.empty()) {
            const std::size_t kind = detail::save::subjectLetters.find(line.front());
            if (!require(kind != std::string_view::npos))
                break;
            std::string_view value = take(line, ' ').substr(1);
            std::string_view spots = take(value, '=');
            const CellDigits first = readSpot(take(spots, '-'), geometry);
            changed[{static_cast<Subject::Kind>(kind), first, readSpot(spots, geometry)}] =
                number<int>(value);
        }
        return changed;
    }

    GeometryPtr readGeometry()
    {
        std::string_view line = expect("board");
        const std::string_view shape = take(line, ' ');
        const int size = number<int>(take(line, ' '));
        std::vector<int> regions;
        while (m_sound && !line.empty())
            regions.push_back(number<int>(take(line, ' ')));
        require(shape == "boxed" || shape == "diagonal" || shape == "jigsaw");
        const Geometry::Made made = shape == "jigsaw"     ? Geometry::jigsaw(size, std::move(regions))
                                    : shape == "diagonal" ? Geometry::diagonal(size)
                                                          : Geometry::boxed(size);
        return require(static_cast<bool>(made)) ? *made : Geometry::classic();
    }

    std::optional<Grid> readGivens(int version)
    {
        if (version < 2) {
            const GeometryPtr geometry = readGeometry();
            return Grid::fromLine(expect("givens"), geometry);
        }
        const auto givens = readPuzzleLine(expect("puzzle"));
        return givens ? std::optional(*givens) : std::nullopt;
    }

    Position readStart(int version)
    {
        const std::optional<Grid> givens = readGivens(version);
        if (!require(givens.has_value()))
            return {};
        const GeometryPtr &geometry = givens->sharedGeometry();
        std::vector<Marks> marks(geometry->cellCount());
        readMarks(expect("start"), *geometry, marks);
        Position start(*givens);
        for (const Cell cell : geometry->cells()) {
            start.entries.set(cell, marks[cell].digit);
            start.notes[cell] = marks[cell].notes;
        }
        return start;
    }

    // Replaying the moves rebuilds what each one replaced, so undo cannot disagree with the board.
    void readHistory(Game &game, int version)
    {
        while (m_sound && !m_rest.starts_with("made ")) {
            std::string_view line = take(m_rest, '\n');
            const std::string_view name = take(line, ' ');
            if (name == "move") {
                std::vector<Marks> marks(game.allMarks().begin(), game.allMarks().end());
                const std::size_t split =
                    std::min(line.size(), line.find_first_of(detail::save::subjectLetters));
                readMarks(line.substr(0, split), game.geometry(), marks);
                const Annotations changed = readAnnotations(line.substr(split), game.geometry());
                require((changed.empty() || version >= 5) && game.editAndAnnotate(marks, changed));
            } else {
                require(name == "bookmark" ? game.setBookmark()
                                           : name == "unbookmark" && game.clearBookmark());
            }
        }
        const int made = number<int>(expect("made"));
        require(made <= game.movesMade());
        while (game.movesMade() > made)
            game.undo();
    }

    void readTimes(std::string_view line, SavedGame &saved)
    {
        std::vector<std::int64_t> &times = saved.facts.moveTimesMs;
        while (m_sound && !line.empty()) {
            const std::string_view time = take(line, ' ');
            times.push_back(time == "?" ? GameFacts::unknownTime : number<std::int64_t>(time));
            require(times.back() < longestGameMs && times.size() <= saved.game.history().size());
        }
    }

    void readShown(std::string_view line, SavedGame &saved)
    {
        const Geometry &geometry = saved.game.geometry();
        while (m_sound && !line.empty()) {
            std::string_view fields = take(line, ' ');
            const auto cell = number<Cell>(take(fields, ':'));
            const Candidate shown{cell, digit(fields, geometry.size())};
            if (require(cell < geometry.cellCount() && shown.digit != 0))
                saved.facts.shown.push_back(shown);
        }
    }

    void readFact(SavedGame &saved, int version)
    {
        GameFacts &facts = saved.facts;
        std::string_view value = take(m_rest, '\n');
        const std::string_view name = take(value, ' ');
        if (name == "title") {
            facts.title = value;
        } else if (name == "origin") {
            facts.origin = value;
        } else if (name == "level") {
            facts.level = levelFromKey(value);
            require(facts.level.has_value());
        } else if (name == "elapsed") {
            facts.elapsedMs = number<std::int64_t>(value);
            require(facts.elapsedMs < longestGameMs);
        } else if (name == "played") {
            facts.playedAt = number<std::int64_t>(value);
        } else if (name == "mistakes") {
            facts.mistakes = number<int>(value);
            require(facts.mistakes < mostMistakes);
        } else if (name == "hint") {
            facts.hints.emplace_back(value);
        } else if (name == "times" && version >= 3) {
            readTimes(value, saved);
        } else if (name == "shown" && version >= 3) {
            readShown(value, saved);
        } else {
            facts.sawSolution = require(name == "saw" && value == "solution");
        }
    }

    // Far beyond real play; they keep sums from overflowing.
    static constexpr std::int64_t longestGameMs = std::int64_t{1} << 40;
    static constexpr int mostMistakes = 1 << 30;

    std::string_view m_rest;
    bool m_sound = true;
};

} // namespace

Result<SavedGame, SaveError> readSave(std::string_view text)
{
    return SaveReader(text).read();
}

} // namespace nonet

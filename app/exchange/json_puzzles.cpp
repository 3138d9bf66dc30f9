#include "exchange/json_puzzles.h"

#include "exchange/json_grid.h"
#include "exchange/json_text.h"

#include <nonet/format/rule_mark.h>

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <functional>
#include <list>

namespace nonet {
namespace {

/// What a value holds.
struct JsonFindings {
    std::list<PuzzleRecord> puzzles;
    std::list<Refusal> refusals;
    RuleMark mark; ///< Of a value without puzzles, for those beside it.

    bool isEmpty() const { return puzzles.empty() && refusals.empty(); }

    void take(JsonFindings &other)
    {
        puzzles.splice(puzzles.end(), other.puzzles);
        refusals.splice(refusals.end(), other.refusals);
        mark.add(other.mark);
    }

    void refuseUnder(const RuleMark &rule)
    {
        puzzles.remove_if([&](const PuzzleRecord &puzzle) {
            const std::optional<Refusal> refusal = refusalUnder(rule, puzzle);
            if (refusal)
                refusals.push_back(*refusal);
            return refusal.has_value();
        });
    }

    /// A record with a rule and no grid that can be read is a puzzle all the same.
    void refuseUnclaimedMark(std::int64_t line)
    {
        if (isEmpty() && mark.declared)
            refusals.push_back({.problem = ReadProblem::UnreadRule, .line = line, .name = mark.name});
        mark = {};
    }
};

/// Reads values as lines of text. Their faults count only if they were surely meant as puzzles.
class JsonLines : public PuzzleSink
{
public:
    explicit JsonLines(bool anyBoard)
        : m_anyBoard(anyBoard)
    {}

    void add(std::string_view text, std::int64_t line)
    {
        do {
            const std::string_view part = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(part.size() + 1, text.size()));
            m_lines.push_back(line);
            m_reader.addLine(part.substr(0, part.find('\r')));
        } while (!text.empty());
    }

    JsonFindings finish(bool sure)
    {
        m_reader.finish();
        m_found.refusals.remove_if([sure](const Refusal &refusal) {
            const ReadProblem problem = refusal.problem;
            const bool named = problem == ReadProblem::BadShape || problem == ReadProblem::UnsupportedVariant;
            return (!sure && !named) || problem <= ReadProblem::NotText
                   || problem == ReadProblem::UnreadableLink || problem == ReadProblem::LinkWithoutPuzzle;
        });
        m_found.puzzles.remove_if(
            [sure](const PuzzleRecord &puzzle) { return !sure && puzzle.hasClashes(); });
        return std::move(m_found);
    }

    void addPuzzle(PuzzleRecord puzzle) override
    {
        m_found.puzzles.push_back(
            PuzzleRecord(puzzle.position(), puzzle.title(), m_lines[puzzle.line() - 1]).packed());
    }
    void addRefusal(Refusal refusal) override
    {
        refusal.line = m_lines.at(refusal.line - 1);
        refusal.puzzle = refusal.puzzle ? std::optional(refusal.puzzle->packed()) : std::nullopt;
        m_found.refusals.push_back(std::move(refusal));
    }
    void addLink(const DecodedLink & /*link*/, std::int64_t /*line*/) override {}
    bool takesAnyBoard() const final { return m_anyBoard; }

private:
    bool m_anyBoard;
    std::vector<std::int64_t> m_lines;
    JsonFindings m_found;
    TextReader m_reader{*this};
};

/// Folds the grids of one record into its puzzle: the solution, the player's digits, and masks of 0 and 1.
void foldCompanions(std::list<PuzzleRecord> &grids)
{
    constexpr std::size_t mostOfOneRecord = 8;
    const auto isMask = [](const PuzzleRecord &grid) {
        return grid.isClassic() && std::ranges::max(grid.givenDigits()) <= 1;
    };
    if (grids.size() < 2 || grids.size() > mostOfOneRecord || std::ranges::all_of(grids, isMask))
        return;
    grids.remove_if(isMask);
    for (PuzzleRecord &puzzle : grids) {
        Position position = puzzle.position();
        const CellSet given = position.givens.filledCells();
        grids.remove_if([&](const PuzzleRecord &other) {
            Grid digits = position.givens;
            const Grid theirs = other.givens();
            if (&other == &puzzle || theirs.geometry().size() != digits.geometry().size()
                || (!digits.geometry().isClassic() && !theirs.isFull()
                    && theirs.geometry() != digits.geometry()))
                return false;
            std::ranges::copy(theirs.bytes(), digits.bytes().begin());
            const bool apart = puzzle.isClassic() && (given & digits.filledCells()).empty();
            if (!digits.contains(position.givens) && !apart)
                return false;
            if (!digits.isFull() && digits != position.givens)
                position.entries = digits;
            return true;
        });
        puzzle = PuzzleRecord(position, puzzle.title(), puzzle.line()).packed();
    }
}

class JsonWalk
{
public:
    JsonWalk(JsonText &text, bool anyBoard, const CancelToken &cancel)
        : m_text(text)
        , m_anyBoard(anyBoard)
        , m_cancel(cancel)
    {}

    JsonFindings read(const QJsonValue &value, const std::string &key)
    {
        if (m_cancel.cancelled())
            return {};
        if (value.isObject())
            return readObject(value.toObject());
        const QJsonArray list = value.isArray() ? value.toArray() : QJsonArray{value};
        if (const std::optional<std::string> table = jsonGrid(list)) {
            JsonLines lines(m_anyBoard);
            lines.add(*table, m_text.line());
            return lines.finish(list.size() > 64 || (list.first().isArray() && list.size() >= 5));
        }
        return readList(list, key);
    }

private:
    /// Its strings are lines of one text: rows, or puzzles.
    JsonFindings readList(const QJsonArray &list, const std::string &key)
    {
        constexpr std::size_t nearlyClassic = 72;
        JsonFindings found;
        JsonFindings unclaimed;
        std::optional<JsonLines> lines;
        bool sure = false;
        for (const auto &item : list) {
            if (item.isString() && !m_cancel.cancelled()) {
                const std::string text = m_text.plain(item.toString());
                const auto cells =
                    std::ranges::count_if(text, [](char symbol) { return symbol > ' ' && symbol != '|'; });
                sure = sure || text.size() >= nearlyClassic || std::ranges::count(text, '.') >= 6
                       || (list.size() >= 6 && cells == list.size());
                (lines ? *lines : lines.emplace(m_anyBoard)).add(text, m_text.line());
                found.mark.add(text.size() < nearlyClassic || list.size() == 1 ? ruleMarkOf(key, text)
                                                                               : RuleMark());
            } else if (item.isArray() || item.isObject()) {
                JsonFindings inner = read(item, key);
                found.mark.add(inner.mark);
                const bool hadGrids = !inner.isEmpty();
                inner.refuseUnclaimedMark(m_text.line());
                (hadGrids ? found : unclaimed).take(inner);
            }
        }
        if (lines) {
            JsonFindings inText = lines->finish(sure);
            found.take(inText);
        }
        if (found.puzzles.size() == 2 && std::ranges::any_of(found.puzzles, [](const PuzzleRecord &grid) {
                return grid.givens().isFull();
            }))
            foldCompanions(found.puzzles);
        if (!found.isEmpty()) {
            found.take(unclaimed);
            found.mark = {};
        }
        return found;
    }

    JsonFindings readObject(const QJsonObject &object)
    {
        static const QRegularExpression companionKey("solution|solved|answer|candidates|pencil|marks|notes",
                                                     QRegularExpression::CaseInsensitiveOption);
        JsonFindings own;
        JsonFindings nested;
        JsonFindings companions;
        std::string title;
        for (auto member = object.begin(); member != object.end(); ++member) {
            const std::string key = m_text.plain(member.key());
            const QJsonValue value = member.value();
            if (value.isString() && (key == "title" || key == "name"))
                title = m_text.plain(value.toString());
            JsonFindings inner =
                value.isString() || value.isArray() || value.isObject() ? read(value, key) : JsonFindings();
            const RuleMark ofKey = markOfKey(key, value, inner.mark);
            // Puzzles may be filed under their variant's name.
            if (!ofKey.name.empty()
                && std::ranges::any_of(inner.puzzles, std::not_fn(&PuzzleRecord::hasClashes))) {
                inner.refuseUnder(ofKey);
                inner.mark = {ofKey.name};
                nested.take(inner);
            } else if (!ofKey.name.empty()) {
                inner = {.mark = ofKey};
            }
            const bool isCompanion = companionKey.match(QString::fromStdString(key)).hasMatch();
            (isCompanion                                    ? companions
             : value.isObject() || inner.puzzles.size() > 1 ? nested
                                                            : own)
                .take(inner);
        }
        if (own.isEmpty() && nested.isEmpty() && !own.mark.declared)
            own.take(companions);
        foldCompanions(own.puzzles);
        own.mark.add(nested.mark);
        // A map of regions or cages beside one grid is that grid's.
        const auto map = std::ranges::find(own.refusals, ReadProblem::UnreadRule, &Refusal::problem);
        if (map != own.refusals.end() && own.puzzles.size() == 1) {
            own.mark.add({map->name, true});
            own.refusals.erase(map);
        } else if (own.mark.declared && own.puzzles.empty() && map == own.refusals.end()) {
            own.refusals.clear();
        }
        if (own.puzzles.size() == 1 && !title.empty())
            own.puzzles = {
                PuzzleRecord(own.puzzles.front().position(), title, own.puzzles.front().line()).packed()};
        own.take(nested);
        if (!own.isEmpty())
            own.refuseUnder(std::exchange(own.mark, {}));
        return own;
    }

    /// What a key says by having any value at all, as `"cages": […]` and `"antiKnight": true` do.
    static RuleMark markOfKey(const std::string &key, const QJsonValue &value, const RuleMark &within)
    {
        const QJsonArray list = value.toArray();
        const bool isSet = value.toBool() || value.toDouble() != 0 || !list.isEmpty()
                           || !value.toObject().isEmpty()
                           || value.toString().size() > PuzzleRecord::cellCount / 2;
        const RuleMark mark = isSet ? ruleMarkOf(key, "1") : RuleMark();
        // A list of constraints is a rule, whatever they are called.
        const bool listsRules = mark.declared && mark.name.empty() && !list.isEmpty() && !within.declared
                                && (list.first().isObject() || list.first().isArray());
        return listsRules ? ruleMarkOf(key, key) : mark;
    }

    JsonText &m_text;
    bool m_anyBoard;
    const CancelToken &m_cancel;
};

} // namespace

bool readJson(std::string_view text, PuzzleSink &sink, const CancelToken &cancel)
{
    constexpr std::size_t mostRefusalsHeld = 100'000;
    JsonText json(text);
    JsonWalk walk(json, sink.takesAnyBoard(), cancel);
    const std::string_view opening = text.substr(0, JsonText::startIn(text));
    const bool mayBeCode =
        opening.find('=') != std::string_view::npos || text.substr(opening.size()).starts_with('[');
    JsonFindings found;
    int documents = 0;
    for (; !json.atEnd() && !cancel.cancelled(); ++documents) {
        if (json.atOtherText() || found.refusals.size() > mostRefusalsHeld)
            return false;
        const auto document = json.takeDocument();
        if (!document && document.error().problem == ReadProblem::Malformed && mayBeCode
            && (!json.isCutShort() || text.find('"') == std::string_view::npos))
            return false;
        JsonFindings inner =
            document ? walk.read(*document, {}) : JsonFindings{.refusals = {document.error()}};
        inner.refuseUnclaimedMark(json.line());
        found.take(inner);
    }
    // Each list may be a row.
    if (found.isEmpty() && mayBeCode && documents > 1)
        return false;
    if (found.isEmpty())
        sink.addRefusal({ReadProblem::NoPuzzle});
    found.refusals.sort([](const Refusal &one, const Refusal &other) { return one.line < other.line; });
    for (; !found.puzzles.empty(); found.puzzles.pop_front()) {
        for (; !found.refusals.empty() && found.refusals.front().line < found.puzzles.front().line();
             found.refusals.pop_front())
            sink.addRefusal(found.refusals.front());
        sink.addPuzzle(std::move(found.puzzles.front()));
    }
    for (const Refusal &refusal : found.refusals)
        sink.addRefusal(refusal);
    return true;
}

} // namespace nonet

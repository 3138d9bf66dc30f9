// Measures the tutor: tutor_figures [soundness | ratings [FILE] | library | extras | hints | order | variants
// | setters FILE]. No argument runs all but the last, whose FILE has a puzzle's word on each line. The other
// has lines of `PUZZLE RATING`. The status is 1 if any step is unsound or any data is missing.

#include "support/ranks.h"
#include "support/rated_puzzles.h"
#include "support/step_checks.h"

#include <nonet/format/puzzle_line.h>
#include <nonet/game/tutor.h>
#include <nonet/generate/generate.h>
#include <nonet/logic/grade.h>
#include <nonet/logic/ladder.h>

#include <cstdio>
#include <ctime>
#include <fstream>
#include <numeric>

namespace nonet {
namespace {

double cpuMilliseconds()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

bool reportSoundness()
{
    bool sound = true;
    for (const char *name : {"rated.txt", "top1465.txt", "minimal.txt"}) {
        const std::vector<Grid> puzzles = test::sharedPuzzles(name);
        int steps = 0;
        int unsound = 0;
        int solved = 0;
        for (const Grid &puzzle : puzzles) {
            const Grid solution = solve(puzzle).solution;
            Candidates board(puzzle);
            for (const Step &step : solutionSteps(puzzle)) {
                ++steps;
                unsound += test::isSound(step, board, solution) ? 0 : 1;
                apply(step, board);
            }
            solved += board.digits() == solution ? 1 : 0;
        }
        std::printf("%s: %d unsound of %d steps; %d of %d solved without search\n", name, unsound, steps,
                    solved, static_cast<int>(puzzles.size()));
        sound = sound && unsound == 0 && !puzzles.empty();
    }
    return sound;
}

bool reportRatings(const std::vector<test::RatedPuzzle> &puzzles)
{
    std::vector<int> theirs;
    std::vector<int> ours;
    int exact = 0;
    int low = 0;
    int lowAndClose = 0;
    const double start = cpuMilliseconds();
    for (const auto &[puzzle, rating] : puzzles) {
        theirs.push_back(rating);
        ours.push_back(grade(puzzle).rating);
        exact += ours.back() == rating ? 1 : 0;
        low += rating < 50 ? 1 : 0;
        lowAndClose += rating < 50 && std::abs(ours.back() - rating) <= 1 ? 1 : 0;
    }
    std::printf("rated %d puzzles in %.2f s: Spearman %.4f; %d exact; %d of %d under 5.0 within 0.1\n",
                static_cast<int>(puzzles.size()), (cpuMilliseconds() - start) / 1000,
                test::spearman(theirs, ours), exact, lowAndClose, low);
    return !puzzles.empty();
}

void reportBoundedGrading()
{
    const std::vector<Grid> puzzles = test::sharedPuzzles("minimal.txt");
    for (const Level level : std::span(allLevels).first(allLevels.size() - 1)) {
        const double start = cpuMilliseconds();
        const auto within = std::ranges::count_if(
            puzzles, [&](const Grid &each) { return gradeUpTo(each, level).has_value(); });
        std::printf("minimal.txt up to %s: %d puzzles, %.0f us each\n", std::string(key(level)).c_str(),
                    static_cast<int>(within),
                    1000 * (cpuMilliseconds() - start) / static_cast<double>(puzzles.size()));
    }
}

bool reportLibrary()
{
    const std::vector<test::LibraryCase> cases = test::libraryCases();
    for (const test::SharedTechnique &shared : test::sharedTechniques()) {
        int total = 0;
        int found = 0;
        for (const test::LibraryCase &listed : cases) {
            if (std::ranges::count(shared.codes, listed.code) == 0)
                continue;
            ++total;
            if (test::passes(listed, shared))
                ++found;
            else
                std::printf("missed %s-%s %s\n", listed.code.c_str(), listed.variant.c_str(),
                            listed.board.digits().toLine().c_str());
        }
        std::printf("| %s | %d of %d |\n", shared.name.c_str(), found, total);
    }
    return !cases.empty();
}

/// Lists every step of the techniques that are off the ladder, wherever the ladder first needs a forcing
/// chain.
bool reportExtras()
{
    std::vector<std::pair<Candidates, Grid>> positions;
    const std::vector<Grid> puzzles = test::sharedPuzzles("top1465.txt");
    for (std::size_t index = 0; index < puzzles.size(); index += 10) {
        Candidates board(puzzles[index]);
        std::optional<Step> step;
        while ((step = nextStep(board)) && family(step->technique) != Family::ForcingChains)
            apply(*step, board);
        if (step)
            positions.emplace_back(board, solve(puzzles[index]).solution);
    }
    int unsound = 0;
    for (const Technique technique : allTechniques()) {
        if (isOnLadder(technique) || !appliesTo(technique, *Geometry::classic()))
            continue;
        int steps = 0;
        double worst = 0;
        const double first = cpuMilliseconds();
        for (const auto &position : positions) {
            const double start = cpuMilliseconds();
            forEachStep(position.first, technique, [&](const Step &step) {
                ++steps;
                unsound += test::isSound(step, position.first, position.second) ? 0 : 1;
                return true;
            });
            worst = std::max(worst, cpuMilliseconds() - start);
        }
        std::printf("| `%s` | %d | %.1f ms | %.1f ms |\n", std::string(key(technique)).c_str(), steps,
                    (cpuMilliseconds() - first) / static_cast<double>(positions.size()), worst);
    }
    const auto spared = std::ranges::count_if(positions, [](const auto &position) {
        return std::ranges::any_of(allTechniques(), [&](Technique technique) {
            return !isOnLadder(technique) && findStep(position.first, technique);
        });
    });
    std::printf("%d positions, %d with some step; %d unsound steps\n", static_cast<int>(positions.size()),
                static_cast<int>(spared), unsound);
    return !positions.empty() && unsound == 0;
}

/// Solves each puzzle by hints alone, starting with no notes.
bool reportHints(const char *label, const std::vector<Grid> &puzzles)
{
    std::vector<double> times;
    for (const Grid &puzzle : puzzles) {
        const Verdict verdict = solve(puzzle);
        for (Position position(puzzle); !position.digits().isFull();) {
            const double start = cpuMilliseconds();
            const Hint hint = nextHint(position, verdict);
            times.push_back(cpuMilliseconds() - start);
            position = applyHint(position, hint);
        }
    }
    if (times.empty())
        return false;
    std::ranges::sort(times);
    std::printf("%s: %d hints; median %.3f ms, 99th percentile %.2f ms, worst %.1f ms\n", label,
                static_cast<int>(times.size()), times[times.size() / 2], times[times.size() * 99 / 100],
                times.back());
    return true;
}

bool reportHints()
{
    std::vector<Grid> belowExtreme;
    for (const auto &[puzzle, rating] : test::ratedPuzzles()) {
        if (rating < 80)
            belowExtreme.push_back(puzzle);
    }
    return reportHints("rated.txt below 8.0", belowExtreme)
           && reportHints("hardest_1106.txt", test::sharedPuzzles("hardest_1106.txt"));
}

/// How often a larger wing is shown while a W-wing is on the board: by the ladder, and by hints.
bool reportOrder()
{
    std::vector<Grid> puzzles;
    for (const auto &[puzzle, rating] : test::ratedPuzzles()) {
        if (levelOf(rating, false) == Level::Expert)
            puzzles.push_back(puzzle);
    }
    for (const bool byHints : {false, true}) {
        int larger = 0;
        int needless = 0;
        int wWings = 0;
        const auto count = [&](const Hint &hint) {
            const Technique used = hint.step.technique;
            const bool large = Technique::WxyzWing <= used && used <= Technique::UvwxyzWing;
            larger += large ? 1 : 0;
            needless += large && findStep(hint.candidates, Technique::WWing) ? 1 : 0;
            wWings += used == Technique::WWing ? 1 : 0;
        };
        for (const Grid &puzzle : puzzles) {
            const Verdict verdict = solve(puzzle);
            for (const Hint &step : byHints ? std::vector<Hint>() : walkthrough(puzzle, verdict))
                count(step);
            for (Position position(puzzle); byHints && !position.digits().isFull();) {
                const Hint hint = nextHint(position, verdict);
                count(hint);
                position = applyHint(position, hint);
            }
        }
        std::printf(
            "%s, %d expert puzzles: %d larger wings, %d of them with a W-wing on the board; %d W-wings\n",
            byHints ? "hints" : "ladder", static_cast<int>(puzzles.size()), larger, needless, wWings);
    }
    return !puzzles.empty();
}

/// Deals a few puzzles at each level of the kind, grades them, and solves them by hints alone.
bool reportKind(BoardKind kind)
{
    int puzzles = 0;
    int steps = 0;
    int unsound = 0;
    int searched = 0;
    double grading = 0;
    double slowestHint = 0;
    Random random(1);
    for (const Level level : levelsOf(kind)) {
        for (int dealt = 0; dealt < (kind.size > 9 ? 1 : 5); ++dealt, ++puzzles) {
            const Grid puzzle = *generate({.level = level, .kind = kind}, random);
            const Verdict verdict = solve(puzzle);
            double start = cpuMilliseconds();
            searched += grade(puzzle).solved ? 0 : 1;
            grading += cpuMilliseconds() - start;
            for (Position position(puzzle); !position.digits().isFull(); ++steps) {
                start = cpuMilliseconds();
                const Hint hint = nextHint(position, verdict);
                slowestHint = std::max(slowestHint, cpuMilliseconds() - start);
                const bool sound = hint.kind == HintKind::Step
                                       ? test::isSound(hint.step, hint.candidates, verdict.solution)
                                       : hint.kind == HintKind::BeyondTechniques;
                unsound += sound ? 0 : 1;
                position = applyHint(position, hint);
            }
        }
    }
    std::printf("| %s %d | %d | %d | %d | %d | %.1f ms | %.1f ms |\n", std::string(key(kind.variant)).c_str(),
                kind.size, puzzles, steps, unsound, searched, grading / puzzles, slowestHint);
    return unsound == 0;
}

bool reportVariants()
{
    std::puts("| Board | Puzzles | Hints | Unsound | Need search | Mean grading | Slowest hint |");
    bool sound = true;
    for (const int size : {6, 9, 12, 16}) {
        for (const Variant variant : allVariants) {
            if (const BoardKind kind{size, variant}; !levelsOf(kind).empty())
                sound = reportKind(kind) && sound;
        }
    }
    return sound;
}

/// Solves each puzzle of a file, which has one word a line, by hints alone.
bool reportSetters(const char *path)
{
    std::ifstream file(path);
    std::vector<double> times;
    int puzzles = 0;
    int finished = 0;
    int withoutForcing = 0;
    int unsound = 0;
    for (std::string line; std::getline(file, line); ++puzzles) {
        const auto puzzle = readPuzzleLine(line.substr(0, line.find('\t')));
        if (!puzzle)
            return false;
        const Verdict verdict = solve(*puzzle);
        Position position(*puzzle);
        bool forces = false;
        while (!position.digits().isFull()) {
            const double start = cpuMilliseconds();
            const Hint hint = nextHint(position, verdict);
            times.push_back(cpuMilliseconds() - start);
            if (hint.kind != HintKind::Step)
                break;
            unsound += test::isSound(hint.step, hint.candidates, verdict.solution) ? 0 : 1;
            forces = forces || family(hint.step.technique) == Family::ForcingChains;
            position = applyHint(position, hint);
        }
        finished += position.digits().isFull() ? 1 : 0;
        withoutForcing += position.digits().isFull() && !forces ? 1 : 0;
    }
    if (times.empty())
        return false;
    std::ranges::sort(times);
    std::puts("| Puzzles | Without search | Without forcing chains | Hints | Unsound | Median | 99th "
              "percentile | Worst |");
    std::printf("| %d | %d | %d | %zu | %d | %.2f ms | %.0f ms | %.0f ms |\n", puzzles, finished,
                withoutForcing, times.size(), unsound, times[times.size() / 2],
                times[times.size() * 99 / 100], times.back());
    return unsound == 0;
}

} // namespace
} // namespace nonet

int main(int argc, char **argv)
{
    using namespace nonet;
    std::vector<bool> results;
    const auto asked = [&](std::string_view part) { return argc < 2 || part == argv[1]; };
    if (asked("soundness"))
        results.push_back(reportSoundness());
    if (asked("ratings")) {
        results.push_back(reportRatings(argc > 2 ? test::ratedPuzzles(argv[2]) : test::ratedPuzzles()));
        reportBoundedGrading();
    }
    if (asked("library"))
        results.push_back(reportLibrary());
    if (asked("extras"))
        results.push_back(reportExtras());
    if (asked("hints"))
        results.push_back(reportHints());
    if (asked("order"))
        results.push_back(reportOrder());
    if (asked("variants"))
        results.push_back(reportVariants());
    if (argc > 2 && asked("setters"))
        results.push_back(reportSetters(argv[2]));
    if (!results.empty() && std::count(results.begin(), results.end(), false) == 0)
        return 0;
    std::fputs("A step was unsound, ../shared/data/puzzles is missing, or the argument is unknown.\n",
               stderr);
    return 1;
}

// An outside program, written against the headers of release b9e2b33. Never adapt it to a later one.
// It prints only what must stay as it was: not which puzzle a seed deals, nor which of two equal steps is
// first.

#include <nonet/board/cell_set.h>
#include <nonet/board/digit_set.h>
#include <nonet/board/geometry.h>
#include <nonet/board/grid.h>
#include <nonet/board/position.h>
#include <nonet/board/shape.h>
#include <nonet/board/shuffle.h>
#include <nonet/board/variant.h>
#include <nonet/format/link.h>
#include <nonet/format/puzzle_line.h>
#include <nonet/format/puzzle_record.h>
#include <nonet/format/refusal.h>
#include <nonet/format/saved_game.h>
#include <nonet/format/text_reader.h>
#include <nonet/format/text_writer.h>
#include <nonet/game/game.h>
#include <nonet/game/move.h>
#include <nonet/game/options.h>
#include <nonet/game/practice.h>
#include <nonet/game/review.h>
#include <nonet/game/tutor.h>
#include <nonet/generate/daily.h>
#include <nonet/generate/generate.h>
#include <nonet/generate/symmetry.h>
#include <nonet/logic/candidates.h>
#include <nonet/logic/grade.h>
#include <nonet/logic/ladder.h>
#include <nonet/logic/level.h>
#include <nonet/logic/step.h>
#include <nonet/logic/technique.h>
#include <nonet/solve/solve.h>
#include <nonet/support/cancel.h>
#include <nonet/support/keys.h>
#include <nonet/support/random.h>
#include <nonet/support/result.h>

#include <algorithm>
#include <iostream>
#include <sstream>

using namespace nonet;

namespace {

// Whoever passes a function to std::async or to an algorithm needs its name to mean one function, and gets no
// default arguments. So a new overload or a new parameter is a break.
template<typename Signature>
constexpr bool is(auto function)
{
    return std::is_convertible_v<decltype(function), Signature *>;
}

using Cancel = const CancelToken &;
using Text = std::string_view;

static_assert(is<Grid(const Grid &, Random &)>(shuffled) && is<Grid(const Grid &, Random &)>(reshaped));
static_assert(is<std::optional<Variant>(Text)>(variantFromKey) && is<BoardKind(const Geometry &)>(kindOf));
static_assert(is<Result<GeometryPtr, ShapeFault>(Shape)>(Geometry::make));
static_assert(is<Geometry::Made(int)>(Geometry::boxed) && is<Geometry::Made(int)>(Geometry::diagonal));
static_assert(is<Geometry::Made(int, std::vector<int>)>(Geometry::jigsaw));
static_assert(is<std::optional<Grid>(Text, GeometryPtr)>(Grid::fromLine));
static_assert(is<Verdict(const Grid &, Cancel)>(solve));
static_assert(is<std::uint64_t(const Grid &, std::uint64_t, Cancel)>(countSolutions));
static_assert(is<Grid(int, int, int, Level, Cancel)>(dailyPuzzle)
              && is<std::vector<Level>(BoardKind)>(levelsOf));
static_assert(is<int(const Geometry &)>(fewestUniqueClues) && is<int(const Geometry &, Level)>(mostClues));
static_assert(is<Result<Grid, DealError>(const Request &, Random &, Cancel)>(generate));
static_assert(is<std::optional<Symmetry>(Text)>(symmetryFromKey)
              && is<std::optional<Level>(Text)>(levelFromKey));
static_assert(is<std::optional<Technique>(Text)>(techniqueFromKey) && is<Family(Technique)>(family));
static_assert(is<bool(Technique)>(isChain) && is<int(Technique)>(baseRating)
              && is<Level(int, bool)>(levelOf));
static_assert(is<Level(Technique)>(typicalLevel) && is<std::span<const Technique>()>(allTechniques));
static_assert(is<Grade(const Grid &, Cancel)>(grade));
static_assert(is<std::optional<Grade>(const Grid &, Level, Cancel)>(gradeUpTo));
static_assert(is<std::vector<Step>(const Grid &, Uniqueness, Cancel)>(solutionSteps));
static_assert(is<std::optional<Step>(const Candidates &, Uniqueness, Cancel)>(nextStep));
static_assert(is<std::optional<Step>(const Candidates &, Technique, Cancel)>(findStep));
static_assert(
    is<void(const Candidates &, Technique, const std::function<bool(const Step &)> &, Cancel)>(forEachStep));
static_assert(is<bool(Technique, const Geometry &)>(appliesTo)
              && is<void(const Step &, Candidates &)>(apply));
static_assert(is<Candidates(const Position &)>(candidatesOf));
static_assert(is<Hint(const Position &, const Verdict &, Cancel)>(nextHint));
static_assert(is<Position(const Position &, const Hint &)>(applyHint));
static_assert(is<std::vector<Hint>(const Grid &, const Verdict &, Cancel)>(walkthrough));
static_assert(is<std::optional<Exercise>(const Grid &, Technique, Cancel)>(exerciseFrom));
static_assert(is<Exercise(Technique, Random &)>(exampleExercise));
static_assert(is<Position(Technique, Random &)>(examplePosition));
static_assert(is<Answer(const Position &, const Position &)>(answerBetween));
static_assert(is<Feedback(const Position &, Technique, const Answer &, Cancel)>(checkAnswer));
static_assert(is<Review(const Game &, Cancel)>(review) && is<bool(Game &, const Review &)>(nonet::rewind));
static_assert(
    is<std::string(const std::optional<Position> &, const Options &, LinkForm, LinkTarget)>(encodeLink));
static_assert(is<std::vector<LinkParameter>(Text)>(linkParameters) && is<bool(Text)>(isLink));
static_assert(is<Result<Grid, ShapeFault>(Text)>(readPuzzleLine));
static_assert(is<std::string(const Game &, const GameFacts &)>(writeSave));
static_assert(is<Result<SavedGame, SaveError>(Text)>(readSave));
static_assert(is<std::string(const Grid &)>(writeSimpleSudoku)
              && is<std::string(const Position &, Text)>(writeSdk));

constexpr std::array gridWriters{writePuzzleLine, writeWord, writeBoard, writeGrid};
constexpr std::array markWriters{writeCandidates, writeBoardCandidates};
constexpr Text (*levelKey)(Level) = key;
constexpr DecodedLink (*decodeText)(Text) = decodeLink;

constexpr bool areMembers(auto... members)
{
    return (std::is_member_function_pointer_v<decltype(members)> && ...);
}

static_assert(areMembers(&Game::enter, &Game::toggleNote, &Game::toggleColour, &Game::erase, &Game::fillNotes,
                         &Game::adopt, &Game::restart, &Game::edit, &Game::undo, &Game::redo, &Game::position,
                         &Game::isWon, &Game::remaining, &Game::discouraged, &Game::repeatedBy,
                         &Game::spoilsSum, &Game::marks, &Game::history, &Grid::toLine, &Grid::set,
                         &Grid::candidates, &Grid::clashes, &Grid::combinations, &Grid::isSolved,
                         &Grid::contains, &Geometry::shape, &Geometry::cages, &Geometry::cageOf,
                         &Geometry::peers, &Geometry::houses, &Candidates::place, &Candidates::remove,
                         &Candidates::contains, &Candidates::isBroken, &PuzzleRecord::givens,
                         &PuzzleRecord::position, &PuzzleRecord::title, &TextReader::release,
                         &TextReader::finish, &CancelToken::cancel, &Random::below));

static_assert(((DigitSet{1, 2, 9} - DigitSet::of(2)) | DigitSet::fromBits(4)).bits() == 0b1'0000'0101);
static_assert(DigitSet::upTo(maxSize).count() == 16 && (CellSet{3, 200} & CellSet{200}).first() == 200);
static_assert(maxCells == 256 && PuzzleRecord::cellCount == 81 && Shape::noRegion == -1 && noHouse == -1);
static_assert(variantFromKey("killer") == Variant::Killer && key(Symmetry::Mirror) == "mirror");
static_assert(levelOf(42, false) == Level::Hard && Random(1).next() == 0x910A2DEC89025CC1U);
static_assert(BoardKind{6, Variant::Killer} < BoardKind{.size = 9} && Candidate{1, 9} < Candidate{2, 1});

constexpr Text easy = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
constexpr Text killer = "killer:0000000000000000:aaabccbbdddefgge:9-7-4-6-7-1-6";
constexpr Text jigsaw = "jigsaw:1....................4.............6:111122113222333442533444555466556666";

template<typename Value>
void put(const Value &value)
{
    if constexpr (std::is_enum_v<Value>) {
        std::cout << ' ' << static_cast<int>(value);
    } else if constexpr (std::is_same_v<Value, Candidate>) {
        std::cout << ' ' << value.cell << ':' << value.digit;
    } else if constexpr (requires { std::cout << value; }) {
        std::cout << ' ' << value;
    } else if constexpr (requires { value.has_value(); }) {
        value ? put(*value) : put('-');
    } else {
        put('[');
        for (const auto &item : value)
            put(item);
        put(']');
    }
}

void say(Text label, const auto &...values)
{
    std::cout << label << ':';
    (put(values), ...);
    std::cout << '\n';
}

Grid puzzle(Text word)
{
    return *readPuzzleLine(word);
}

Text nameOf(HouseKind kind)
{
    switch (kind) {
    case HouseKind::Row: return "row";
    case HouseKind::Column: return "column";
    case HouseKind::Box: return "box";
    case HouseKind::Diagonal: return "diagonal";
    }
    return "another house";
}

Text nameOf(HintKind kind)
{
    switch (kind) {
    case HintKind::WrongEntry:
    case HintKind::LostNote: return "mistake";
    case HintKind::Step: return "step";
    case HintKind::BeyondTechniques:
    case HintKind::SeveralSolutions: return searchKey;
    case HintKind::Solved:
    case HintKind::NoSolution: return "nothing";
    }
    return "another hint";
}

void enumerations()
{
    say("last enumerators", HouseKind::Diagonal, GeometryError::RegionOfWrongSize, ShapeProblem::WrongTotal,
        Variant::Killer, Solutions::Several, DealError::TechniqueNotOnBoard, Symmetry::Diagonal,
        LinkProblem::BadVariant, LinkForm::Compact, LinkTarget::Web, ReadProblem::TooManyBoards,
        SaveError::NewerVersion, NoteKind::Corner, NoteCleanUp::On, Move::Kind::ClearBookmark, HelpMode::All,
        Aspect::Proportional, Lightweight::Ultra, Language::Chinese, Outcome::Wrong, HintKind::NoSolution,
        Uniqueness::Unknown, Level::Extreme, Role::Off, Form::Cases, Family::Cages,
        Technique::InnieOutieDifference);
    say("lists", allVariants, allLevels, allSymmetries, dealtSizes, std::span(allFamilies).first(11));
    say("constants", maxLinkBytes, TextReader::maxLineBytes, PuzzleRecord::maxTitleBytes, Marks::colourCount,
        Options::defaultClues, Options::defaultSolutionSeconds, Options::maxSolutionSeconds,
        Shape::smallestSize, ratingBeyondTechniques);
    for (int number = 0; number <= static_cast<int>(Technique::InnieOutieDifference); ++number) {
        const Technique technique = allTechniques()[number];
        say(key(technique), techniqueFromKey(key(technique)), family(technique), isChain(technique),
            baseRating(technique), levelKey(typicalLevel(technique)),
            appliesTo(technique, *Geometry::classic()));
    }
}

void boards()
{
    const Shape positional{4, true, {}, {Cage{{0, 1}, 3}, {{14, 15}, 7}}};
    const Shape designated{
        .size = 4, .diagonals = true, .cages = {{.cells = {0, 1}, .sum = 3}, {{14, 15}, 7}}};
    const GeometryPtr mixed = *Geometry::make(positional);
    say("shape", positional == designated, mixed->shape() == designated, mixed->cageOf(15)->sum,
        mixed->cageOf(5) == nullptr, Grid(mixed).combinations(mixed->cages()[0]));
    for (const GeometryPtr &board : {Geometry::classic(), *Geometry::boxed(12), *Geometry::diagonal(6), mixed,
                                     puzzle(jigsaw).sharedGeometry()}) {
        const auto [size, variant] = kindOf(*board);
        const House &last = board->houses().back();
        say(key(variant), size, board->cellCount(), board->boxWidth(), board->boxHeight(), board->isClassic(),
            board->hasDiagonals(), board->overlaps().size(), board->housesOf(0), board->peerSet(0),
            board->boxOf(board->cellAt(1, 3)).cells, nameOf(last.kind), last.number, last.index, last.cellSet,
            fewestUniqueClues(*board));
    }
    const ShapeFault fault = Geometry::make({.size = 4, .cages = {{{0, 1}, 9}}}).error();
    say("faults", fault == ShapeFault{ShapeProblem::ImpossibleSum, 4, {0, 1}, 9}, Geometry::boxed(3).error(),
        Geometry::jigsaw(4, std::vector(16, 0)).error(), readPuzzleLine("12345").error().problem);

    Grid grid = Grid::fromLine(easy).value();
    say("grid", grid.filledCount(), grid.isFull(), grid.candidates(2), grid.bytes().size(), grid[1]);
    grid.set(2, 5);
    say("clash", grid.clashes(), grid.contains(puzzle(easy)), solve(grid).solutions);
}

void solvingAndRating()
{
    const auto [solutions, solution, another] = solve(puzzle(easy));
    say("solve", solutions, solution.toLine(), solve(puzzle(killer)).solution.toLine(),
        solve(Grid()).solutions);
    say("count", countSolutions(Grid(*Geometry::boxed(4)), 1000), countSolutions(Grid(), 50));
    for (const Level level : allLevels) {
        for (const auto [year, month, day] : {std::array{2027, 1, 15}, {2028, 2, 29}, {1999, 12, 31}}) {
            const Grid daily = dailyPuzzle(year, month, day, level);
            const Grade graded = grade(daily);
            say("daily", daily.toLine(), graded.rating, key(graded.level), key(graded.hardest), graded.solved,
                gradeUpTo(daily, Level::Medium) == graded);
        }
    }
    say("grade", grade(puzzle(easy)) == Grade{12, Level::Beginner, Technique::HiddenSingle, true},
        key(grade(puzzle(killer)).level));
}

void dealing()
{
    Random numbers = Random::forTask(7, 3);
    std::array order{1, 2, 3, 4, 5, 6};
    numbers.shuffle(order);
    say("random", order, numbers.below(1000));

    const std::vector<Request> requests{
        {Geometry::classic(), Level::Medium, 30, Symmetry::Mirror, std::nullopt},
        {.level = Level::Hard, .technique = Technique::XyWing},
        {.geometry = *Geometry::diagonal(6), .level = Level::Beginner},
        {.level = Level::Easy, .kind = BoardKind{6, Variant::Killer}},
        {.level = Level::Easy, .kind = {{.size = 9, .variant = Variant::Jigsaw}}}};
    for (const Request &request : requests) {
        Random random(5);
        Random again(5);
        const Result<Grid, DealError> dealt = generate(request, random);
        say("deal", *dealt == *generate(request, again), solve(*dealt).solutions, key(grade(*dealt).level),
            key(kindOf(dealt->geometry()).variant), request.clues.value_or(-1) == dealt->filledCount(),
            solve(reshaped(*dealt, random)).solutions,
            shuffled(*dealt, random).filledCount() == dealt->filledCount());
    }
    const CancelToken cancel = CancelToken::cancellable();
    cancel.cancel();
    say("no deal", generate({.clues = 82}, numbers).error(), generate({}, numbers, cancel).error(),
        generate({.level = Level::Easy, .clues = 5}, numbers).error(),
        generate({.kind = BoardKind{5}}, numbers).error(),
        generate({.level = Level::Easy, .technique = Technique::Aic}, numbers).error());
    say("reach", levelsOf({}), mostClues(*Geometry::classic(), Level::Beginner));
}

void steps()
{
    const Grid hard = dailyPuzzle(2027, 1, 15, Level::Hard);
    const Verdict verdict = solve(hard);
    Candidates board(hard);
    while (const std::optional<Step> step = nextStep(board, Uniqueness::Known, {}))
        apply(*step, board);
    Candidates replayed(hard);
    for (const Step &step : solutionSteps(hard))
        apply(step, replayed);
    Position position(hard);
    for (const Hint &hint : walkthrough(hard, verdict))
        position = applyHint(position, hint);
    say("steps", board.digits() == verdict.solution, board == replayed, position.digits() == verdict.solution,
        nameOf(nextHint(position, verdict, {}).kind), nameOf(nextHint(Position(hard), verdict).kind),
        nameOf(nextHint(Position(), solve(Grid())).kind));

    const std::array positions{Position(puzzle(easy))};
    std::ranges::transform(positions, &board, candidatesOf);
    std::vector<Candidate> singles;
    forEachStep(board, Technique::NakedSingle, [&](const Step &step) {
        singles.push_back(step.placements.at(0));
        return true;
    });
    std::ranges::sort(singles);
    say("singles", singles, board.cellsWith(1, board.geometry().rows()[0]), board.digitsIn({2, 3}),
        findStep(board, Technique::NakedSingle)->rating, board.isBroken());

    const Link link{{{2}, 1, true}, Node{.cells = {2}, .digit = 2, .holds = false}, noHouse, 0, false, {}};
    const Step own{Technique::Aic,
                   70,
                   Form::Plain,
                   {0},
                   {},
                   {2},
                   {},
                   {1, 2},
                   {},
                   {Mark{{2, 1}, Role::On}},
                   {link},
                   {},
                   {{2, 2}},
                   Sums{{}, 3, {{1, 2}}, {}, {{1, 2}}}};
    apply(own, board);
    apply({.technique = Technique::NakedSingle, .placements = {{.cell = 40, .digit = 5}}}, board);
    say("own steps", own.links[0].isStrong(), own.sums.total, board[2], board.digits()[40]);
}

void practice()
{
    Random random(3);
    for (const Technique technique : {Technique::HiddenSingle, Technique::XWing, Technique::Innie}) {
        const auto [position, hint] = exampleExercise(technique, random);
        const Feedback right =
            checkAnswer(position, technique, answerBetween(position, applyHint(position, hint)));
        say("exercise", key(hint.step.technique), right.outcome, right.hint.has_value(),
            checkAnswer(position, technique, Answer{{}, {}}).outcome,
            key(kindOf(examplePosition(technique, random).givens.geometry()).variant));
    }
    say("no exercise", exerciseFrom(puzzle(easy), Technique::Jellyfish).has_value());
}

Game playing()
{
    Game game{Position(puzzle(easy))};
    say("moves",
        std::array{game.enter(0, 1), game.toggleNote({2, 3}, 2), game.toggleNote({3}, 6, NoteKind::Corner)});
    say("remaining", game.remaining(5));
    game.toggleColour({3, 4}, 9);
    game.enter(2, 4);
    game.setBookmark();
    game.enter(5, 4, NoteCleanUp::Off);
    say("help", game.repeatedBy(5, HelpMode::All), game.discouraged(6, HelpMode::FixedOnly),
        game.spoilsSum(5, HelpMode::All), nameOf(nextHint(game.position(), solve(game.givens())).kind));
    const Review found = review(game);
    say("review", found.puzzleSolutions, found.wrong, found.undosToCorrect, found.solution.isSolved());
    Game rewound = game;
    nonet::rewind(rewound, found);
    game.returnToBookmark();
    say("back", rewound.digits() == game.digits(), rewound.canRedo(), game.movesMade(), game.hasBookmark());

    std::vector<Marks> marks(game.allMarks().begin(), game.allMarks().end());
    marks[6] = {0, {1, 9}, {4}, 2};
    game.edit(marks);
    say("edit", game.history().back() == Move{Move::Kind::Edit, {Change{6, {}, marks[6]}}});
    game.erase({2});
    game.undo();

    Game other(game.start());
    other.toggleNote({2}, 4);
    other.fillNotes();
    say("filled", other.marks(2).notes, other.marks(40).notes);
    other.adopt(game.position());
    say("adopted", other.position() == game.position());
    other.restart();
    for (const Cell cell : game.geometry().cells())
        other.enter(cell, found.solution[cell]);
    say("won", other.isWon(), game.isWon());
    return game;
}

void saves(const Game &game)
{
    const GameFacts facts{"Día 雨", "daily:2027-01-15", Level::Easy, 247'000, 1'801'353'600,
                          1,        {"x-wing"},         true};
    const std::string text = writeSave(game, facts);
    std::cout << text << writeSave(Game(Position(puzzle(killer))), {.title = "Small", .mistakes = 2});
    say("read", *readSave(text) == SavedGame{game, facts}, readSave(text.substr(0, 150)).error());
}

void links(const Game &game)
{
    const Options options{Language::Catalan,  false,        true, 30, Aspect::Stretch, 12,
                          Lightweight::Ultra, HelpMode::All};
    for (const LinkForm form : {LinkForm::Long, LinkForm::Short, LinkForm::Compact}) {
        for (const LinkTarget target : {LinkTarget::App, LinkTarget::Web}) {
            const std::string link = encodeLink(game.position(), options, form, target);
            const auto [position, read, warnings] = decodeText(link);
            say("link", link, isLink(link), position->digits() == game.digits(), read == options,
                warnings.size());
        }
        say("killer link", encodeLink(Position(puzzle(killer)), {.help = HelpMode::None}, form));
    }
    say("options link", encodeLink({}, {.clues = 25}), linkParameters("nonet://play?X=a%20b").at(0).value);
    const std::vector<LinkParameter> flags{{"initial_numbers", "99"}, {.name = "l", .value = "es"}};
    say("flags", decodeLink(flags)
                     == DecodedLink{std::nullopt,
                                    {.language = Language::Spanish},
                                    {LinkWarning{LinkProblem::BadClues, "initial_numbers"}}});
}

class Printer : public PuzzleSink
{
public:
    void addPuzzle(PuzzleRecord record) override
    {
        say("puzzle", record.line(), record.packed().puzzleLine(), record.title(), record.isClassic(),
            record.hasProgress(), record.hasClashes(), record.position().entries.filledCells());
    }
    void addRefusal(Refusal refusal) override
    {
        say("refusal", refusal.line, refusal.problem, refusal.number);
    }
    void addLink(const DecodedLink &link, std::int64_t line) override
    {
        say("a link", line, link.options.help);
    }
};

class AnyBoardPrinter : public Printer
{
public:
    bool takesAnyBoard() const override { return true; }
};

void read(const std::string &text, PuzzleSink &&sink)
{
    TextReader reader(sink);
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        reader.addLine(line);
    reader.finish();
}

void texts(const Game &game)
{
    std::vector<std::string> written{writeSimpleSudoku(game.givens()), writeSdk(game.position(), "Monday")};
    for (const auto write : gridWriters)
        written.push_back(write(puzzle(jigsaw), '0') + '\n');
    // The release lost the notes here, which has been corrected.
    Position withoutNotes(game.givens());
    withoutNotes.entries = game.position().entries;
    for (const auto write : markWriters)
        written.push_back(write(withoutNotes));
    for (const std::string &text : written) {
        std::cout << text;
        read(text, AnyBoardPrinter());
    }
    for (const std::string &text : {std::string(), std::string(killer), std::string(easy.substr(1)),
                                    encodeLink(game.position(), {.help = HelpMode::All})})
        read(text, Printer());

    Printer printer;
    const PuzzleRecord clashing(PuzzleRecord::Digits{1, 1}, "Two\tones", 4);
    printer.addPuzzle(clashing);
    for (const Refusal &refusal :
         {Refusal{ReadProblem::BadCell, 3, 2, std::nullopt, 9, {}, "name"}, Refusal::clash(clashing),
          Refusal::ofVariant("samurai"), Refusal::ofShape({})})
        printer.addRefusal(refusal);
}

} // namespace

int main()
{
    enumerations();
    boards();
    solvingAndRating();
    dealing();
    steps();
    practice();
    const Game game = playing();
    saves(game);
    links(game);
    texts(game);
}

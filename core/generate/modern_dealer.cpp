#include "generate/modern_dealer.h"

#include "board/copied_grid.h"
#include "generate/judge.h"
#include "generate/orbits.h"
#include "generate/ornament_layout.h"

#include <nonet/generate/mixture.h>

#include <algorithm>

namespace nonet::detail {
namespace {

/// One try to make a puzzle of a layout. It gives digits until logic finishes the board, and then takes back
/// every given and every ornament that the level can do without.
class ModernDraft
{
public:
    ModernDraft(const OrnamentLayout &layout, const Request &request, Effort &effort, Random &random)
        : m_layout(layout)
        , m_request(request)
        , m_level(*request.level)
        , m_orbits(orbitsOf(layout.solution.geometry(), *request.symmetry))
        , m_effort(effort)
        , m_random(random)
        , m_sets(layout.sets)
        , m_puzzle(layout.solution.sharedGeometry())
    {}

    /// Nothing if the result is not what was asked for.
    std::optional<Grid> carve()
    {
        if (!giveUntilSolved())
            return std::nullopt;
        takeBackGivens();
        if (m_fit == Fit::TooEasy && moveGivens())
            takeBackGivens();
        takeBackOrnaments();
        const bool suits = m_fit == Fit::Right && needsEveryVariant()
                           && Judge(m_request, m_effort).usesTechnique(m_puzzle) && m_effort.mayGoOn();
        return suits ? std::optional(m_puzzle) : std::nullopt;
    }

private:
    bool giveUntilSolved()
    {
        // The harder techniques are slow to fail, so they only get to take clues back.
        const Level level = std::min(m_level, Level::Medium);
        Judge judge(m_request, m_effort);
        for (Miss miss; m_effort.mayGoOn();) {
            const Fit fit = judge.fitOf(m_puzzle, level, &miss);
            if (fit != Fit::TooHard) {
                m_fit = level == m_level ? fit : Fit::TooEasy;
                return true;
            }
            m_puzzle = mostOpenOrbit(miss.stall).addedTo(m_puzzle, m_layout.solution);
        }
        return false;
    }

    /// Where the most is left to find out, and if possible beside the ornaments.
    const Orbit &mostOpenOrbit(const Candidates &stall)
    {
        const Orbit *best = &m_orbits.front();
        int most = 0;
        for (const Orbit &orbit : m_orbits) {
            int open = 0;
            for (const Cell cell : orbit)
                open += stall[cell].count();
            if (open == 0)
                continue;
            const int score =
                4 * open / orbit.size() + m_random.below(12) + (m_layout.covered.contains(orbit[0]) ? 0 : 16);
            if (score > most)
                std::tie(best, most) = std::pair(&orbit, score);
        }
        return *best;
    }

    void takeBackGivens()
    {
        Orbits given = givenOrbits(m_puzzle, m_orbits);
        m_random.shuffle(given);
        for (const Orbit &orbit : given)
            adopt(orbit.takenFrom(m_puzzle));
    }

    /// Tries givens in other places until the level is reached, which is far cheaper than starting again.
    /// Says whether any moved.
    bool moveGivens()
    {
        constexpr int mostTries = 15;
        bool moved = false;
        for (int tries = 0; tries < mostTries && m_fit == Fit::TooEasy && m_effort.mayGoOn(); ++tries) {
            const Orbits given = givenOrbits(m_puzzle, m_orbits);
            Orbits empty = emptyOrbits(m_puzzle, m_orbits);
            std::erase_if(empty, [this](const Orbit &orbit) { return m_layout.covered.contains(orbit[0]); });
            if (given.empty() || empty.empty())
                break;
            const Grid fewer = given[m_random.below(static_cast<int>(given.size()))].takenFrom(m_puzzle);
            const Orbit &other = empty[m_random.below(static_cast<int>(empty.size()))];
            moved = adopt(other.addedTo(fewer, m_layout.solution)) || moved;
        }
        return moved;
    }

    void takeBackOrnaments()
    {
        m_random.shuffle(m_sets);
        for (auto place = std::ssize(m_sets) - 1; place >= 0 && m_effort.mayGoOn(); --place) {
            if (std::ranges::count(m_sets, m_sets[place].variant, &OrnamentSet::variant) == 1)
                continue;
            std::vector<OrnamentSet> fewer = m_sets;
            fewer.erase(fewer.begin() + place);
            if (adopt(puzzleWith(fewer)))
                m_sets = std::move(fewer);
        }
    }

    Grid puzzleWith(const std::vector<OrnamentSet> &sets)
    {
        return copiedTo(boardWith(sets, m_puzzle.geometry().size(), m_effort), m_puzzle);
    }

    /// Takes another puzzle with the same solution, unless it is beyond the level.
    bool adopt(const Grid &fewer)
    {
        // A second solution is found much sooner than the harder techniques give up, and those about
        // uniqueness are wrong where there is one.
        if (m_level >= Level::Hard && !searchBeside(fewer, m_level == Level::Hard ? 20 : 30).isUnique())
            return false;
        // A puzzle that takes longer to grade is a slog to solve.
        const std::int64_t allowed = std::min(m_effort.left(), 15'000 * Effort::microsecond);
        Effort grading(allowed, m_effort.cancel());
        const Fit fit = Judge(m_request, grading).fitOf(fewer, m_level);
        m_effort.spend(allowed - grading.left());
        if (fit == Fit::TooHard || (fit == Fit::TooEasy && m_fit == Fit::Right))
            return false;
        m_puzzle = fewer;
        m_fit = fit;
        return true;
    }

    VariantOutcome searchBeside(const Grid &puzzle, int guesses)
    {
        const Grid solution = copiedTo(puzzle.sharedGeometry(), m_layout.solution);
        return m_effort.search({.puzzle = puzzle, .known = &solution, .budget = guesses});
    }

    /// Whether there are several solutions once the rules of any one variant are left out.
    bool needsEveryVariant()
    {
        return std::ranges::all_of(m_request.mixture, [this](Variant variant) {
            std::vector<OrnamentSet> others = m_sets;
            std::erase_if(others, [variant](const OrnamentSet &set) { return set.variant == variant; });
            return searchBeside(puzzleWith(others), 2'000).solutions > 1;
        });
    }

    const OrnamentLayout &m_layout;
    const Request &m_request;
    Level m_level;
    Orbits m_orbits;
    Effort &m_effort;
    Random &m_random;
    std::vector<OrnamentSet> m_sets;
    Grid m_puzzle;
    Fit m_fit = Fit::TooEasy;
};

/// One kind of line, and one or two other kinds that are drawn on the board.
std::vector<Variant> randomMixture(int size, Random &random)
{
    using enum Variant;
    std::vector mixture{Thermo, Arrow, Whispers, Renban};
    random.shuffle(mixture);
    mixture.insert(mixture.end(), {Kropki, Xv, OddEven});
    random.shuffle(std::span(mixture).subspan(1));
    mixture.resize(size == 9 ? 2 + random.below(2) : 2);
    return mixture;
}

/// With a level, a symmetry, and in `mixture` its variants, even if there is only one.
Request settled(Request request, Random &random)
{
    const auto [size, variant] = *request.kind;
    if (variant != Variant::Modern)
        request.mixture = {variant};
    else if (request.mixture.empty())
        request.mixture = randomMixture(size, random);
    request.level = levelAskedFor(request);
    if (!request.level)
        request.level = random.below(2) == 0 ? Level::Easy : Level::Medium;
    // A small board has so few givens that it is seldom hard if they come in pairs.
    const bool isRare = size < 9 && request.level >= Level::Hard;
    request.symmetry = request.symmetry.value_or(isRare ? Symmetry::None : Symmetry::Rotate180);
    return request;
}

/// Whether a technique that is about one variant's rule has it among these.
bool hasRuleOf(Technique technique, const std::vector<Variant> &variants)
{
    // In the order of modernVariants.
    using enum Technique;
    constexpr std::array<Technique, modernVariants.size()> techniques{
        Thermometer, Arrow,        KropkiDot,  XvPair,      Whispers, Renban,
        Sandwich,    LittleKiller, KnightMove, ExtraRegion, OddEven};
    const auto found = std::ranges::find(techniques, technique);
    return found == techniques.end()
               ? technique != VariantRule
               : std::ranges::count(variants, modernVariants[found - techniques.begin()]) != 0;
}

std::optional<DealError> modernContradiction(const Request &request)
{
    if (request.clues)
        return DealError::CluesOutOfRange;
    if (request.kind->variant == Variant::Modern && !canMix(request.mixture, request.kind->size))
        return DealError::SizeNotDealt;
    if (request.technique && !hasRuleOf(*request.technique, request.mixture))
        return DealError::TechniqueNotOnBoard;
    if (request.technique && *request.level < typicalLevel(*request.technique))
        return DealError::TechniqueAboveLevel;
    for (const Variant variant : request.mixture) {
        if (levelsOf({request.kind->size, variant}).back() < *request.level)
            return DealError::LevelOutOfReach;
    }
    return std::nullopt;
}

/// Easier puzzles have fewer ornaments, and so more givens to start from.
int densityAt(Level level)
{
    return level == Level::Beginner ? 55 : level == Level::Easy ? 70 : level == Level::Medium ? 90 : 100;
}

} // namespace

Result<Grid, DealError> dealModern(const Request &asked, Effort &effort, Random &random)
{
    const Request request = settled(asked, random);
    if (const std::optional<DealError> error = modernContradiction(request))
        return *error;
    constexpr int draftsOfLayout = 2;
    // Where a puzzle comes quickly there is time to look for one with fewer givens.
    const std::int64_t enough =
        effort.left() - (*request.level >= Level::Medium ? 40'000 * Effort::microsecond : 0);
    std::optional<Grid> best;
    const auto goesOn = [&] { return effort.mayGoOn() && (!best || effort.left() > enough); };
    for (int density = densityAt(*request.level); goesOn();) {
        const std::optional<OrnamentLayout> layout =
            randomLayout(request.mixture, request.kind->size, *request.symmetry, density, random, effort);
        if (layout && request.technique && !appliesTo(*request.technique, layout->solution.geometry()))
            return DealError::TechniqueNotOnBoard;
        for (int draft = 0; layout && draft < draftsOfLayout && goesOn(); ++draft) {
            const std::optional<Grid> puzzle = ModernDraft(*layout, request, effort, random).carve();
            if (puzzle && (!best || puzzle->filledCount() < best->filledCount()))
                best = puzzle;
            if (puzzle)
                break;
        }
        // With fewer ornaments and more givens, the harder levels are met more often and graded sooner.
        if (!best)
            density = std::max(density - 15, densityAt(Level::Beginner) - 10);
    }
    return Judge(request, effort).outcome(best);
}

} // namespace nonet::detail

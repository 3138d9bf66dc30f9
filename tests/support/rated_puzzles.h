#pragma once

#include "support/test_data.h"

#include <nonet/logic/ladder.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

/// Readers for the public sets that come with another solver's opinion.
namespace nonet::test {

struct RatedPuzzle {
    Grid puzzle;
    int rating; ///< SukakuExplainer's, in tenths.
};

/// Reads lines of `PUZZLE RATING`.
inline std::vector<RatedPuzzle>
ratedPuzzles(const std::filesystem::path &path = sharedPath("puzzles/rated.txt"))
{
    std::vector<RatedPuzzle> puzzles;
    std::ifstream file(path);
    std::string line;
    for (double rating = 0; file >> line >> rating;)
        puzzles.push_back({grid(line), static_cast<int>(std::lround(rating * 10))});
    return puzzles;
}

/// A case of HoDoKu's regression library.
struct LibraryCase {
    std::string code; ///< HoDoKu's number for the technique, without its variant.
    std::string variant;
    Candidates board;
    std::vector<Candidate> eliminations;
    std::vector<Candidate> placements;

    bool mustFail() const { return variant == "x"; }
};

inline std::vector<Candidate> libraryCandidates(const std::string &field)
{
    std::vector<Candidate> candidates;
    std::istringstream numbers(field);
    for (int number = 0; numbers >> number;)
        candidates.push_back({(number / 10 % 10 - 1) * 9 + number % 10 - 1, number / 100});
    std::ranges::sort(candidates);
    return candidates;
}

inline std::vector<LibraryCase> libraryCases()
{
    std::vector<LibraryCase> cases;
    std::ifstream file(sharedPath("puzzles/hodoku_reglib.txt"));
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with(':'))
            continue;
        std::array<std::string, 7> fields;
        std::istringstream stream(line);
        for (std::string &field : fields)
            std::getline(stream, field, ':');
        // A plus sign stands before each digit that is not a given.
        CellSet givens = Geometry::classic()->cells();
        for (std::size_t plus = 0; (plus = fields[3].find('+')) != std::string::npos;
             fields[3].erase(plus, 1))
            givens.erase(static_cast<Cell>(plus));
        Candidates board(grid(fields[3]), givens);
        for (const Candidate deleted : libraryCandidates(fields[4]))
            board.remove(deleted);
        const std::size_t dash = fields[1].find('-');
        cases.push_back({fields[1].substr(0, dash),
                         dash == std::string::npos ? "" : fields[1].substr(dash + 1), board,
                         libraryCandidates(fields[5]), libraryCandidates(fields[6])});
    }
    return cases;
}

/// A technique of HoDoKu's that Nonet has too.
struct SharedTechnique {
    std::string name;
    std::vector<std::string> codes;
    std::vector<Technique> ours;
    /// HoDoKu merges two patterns into one step (siamese, dual, remote pairs, multi-colours), which we find
    /// one by one.
    bool merged = false;
    int misses = 0; ///< The cases that docs/techniques.md lists as not found.
};

inline std::vector<SharedTechnique> sharedTechniques()
{
    using enum Technique;
    return {
        {"Full house", {"0000"}, {LastCell}},
        {"Hidden single", {"0002"}, {HiddenSingle}},
        {"Naked single", {"0003"}, {NakedSingle}},
        {"Pointing", {"0100"}, {Pointing}},
        {"Claiming", {"0101"}, {Claiming}},
        {"Naked and locked pair", {"0200", "0110"}, {NakedPair}},
        {"Naked and locked triple", {"0201", "0111"}, {NakedTriple}},
        {"Naked quad", {"0202"}, {NakedQuad}},
        {"Hidden pair", {"0210"}, {HiddenPair}},
        {"Hidden triple", {"0211"}, {HiddenTriple}},
        {"Hidden quad", {"0212"}, {HiddenQuad}},
        {"X-wing", {"0300"}, {XWing}},
        {"Swordfish", {"0301"}, {Swordfish}},
        {"Jellyfish", {"0302"}, {Jellyfish}},
        {"Finned and sashimi X-wing", {"0310", "0320"}, {FinnedXWing}},
        {"Finned and sashimi swordfish", {"0311", "0321"}, {FinnedSwordfish}},
        {"Finned and sashimi jellyfish", {"0312", "0322"}, {FinnedJellyfish}},
        {"Siamese fish", {"03111", "03211", "03121", "03221"}, {FinnedSwordfish, FinnedJellyfish}, true},
        {"Skyscraper", {"0400"}, {Skyscraper}},
        {"Two-string kite", {"0401"}, {TwoStringKite, GroupedTurbotFish}},
        {"Turbot fish", {"0403"}, {Skyscraper, TwoStringKite, TurbotFish}},
        {"Empty rectangle", {"0402"}, {EmptyRectangle, TurbotFish}},
        {"Dual kite and empty rectangle",
         {"0404", "0405"},
         {TwoStringKite, EmptyRectangle, TurbotFish},
         true},
        {"Simple colours", {"0500", "0501"}, {Colouring}},
        {"Unique rectangle, types 1 to 5", {"0600", "0601", "0602", "0603", "0604"}, {UniqueRectangle}},
        {"Hidden rectangle and type 6", {"0605", "0606"}, {HiddenRectangle}},
        {"BUG+1", {"0610"}, {Bug}},
        {"X-chain", {"0701"}, {XChain}},
        {"XY-chain", {"0702"}, {XyChain}},
        {"Remote pair", {"0703"}, {XyChain}, true},
        {"Continuous nice loop", {"0706"}, {ContinuousLoop}},
        {"Discontinuous nice loop", {"0707"}, {Aic}},
        {"AIC", {"0708"}, {Aic}},
        {"XY-wing", {"0800"}, {XyWing}},
        {"XYZ-wing", {"0801"}, {XyzWing}},
        {"W-wing", {"0803"}, {WWing}},
        {"ALS-XZ", {"0901"}, {AlsXz}},
        {"Franken fish", {"0331", "0332", "0340", "0341", "0342"}, {FrankenFish}},
        {"Siamese Franken fish", {"03411", "03421"}, {FrankenFish}, true},
        {"Mutant jellyfish", {"0362"}, {MutantFish}},
        {"Siamese mutant jellyfish", {"03621"}, {MutantFish}, true},
        {"Multi-colours", {"0502", "0503"}, {MultiColouring}, true},
        {"Avoidable rectangle", {"0607", "0608"}, {AvoidableRectangle}},
        {"Grouped continuous nice loop", {"0709"}, {GroupedLoop, AlsLoop}, false, 1},
        {"Grouped discontinuous nice loop", {"0710"}, {GroupedAic, AlsAic}, false, 2},
        {"Grouped AIC", {"0711"}, {GroupedAic, AlsAic}, false, 2},
        {"ALS-XY-wing", {"0902"}, {AlsXyWing}},
        {"ALS-XY-chain", {"0903"}, {AlsChain}, false, 2},
        {"Death blossom", {"0904"}, {DeathBlossom}, false, 2},
        {"Sue de Coq", {"1101"}, {SueDeCoq}},
    };
}

/// Whether one of our steps does all that the case lists, or for a case that must fail, whether none does
/// any.
inline bool passes(const LibraryCase &listed, const SharedTechnique &shared)
{
    std::vector<Candidate> wanted = listed.placements.empty() ? listed.eliminations : listed.placements;
    bool any = false;
    bool all = false;
    for (const Technique technique : shared.ours) {
        forEachStep(listed.board, technique, [&](const Step &step) {
            Candidates after = listed.board;
            apply(step, after);
            // HoDoKu lists a chain that places a digit as the removal of the cell's other candidates.
            const auto isMade = [&](Candidate each) {
                return listed.placements.empty()
                           ? !after.contains(each) && after.digits()[each.cell] != each.digit
                           : after.digits()[each.cell] == each.digit;
            };
            any = any || std::ranges::any_of(wanted, isMade);
            all = all || std::ranges::all_of(wanted, isMade);
            if (shared.merged)
                std::erase_if(wanted, isMade);
            return !all;
        });
    }
    return listed.mustFail() ? !any : all;
}

} // namespace nonet::test

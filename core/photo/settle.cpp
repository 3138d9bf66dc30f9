#include "photo/settle.h"

#include <nonet/solve/solve.h>

#include <algorithm>
#include <map>

namespace nonet::photo {

namespace {

// All are odds against a reading, as natural logarithms.
constexpr float tooCloseToCall = 1.0F; ///< A doubt, whatever the solver says.
constexpr float worthADoubt = 4.0F;    ///< A doubt, unless the solver rules it out.
constexpr float worthTrying = 7.0F; ///< For one cell. Clear print is far beyond it, so is never "repaired".
constexpr float worthTryingInAll = 12.0F;

constexpr int mostReadingsTried = 2000;

struct Rereading {
    Cell cell;
    Digit digit;
    float against;
};

struct BoardReading {
    Grid givens;
    float against = 0;
};

Grid likeliestGrid(const BoardOdds &odds)
{
    Grid grid;
    for (Cell cell = 0; cell < 81; ++cell)
        grid.set(cell, odds[cell].likeliest);
    return grid;
}

/// Likeliest first.
std::vector<Rereading> closeRereadings(const BoardOdds &odds)
{
    std::multimap<float, Rereading> ordered;
    for (Cell cell = 0; cell < 81; ++cell) {
        for (Digit digit = 0; digit <= 9; ++digit) {
            const float against = odds[cell].against[digit];
            if (digit != odds[cell].likeliest && against < worthTrying)
                ordered.insert({against, {cell, digit, against}});
        }
    }
    std::vector<Rereading> rereadings;
    rereadings.reserve(ordered.size());
    for (const auto &entry : ordered)
        rereadings.push_back(entry.second);
    return rereadings;
}

/// The likeliest reading that has one solution, and then those that are nearly as likely.
std::vector<BoardReading> soundReadings(const BoardOdds &odds, const CancelToken &cancel)
{
    const Grid likeliest = likeliestGrid(odds);
    const std::vector<Rereading> rereadings = closeRereadings(odds);
    std::vector<BoardReading> sound;
    if (isSoundPuzzle(likeliest))
        sound.push_back({likeliest});

    // Each set of rereadings leads to two that are no likelier: with the next one added, or in place of its
    // last.
    struct Attempt {
        BoardReading before;
        std::size_t last;
    };
    std::multimap<float, Attempt> waiting;
    const auto offer = [&](const BoardReading &before, std::size_t last) {
        if (last < rereadings.size())
            waiting.insert({before.against + rereadings[last].against, {before, last}});
    };
    offer({likeliest}, 0);
    for (int tried = 0; tried < mostReadingsTried && !waiting.empty() && !cancel.cancelled(); ++tried) {
        const auto next = waiting.extract(waiting.begin());
        if (next.key() >= (sound.empty() ? worthTryingInAll : sound.front().against + worthADoubt))
            break;
        const auto &[before, last] = next.mapped();
        offer(before, last + 1);
        const Rereading &change = rereadings[last];
        if (before.givens[change.cell] != likeliest[change.cell])
            continue;
        BoardReading reading{before.givens, next.key()};
        reading.givens.set(change.cell, change.digit);
        offer(reading, last + 1);
        if (isSoundPuzzle(reading.givens))
            sound.push_back(reading);
    }
    return sound;
}

/// The nearest reading other than `read`, and up to two more that are close.
std::vector<Digit> alternativesTo(Digit read, const CellOdds &odds)
{
    std::vector<Digit> alternatives;
    while (alternatives.size() < 3) {
        Digit best = -1;
        for (Digit digit = 0; digit <= 9; ++digit) {
            const bool taken = digit == read || std::ranges::count(alternatives, digit) > 0;
            if (!taken && (best < 0 || odds.against[digit] < odds.against[best]))
                best = digit;
        }
        if (!alternatives.empty() && odds.against[best] >= odds.against[alternatives.front()] + worthADoubt)
            break;
        alternatives.push_back(best);
    }
    return alternatives;
}

/// A blot hides which digit it was, but often only one would make the puzzle sound.
void offerSoundDigits(Grid givens, CellDoubt &doubt)
{
    constexpr std::size_t mostAlternatives = 3;
    for (Digit digit = 9; digit >= 0; --digit) {
        givens.set(doubt.cell, digit);
        if (isSoundPuzzle(givens)) {
            std::erase(doubt.alternatives, digit);
            doubt.alternatives.insert(doubt.alternatives.begin(), digit);
        }
    }
    doubt.alternatives.resize(std::min(doubt.alternatives.size(), mostAlternatives));
}

} // namespace

bool isSoundPuzzle(const Grid &givens)
{
    return givens.filledCount() >= 17 && countSolutions(givens, 2) == 1;
}

PictureReading settle(const BoardOdds &odds, bool classic, const CancelToken &cancel)
{
    const std::vector<BoardReading> sound =
        classic ? soundReadings(odds, cancel) : std::vector<BoardReading>();
    PictureReading reading;
    reading.givens = sound.empty() ? likeliestGrid(odds) : sound.front().givens;
    reading.sound = isSoundPuzzle(reading.givens);
    for (Cell cell = 0; cell < 81; ++cell) {
        const Digit read = reading.givens[cell];
        std::vector<Digit> alternatives = alternativesTo(read, odds[cell]);
        const bool close =
            odds[cell].against[alternatives.front()] < (sound.empty() ? worthADoubt : tooCloseToCall);
        const auto differs = [&](const BoardReading &other) { return other.givens[cell] != read; };
        if (read != odds[cell].likeliest)
            reading.doubts.push_back({cell, DoubtReason::ChosenBySolver, std::move(alternatives)});
        else if (odds[cell].handwritten && read == 0)
            reading.doubts.push_back({cell, DoubtReason::Handwritten, std::move(alternatives)});
        else if (close || odds[cell].handwritten || std::ranges::any_of(sound, differs))
            reading.doubts.push_back({cell, DoubtReason::Unclear, std::move(alternatives)});
    }
    if (classic && !reading.sound) {
        for (CellDoubt &doubt : reading.doubts)
            offerSoundDigits(reading.givens, doubt);
    }
    return reading;
}

} // namespace nonet::photo

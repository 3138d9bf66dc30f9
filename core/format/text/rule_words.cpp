#include "format/text/rule_words.h"

#include "format/text/classic_cells.h"

#include <nonet/solve/solve.h>

#include <bitset>
#include <cmath>
#include <unordered_set>

namespace nonet {
namespace detail {
namespace {

// A word counts in the plural too.
constexpr std::string_view variantWords =
    " killer jigsaw diagonal irregular squiggly nonomino sudokux xsudoku windoku hyper samurai thermo "
    "thermometer"
    " arrow sandwich kropki knight antiknight antiking consecutive nonconsecutive renban whisper palindrome"
    " futoshiki kenken mathdoku calcudoku roxdoku sukaku disjoint oddeven evenodd greaterthan inequality"
    " inequalities xv littlekiller killercage cage sums regions regionmap extraregion ";
constexpr std::string_view ordinaryWords =
    " classic classical standard normal regular ordinary plain vanilla traditional default basic sudoku "
    "puzzle"
    " grid board givens clues cells game start initial quiz question problem input solution answer daily"
    " rules apply row column box boxes very easy simple medium moderate intermediate hard expert extreme evil"
    " fiendish diabolical is has no x ";
constexpr std::string_view ruleKeys = " variant variation constraint rule ruleset ";
constexpr std::string_view kindKeys = " type kind mode style category tag gametype puzzletype ";
constexpr std::string_view absentValues = " 0 false no none null off [] {} - n/a na nan ";

template<const std::string_view &List>
bool isListed(std::string_view word)
{
    static const std::vector<std::string_view> words = ascii::words(List, " ");
    static const std::unordered_set<std::string_view> listed(words.begin(), words.end());
    return listed.contains(word) || (word.ends_with('s') && listed.contains(word.substr(0, word.size() - 1)));
}

/// In lower case, and parted at capitals too, as in `antiKnight`. Cells are left out.
std::vector<std::string> plainWordsOf(std::string_view text)
{
    std::vector<std::string> words;
    while (!text.empty()) {
        const std::string_view token = ascii::takeField(text, tokenSeparators);
        char before = ' ';
        for (const char symbol : hasWords(token) && !looksLikeCells(token) ? token : "") {
            const bool capitalised = before >= 'a' && symbol < 'a';
            if (ascii::isLetter(symbol) && (!ascii::isLetter(before) || capitalised))
                words.emplace_back();
            if (ascii::isLetter(symbol))
                words.back() += ascii::toLower(symbol);
            before = symbol;
        }
    }
    return words;
}

struct Wording {
    std::string variant;   ///< The first that it names.
    bool saysMore = false; ///< Whether any word is neither a variant nor ordinary.
};

Wording wordingOf(const std::vector<std::string> &words)
{
    constexpr std::string_view suffix = "sudoku";
    Wording wording;
    for (std::size_t i = 0; i < words.size(); ++i) {
        std::string word = words[i];
        if (i + 1 < words.size() && isListed<variantWords>(word + words[i + 1]))
            word += words[++i];
        else if (word.size() > suffix.size() + 1 && word.ends_with(suffix))
            word.resize(word.size() - suffix.size());
        if (!isListed<variantWords>(word))
            wording.saysMore = wording.saysMore || !isListed<ordinaryWords>(word);
        else if (wording.variant.empty())
            wording.variant = word;
    }
    if (wording.variant.starts_with("cage") || wording.variant == "sums")
        wording.variant = "killer";
    else if (wording.variant.starts_with("region"))
        wording.variant = "jigsaw";
    else if (wording.variant == "sudokux" || wording.variant == "xsudoku")
        wording.variant = "Sudoku X";
    else if (wording.variant == "samurai")
        wording.variant = "Samurai";
    return wording;
}

} // namespace

bool isOrdinaryName(std::string_view name)
{
    const std::vector<std::string> words = plainWordsOf(name);
    const Wording wording = wordingOf(words);
    return wording.variant.empty() && !wording.saysMore && std::ranges::count(words, "x") == 0;
}

std::string_view variantDrawnBy(std::string_view symbols)
{
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(symbols.size())));
    if (side * side != symbols.size() || side < 6 || side > maxSize
        || symbols.find_first_of("._*-") != ascii::npos)
        return {};
    std::bitset<256> used;
    std::size_t across = 0;
    std::size_t down = 0;
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        used.set(static_cast<unsigned char>(symbols[i]));
        if (ascii::contains("0xX", symbols[i]))
            continue;
        across += i % side > 0 && symbols[i] == symbols[i - 1] ? 1 : 0;
        down += i >= side && symbols[i] == symbols[i - side] ? 1 : 0;
    }
    // Text that merely repeats itself has like neighbours in one direction only.
    if ((across + down) * 3 < symbols.size() || std::min(across, down) < side / 2 || used.count() < side)
        return {};
    return used.count() == side ? "jigsaw" : "killer";
}

bool listsCage(std::string_view line)
{
    constexpr std::size_t longestCage = 200;
    std::string form = ascii::lowered(line.substr(0, longestCage));
    std::ranges::replace_if(form, ascii::isDigit, '0');
    for (const std::string_view cell : {"r0c0", "(0,0)", "(0, 0)", "[0,0]", "[0, 0]"}) {
        for (std::size_t at = 0; (at = form.find(cell, at)) != ascii::npos;)
            form.replace(at, cell.size(), " a0 ");
    }
    const std::vector<std::string_view> words = ascii::words(form, " \t,;:=+-()[]{}");
    const auto cells = std::ranges::count_if(words, [](std::string_view word) {
        return word.size() == 2 && ascii::contains("abcdefghij", word[0]) && word[1] == '0';
    });
    const auto numbers = std::ranges::count(words, "0") + std::ranges::count(words, "00");
    // Cells given by number look like a numbered row, unless there are too few for any board.
    const std::size_t sign = form.find_first_of(":=");
    if (numbers == std::ssize(words) && sign != ascii::npos && sign == form.find_last_of(":="))
        return (numbers == 3 || numbers == 4)
               && ascii::trimmed(std::string_view(form).substr(0, sign)) == "00";
    return cells > 1 && numbers == 1 && cells + 1 == std::ssize(words);
}

} // namespace detail

RuleMark ruleMarkOf(std::string_view key, std::string_view value)
{
    using namespace detail;
    constexpr std::size_t mostWordsOfName = 4;
    value = ascii::trimmed(value, " \t\"'");
    if (value.empty() || (value.size() < 6 && isListed<absentValues>(ascii::lowered(value))))
        return {};
    const std::vector<std::string> keyWords = plainWordsOf(key);
    const std::vector<std::string> words = plainWordsOf(value);
    const auto isSymmetry = [](const std::string &word) { return word.starts_with("symmetr"); };
    if (std::ranges::any_of(keyWords, isSymmetry) || std::ranges::any_of(words, isSymmetry))
        return {};
    if (keyWords.size() == 1 && keyWords[0] == "sum")
        return {"killer"};
    const Wording wording = wordingOf(words);
    const bool isOrdinary = wording.variant.empty() && !wording.saysMore && ascii::lowered(value) != "x";
    // As in `regions: standard`, the value may deny the key.
    if (const Wording ofKey = wordingOf(keyWords); !ofKey.variant.empty())
        return {ofKey.variant, (!ofKey.saysMore || keyWords.size() == 2) && (!isOrdinary || words.empty())};

    const bool namesRules = !keyWords.empty() && isListed<ruleKeys>(keyWords.back());
    if (!namesRules && (keyWords.empty() || !isListed<kindKeys>(keyWords.back())))
        return {wording.variant, key.empty() && !wording.variant.empty() && !wording.saysMore};
    if (isOrdinary)
        return {{}, true};
    // A `type` that names no variant may be about something else, and long rules may be the usual ones.
    const bool isName = words.size() <= mostWordsOfName;
    const bool asWritten = wording.variant.empty() || (isName && value.size() <= longestRuleName);
    return {asWritten ? std::string(value.substr(0, longestRuleName)) : wording.variant,
            isName && (namesRules || !wording.variant.empty() || !wording.saysMore)};
}

std::optional<Refusal> refusalUnder(const RuleMark &mark, const PuzzleRecord &puzzle)
{
    if (mark.name.empty())
        return std::nullopt;
    const Grid givens = puzzle.givens();
    const Geometry &geometry = givens.geometry();
    const bool ownRules = geometry.boxWidth() == 0 || !geometry.constraints().empty();
    if (ownRules || (!mark.declared && countSolutions(givens, 2) == 1))
        return std::nullopt;
    Refusal refusal{.problem = ReadProblem::UnreadRule, .line = puzzle.line(), .name = mark.name};
    refusal.size = geometry.size();
    return refusal;
}

} // namespace nonet

#pragma once

#include <nonet/board/setting.h>
#include <nonet/format/refusal.h>
#include <nonet/support/cancel.h>

namespace nonet {

/// A puzzle as its setter's file describes it. A rule may be stated only in prose or in a drawing, and a key
/// may be borrowed for its looks, so nothing here is believed until puzzle() has put it to the test.
class Publication
{
public:
    /// Between a title and its author, where a puzzle has no Setting to hold the author.
    static constexpr std::string_view byline = " — ";

    /// For one search. Nearly every published puzzle takes a few dozen, and these are a few seconds' worth.
    static constexpr std::int64_t mostGuesses = 1'000'000;

    /// `size` is from Shape::smallestSize to maxSize.
    explicit Publication(int size);

    int size() const { return m_shape.size; }
    const std::vector<Digit> &givens() const { return m_givens; }
    std::string title() const { return m_title; }
    std::string titleWithAuthor() const;
    /// Each cell's region if the board has no boxes of its own: rows, at a prime size.
    std::vector<int> usualRegions() const;

    void setTitle(std::string_view title) { m_title = title; }
    void setAuthor(std::string_view author);
    void addProse(std::string_view paragraph);
    /// Anything but a digit of this board is only drawn.
    void setGiven(Cell cell, std::string_view text);
    /// A number for each cell. A list of another length, or without any digit, is no solution.
    void setSolution(std::vector<int> digits);
    /// The same for a full grid that may be only a solver's work, and so is no cause for doubt by itself.
    void setWorkedGrid(std::vector<int> digits);
    /// Any label for each cell, or Shape::noRegion.
    void setRegions(std::vector<int> regions) { m_shape.regions = std::move(regions); }

    /// `name` is what the file calls the rule. One that is unsound is drawn and named as unread, and gives
    /// false. A `freecage` becomes a killer's cage if it can, and two diagonals become one rule.
    bool addRule(std::string_view name, Constraint rule);
    /// The same for a rule that its setter has hidden, and so is not drawn if it is unsound.
    bool addHiddenRule(std::string_view name, Constraint rule);
    void addUnread(std::string_view name);
    void addDecoration(Decoration decoration);
    /// What may be a solver's own marks, and is shown only if the rules turn out to be unread.
    void addDoubtfulDecoration(Decoration decoration);

    /// It keeps its rules if nothing is unread, and they have one solution that equals any stored one. With
    /// no prose, drawing or solution to doubt them by, they may have several. Otherwise it hasUnreadRules().
    Result<PuzzleRecord, Refusal> puzzle(const CancelToken &cancel = {}) &&;

private:
    enum class Trust { None, Unproven, Full };

    void settleRegions();
    void settleCagesAndDiagonals();
    Trust trustIn(const Grid &puzzle, const CancelToken &cancel) const;
    Grid gridOn(GeometryPtr geometry) const;

    Shape m_shape;
    std::vector<Digit> m_givens;
    std::string m_title;
    Setting m_setting;
    std::vector<Decoration> m_doubtful;
    bool m_isSolutionStated = false;
    std::size_t m_weightDrawn = 0;
};

} // namespace nonet

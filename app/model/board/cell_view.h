#pragma once

#include <nonet/board/digit_set.h>

#include <QQmlEngine>

#include <array>

namespace nonet {

namespace Shade {
Q_NAMESPACE
QML_NAMED_ELEMENT(Shade)

enum Kind { Plain, Peer, SameDigit, Selected, Error, Hint, Band, Pattern, Filtered };
Q_ENUM_NS(Kind)
} // namespace Shade

/// Candidates that an explanation points at. They are drawn whether or not they are noted.
struct NoteMarks {
    DigitSet key;      ///< Part of the pattern, or true in a chain.
    DigitSet contrary; ///< False at that point of the reasoning.
    DigitSet removed;
    DigitSet placed;
    DigitSet extra; ///< Set apart: a fin, a way out, a shared digit, the second colour.

    DigitSet all() const { return key | contrary | removed | placed | extra; }
    bool operator==(const NoteMarks &) const = default;
};

/// What the advanced tools add to a cell. Most cells have none of it.
struct AnalysisMarks {
    DigitSet colours; ///< All of them, where there is more than CellView::colour.
    std::array<std::uint8_t, maxSize> noteColours{}; ///< By the digit, less one.
    DigitSet linked;
    bool filtered = false;

    bool operator==(const AnalysisMarks &) const = default;
};

/// What one cell of a Board shows.
struct CellView {
    Digit digit = 0;
    bool given = false;
    bool revealed = false; ///< The digit comes from the solution, not from the player.
    DigitSet notes;
    DigitSet cornerNotes;
    NoteMarks marks;
    int colour = 0;
    Shade::Kind shade = Shade::Plain;
    bool selected = false;
    bool clash = false;
    bool wrong = false;
    DigitSet dimmed; ///< Digits whose notes an explanation does not need.
    AnalysisMarks analysis{};
    bool doubtful = false; ///< Read from a picture, and perhaps wrongly.
    bool suspect = false;  ///< A given that is likely to be a slip.

    bool operator==(const CellView &) const = default;
};

} // namespace nonet

#pragma once

#include <nonet/board/cell_set.h>

#include <compare>
#include <map>

namespace nonet {

class Geometry;

/// Some digits in some cells.
struct CellDigits {
    CellSet cells;
    DigitSet digits;

    bool operator==(const CellDigits &) const = default;
    std::strong_ordering operator<=>(const CellDigits &other) const;
};

/// Something that a player can annotate while analysing. <nonet/game/annotate.h> has the everyday uses.
struct Subject {
    enum class Kind {
        CellColour,  ///< One cell, and as its digit a colour beside Marks::colour. The value is 1.
        NoteColour,  ///< One candidate. The value is its colour.
        Link,        ///< One digit in each of two spots, the lesser first. The value is weak or strong.
        Combination, ///< The cells of a sum, and as many digits, which are crossed out. The value is 1.
    };
    static constexpr int weak = 1;
    static constexpr int strong = 2;
    static constexpr int mostLinks = 200;

    Kind kind = Kind::CellColour;
    CellDigits spot;
    CellDigits other{}; ///< Only a link has one.

    /// Whether it exists on that board, and can take that value.
    bool takes(int value, const Geometry &geometry) const;
    auto operator<=>(const Subject &) const = default;
};

/// The value 0 stands for no annotation.
using Annotations = std::map<Subject, int>;

/// Those of one kind.
Annotations annotationsOf(const Annotations &all, Subject::Kind kind);

struct AnnotationChange {
    Subject subject;
    int before = 0;
    int after = 0;

    bool operator==(const AnnotationChange &) const = default;
};

} // namespace nonet

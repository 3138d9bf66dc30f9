#include "board/constraint_kind.h"
#include "board/neighbours.h"
#include "format/ascii.h"

#include <nonet/format/puzzle_line.h>
#include <nonet/format/puzzle_record.h>

namespace nonet {
namespace {

constexpr int recordNoteBits = maxSize;

std::string plainTitle(std::string_view text)
{
    using namespace detail;
    std::string title(ascii::cutTo(text, PuzzleRecord::maxTitleBytes));
    std::ranges::replace_if(title, [](unsigned char symbol) { return symbol < ' ' || symbol == 0x7F; }, ' ');
    return std::string(ascii::trimmed(title));
}

/// Geometry::jigsaw() allows regions in pieces, which readPuzzleLine() refuses.
bool readsBackAsWord(const Geometry &geometry)
{
    return geometry.boxWidth() != 0 || detail::hasKind(geometry.constraints(), "scattered")
           || std::ranges::all_of(geometry.boxes(), [&](const House &region) {
                  return detail::isInOnePiece(region.cellSet, geometry.size());
              });
}

} // namespace

PuzzleRecord::PuzzleRecord(const Position &position, std::string_view title, std::int64_t line)
    : m_givens()
    , m_line(line)
{
    const Grid &givens = position.givens;
    const int count = givens.geometry().cellCount();
    Details details{plainTitle(title)};
    for (Cell cell = 0; cell < count; ++cell) {
        const unsigned mark = position.entries[cell] << recordNoteBits | position.notes[cell].bits();
        if (mark != 0 && givens[cell] == 0) {
            details.marks.resize(count);
            details.marks[cell] = mark;
        }
    }
    if (givens.geometry().isClassic())
        std::ranges::copy(givens.bytes(), m_givens.begin());
    else
        details.variant = std::make_unique<const Grid>(givens);
    if (!details.title.empty() || !details.marks.empty() || details.variant)
        m_details = std::make_shared<const Details>(std::move(details));
}

PuzzleRecord::PuzzleRecord(const Digits &givens, std::string_view title, std::int64_t line)
    : m_givens(givens)
    , m_line(line)
{
    if (!title.empty())
        m_details = std::make_shared<const Details>(Details{plainTitle(title)});
}

PuzzleRecord PuzzleRecord::packed() const
{
    PuzzleRecord record = *this;
    if (m_details && m_details->variant && readsBackAsWord(m_details->variant->geometry()))
        record.m_details =
            std::make_shared<const Details>(Details{m_details->title, m_details->marks, {}, puzzleLine()});
    return record;
}

std::string PuzzleRecord::puzzleLine() const
{
    return isClassic() || m_details->variant ? writePuzzleLine(givens()) : m_details->packedLine;
}

Grid PuzzleRecord::givens() const
{
    if (!isClassic())
        return m_details->variant ? *m_details->variant : *readPuzzleLine(m_details->packedLine);
    Grid grid;
    std::ranges::copy(m_givens, grid.bytes().begin());
    return grid;
}

Position PuzzleRecord::position() const
{
    Position position(givens());
    for (Cell cell = 0; hasProgress() && cell < std::ssize(m_details->marks); ++cell) {
        position.entries.set(cell, static_cast<Digit>(m_details->marks[cell] >> recordNoteBits));
        position.notes[cell] = DigitSet::fromBits(m_details->marks[cell]);
    }
    return position;
}

bool PuzzleRecord::hasProgress() const
{
    return m_details && !m_details->marks.empty();
}

bool PuzzleRecord::hasClashes() const
{
    if (!isClassic()) {
        // Rules that were not read may allow a repeat.
        const Grid grid = givens();
        return !grid.geometry().hasUnreadRules() && !grid.clashes().empty();
    }
    // A house's tally has four bits for the count of each digit, and of empty cells in the lowest.
    constexpr std::uint64_t moreThanOne = 0xEEEEEEEEE0;
    std::array<std::uint64_t, 9> columns{};
    std::array<std::uint64_t, 9> boxes{};
    std::uint64_t all = 0;
    for (int row = 0; row < 9; ++row) {
        std::uint64_t inRow = 0;
        for (int column = 0; column < 9; ++column) {
            const std::uint64_t one = std::uint64_t{1} << (4 * m_givens[row * 9 + column]);
            inRow += one;
            columns[column] += one;
            boxes[row / 3 * 3 + column / 3] += one;
        }
        all |= inRow;
    }
    for (int i = 0; i < 9; ++i)
        all |= columns[i] | boxes[i];
    return (all & moreThanOne) != 0;
}

} // namespace nonet

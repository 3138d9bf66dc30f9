#include "format/word/constraint_field.h"

#include "format/ascii.h"

namespace nonet::detail {

std::string constraintField(std::span<const Constraint> constraints, std::string_view kind, int size)
{
    std::string field;
    for (const Constraint &constraint : constraints) {
        if (constraint.kind != kind)
            continue;
        field += field.empty() ? "" : "-";
        for (const Cell cell : constraint.cells)
            field += {ascii::digitSymbols[cell / size + 1], ascii::digitSymbols[cell % size + 1]};
        for (const int value : constraint.values)
            field.append("_").append(std::to_string(value));
    }
    return field;
}

bool readConstraintField(std::string_view field, std::string_view kind, Shape &shape)
{
    constexpr int highestValue = 9'999;
    const std::string_view lineSymbols = ascii::digitSymbols.substr(1, shape.size);
    // A word is checked whole only once it has been read, so this bounds the reading.
    const std::size_t longestField = std::size_t{maxCells} * 4 * maxSize;
    if (field.empty() || field.size() > longestField)
        return false;
    for (std::string_view text : ascii::split(field, '-')) {
        Constraint &constraint = shape.constraints.emplace_back(Constraint{std::string(kind)});
        for (std::string_view cells = ascii::takeField(text, "_"); !cells.empty(); cells.remove_prefix(2)) {
            const std::size_t row = lineSymbols.find(ascii::toUpper(cells[0]));
            const std::size_t column =
                cells.size() < 2 ? ascii::npos : lineSymbols.find(ascii::toUpper(cells[1]));
            if (row == ascii::npos || column == ascii::npos)
                return false;
            constraint.cells.push_back(static_cast<Cell>(row * shape.size + column));
        }
        while (!text.empty()) {
            const std::optional<int> value = ascii::toNumber(ascii::takeField(text, "_"), highestValue);
            if (!value)
                return false;
            constraint.values.push_back(*value);
        }
    }
    return true;
}

} // namespace nonet::detail

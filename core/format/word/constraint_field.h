#pragma once

#include <nonet/board/shape.h>

#include <span>

/// The field of a word that holds all its constraints of one kind, as in `112131-5556_3`.
namespace nonet::detail {

std::string constraintField(std::span<const Constraint> constraints, std::string_view kind, int size);

/// Adds them to the shape. False if the field is malformed.
bool readConstraintField(std::string_view field, std::string_view kind, Shape &shape);

inline ShapeFault unreadableField(std::string_view kind, int size)
{
    return {.problem = ShapeProblem::Malformed, .size = size, .kind = std::string(kind)};
}

} // namespace nonet::detail

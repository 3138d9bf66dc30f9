#pragma once

#include "photo/pyramid.h"

namespace nonet::photo {

/// Whether a picture has broad marks but no fine ones, so that a grid's thin lines would be lost in it.
bool isSmeared(const Pyramid &pyramid);

} // namespace nonet::photo

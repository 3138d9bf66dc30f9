#pragma once

#include <nonet/board/digit_set.h>

#include <QString>

namespace nonet {

/// BoardText::digit(), for the texts that BoardText itself uses.
inline QString symbolOfDigit(Digit digit)
{
    return QString::number(digit, maxSize + 1).toUpper();
}

} // namespace nonet

#pragma once

#include <QString>

#include <string_view>

namespace nonet {

/// The name that files, flags and QML use for a level, a symmetry or a technique.
template<typename Enum>
QString keyText(Enum value)
{
    const std::string_view name = key(value);
    return QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size()));
}

} // namespace nonet

#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace nonet::detail {

/// The enumerator whose key, in a table ordered as the enumeration is, equals `key`.
template<typename Enum, std::size_t Count>
constexpr std::optional<Enum> fromKey(const std::array<std::string_view, Count> &keys, std::string_view key)
{
    for (std::size_t i = 0; i < Count; ++i) {
        if (keys[i] == key)
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace nonet::detail

#pragma once

#include "format/ascii.h"

#include <cstdint>
#include <string>
#include <string_view>

/// What the writer and the reader of saves agree on.
namespace nonet::detail::save {

inline constexpr int version = 5;
inline constexpr std::string_view magic = "nonet-save";
inline constexpr std::string_view symbols = ascii::digitSymbols;
/// By Subject::Kind.
inline constexpr std::string_view subjectLetters = "cnlx";

/// The last line of a save: the 32-bit FNV-1a hash of all that precedes it.
inline std::string checksumLine(std::string_view body)
{
    std::uint32_t hash = 2166136261U;
    for (const char byte : body)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
    return "check " + std::to_string(hash) + '\n';
}

} // namespace nonet::detail::save

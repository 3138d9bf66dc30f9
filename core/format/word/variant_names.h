#pragma once

#include "format/ascii.h"

#include <nonet/board/variant.h>

/// The start of a puzzle line, such as `diagonal-killer:`.
namespace nonet::detail {

/// Indexed by Variant.
using VariantFlags = std::array<bool, allVariants.size()>;

/// Nothing unless `line` starts with the names of variants and a colon, and so can be nothing else.
inline std::optional<VariantFlags> variantsNamedBy(std::string_view line)
{
    constexpr std::size_t longestNames = 40;
    const std::size_t colon = line.find(':');
    if (colon > longestNames)
        return std::nullopt;
    VariantFlags named{};
    for (const std::string_view name : ascii::split(line.substr(0, colon), '-')) {
        const std::optional<Variant> variant = variantFromKey(ascii::lowered(name));
        if (!variant)
            return std::nullopt;
        named[static_cast<std::size_t>(*variant)] = true;
    }
    return named;
}

inline bool namesVariant(std::string_view line)
{
    return variantsNamedBy(line).has_value();
}

} // namespace nonet::detail

#pragma once

#include <nonet/logic/technique.h>

namespace nonet::detail {

/// The ladder hardly ever reaches these techniques, because a rival or some rung after it makes the same
/// deduction first, and it never reaches those that are off it. They count as the next step where they apply
/// and nothing simpler than the rival does.
constexpr std::optional<Technique> rivalOf(Technique technique)
{
    switch (technique) {
    case Technique::DirectClaiming: return Technique::DirectPointing;
    case Technique::HiddenQuad: return Technique::HiddenTriple;
    case Technique::LawOfLeftovers: return Technique::Pointing;
    case Technique::AvoidableRectangle: return Technique::XyWing;
    case Technique::SueDeCoq:
    case Technique::AlignedPairExclusion: return Technique::WxyzWing;
    case Technique::Colouring:
    case Technique::MultiColouring:
    case Technique::FrankenFish:
    case Technique::XChain: return Technique::ThreeStrongLinks;
    case Technique::MutantFish:
    case Technique::GroupedLoop:
    case Technique::Medusa: return Technique::Colouring;
    case Technique::AlsXyWing:
    case Technique::AlsChain:
    case Technique::DeathBlossom:
    case Technique::GroupedAic:
    case Technique::AlsAic:
    case Technique::AlsLoop: return Technique::AlsXz;
    default: return std::nullopt;
    }
}

} // namespace nonet::detail

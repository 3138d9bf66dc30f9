#pragma once

#include <nonet/logic/technique.h>

#include <bitset>

namespace nonet {

/// Some techniques, such as those that a player has switched off.
class TechniqueSet
{
public:
    TechniqueSet() = default;

    /// The techniques that pass `test`.
    template<typename Test>
    static TechniqueSet where(Test test)
    {
        TechniqueSet set;
        for (const Technique technique : allTechniques()) {
            if (test(technique))
                set.insert(technique);
        }
        return set;
    }
    static TechniqueSet of(Family whole)
    {
        return where([whole](Technique technique) { return family(technique) == whole; });
    }

    bool empty() const { return m_members.none(); }
    bool contains(Technique technique) const { return m_members[static_cast<std::size_t>(technique)]; }
    void insert(Technique technique) { m_members.set(static_cast<std::size_t>(technique)); }

    friend TechniqueSet operator|(TechniqueSet one, const TechniqueSet &other)
    {
        one.m_members |= other.m_members;
        return one;
    }
    bool operator==(const TechniqueSet &) const = default;

private:
    std::bitset<256> m_members;
};

} // namespace nonet

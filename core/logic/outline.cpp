#include <nonet/logic/outline.h>

#include "logic/search.h"

#include <algorithm>
#include <utility>

namespace nonet {
namespace {

Node denialOf(Node node)
{
    node.holds = !node.holds;
    return node;
}

Mark markOf(const Node &node)
{
    return {{node.cells.first(), node.digit}, node.holds ? Role::On : Role::Off};
}

/// Cuts the proof of one case into lemmas. It works back from a goal, and while that needs too many links,
/// first sets apart the largest piece that fits in a lemma.
class Outliner
{
public:
    Outliner(std::span<const Link> links, std::vector<Lemma> &lemmas)
        : m_lemmas(lemmas)
        , m_firstLemma(static_cast<int>(lemmas.size()))
        , m_branch(links.front().branch)
    {
        m_facts.push_back({.statement = links.front().from});
        for (std::size_t index = 0; index < links.size(); ++index) {
            const Link &link = links[index];
            if (link.inner != 0 && m_facts.back().inner != link.inner)
                m_facts.push_back({.statement = link.from, .inner = link.inner});
            Fact fact{.statement = link.to, .inner = link.inner, .link = &link};
            for (const Node &premise : link.premises)
                fact.needs.push_back(find(premise, link.inner));
            fact.needs.push_back(find(link.from, link.inner));
            m_facts.push_back(std::move(fact));
            if (link.inner != 0 && (index + 1 == links.size() || links[index + 1].inner != link.inner))
                addRefutation(link.to, link.inner);
        }
    }

    void endInContradiction(const Node &torn)
    {
        addRefutation(torn, 0);
        prove(static_cast<int>(m_facts.size()) - 1);
        writeLemmas();
    }

    void endInLastLink()
    {
        prove(static_cast<int>(m_facts.size()) - 1);
        writeLemmas();
        m_lemmas.back().conclusions = {m_facts.back().statement};
    }

private:
    /// A supposition, which needs nothing; the end of a link; or a refutation, which needs a contradiction.
    struct Fact {
        Node statement;
        int inner = 0; ///< Which supposition its proof is under. A refutation's own statement is free of it.
        const Link *link = nullptr;
        std::vector<int> needs{};
        int part = -1; ///< That proves it, once there is one.

        bool isRefutation() const { return link == nullptr && !needs.empty(); }
        /// It is quicker to see again than to look up.
        bool isObvious() const { return link != nullptr && link->from.holds && !link->to.holds; }
    };
    /// The facts of one lemma, ascending.
    using Part = std::vector<int>;

    int find(const Node &statement, int inner) const
    {
        int index = static_cast<int>(m_facts.size()) - 1;
        for (; index > 0; --index) {
            const Fact &fact = m_facts[index];
            if (fact.statement == statement
                && (fact.inner == inner || fact.inner == 0 || fact.isRefutation()))
                break;
        }
        return index;
    }

    const Node &suppositionOf(int inner) const
    {
        return std::ranges::find(m_facts, inner, &Fact::inner)->statement;
    }

    void addRefutation(const Node &torn, int inner)
    {
        m_facts.push_back({.statement = denialOf(suppositionOf(inner)),
                           .inner = inner,
                           .needs = {find(torn, inner), find(denialOf(torn), inner)}});
    }

    bool isKnown(int index) const { return m_facts[index].needs.empty() || m_facts[index].part >= 0; }

    /// The fact, and all that it needs and is not known yet, short of what is under another supposition.
    Part partFor(int goal, std::vector<int> *foreign = nullptr) const
    {
        Part part{goal};
        for (std::size_t next = 0; next < part.size(); ++next) {
            for (const int need : m_facts[part[next]].needs) {
                if (isKnown(need) || std::ranges::find(part, need) != part.end())
                    continue;
                if (m_facts[need].inner == m_facts[goal].inner || m_facts[need].isObvious())
                    part.push_back(need);
                else if (foreign != nullptr)
                    foreign->push_back(need);
            }
        }
        std::ranges::sort(part);
        return part;
    }

    int linksIn(const Part &part) const
    {
        return static_cast<int>(
            std::ranges::count_if(part, [this](int index) { return m_facts[index].link != nullptr; }));
    }

    void prove(int goal)
    {
        std::vector<int> foreign;
        partFor(goal, &foreign);
        std::ranges::sort(foreign);
        for (const int need : foreign) {
            if (!isKnown(need))
                prove(need);
        }
        for (Part whole = partFor(goal); linksIn(whole) > linksPerLemma; whole = partFor(goal)) {
            Part best;
            // The largest that fits, or else the smallest.
            const auto merit = [](const Part &part) {
                const auto size = std::ssize(part);
                return size <= linksPerLemma ? size : -size;
            };
            for (const int index : whole) {
                if (index == goal || m_facts[index].isObvious())
                    continue;
                if (Part part = partFor(index); best.empty() || merit(part) > merit(best))
                    best = std::move(part);
            }
            if (best.empty() || linksIn(best) == linksIn(whole))
                break;
            settle(std::move(best));
        }
        settle(partFor(goal));
    }

    /// Makes a lemma of the part, or adds it to the last if they fit in one.
    void settle(Part part)
    {
        if (!m_parts.empty()) {
            const Fact &last = m_facts[m_parts.back().back()];
            Part both;
            std::ranges::set_union(m_parts.back(), part, std::back_inserter(both));
            if (!last.isRefutation() && last.inner == m_facts[part.back()].inner
                && linksIn(both) <= linksPerLemma) {
                m_parts.pop_back();
                part = std::move(both);
            }
        }
        for (const int index : part) {
            if (!m_facts[index].isObvious())
                m_facts[index].part = static_cast<int>(m_parts.size());
        }
        m_parts.push_back(std::move(part));
    }

    void addPremise(Lemma &lemma, const Fact &fact)
    {
        if (std::ranges::find(lemma.premises, fact.statement, &Premise::statement) != lemma.premises.end())
            return;
        lemma.premises.push_back({fact.statement});
        if (fact.part < 0)
            return;
        lemma.premises.back().lemma = m_firstLemma + fact.part;
        std::vector<Node> &conclusions = m_lemmas[m_firstLemma + fact.part].conclusions;
        if (std::ranges::find(conclusions, fact.statement) == conclusions.end())
            conclusions.push_back(fact.statement);
    }

    void writeLemmas()
    {
        for (const Part &part : m_parts) {
            Lemma lemma;
            lemma.branch = m_branch;
            for (const int index : part) {
                if (m_facts[index].link != nullptr)
                    lemma.links.push_back(*m_facts[index].link);
                for (const int need : m_facts[index].needs) {
                    if (!std::ranges::binary_search(part, need))
                        addPremise(lemma, m_facts[need]);
                }
            }
            std::ranges::stable_sort(lemma.premises, {}, &Premise::lemma);
            const Fact &goal = m_facts[part.back()];
            if (goal.inner != 0)
                lemma.inner = suppositionOf(goal.inner);
            if (goal.isRefutation()) {
                const Node &torn = m_facts[goal.needs.front()].statement;
                lemma.contradiction = Candidate{torn.cells.first(), torn.digit};
                lemma.conclusions = {goal.statement};
            }
            m_lemmas.push_back(std::move(lemma));
        }
    }

    std::vector<Lemma> &m_lemmas;
    int m_firstLemma;
    int m_branch;
    std::vector<Fact> m_facts; ///< Each after those that it needs.
    std::vector<Part> m_parts;
};

} // namespace

std::vector<Lemma> outlineOf(const Step &step)
{
    // A little more than a lemma is still easier to read in one piece.
    constexpr std::size_t mostAtOnce = linksPerLemma + 4;
    std::vector<Lemma> lemmas;
    if (family(step.technique) != Family::ForcingChains || step.links.empty()
        || (step.links.size() <= mostAtOnce && step.technique != Technique::NestedForcingChain))
        return lemmas;
    if (step.form == Form::Contradiction) {
        Outliner(step.links, lemmas).endInContradiction({step.otherCells, step.otherDigits.first(), true});
        return lemmas;
    }
    for (auto first = step.links.begin(); first != step.links.end();) {
        const auto end = std::find_if(first, step.links.end(),
                                      [&](const Link &link) { return link.branch != first->branch; });
        Outliner({first, end}, lemmas).endInLastLink();
        first = end;
    }
    return lemmas;
}

Step frameOf(const Step &step)
{
    Step frame = step;
    frame.links.clear();
    frame.marks.clear();
    frame.cells = {};
    int branch = -1;
    for (const Link &link : step.links) {
        if (std::exchange(branch, link.branch) != link.branch) {
            frame.cells |= link.from.cells;
            frame.marks.push_back(markOf(link.from));
        }
    }
    return frame;
}

Step partOf(const Step &step, const Lemma &lemma)
{
    Step part = detail::makeStep(step.technique);
    part.rating = step.rating;
    part.form = step.form;
    part.links = lemma.links;
    for (const Premise &premise : lemma.premises)
        part.marks.push_back(markOf(premise.statement));
    detail::markLinks(part);
    return part;
}

} // namespace nonet

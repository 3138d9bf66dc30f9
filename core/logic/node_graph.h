#pragma once

#include "logic/almost_locked.h"

namespace nonet::detail {

/// The links between statements that may be about several cells: "one of these holds that digit".
/// Only statements with a strong link are in it, numbered from 0.
class NodeGraph
{
public:
    enum class Kind {
        Groups,        ///< Candidates, and a digit's places where two houses cross.
        GroupsAndSets, ///< Also a digit's places in an almost locked set.
        Sets,          ///< Those alone, with weak links only between equal digits.
    };

    static constexpr int noSet = -1;

    struct Hop {
        int to = 0;
        int house = noHouse; ///< Of a strong link.
        int set = noSet;     ///< The index in sets() of the one that makes a strong link.
        int burden = 0;      ///< What its group and its set add to a chain, counted as so many statements.
    };

    struct Vertex {
        CellSet cells;
        Digit digit = 0;
        bool isGroup = false;
        CellSet seen; ///< The digit's other candidates that it rules out.
        std::vector<Hop> strong;
        std::vector<Hop> weak;
        std::vector<int> sets; ///< Those whose places for the digit it is.
    };

    NodeGraph(const Candidates &board, Kind kind);

    int size() const { return static_cast<int>(m_vertices.size()); }
    const Vertex &operator[](int number) const { return m_vertices[number]; }
    Node node(int number, bool holds) const
    {
        return {m_vertices[number].cells, m_vertices[number].digit, holds};
    }

    const std::vector<AlmostLockedSet> &sets() const { return m_sets; }
    /// The places in a set of one of its digits.
    int placesIn(int set, Digit digit) const { return m_placesInSets[set][digit - 1]; }
    /// The strong link through a set, to the places of one of its digits.
    Hop through(int set, Digit digit) const;

    /// Appends the link that takes `hop` from a statement that `holds` or not, and any set that makes it.
    void addLink(Step &step, int from, bool holds, const Hop &hop) const;

private:
    int numberOf(const CellSet &cells, Digit digit);
    void addStrong(int from, const Hop &hop);
    void join(int first, int second, int house);
    void linkCells();
    void linkHouse(const House &house);
    void linkSets();
    void linkEqualDigits();
    void linkOtherDigits();

    const Candidates &m_board;
    std::vector<Vertex> m_vertices;
    std::array<std::vector<int>, maxSize> m_byDigit;
    std::vector<AlmostLockedSet> m_sets;
    std::vector<std::array<int, maxSize>> m_placesInSets;
};

/// Follows alternating links breadth first, and keeps the lightest of the shortest chains to each statement.
class NodeWalk
{
public:
    struct Arrival {
        int links = -1; ///< From the start, if it has been reached.
        int from = 0;
        const NodeGraph::Hop *hop = nullptr;
        int burden = 0;
        bool usesSet = false;
    };

    explicit NodeWalk(const NodeGraph &graph)
        : m_graph(graph)
    {}

    void startFrom(int start, bool holds);
    /// Goes one link further, and says how many links it tried.
    int advance();

    int links() const { return m_links; }
    /// Those that the last link made true, or false.
    std::span<const int> reached() const { return m_reached; }
    const Arrival &arrival(int number) const { return m_arrivals[slot(number, m_holds)]; }
    /// The links that lead to one of those reached, from the start on.
    std::vector<const NodeGraph::Hop *> hopsTo(int number) const;

private:
    static int slot(int number, bool holds) { return 2 * number + (holds ? 1 : 0); }

    const NodeGraph &m_graph;
    std::vector<Arrival> m_arrivals;
    std::vector<int> m_reached;
    std::vector<int> m_before;
    int m_links = 0;
    bool m_holds = false;
};

/// Marks a step's links, and the other candidates of its sets as its pattern.
void markLinksAndSets(Step &step, const Candidates &board);

} // namespace nonet::detail

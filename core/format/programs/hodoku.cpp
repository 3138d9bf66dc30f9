#include "format/programs/formats.h"
#include "format/text/classic_cells.h"

namespace nonet::detail {

/// `:technique:digits:cells:deleted:…`, with each deleted candidate written digit, row, column.
std::optional<Finding> readHodokuLine(std::string_view line)
{
    if (line.size() < 2 || line[0] != ':' || !ascii::isDigit(line[1]) || std::ranges::count(line, ':') < 3)
        return std::nullopt;
    const std::vector<std::string_view> fields = ascii::split(line, ':');
    Reading reading = readCells(fields[3]);
    if (reading && fields.size() > 4 && !fields[4].empty()) {
        noteEveryCandidate(*reading);
        for (const std::string_view item : ascii::words(fields[4], " ")) {
            if (item.size() != 3 || !std::ranges::all_of(item, isGivenSymbol))
                return Finding{Refusal{ReadProblem::Malformed}};
            reading->notes[(item[1] - '1') * classicSide + item[2] - '1'].erase(item[0] - '0');
        }
    }
    return Finding{std::move(reading)};
}

} // namespace nonet::detail

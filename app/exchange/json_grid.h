#pragma once

#include <QJsonArray>

#include <optional>
#include <string>

namespace nonet {

/// A list of cells, or of rows of cells, as text for a TextReader; nothing for any other list.
std::optional<std::string> jsonGrid(const QJsonArray &list);

/// Whether a list has an item for each cell of a 9x9, or has as many rows as columns, whatever the items are.
bool isGridShaped(const QJsonArray &list);

} // namespace nonet

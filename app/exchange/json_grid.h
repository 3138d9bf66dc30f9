#pragma once

#include <QJsonArray>

#include <optional>
#include <string>

namespace nonet {

/// A list of cells, or of rows of cells, as text for a TextReader; nothing for any other list.
std::optional<std::string> jsonGrid(const QJsonArray &list);

} // namespace nonet

#pragma once

#include <nonet/support/cancel.h>

#include <string>
#include <string_view>

namespace nonet {

/// The text of a web page, with each row of a table on one line and tabs between its cells.
std::string textOfHtml(std::string_view html, const CancelToken &cancel);

} // namespace nonet

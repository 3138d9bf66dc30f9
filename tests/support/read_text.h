#pragma once

#include <nonet/format/text_reader.h>

#include <sstream>

namespace nonet::test {

/// Hands `sink` all that a TextReader finds in `text`.
inline void readText(const std::string &text, PuzzleSink &sink)
{
    TextReader reader(sink);
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        reader.addLine(line);
    reader.finish();
}

} // namespace nonet::test

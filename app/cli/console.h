#pragma once

#include <QString>

#include <span>
#include <string_view>

/// The standard streams, in UTF-8 and with line feeds on every platform.
namespace nonet::console {

enum class Stream { Input, Output, Error };

/// Call once, before any other use.
void prepare();

bool isTerminal(Stream stream);

/// Waits for some input, not for a full buffer. Returns 0 at its end and -1 on an error.
qint64 read(std::span<char> buffer);

/// Why the last read or write failed.
QString lastError();

/// Writes to standard output at once. If that fails, says why on standard error and returns false.
bool write(std::string_view text);

/// Writes a line to standard error. Control characters, which a terminal would obey, are replaced.
void complain(const QString &message);

/// Shows `text` in place of the last status on standard error; an empty one erases it.
void showStatus(const QString &text);

} // namespace nonet::console

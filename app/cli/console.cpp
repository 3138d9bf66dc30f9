#include "cli/console.h"

#include <QCoreApplication>

#include <cerrno>
#include <cstdio>
#include <system_error>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace nonet::console {
namespace {

void writeToError(const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stderr);
    std::fflush(stderr);
}

} // namespace

void prepare()
{
#ifdef Q_OS_WIN
    for (const Stream stream : {Stream::Input, Stream::Output, Stream::Error})
        _setmode(static_cast<int>(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    // Unbuffered, Windows writes a byte at a time, and a console would get its characters in pieces.
    for (FILE *stream : {stdout, stderr})
        std::setvbuf(stream, nullptr, _IOFBF, 1 << 16);
#else
    // Output comes in large blocks already.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
#endif
}

bool isTerminal(Stream stream)
{
#ifdef Q_OS_WIN
    return _isatty(static_cast<int>(stream)) != 0;
#else
    return isatty(static_cast<int>(stream)) != 0;
#endif
}

qint64 read(std::span<char> buffer)
{
    // QFile would wait until it could fill the buffer, and so never answer a puzzle that was just typed.
    qint64 count = 0;
    do {
#ifdef Q_OS_WIN
        count = _read(static_cast<int>(Stream::Input), buffer.data(), static_cast<unsigned>(buffer.size()));
#else
        count = ::read(static_cast<int>(Stream::Input), buffer.data(), buffer.size());
#endif
    } while (count < 0 && errno == EINTR);
    return count;
}

QString lastError()
{
    // On Windows, qt_error_string() would take errno for one of the system's own codes.
    return QString::fromLocal8Bit(std::generic_category().message(errno).c_str());
}

bool write(std::string_view text)
{
    if (text.empty()
        || (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0))
        return true;
    const QString reason = lastError();
    complain(QCoreApplication::translate("Console", "Could not write the output: %1").arg(reason));
    return false;
}

void complain(const QString &message)
{
    QString line = message;
    for (QChar &symbol : line) {
        if (symbol.category() == QChar::Other_Control)
            symbol = QChar::ReplacementCharacter;
    }
    writeToError(line.toUtf8() + '\n');
}

void showStatus(const QString &text)
{
    // Spaces rather than an escape code, which older Windows consoles would print.
    constexpr int width = 60;
    writeToError('\r' + QByteArray(width, ' ') + '\r' + text.toUtf8());
}

} // namespace nonet::console

#pragma once

#include <QProcess>
#include <QStandardPaths>

namespace nonet::test {

inline bool hasPrograms(const QStringList &names)
{
    return std::ranges::none_of(
        names, [](const QString &name) { return QStandardPaths::findExecutable(name).isEmpty(); });
}

inline QString programOutput(const QString &name, const QStringList &arguments)
{
    QProcess process;
    process.start(name, arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// The texts of the QR codes in a picture file, sorted.
inline QStringList scannedCodes(const QString &path)
{
    QStringList texts =
        programOutput("zbarimg", {"--nodbus", "-q", "--raw", "-Sdisable", "-Sqrcode.enable", path})
            .split('\n', Qt::SkipEmptyParts);
    texts.sort();
    return texts;
}

} // namespace nonet::test

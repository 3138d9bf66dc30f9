#pragma once

#include <QCoreApplication>

namespace nonet {

/// The window's command line.
class LaunchArguments
{
    Q_DECLARE_TR_FUNCTIONS(LaunchArguments)

public:
    /// Exits after --help, --version or wrong usage.
    static LaunchArguments parse(const QStringList &arguments);
    /// Whether the arguments only ask for text, which needs no display.
    static bool wantOnlyText(int argc, char **argv);

    QStringList toOpen; ///< Links and file URLs.
    QString language;   ///< Only one that a link cannot name; the others are in `toOpen`.
};

} // namespace nonet

#pragma once

#include <QCoreApplication>

namespace nonet {

/// The window's command line.
class LaunchArguments
{
    Q_DECLARE_TR_FUNCTIONS(LaunchArguments)

public:
    /// What to open, as links and file URLs. Exits after --help, --version or wrong usage.
    static QStringList parse(const QStringList &arguments);
    /// Whether the arguments only ask for text, which needs no display.
    static bool wantOnlyText(int argc, char **argv);
};

} // namespace nonet

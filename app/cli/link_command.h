#pragma once

#include "cli/command.h"

#include <nonet/format/link.h>

namespace nonet {

class LinkCommand
{
    Q_DECLARE_TR_FUNCTIONS(LinkCommand)

public:
    static Command describe();

private:
    static ExitStatus run(const Arguments &arguments);
    static ExitStatus decode(const QString &text);
    /// The puzzles of a file, such as a picture of a QR code.
    static ExitStatus decodeFile(const QString &name);
    static ExitStatus current(LinkNotes notes);
};

} // namespace nonet

#include "storage/data_folder.h"

#include <QStandardPaths>

namespace nonet {

QString dataFolder()
{
    QString chosen = qEnvironmentVariable("NONET_DATA");
    if (!chosen.isEmpty())
        return chosen;
    // Not AppConfigLocation, which would give the window and the command line a folder each.
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/nonet";
}

} // namespace nonet

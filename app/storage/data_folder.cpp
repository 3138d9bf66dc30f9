#include "storage/data_folder.h"

#include <QStandardPaths>

namespace nonet {

QString dataFolder()
{
    QString chosen = qEnvironmentVariable("NONET_DATA");
    if (!chosen.isEmpty())
        return chosen;
#ifdef Q_OS_IOS
    // Application Support. The other location is Preferences, which iOS keeps for its own files.
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
#else
    // Not AppConfigLocation, which would give the window and the command line a folder each.
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/nonet";
#endif
}

} // namespace nonet

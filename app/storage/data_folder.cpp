#include "storage/data_folder.h"

#include <QFile>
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

QString setAside(const QString &path)
{
    QString target = path + ".unreadable";
    for (int copy = 2; QFile::exists(target); ++copy)
        target = path + ".unreadable-" + QString::number(copy);
    return QFile::rename(path, target) ? target : QString();
}

} // namespace nonet

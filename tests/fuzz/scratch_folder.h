#pragma once

#include "fuzz/targets.h"

#include <QDir>
#include <QTemporaryDir>

namespace nonet::fuzz {

/// A data folder for one input. It is new each time, since QSettings remembers the files of this process.
class ScratchFolder : public QTemporaryDir
{
public:
    /// Returns the file's path.
    QString put(const QString &name, const QByteArray &content) const
    {
        QFile file(QDir(path()).filePath(name));
        promise(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly)
                    && file.write(content) == content.size(),
                "The input is stored");
        return file.fileName();
    }
};

} // namespace nonet::fuzz

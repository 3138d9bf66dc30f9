#pragma once

#include "model/app_model.h"
#include "storage/backup.h"

namespace nonet {

/// What a merge added.
struct MergeReport {
    int results = 0;
    int games = 0;
    int keptTwice = 0; ///< Those of the games that are also here, with other progress.
    int collections = 0;
    int options = 0;
    bool draft = false;
    bool writeFailed = false;

    bool operator==(const MergeReport &) const = default;
};

/// The results, games and options. Backup::addFilesOf() completes it, on any thread.
Backup backupOf(AppModel &app);

/// Adds whatever is missing here. It overwrites nothing, and leaves the game on the board alone.
MergeReport mergeBackup(const Backup &backup, AppModel &app);

} // namespace nonet

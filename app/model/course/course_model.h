#pragma once

#include "model/play/game_library.h"

namespace nonet {

/// What the player has learnt.
class CourseModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")

public:
    CourseModel(const QString &, Platform &, GameModel &, GameLibrary &, Preferences &) {}

    /// Tries again to write what the disk refused.
    void catchUp() {}

signals:
    void problem(const QString &notice);
};

} // namespace nonet

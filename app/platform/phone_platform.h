#pragma once

#include "platform/platform.h"

namespace nonet {

/// What Android and iOS share. Having no Widgets, they reach their file pickers through Qt Quick.
class PhonePlatform : public Platform
{
    Q_OBJECT

public:
    struct Differences {
        bool share = true;
        bool camera = false;
        bool savesByExport = false;
    };

    explicit PhonePlatform(Differences system)
        : Platform({.share = system.share,
                    .vibrate = true,
                    .leave = true,
                    .camera = system.camera,
                    .barsOverWindow = true,
                    .savesByExport = system.savesByExport})
    {}

protected:
    void askForFile(const FileQuestion &question, const Callback<QUrl> &chosen) override;

private slots:
    void passOnChosenFile();

private:
    QPointer<QObject> m_dialog;
    Callback<QUrl> m_chosen;
};

} // namespace nonet

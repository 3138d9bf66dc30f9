#pragma once

#include "platform/platform.h"

namespace nonet {

/// What Android and iOS share. Having no Widgets, they reach their file pickers through Qt Quick.
class PhonePlatform : public Platform
{
    Q_OBJECT

public:
    explicit PhonePlatform(bool canShare)
        : Platform({.share = canShare, .vibrate = true, .leave = true})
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

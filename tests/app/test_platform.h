#pragma once

#include "platform/platform.h"

#include <QFileInfo>

namespace nonet::test {

/// A system that the test plays. Its clock stands still until it is moved, NONET_SEED decides its chance,
/// and it records what it is asked to do, as "leave", "announce:TEXT" and so on. Files are really read and
/// written; tests/system/test_leaving.py uses the real dialogs.
class TestPlatform : public Platform
{
public:
    explicit TestPlatform(bool phone = false)
        : Platform({.share = phone,
                    .print = !phone,
                    .vibrate = phone,
                    .leave = phone,
                    .drops = !phone,
                    .camera = phone,
                    .barsOverWindow = phone})
    {}

    using Platform::setActive;
    using Platform::setDarkMode;
    using Platform::setFontScale;
    using Platform::setInsets;

    QDateTime now() const override { return m_now; }
    qint64 steadyMs() const override { return m_steadyMs; }
    std::uint64_t randomSeed() override { return m_nextSeed++; }

    QString ownSite() const override { return site; }

    void setNow(const QDateTime &now) { m_now = now; }

    void advance(qint64 milliseconds)
    {
        m_now = m_now.addMSecs(milliseconds);
        m_steadyMs += milliseconds;
    }

    void shareText(const QString &text) override { requests += "shareText:" + text; }
    void matchBarsTo(const QString &theme) override { barsTheme = theme; }
    void vibrate() override { requests += "vibrate"; }
    void takePhoto() override { requests += "takePhoto"; }
    void leave() override { requests += "leave"; }
    void announce(const QString &text) override { requests += "announce:" + text; }
    void print(const std::function<void(QPagedPaintDevice &)> & /*paint*/) override { requests += "print"; }

    QStringList requests;
    QString site;
    QString barsTheme;
    /// The player's answer to a file dialog, given the name that it suggests. An empty URL cancels.
    std::function<QUrl(const QString &nameToSave)> chooseFile = [](const QString &) { return QUrl(); };

protected:
    void askForFile(const FileQuestion &question, const Callback<QUrl> &chosen) override
    {
        requests += "askForFile:" + question.nameToSave;
        if (const QUrl file = chooseFile(question.nameToSave); !file.isEmpty())
            QMetaObject::invokeMethod(this, [chosen, file] { chosen(file); }, Qt::QueuedConnection);
    }

    void shareLocalFile(const QString &path, const QString &type) override
    {
        requests += "shareFile:" + type + ':' + QFileInfo(path).fileName();
        QFile::remove(path);
    }

private:
    QDateTime m_now{QDate(2027, 1, 15), QTime(12, 0)};
    qint64 m_steadyMs = 0;
    std::uint64_t m_nextSeed = std::uint64_t(qEnvironmentVariableIntValue("NONET_SEED")) << 32;
};

} // namespace nonet::test

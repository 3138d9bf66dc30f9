#pragma once

#include "app/test_platform.h"
#include "app/waiting.h"
#include "model/shell/main_window.h"

#include <QQuickItem>
#include <QTemporaryDir>

#include <future>

namespace nonet::test {

/// Runs the real interface on a scratch data folder. Quick Tests know it as `harness`.
class Harness : public QObject
{
    Q_OBJECT
    Q_PROPERTY(nonet::AppModel *app READ app NOTIFY launched)
    Q_PROPERTY(QQuickWindow *window READ window NOTIFY launched)
    Q_PROPERTY(int patience READ patience CONSTANT)

public:
    explicit Harness(QQmlEngine &engine)
        : QObject(&engine)
        , m_engine(engine)
    {}

    static int patience() { return patienceMs; }
    AppModel *app() const { return m_app.get(); }
    QQuickWindow *window() const { return m_window.get(); }

    /// Starts the program, again if it runs, on the same data as before.
    Q_INVOKABLE void launch(const QString &link, bool phone);
    /// Ends the program and forgets its data.
    Q_INVOKABLE void reset();

    Q_INVOKABLE static void finishJobs() { test::finishJobs(); }
    /// No background work starts until releaseJobs(), so that a test can see what a long wait shows.
    Q_INVOKABLE void holdJobs();
    Q_INVOKABLE void releaseJobs() { m_hold.reset(); }
    /// Lays everything out now, as the next frame would.
    Q_INVOKABLE void polish() const;

    Q_INVOKABLE QString barsTheme() const { return m_platform->barsTheme; }
    Q_INVOKABLE QStringList requests() const { return m_platform->requests; }
    /// What the player picks in the file dialogs from now on.
    Q_INVOKABLE void chooseFile(const QUrl &file);
    /// From now on files are saved under their suggested names, and opened in turn.
    Q_INVOKABLE void chooseAnyFile();
    Q_INVOKABLE void advanceClock(int milliseconds) { m_platform->advance(milliseconds); }
    /// Nonet goes to the background, and comes back at that time.
    Q_INVOKABLE void returnAt(const QDateTime &now);
    Q_INVOKABLE void setOwnSite(const QString &site) { m_platform->site = site; }
    Q_INVOKABLE void setDarkMode(bool dark) { m_platform->setDarkMode(dark); }
    Q_INVOKABLE void setFontScale(qreal scale) { m_platform->setFontScale(scale); }
    Q_INVOKABLE void setInsets(qreal left, qreal top, qreal right, qreal bottom)
    {
        m_platform->setInsets({left, top, right, bottom});
    }

    /// The board's digits, and a solution from there, with 0 for an empty cell.
    Q_INVOKABLE QString digits() const;
    Q_INVOKABLE QString solution() const;

    /// The visible item of that name within `scope`, or anywhere in the window, topmost first.
    Q_INVOKABLE QQuickItem *find(const QString &name, QQuickItem *scope = nullptr) const;
    /// Any object of that name, visible or not, such as a popup.
    Q_INVOKABLE QObject *findObject(const QString &name) const;
    Q_INVOKABLE QStringList layoutFaults() const;
    Q_INVOKABLE QList<QObject *> controls() const;

    /// Files in a scratch folder.
    Q_INVOKABLE QUrl fileUrl(const QString &name) const;
    Q_INVOKABLE QUrl writeFile(const QString &name, const QString &content) const;
    Q_INVOKABLE QString readFile(const QString &name) const;
    /// A file of tests/data.
    Q_INVOKABLE static QUrl sample(const QString &name);
    Q_INVOKABLE QString clipboard() const;
    Q_INVOKABLE void setClipboard(const QString &text);
    /// Opens the editor as if a picture had been read so. `doubts` are like "2u14 9h5": the cell, the
    /// reason's initial or s for the solver, and the alternatives. `look` is a GridLook, and `printed` what
    /// the picture shows.
    Q_INVOKABLE void openReading(const QString &printed, const QString &read, const QString &doubts,
                                 int look = 0);
    /// Saves a picture of the window in the folder that NONET_SCREENSHOTS names, if it is set.
    Q_INVOKABLE void screenshot(const QString &name) const;

signals:
    void launched();

private:
    void quit();

    QQmlEngine &m_engine;
    std::optional<std::promise<void>> m_hold;
    std::unique_ptr<QTemporaryDir> m_folder = std::make_unique<QTemporaryDir>();
    std::unique_ptr<TestPlatform> m_platform;
    std::unique_ptr<AppModel> m_app;
    std::unique_ptr<QQuickWindow> m_window;
};

} // namespace nonet::test

#include "text/language_watcher.h"

#include <QCoreApplication>
#include <QTimer>

namespace nonet {
namespace {

/// One filter serves every model, since a filter on the application sees all events.
class LanguageWatcher : public QTimer
{
public:
    explicit LanguageWatcher(QCoreApplication *application)
        : QTimer(application)
    {
        // Swapping the catalogues sends several events; the timer turns them into one signal.
        setSingleShot(true);
        application->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::LanguageChange && watched == parent())
            start(0);
        return false;
    }
};

} // namespace

void onLanguageChange(QObject *owner, std::function<void()> retranslate)
{
    static auto *const watcher = new LanguageWatcher(QCoreApplication::instance());
    QObject::connect(watcher, &QTimer::timeout, owner, std::move(retranslate));
}

} // namespace nonet

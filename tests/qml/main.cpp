#include "explorer.h"
#include "harness.h"

#include <QQmlContext>
#include <QQmlExtensionPlugin>
#include <QStyleHints>
#include <QtQuickTest>

Q_IMPORT_QML_PLUGIN(NonetPlugin)

class Setup : public QObject
{
    Q_OBJECT

public:
    Setup() { qputenv("LANGUAGE", "en"); }

public slots:
    void applicationAvailable()
    {
        nonet::prepareGraphics();
        // On a busy machine a tap must not become a long press.
        QGuiApplication::styleHints()->setMousePressAndHoldInterval(nonet::test::patienceMs);
    }

    void qmlEngineAvailable(QQmlEngine *engine)
    {
        nonet::preloadMainWindow(*engine);
        engine->rootContext()->setContextProperty("harness", new nonet::test::Harness(*engine));
        engine->rootContext()->setContextProperty("explorer", new nonet::test::Explorer(engine));
    }
};

QUICK_TEST_MAIN_WITH_SETUP(nonet, Setup)

#include "main.moc"

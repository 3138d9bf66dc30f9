#include "model/main_window.h"

#include <QFont>
#include <QQmlComponent>

namespace nonet {

void prepareGraphics()
{
    // The Chinese families are named because the fallback would pick Japanese or Korean shapes.
    QFont font = QGuiApplication::font();
#if defined(Q_OS_DARWIN)
    font.setFamilies({font.family(), "PingFang SC"});
#elif defined(Q_OS_WIN)
    font.setFamilies({font.family(), "Microsoft YaHei UI"});
#else
    font.setFamilies({"Inter", font.family(), "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC"});
#endif
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QGuiApplication::setFont(font);

    // Icons and arrows are shapes, which only multisampling smooths.
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setSamples(4);
    QSurfaceFormat::setDefaultFormat(format);
}

std::unique_ptr<QQuickWindow> createMainWindow(QQmlEngine &engine, AppModel &app)
{
    engine.addImportPath(":/qt/qml");
    QQmlComponent component(&engine, QUrl("qrc:/qt/qml/Nonet/Main.qml"));
    const QVariantMap properties{{"app", QVariant::fromValue(&app)}};
    QObject *root = component.isReady() ? component.createWithInitialProperties(properties) : nullptr;
    std::unique_ptr<QQuickWindow> window(qobject_cast<QQuickWindow *>(root));
    if (!window) {
        qCritical().noquote() << component.errorString();
        return nullptr;
    }
    QObject::connect(&app, &AppModel::languageChanged, &engine, &QQmlEngine::retranslate);
    app.platform()->attach(window.get());
    return window;
}

} // namespace nonet

#include "model/shell/main_window.h"

#include "model/shell/game_reports.h"
#include "platform/graphics_probe.h"

#include <QFontMetrics>
#include <QQmlComponent>
#include <QScreen>

#if QT_CONFIG(thread)
#include <QThreadPool>
#endif

namespace nonet {
namespace {

constexpr auto mainQml = "qrc:/qt/qml/Nonet/Main.qml";
constexpr QSize sizeForSquareBoard(1080, 740);

} // namespace

void prepareGraphics()
{
    // Qt otherwise waits 5 ms before each frame, a third of the time that a move may take.
    if (!qEnvironmentVariableIsSet("QT_QPA_UPDATE_IDLE_TIME"))
        qputenv("QT_QPA_UPDATE_IDLE_TIME", "1");

    // The Chinese families are named because the fallback would pick Japanese or Korean shapes.
    QFont font = QGuiApplication::font();
#if defined(Q_OS_DARWIN)
    font.setFamilies({font.family(), "PingFang SC"});
#elif defined(Q_OS_WIN)
    // Wine names a font that it does not have, and the fallback would be any at all.
    font.setFamilies({font.family(), "Inter", "Arial", "Microsoft YaHei UI", "Noto Sans CJK SC"});
#else
    font.setFamilies({"Inter", font.family(), "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC"});
#endif
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QGuiApplication::setFont(font);

#if QT_CONFIG(thread)
    // Finding the fonts takes a while, and can go on as the QML loads.
    QThreadPool::globalInstance()->start([font]() mutable {
        for (const QFont::Weight weight : {QFont::Normal, QFont::DemiBold}) {
            font.setWeight(weight);
            QFontMetrics(font).height();
        }
    });
#endif

    // Icons and arrows are shapes, which only multisampling smooths.
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setSamples(4);
    QSurfaceFormat::setDefaultFormat(format);

    const bool rendererIsChosen =
        qEnvironmentVariableIsSet("QT_QUICK_BACKEND") || qEnvironmentVariableIsSet("QSG_RHI_BACKEND");
    if (!rendererIsChosen && !graphicsCanStart())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

void preloadMainWindow(QQmlEngine &engine)
{
    engine.addImportPath(":/qt/qml");
    new QQmlComponent(&engine, QUrl(mainQml), QQmlComponent::Asynchronous, &engine);
}

std::unique_ptr<QQuickWindow> createMainWindow(QQmlEngine &engine, AppModel &app, WindowSize wanted)
{
    QQmlComponent component(&engine, QUrl{mainQml});
    // By now the game is usually dealt, and the cells can be built with their digits.
    Job::deliverFinished();
    // Given once: a binding would undo the player's size whenever the work area changed.
    const QSize size = (wanted.size.isEmpty() ? sizeForSquareBoard : wanted.size)
                           .boundedTo(QGuiApplication::primaryScreen()->availableSize());
    QVariantMap properties{{"app", QVariant::fromValue(&app)},
                           {"flags", QVariant::fromValue(app.platform()->windowFlags())},
                           {"width", size.width()},
                           {"height", size.height()}};
    if (wanted.maximised)
        properties["visibility"] = QVariant::fromValue(QWindow::Maximized);
    QObject *root = component.isReady() ? component.createWithInitialProperties(properties) : nullptr;
    std::unique_ptr<QQuickWindow> window(qobject_cast<QQuickWindow *>(root));
    if (!window) {
        qCritical().noquote() << component.errorString();
        return nullptr;
    }
    QObject::connect(&app, &AppModel::languageChanged, &engine, &QQmlEngine::retranslate);
    app.platform()->attach(window.get());
    if (app.platform()->inBrowser())
        reportGameToPage(app, *window);
    return window;
}

} // namespace nonet

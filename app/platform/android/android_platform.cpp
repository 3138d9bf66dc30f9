#include "platform/phone_platform.h"

#include <QJniEnvironment>
#include <QJniObject>
#include <QScreen>

#include <array>

namespace nonet {
namespace {

/// The other half is NonetActivity.java, in packaging/android.
class AndroidPlatform : public PhonePlatform
{
public:
    AndroidPlatform()
        : PhonePlatform(Differences{.camera = true})
        , m_activity(QNativeInterface::QAndroidApplication::context())
    {
        instance = this;
        // Some jni.h files declare the names without const.
        const std::array methods{JNINativeMethod{const_cast<char *>("notifyChange"),
                                                 const_cast<char *>("()V"),
                                                 reinterpret_cast<void *>(&notifyChange)}};
        QJniEnvironment().registerNativeMethods("org/nonet/Nonet/NonetActivity", methods.data(),
                                                static_cast<int>(methods.size()));
        m_activity.callMethod<void>("startNotifying", "()V");
        readActivity();
        // Before Android 11, Qt resets the bars whenever it raises the window.
        connect(this, &Platform::activeChanged, this, [this] {
            if (active())
                matchBarsTo(m_theme);
        });
    }

    ~AndroidPlatform() override
    {
        // This waits for any notifyChange() under way.
        m_activity.callMethod<void>("stopNotifying", "()V");
        instance = nullptr;
    }

    void attach(QWindow *window) override
    {
        PhonePlatform::attach(window);
        // Qt sizes an expanded window to the display, which a split screen shares. The activity's own part is
        // the available one. Queued, so as to come after Qt's resizing.
        const auto fillActivity = [window] {
            if (const QRect activity = window->screen()->availableGeometry(); !activity.isEmpty())
                window->setGeometry(activity);
        };
        connect(window->screen(), &QScreen::availableGeometryChanged, window, fillActivity,
                Qt::QueuedConnection);
        QMetaObject::invokeMethod(window, fillActivity, Qt::QueuedConnection);
    }

    void matchBarsTo(const QString &theme) override
    {
        m_theme = theme;
        // Qt leaves the bars as they were when the choice goes back to the system.
        if (theme == u"system")
            PhonePlatform::matchBarsTo(m_activity.callMethod<jboolean>("isNight", "()Z") != 0 ? "dark"
                                                                                              : "light");
        PhonePlatform::matchBarsTo(theme);
    }

    void shareText(const QString &text) override
    {
        m_activity.callMethod<void>("shareText", "(Ljava/lang/String;)V",
                                    QJniObject::fromString(text).object<jstring>());
    }

    void shareLocalFile(const QString &path, const QString &mimeType) override
    {
        m_activity.callMethod<void>("shareFile", "(Ljava/lang/String;Ljava/lang/String;)V",
                                    QJniObject::fromString(path).object<jstring>(),
                                    QJniObject::fromString(mimeType).object<jstring>());
    }

    void choosePicture() override { m_activity.callMethod<void>("choosePicture", "()V"); }
    void takePhoto() override { m_activity.callMethod<void>("takePhoto", "()V"); }
    void vibrate() override { m_activity.callMethod<void>("vibrate", "()V"); }
    void leave() override { m_activity.callMethod<void>("leave", "()V"); }

private:
    /// Called on Android's main thread, which is not Qt's.
    static void notifyChange(JNIEnv * /*environment*/, jobject /*activity*/)
    {
        QMetaObject::invokeMethod(instance, &AndroidPlatform::readActivity, Qt::QueuedConnection);
    }

    void readActivity()
    {
        setFontScale(m_activity.callMethod<jfloat>("fontScale", "()F"));
        for (;;) {
            const QJniObject next = m_activity.callObjectMethod("takeIncoming", "()Ljava/lang/String;");
            if (!next.isValid())
                return;
            receive(next.toString());
        }
    }

    static inline AndroidPlatform *instance = nullptr;
    QJniObject m_activity;
    QString m_theme = QStringLiteral("system");
};

} // namespace

std::unique_ptr<Platform> createPlatform()
{
    return std::make_unique<AndroidPlatform>();
}

} // namespace nonet

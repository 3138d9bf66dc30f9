#include "platform/phone_platform.h"

#include <QJniEnvironment>
#include <QJniObject>

#include <array>

namespace nonet {
namespace {

/// The other half is NonetActivity.java, in packaging/android.
class AndroidPlatform : public PhonePlatform
{
public:
    AndroidPlatform()
        : PhonePlatform(true)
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
    }

    ~AndroidPlatform() override
    {
        // This waits for any notifyChange() under way.
        m_activity.callMethod<void>("stopNotifying", "()V");
        instance = nullptr;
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
};

} // namespace

std::unique_ptr<Platform> createPlatform()
{
    return std::make_unique<AndroidPlatform>();
}

} // namespace nonet

#include "exchange/document_reader.h"
#include "exchange/files.h"
#include "picture/picture_text.h"
#include "platform/browser/accessible_mirror.h"
#include "platform/browser/page.h"
#include "platform/platform.h"
#include "text/import_text.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QQuickItem>

#include <emscripten/bind.h>

namespace nonet {
namespace {

using emscripten::val;

/// From the page's `Offer`: a text, a decoded picture, a file with its bytes, or why there is none.
Incoming incomingFrom(const val &offer)
{
    if (!offer["text"].isUndefined())
        return Incoming::ofText(textOf(offer["text"]));
    const QString name = textOf(offer["name"]);
    if (const val picture = offer["picture"]; !picture.isUndefined()) {
        QImage grey(picture["width"].as<int>(), picture["height"].as<int>(), QImage::Format_Grayscale8);
        const QByteArray pixels = bytesOf(picture["grey"]);
        for (int y = 0; y < grey.height(); ++y)
            std::ranges::copy(QByteArrayView(pixels).sliced(y * grey.width(), grey.width()),
                              grey.scanLine(y));
        return Incoming::ofPicture(grey, name);
    }
    if (!offer["width"].isUndefined()) {
        const DecodeFault fault =
            sizeFault({offer["width"].as<int>(), offer["height"].as<int>()}).value_or(DecodeFault{});
        const auto refuse = [fault](qint64, const CancelToken &) -> Result<QByteArray, QString> {
            return PictureText::fault(fault);
        };
        return {.name = name, .read = refuse};
    }
    const auto read = [name, size = offer["size"].as<double>(), bytes = offer["bytes"],
                       fault = textOf(offer["fault"])](qint64 mostBytes,
                                                       const CancelToken &) -> Result<QByteArray, QString> {
        if (fault == u"clipboard")
            return QCoreApplication::translate(
                "Browser",
                "The browser did not let Nonet read the clipboard. Allow that, or paste with the keyboard.");
        if (fault == u"several")
            return ImportText::fileError({FileProblem::SeveralFiles});
        if (size > mostBytes)
            return ImportText::fileError({.problem = FileProblem::TooLarge, .mostBytes = mostBytes});
        if (!fault.isEmpty())
            return ImportText::fileError({FileProblem::CannotRead, name, fault});
        return bytesOf(bytes);
    };
    return {.name = name, .read = read};
}

void layOutTextsAgain(QQuickItem *item)
{
    if (item->inherits("QQuickText")) {
        QMetaObject::invokeMethod(item, "forceLayout");
    } else if (item->inherits("QQuickTextInput")) {
        const QString text = item->property("text").toString();
        item->setProperty("text", QString());
        item->setProperty("text", text);
    }
    for (QQuickItem *child : item->childItems())
        layOutTextsAgain(child);
    // A closed popup is no part of the scene, yet it keeps its layout for the next time.
    for (const QObject *child : item->children()) {
        if (!child->inherits("QQuickPopup"))
            continue;
        if (auto *content = child->property("contentItem").value<QQuickItem *>())
            layOutTextsAgain(content);
    }
}

/// The other half is in packaging/web/page. The public functions without `override` are for that to call.
class BrowserPlatform : public Platform
{
    Q_DECLARE_TR_FUNCTIONS(Browser)

public:
    BrowserPlatform()
        : Platform({.share = page()["canShare"].as<bool>(),
                    .vibrate = page()["canVibrate"].as<bool>(),
                    .drops = page()["takesDrops"].as<bool>(),
                    .camera = page()["hasCamera"].as<bool>(),
                    .browser = true,
                    .embedded = page()["embedded"].isTrue()})
    {
        instance = this;
        AccessibleMirror::prepare();
        page().call<void>("connect");
    }

    void attach(QWindow *attached) override
    {
        Platform::attach(attached);
        attached->setWindowState(Qt::WindowFullScreen);
        auto *quick = qobject_cast<QQuickWindow *>(attached);
        new AccessibleMirror(*quick);
        const auto passColour = [quick] {
            page().call<void>("setColour", quick->color().name().toStdString());
        };
        connect(quick, &QQuickWindow::colorChanged, this, passColour);
        passColour();
    }

    void readClipboard(QObject &asker, const Callback<Incoming> &read) override
    {
        awaitOffer(asker, read);
        page().call<void>("readClipboard");
    }

    void openFile(const QString & /*title*/, const QStringList & /*filters*/, QObject &asker,
                  const Callback<Incoming> &chosen) override
    {
        awaitOffer(asker, chosen);
        page().call<void>("chooseFile");
    }

    void choosePicture() override { page().call<void>("choosePicture", false); }
    void takePhoto() override { page().call<void>("choosePicture", true); }

    void saveFile(const QString & /*title*/, const OutgoingFile &file, QObject & /*asker*/,
                  const Callback<SaveOutcome> &done) override
    {
        handOver("download", file);
        done({tr("%1 is in your browser’s downloads.").arg(file.name)});
    }

    SaveOutcome shareFile(const OutgoingFile &file) override
    {
        handOver("shareFile", file);
        return {};
    }

    QString ownSite() const override { return textOf(page()["site"]); }
    void shareText(const QString &text) override { page().call<void>("shareText", text.toEcmaString()); }
    void vibrate() override { page().call<void>("vibrate"); }
    void setBackSteps(int steps) override { page().call<void>("setBackSteps", steps); }
    void announce(const QString &text) override { page().call<void>("announce", text.toEcmaString()); }

    void reportGame(GameEvent event, const QString &link, int seconds) override
    {
        constexpr std::array names{"ready", "move", "won"};
        page().call<void>("reportGame", val(names.at(static_cast<std::size_t>(event))), link.toEcmaString(),
                          seconds);
    }

    /// The answer to readClipboard() or chooseFile().
    void answer(const val &offer)
    {
        if (const Callback<Incoming> waiting = std::exchange(m_waiting, {}); waiting && m_asker)
            waiting(incomingFrom(offer));
    }

    void open(const val &offer)
    {
        if (offer["text"].isUndefined())
            receiveFile(incomingFrom(offer));
        else
            receive(textOf(offer["text"]));
    }

    /// Whether a file is a picture for the page to decode.
    bool isDecodable(const val &bytes) const
    {
        return bytes["length"].as<double>() <= maxDocumentBytes && !formatFault(bytesOf(bytes));
    }

    /// The longer side at which the page should decode a picture, or 0 if it will be refused.
    int sideToDecode(int width, int height) const
    {
        const QSize size = sizeToRead({width, height});
        return sizeFault({width, height}) ? 0 : std::max(size.width(), size.height());
    }

    void paste() { emit pasted(); }
    void setVisible(bool visible) { setForeground(visible); }
    void followCatalogues() { emit cataloguesArrived(); }
    void followData() { emit dataChangedElsewhere(); }

    void reportStorageFailure()
    {
        emit problem(
            tr("This browser is not storing Nonet’s data, because its storage is blocked or full. You can "
               "keep playing, and export your data from Backup before you close the page."));
    }

    void goBack()
    {
        QKeyEvent back(QEvent::KeyPress, Qt::Key_Back, Qt::NoModifier);
        if (window() != nullptr)
            QCoreApplication::sendEvent(window(), &back);
    }

    void addFont(const val &bytes)
    {
        QFontDatabase::addApplicationFontFromData(bytesOf(bytes));
        if (auto *quick = qobject_cast<QQuickWindow *>(window())) {
            layOutTextsAgain(quick->contentItem());
            // Whatever paints its own text does so again at this.
            QCoreApplication::postEvent(qGuiApp, new QEvent(QEvent::LanguageChange));
        }
    }

    void act(unsigned id, const val &action, const val &text)
    {
        AccessibleMirror::act(id, textOf(action), textOf(text));
    }
    val language() const { return QLocale().bcp47Name().toEcmaString(); }

    static inline BrowserPlatform *instance = nullptr;

private:
    void awaitOffer(QObject &asker, const Callback<Incoming> &callback)
    {
        m_asker = &asker;
        m_waiting = callback;
    }

    static void handOver(const char *way, const OutgoingFile &file)
    {
        page().call<void>(way, file.name.toEcmaString(), file.mimeType.toEcmaString(),
                          QByteArray(file.bytes).toEcmaUint8Array());
    }

    QPointer<QObject> m_asker;
    Callback<Incoming> m_waiting;
};

EMSCRIPTEN_BINDINGS(nonet)
{
    emscripten::function(
        "nonetApp", +[] { return BrowserPlatform::instance; }, emscripten::allow_raw_pointers());
    emscripten::class_<BrowserPlatform>("NonetApp")
        .function("answer", &BrowserPlatform::answer)
        .function("open", &BrowserPlatform::open)
        .function("isDecodable", &BrowserPlatform::isDecodable)
        .function("sideToDecode", &BrowserPlatform::sideToDecode)
        .function("paste", &BrowserPlatform::paste)
        .function("setVisible", &BrowserPlatform::setVisible)
        .function("followCatalogues", &BrowserPlatform::followCatalogues)
        .function("followData", &BrowserPlatform::followData)
        .function("reportStorageFailure", &BrowserPlatform::reportStorageFailure)
        .function("goBack", &BrowserPlatform::goBack)
        .function("addFont", &BrowserPlatform::addFont)
        .function("act", &BrowserPlatform::act)
        .function("language", &BrowserPlatform::language);
}

} // namespace

std::unique_ptr<Platform> createPlatform()
{
    return std::make_unique<BrowserPlatform>();
}

} // namespace nonet

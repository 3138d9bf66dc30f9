#include "platform/phone_platform.h"

#include <QDesktopServices>

#import <UIKit/UIKit.h>

namespace nonet {
namespace {

/// Compiled with automatic reference counting.
class IosPlatform : public PhonePlatform
{
public:
    IosPlatform()
        : PhonePlatform(true)
        , m_haptics([[UISelectionFeedbackGenerator alloc] init])
    {
        // Depending on Qt's version, "Open in Nonet" arrives here or as a QFileOpenEvent.
        QDesktopServices::setUrlHandler(QStringLiteral("file"), this, "receiveUrl");
        m_textSizeObserver =
            [NSNotificationCenter.defaultCenter addObserverForName:UIContentSizeCategoryDidChangeNotification
                                                            object:nil
                                                             queue:NSOperationQueue.mainQueue
                                                        usingBlock:^(NSNotification *) {
                                                          followTextSize();
                                                        }];
        followTextSize();
    }

    ~IosPlatform() override
    {
        [NSNotificationCenter.defaultCenter removeObserver:m_textSizeObserver];
        QDesktopServices::unsetUrlHandler(QStringLiteral("file"));
    }

    void shareText(const QString &text) override { share(text.toNSString()); }

    void shareLocalFile(const QString &path, const QString & /*mimeType*/) override
    {
        share([NSURL fileURLWithPath:path.toNSString()]);
    }

    void vibrate() override { [m_haptics selectionChanged]; }

private:
    void followTextSize()
    {
        constexpr CGFloat standardBodyPoints = 17;
        setFontScale([UIFont preferredFontForTextStyle:UIFontTextStyleBody].pointSize / standardBodyPoints);
    }

    void share(id item)
    {
        if (!window())
            return;
        UIView *view = (__bridge UIView *)reinterpret_cast<void *>(window()->winId());
        auto *sheet = [[UIActivityViewController alloc] initWithActivityItems:@[ item ] applicationActivities:nil];

        // On an iPad the sheet is a popover, and one without an anchor is a crash.
        UIPopoverPresentationController *popover = sheet.popoverPresentationController;
        popover.sourceView = view;
        popover.sourceRect = CGRectMake(CGRectGetMidX(view.bounds), CGRectGetMidY(view.bounds), 0, 0);
        popover.permittedArrowDirections = 0;
        [view.window.rootViewController presentViewController:sheet animated:YES completion:nil];
    }

    UISelectionFeedbackGenerator *m_haptics;
    id<NSObject> m_textSizeObserver;
};

} // namespace

std::unique_ptr<Platform> createPlatform()
{
    return std::make_unique<IosPlatform>();
}

} // namespace nonet

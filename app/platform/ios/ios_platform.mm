#include "platform/phone_platform.h"

#import <UIKit/UIKit.h>

/// Hears where the document picker has put a file.
@interface NonetExportDelegate : NSObject <UIDocumentPickerDelegate>
@property(nonatomic, copy) void (^exported)(NSURL *destination);
@end

@implementation NonetExportDelegate
- (void)documentPicker:(UIDocumentPickerViewController *)picker didPickDocumentsAtURLs:(NSArray<NSURL *> *)urls
{
    Q_UNUSED(picker)
    self.exported(urls.firstObject);
}
@end

namespace nonet {
namespace {

/// Compiled with automatic reference counting.
class IosPlatform : public PhonePlatform
{
public:
    IosPlatform()
        : PhonePlatform({.savesByExport = true})
        , m_exportDelegate([[NonetExportDelegate alloc] init])
        , m_haptics([[UISelectionFeedbackGenerator alloc] init])
    {
        m_textSizeObserver =
            [NSNotificationCenter.defaultCenter addObserverForName:UIContentSizeCategoryDidChangeNotification
                                                            object:nil
                                                             queue:NSOperationQueue.mainQueue
                                                        usingBlock:^(NSNotification *) {
                                                          followTextSize();
                                                        }];
        followTextSize();
    }

    ~IosPlatform() override { [NSNotificationCenter.defaultCenter removeObserver:m_textSizeObserver]; }

    void shareText(const QString &text) override { share(text.toNSString()); }

    void shareLocalFile(const QString &path, const QString & /*mimeType*/) override
    {
        share([NSURL fileURLWithPath:path.toNSString()]);
    }

    void exportLocalFile(const QString &path, const Callback<QString> &exported) override
    {
        // A block would capture the reference, which does not outlive this call.
        const Callback<QString> report = exported;
        m_exportDelegate.exported = ^(NSURL *destination) {
          report(QString::fromNSString(destination.lastPathComponent));
        };
        NSURL *file = [NSURL fileURLWithPath:path.toNSString()];
        auto *picker = [[UIDocumentPickerViewController alloc] initForExportingURLs:@[ file ] asCopy:YES];
        picker.delegate = m_exportDelegate;
        present(picker);
    }

    void vibrate() override { [m_haptics selectionChanged]; }

private:
    void followTextSize()
    {
        constexpr CGFloat standardBodyPoints = 17;
        setFontScale([UIFont preferredFontForTextStyle:UIFontTextStyleBody].pointSize / standardBodyPoints);
    }

    UIView *mainView() const { return window() ? (__bridge UIView *)reinterpret_cast<void *>(window()->winId()) : nil; }

    void present(UIViewController *controller)
    {
        [mainView().window.rootViewController presentViewController:controller animated:YES completion:nil];
    }

    void share(id item)
    {
        UIView *view = mainView();
        auto *sheet = [[UIActivityViewController alloc] initWithActivityItems:@[ item ] applicationActivities:nil];

        // On an iPad the sheet is a popover, and one without an anchor is a crash.
        UIPopoverPresentationController *popover = sheet.popoverPresentationController;
        popover.sourceView = view;
        popover.sourceRect = CGRectMake(CGRectGetMidX(view.bounds), CGRectGetMidY(view.bounds), 0, 0);
        popover.permittedArrowDirections = 0;
        present(sheet);
    }

    NonetExportDelegate *m_exportDelegate; // The picker holds it only weakly.
    UISelectionFeedbackGenerator *m_haptics;
    id<NSObject> m_textSizeObserver;
};

} // namespace

std::unique_ptr<Platform> createPlatform()
{
    return std::make_unique<IosPlatform>();
}

} // namespace nonet

#include "platform/phone_platform.h"

#import <PhotosUI/PhotosUI.h>
#import <UIKit/UIKit.h>

/// Hears where the document picker has put a file.
@interface NonetExportDelegate : NSObject <UIDocumentPickerDelegate>
@property(nonatomic, copy) void (^exported)(NSURL *destination);
@end

@implementation NonetExportDelegate
- (void)documentPicker:(UIDocumentPickerViewController *)picker
    didPickDocumentsAtURLs:(NSArray<NSURL *> *)urls
{
    Q_UNUSED(picker)
    self.exported(urls.firstObject);
}
@end

/// Hears which photo was picked. The picker runs outside Nonet, and so needs no permission.
@interface NonetPhotoDelegate : NSObject <PHPickerViewControllerDelegate>
@property(nonatomic, copy) void (^picked)(NSData *bytes, NSError *error);
@end

@implementation NonetPhotoDelegate
- (void)picker:(PHPickerViewController *)picker didFinishPicking:(NSArray<PHPickerResult *> *)results
{
    [picker dismissViewControllerAnimated:YES completion:nil];
    NSItemProvider *photo = results.firstObject.itemProvider;
    NSString *type = photo.registeredTypeIdentifiers.firstObject;
    for (NSString *readable in @[ @"public.jpeg", @"public.png" ]) {
        if ([photo hasItemConformingToTypeIdentifier:readable])
            type = readable;
    }
    [photo loadDataRepresentationForTypeIdentifier:type
                                 completionHandler:^(NSData *bytes, NSError *error) {
                                   dispatch_async(dispatch_get_main_queue(), ^{
                                     self.picked(bytes, error);
                                   });
                                 }];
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
        , m_photoDelegate([[NonetPhotoDelegate alloc] init])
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

    // There is no takePhoto(): on iOS even the system's own camera screen needs the camera permission.
    void choosePicture() override
    {
        m_photoDelegate.picked = ^(NSData *bytes, NSError *error) {
          if (bytes != nil)
              receiveFile(Incoming::ofBytes(QByteArray::fromNSData(bytes)));
          else
              emit problem(QString::fromNSString(error.localizedDescription));
        };
        auto *configuration = [[PHPickerConfiguration alloc] init];
        configuration.filter = PHPickerFilter.imagesFilter;
        // The camera's HEIC then comes as JPEG.
        configuration.preferredAssetRepresentationMode =
            PHPickerConfigurationAssetRepresentationModeCompatible;
        auto *picker = [[PHPickerViewController alloc] initWithConfiguration:configuration];
        picker.delegate = m_photoDelegate;
        present(picker);
    }

    void vibrate() override { [m_haptics selectionChanged]; }

private:
    void followTextSize()
    {
        constexpr CGFloat standardBodyPoints = 17;
        setFontScale([UIFont preferredFontForTextStyle:UIFontTextStyleBody].pointSize / standardBodyPoints);
    }

    UIView *mainView() const
    {
        return window() ? (__bridge UIView *)reinterpret_cast<void *>(window()->winId()) : nil;
    }

    void present(UIViewController *controller)
    {
        [mainView().window.rootViewController presentViewController:controller animated:YES completion:nil];
    }

    void share(id item)
    {
        UIView *view = mainView();
        auto *sheet = [[UIActivityViewController alloc] initWithActivityItems:@[ item ]
                                                        applicationActivities:nil];

        // On an iPad the sheet is a popover, and one without an anchor is a crash.
        UIPopoverPresentationController *popover = sheet.popoverPresentationController;
        popover.sourceView = view;
        popover.sourceRect = CGRectMake(CGRectGetMidX(view.bounds), CGRectGetMidY(view.bounds), 0, 0);
        popover.permittedArrowDirections = 0;
        present(sheet);
    }

    NonetExportDelegate *m_exportDelegate; // A picker holds its delegate only weakly.
    NonetPhotoDelegate *m_photoDelegate;
    UISelectionFeedbackGenerator *m_haptics;
    id<NSObject> m_textSizeObserver;
};

} // namespace

std::unique_ptr<Platform> createPlatform()
{
    return std::make_unique<IosPlatform>();
}

} // namespace nonet

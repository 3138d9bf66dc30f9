#include "model/library/import_model.h"
#include "picture/decode_picture.h"
#include "picture/picture_text.h"
#include "print/qr_code.h"
#include "running_app.h"

#include <QBuffer>
#include <QDropEvent>
#include <QLoggingCategory>
#include <QMimeData>
#include <QPainter>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QtEndian>

namespace nonet {
namespace {

constexpr std::string_view neighbourLine =
    "300080900000201370005006000000400038800000002420000050000009000980000507572000090";

QByteArray encodedAs(const char *format, const QImage &image)
{
    QBuffer file;
    image.save(&file, format, 90);
    return file.data();
}

QByteArray pictureSample(const std::string &name)
{
    QFile file(test::dataPath("pictures/" + name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QImage blankPicture(int width, int height, QColor colour = Qt::white,
                    QImage::Format format = QImage::Format_RGB32)
{
    QImage image(width, height, format);
    image.fill(colour);
    return image;
}

std::string linkToPuzzle(std::string_view line)
{
    return encodeLink(Position(*Grid::fromLine(line)), {}, LinkForm::Compact);
}

/// The codes in two columns.
QImage pageOfCodes(const std::vector<std::string> &texts)
{
    QImage page = blankPicture(500, 250 * static_cast<int>((texts.size() + 1) / 2));
    QPainter painter(&page);
    for (int index = 0; index < std::ssize(texts); ++index)
        painter.drawImage(250 * (index % 2), 250 * (index / 2),
                          QrCode::fromText(texts[index].c_str())->image(3));
    return page;
}

PictureReading readingOf(const Grid &givens, bool sound = true, GridLook look = GridLook::Classic)
{
    return {.givens = givens, .sound = sound, .look = look};
}

TEST(PictureDecoding, EachExifOrientationComesUpright)
{
    // As EXIF defines them: where the stored picture's top left corner belongs, and whether its sides swap.
    const std::array<QPoint, 8> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    QImage stored = blankPicture(2400, 80);
    QPainter(&stored).fillRect(0, 0, 32, 32, Qt::black);
    const QByteArray plain = encodedAs("jpeg", stored);
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const QByteArray exif =
            QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 000"
                                + QByteArray::number(orientation) + "0000 00000000");
        const auto image = decodePicture(QByteArray(plain).insert(2, exif));
        ASSERT_TRUE(image) << orientation;
        const QSize size(image->width, image->height);
        EXPECT_EQ(size, orientation <= 4 ? QSize(2100, 70) : QSize(70, 2100)) << orientation;
        const QPoint corner = corners.at(orientation - 1);
        EXPECT_LT(image->pixels.at(corner.y() * (size.height() - 1) * size.width()
                                   + corner.x() * (size.width() - 1)),
                  40)
            << orientation;
    }
}

TEST(PictureDecoding, TransparencyLiesOverWhite)
{
    for (const int width : {100, 3000}) {
        for (const QImage::Format format :
             {QImage::Format_ARGB32, QImage::Format_Indexed8, QImage::Format_RGBA64}) {
            QImage drawing = blankPicture(width, 16, QColor(0, 0, 0, 0), QImage::Format_ARGB32);
            QPainter(&drawing).fillRect(0, 0, width / 2, 16, Qt::black);
            const auto image = decodePicture(encodedAs("png", drawing.convertToFormat(format)));
            ASSERT_TRUE(image);
            EXPECT_EQ(image->pixels.front(), 0) << width << ' ' << format;
            EXPECT_EQ(image->pixels.back(), 255) << width << ' ' << format;
        }
    }
}

TEST(PictureDecoding, TheLimitIsJudgedFromTheHeader)
{
    const auto claiming = [](quint16 width, quint16 height) {
        QByteArray jpeg = encodedAs("jpeg", blankPicture(16, 16));
        char *frame = jpeg.data() + jpeg.indexOf("\xFF\xC0");
        qToBigEndian(height, frame + 5);
        qToBigEndian(width, frame + 7);
        return checkPicture(jpeg);
    };
    EXPECT_TRUE(claiming(8160, 6144));
    EXPECT_TRUE(claiming(9248, 6936));
    EXPECT_EQ(claiming(0, 16).error().problem, DecodeProblem::Damaged);
    const auto huge = claiming(12000, 9000);
    ASSERT_FALSE(huge);
    EXPECT_TRUE(
        PictureText::fault(huge.error()).contains("12000×9000 pixels, and the limit is 65 megapixels"));
    EXPECT_EQ(sizeToRead({4032, 3024}), QSize(2016, 1512));
    EXPECT_EQ(sizeToRead({640, 480}), QSize(640, 480));
    EXPECT_EQ(sizeToRead({60000, 2}), QSize(2100, 1));
}

TEST(PictureDecoding, AFileThatIsCutShortAnywhereIsDamaged)
{
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false");
    const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
    for (const char *format : {"jpeg", "png"}) {
        const QByteArray whole = encodedAs(format, pageOfCodes({"x"}).copy(0, 0, 80, 80));
        // A phone adds its film clip after the picture's end.
        EXPECT_TRUE(decodePicture(whole + "more"));
        const qsizetype needed =
            whole.size() - (format == std::string_view("png") ? 4 : 0); // Not the last checksum.
        for (qsizetype length = needed - 1; length >= 0; length -= 7) {
            const auto image = decodePicture(whole.first(length));
            ASSERT_TRUE(!image && image.error().problem == DecodeProblem::Damaged) << format << ' ' << length;
        }
    }
}

TEST(PictureDecoding, NeitherAThumbnailNorAFilmClipHidesWhereAJpegEnds)
{
    const QByteArray thumbnail = encodedAs("jpeg", blankPicture(8, 8));
    QByteArray segment = QByteArray::fromHex("ffe10000") + thumbnail;
    qToBigEndian<quint16>(segment.size() - 2, segment.data() + 2);
    const QByteArray photo = pictureSample("grid.jpg").insert(2, segment);
    EXPECT_TRUE(decodePicture(photo));
    EXPECT_FALSE(decodePicture(photo.chopped(3000)));
    EXPECT_TRUE(decodePicture(photo + QByteArray::fromHex("ffd9ffda").repeated(100'000)));
}

TEST(PictureDecoding, OtherFormatsAreNamedAndTextIsNoPicture)
{
    const QMap<QString, QByteArray> starts{{"HEIC", QByteArray::fromHex("00000018") + "ftypheic"},
                                           {"WebP", "RIFF1234WEBPVP8 "},
                                           {"GIF", "GIF89a......"}};
    for (const QString &format : starts.keys())
        EXPECT_TRUE(
            PictureText::fault(decodePicture(starts[format]).error()).contains("the " + format + " format"));
    const char *utf16 = "\377\3765";
    for (const char *text : {"BMW drivers' puzzle", "GIF of the week", utf16, "II* 53..7", ""})
        EXPECT_FALSE(isPicture(text)) << text;
}

TEST(PictureCodes, ComeInThePagesOrderAtAnyQuarterTurn)
{
    const std::vector<std::string> texts{"first code", "second code", "third code", "fourth code"};
    for (const int angle : {0, 90, 180, 270}) {
        const QImage page = pageOfCodes(texts).transformed(QTransform().rotate(angle));
        EXPECT_EQ(readQrCodes(*reducePicture(page), CodeSearch::Closely).texts, texts) << angle;
    }
}

TEST(PictureCodes, OnlyALinkToAPuzzleCounts)
{
    const std::string line = test::easyPuzzle().toLine('0');
    const std::string web = encodeLink(Position(test::easyPuzzle()), {}, LinkForm::Long, LinkTarget::Web);
    const PictureImport import = matchCodesToGrid(
        PictureFault{}, {{"https://shop.example/?n=5", "https://shop.example/?c=spring", "nonet://play?l=ca",
                          web, "https://games.example/#n=" + line, "nonet://play?n=" + line + "\n" + line}});
    ASSERT_EQ(import.codes.size(), 1U);
    EXPECT_EQ(import.codes[0].link.toStdString(), web);
    EXPECT_EQ(import.foreignCodes, 4);
}

TEST(PictureCodes, StandForTheGridOnlyWhereTheyAgreeWithIt)
{
    const std::string own = linkToPuzzle(test::easyPuzzle().toLine());
    const std::string neighbour = linkToPuzzle(neighbourLine);
    const Grid misread = *Grid::fromLine("6.." + test::easyPuzzle().toLine().substr(3));

    EXPECT_FALSE(matchCodesToGrid(readingOf(test::easyPuzzle()), {{own}}).offersChoice());
    EXPECT_EQ(matchCodesToGrid(readingOf(misread, false), {{own}}).codeOfGrid, 0U);
    EXPECT_EQ(matchCodesToGrid(readingOf(misread), {{own}}).codeOfGrid, std::nullopt);

    const PictureImport beside = matchCodesToGrid(readingOf(test::easyPuzzle()), {{neighbour}});
    EXPECT_TRUE(beside.offersChoice() && !beside.codeOfGrid);
    const PictureImport page = matchCodesToGrid(readingOf(test::easyPuzzle()), {{neighbour, own}});
    EXPECT_TRUE(page.offersChoice() && page.codeOfGrid == 1U);
}

TEST(PictureCodes, SayWhenTheGridCouldNotConfirmThem)
{
    const QrCodes codes{{linkToPuzzle(neighbourLine)}};
    const auto asksToCheck = [](const PictureImport &import) {
        return !import.offersChoice()
               && PictureText::aboutCodes(import).contains("check that this is the puzzle");
    };
    EXPECT_FALSE(asksToCheck(matchCodesToGrid(PictureFault{PictureProblem::NoGrid}, codes)));
    EXPECT_TRUE(asksToCheck(matchCodesToGrid(PictureFault{PictureProblem::CutOff}, codes)));
    EXPECT_TRUE(
        asksToCheck(matchCodesToGrid(readingOf(Grid(), false, GridLook::Killer),
                                     {{encodeLink(Position(*Grid::fromLine("1" + std::string(80, '.'))))}})));
}

TEST(PictureWarnings, NameTheCellsAndWhereTheSolverChose)
{
    PictureReading reading = readingOf(test::easyPuzzle());
    EXPECT_EQ(PictureText::warnings(reading), QStringList());
    reading = readingOf(*Grid::fromLine("53" + std::string(78, '.') + "9"), true, GridLook::Diagonal);
    reading.doubts = {{0, DoubtReason::Unclear, {6}},
                      {2, DoubtReason::Unclear, {1}},
                      {11, DoubtReason::Handwritten, {2}},
                      {80, DoubtReason::ChosenBySolver, {8, 3}}};
    EXPECT_EQ(PictureText::warnings(reading).join('\n').toStdString(),
              "This looks like a diagonal puzzle, but it was read as a classic one.\n"
              "Doubtful cells: r1c1 (5, or perhaps 6), r1c3 (empty, or perhaps 1).\n"
              "The solver chose between close readings in: r9c9 (9 rather than 8).\n"
              "Handwriting was left out of: r2c3.");
}

TEST(PastedPicture, YieldsToAFileOrToCellsThatCameWithIt)
{
    const auto isTaken = [](const QString &text, const QList<QUrl> &urls = {}) {
        QMimeData data;
        data.setImageData(blankPicture(8, 8));
        data.setText(text);
        if (!urls.isEmpty())
            data.setUrls(urls);
        return Incoming::ofPictureIn(data).has_value();
    };
    EXPECT_TRUE(isTaken(""));
    EXPECT_TRUE(
        isTaken("https://paper.example/today.png?n=3", {QUrl("https://paper.example/today.png?n=3")}));
    EXPECT_FALSE(isTaken("5\t3\t\n6\t\t\n"));
    EXPECT_FALSE(isTaken(QString::fromUtf8(neighbourLine)));
    EXPECT_FALSE(isTaken("", {QUrl::fromLocalFile("/photo.jpg")}));
}

class OpeningAPicture : public RunningApp
{
protected:
    void SetUp() override
    {
        launch("n=" + QString::fromUtf8(neighbourLine).replace('3', '0'));
        before = game().givens();
        test::giveParts(importer, *app);
    }

    void read(const Incoming &item)
    {
        importer.open(item);
        waitUntil([this] { return !importer.busy(); });
    }

    Grid before;
    ImportModel importer;
    QSignalSpy drafted{&importer, &ImportModel::drafted};
    QSignalSpy collected{&importer, &ImportModel::collected};
};

TEST_F(OpeningAPicture, AFaultIsNamedAndTheGameStays)
{
    read(Incoming::ofPicture(blankPicture(300, 300)));
    EXPECT_TRUE(importer.refused() && importer.message().startsWith("No grid found"));
    read(Incoming::ofPicture(pageOfCodes({"https://shop.example/"})));
    EXPECT_TRUE(importer.message().endsWith("Its QR code is not a link to a puzzle."));
    read(Incoming::ofBytes(pictureSample("grid.jpg").chopped(100)));
    EXPECT_TRUE(importer.message().startsWith("The picture is damaged"));
    importer.open(Incoming::ofBytes({}, "empty.JPG"));
    EXPECT_TRUE(importer.busy() && importer.wasPicture());
    waitUntil([this] { return !importer.busy(); });
    EXPECT_TRUE(importer.message().contains("the file is empty"));
    EXPECT_EQ(game().givens(), before);
    EXPECT_EQ(drafted.size(), 0);
}

TEST_F(OpeningAPicture, OneCodeIsPlayedAndSeveralAreCollected)
{
    const std::string own = linkToPuzzle(test::easyPuzzle().toLine());
    read(Incoming::ofPicture(pageOfCodes({own})));
    EXPECT_EQ(game().givens(), test::easyPuzzle());
    EXPECT_FALSE(notice().contains("QR code"));

    // The grid's foot is missing, so it cannot show that the code is a neighbour's.
    const QImage beside = QImage::fromData(pictureSample("grid_beside_other_code.png"));
    read(Incoming::ofPicture(beside.copy(0, 0, beside.width(), beside.height() * 3 / 4)));
    EXPECT_EQ(game().givens(), *Grid::fromLine(neighbourLine));
    EXPECT_TRUE(notice().contains("check that this is the puzzle you meant"));
    read(Incoming::ofText(QString::fromStdString(own)));
    EXPECT_FALSE(notice().contains("QR code"));

    read(Incoming::ofPicture(pageOfCodes({linkToPuzzle(neighbourLine), own})));
    ASSERT_EQ(collected.size(), 1);
    EXPECT_TRUE(collected[0][1].toString().startsWith("2 puzzles were read"));
}

TEST_F(OpeningAPicture, ADroppedOneIsCopiedAndQueued)
{
    QWindow window;
    test::TestPlatform system;
    system.attach(&window);
    QMimeData data;
    data.setData("image/jpeg", pictureSample("grid.jpg"));
    QDropEvent drop({1, 1}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(&window, &drop);
    EXPECT_TRUE(drop.isAccepted() && drop.dropAction() == Qt::CopyAction);
    const QList<Incoming> items = system.takeIncoming();
    ASSERT_EQ(items.size(), 1);
    read(items[0]);
    EXPECT_EQ(drafted.size(), 1);
    EXPECT_EQ(game().givens(), before);
}

} // namespace
} // namespace nonet

#include "exchange/site.h"
#include "model/printing/print_model.h"
#include "model/progress/backup_model.h"
#include "model/share/share_model.h"
#include "running_app.h"

#include <nonet/format/puzzle_line.h>

#include <QXmlStreamReader>

namespace nonet {
namespace {

const QString exampleSite = "https://example.org/nonet/";

std::string siteMeantBy(const QString &typed)
{
    return siteAddress(typed).value_or("refused").toStdString();
}

TEST(SiteAddress, IsWhatPeopleMeanByWhatTheyType)
{
    for (const char *typed : {"https://example.org/nonet/", "https://example.org/nonet",
                              " example.org/nonet\n", "HTTPS://Example.ORG/nonet",
                              "https://example.org/nonet/#n=53&d=4", "example.org/nonet/?c=NQcw~#l=es"})
        EXPECT_EQ(siteMeantBy(typed), "https://example.org/nonet/") << typed;
    EXPECT_EQ(siteMeantBy("example.org"), "https://example.org/");
    EXPECT_EQ(siteMeantBy("example.org:8443/v1.2"), "https://example.org:8443/v1.2/");
    EXPECT_EQ(siteMeantBy("localhost:8000"), "http://localhost:8000/");
    EXPECT_EQ(siteMeantBy("http://example.org/index.html#n=5"), "http://example.org/index.html");
    EXPECT_EQ(siteMeantBy("example.org/my \"día\""), "https://example.org/my%20%22d%C3%ADa%22/");
}

TEST(SiteAddress, IsNothingElse)
{
    for (const char *typed :
         {"", "hello", "two words.org", "https://", "http:/example.org", "/home/me/site",
          "ftp://example.org/", "file:///site/index.html", "nonet://play?n=53", "me@example.org",
          "https://me:secret@example.org/", "https://example.org:99999/",
          "http://yasminoku.tuxfamily.org/new/online/?n=53"})
        EXPECT_EQ(siteMeantBy(typed), "refused") << typed;
    EXPECT_EQ(siteMeantBy(exampleSite + QString(maxSiteLength, 'a')), "refused");
}

TEST(SiteLinks, ImportWholeForEveryBoardFormAndContent)
{
    std::vector<std::optional<Position>> positions{std::nullopt, Position(), Position(test::easyPuzzle())};
    for (const std::string &word : {"53" + std::string(79, '0'), "1" + std::string(15, '0'),
                                    "G" + std::string(255, '0'), "diagonal:1" + std::string(80, '0'),
                                    std::string("killer:0000000000000000:aaabccbbdddefgge:9-7-4-6-7-1-6")}) {
        Position position(*readPuzzleLine(word));
        positions.emplace_back(position);
        position.entries.set(2, 4);
        positions.emplace_back(position);
    }
    const Options all{Language::Auto,     false,        true, 30, Aspect::Proportional, 7,
                      Lightweight::Ultra, HelpMode::All};
    for (const QString &site :
         {exampleSite, QString("http://[::1]:8000/"), QString("http://localhost/index.html")}) {
        for (const std::optional<Position> &position : positions) {
            for (const LinkForm form : {LinkForm::Long, LinkForm::Short, LinkForm::Compact}) {
                for (const Options &options : {all, position ? Options() : all}) {
                    const QString link = linkOn(site, position, options, form);
                    const DecodedLink expected = decodeLink(encodeLink(position, options, form));
                    for (const QString &text : {link, "Try this (" + link + ") today"})
                        EXPECT_TRUE(importText(text).link == expected) << text.toStdString();
                }
            }
        }
    }
}

TEST(SiteLinks, LeaveOtherPagesTheirOwnParameters)
{
    for (const char *tail : {"#n=5", "?n=5", "#page=2&n=5", "#c=5", "#t=30s", "#s=2", "?p=2#n=5", "#top"}) {
        const Import import = importText(exampleSite + tail);
        EXPECT_TRUE(!import.link && import.puzzles.empty()) << tail;
    }
    const QString cells = QString::fromStdString(test::easyPuzzle().toLine('0'));
    const std::vector<std::pair<QString, QString>> cases{{"?n=" + cells + "#n=5", "n=" + cells},
                                                         {"?n=" + cells + "#page=2&h=intro", "n=" + cells},
                                                         {"?n=" + cells + "&l=ca#l=es", "l=es&n=" + cells},
                                                         {"?l=ca#d=4&n=" + cells, "l=ca&d=4&n=" + cells},
                                                         {"?from=chat&p=n#n=" + cells, "n=" + cells},
                                                         {"?n=5#l=es&a=n", "l=es&a=n"},
                                                         {"?l=es&a=n#top", "l=es&a=n"}};
    for (const auto &[tail, same] : cases)
        EXPECT_TRUE(importText(exampleSite + tail).link == decodeLink(same.toStdString()))
            << tail.toStdString();
    for (const QString &text :
         {exampleSite + '#' + cells, exampleSite + cells + "#help=all", "example.net/#n=" + cells}) {
        const Import import = importText(text);
        ASSERT_EQ(import.puzzles.size(), 1U) << text.toStdString();
        EXPECT_TRUE(import.puzzles[0].position().givens == test::easyPuzzle());
    }
}

using SiteOption = RunningApp;

TEST_F(SiteOption, IsStoredBackedUpAndClearedButNeverSetByALink)
{
    launch(puzzle + "&site=https://example.net/");
    EXPECT_EQ(app->preferences()->site(), builtInSite());
    EXPECT_TRUE(app->preferences()->chooseSite("example.org/nonet"));
    EXPECT_FALSE(app->preferences()->chooseSite("hello"));
    launch(puzzle);
    EXPECT_EQ(app->preferences()->site(), exampleSite);

    const QTemporaryDir elsewhere;
    Preferences other(elsewhere.path());
    other.adoptMissing({{"site", "ftp://example.org/"}});
    other.adoptMissing(Backup::fromJson(app->restore()->playerData().exported()->file)->options);
    EXPECT_EQ(other.site(), exampleSite);

    EXPECT_TRUE(app->preferences()->chooseSite(" "));
    launch(puzzle);
    EXPECT_EQ(app->preferences()->site(), builtInSite());
    EXPECT_EQ(notice(), "");
}

TEST_F(SiteOption, YieldsToThePlatformsOwnAndReachesBooks)
{
    launch(puzzle);
    app->preferences()->chooseSite("example.net");
    platform.site = exampleSite;
    ShareModel share;
    test::giveParts(share, *app);
    EXPECT_TRUE(share.link().startsWith(exampleSite + "#n="));
    PrintModel printing;
    test::giveParts(printing, *app);
    EXPECT_EQ(printing.order().layout.site, exampleSite);
}

TEST_F(SiteOption, GivesAFrameWhoseAddressIsTheLink)
{
    platform.site = "https://example.org/%2F&copy/";
    launch(puzzle + "&d=4");
    ShareModel share;
    test::giveParts(share, *app);
    share.setProperty("content", "all");
    const QString link = share.link();
    share.setProperty("target", "app");

    QXmlStreamReader html(share.embedding());
    ASSERT_TRUE(html.readNextStartElement()) << share.embedding().toStdString();
    EXPECT_TRUE(link.startsWith(platform.site + "#n="));
    EXPECT_EQ(html.attributes().value("src").toString(), link);
    EXPECT_EQ(html.attributes().value("title").toString(), "Sudoku");
    EXPECT_EQ(html.attributes().value("allow").toString(), "clipboard-read; clipboard-write; web-share");
}

} // namespace
} // namespace nonet

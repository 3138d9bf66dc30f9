#include "support/test_data.h"
#include "text/link_json.h"
#include "text/link_text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <gtest/gtest.h>

#include <fstream>

namespace nonet {
namespace {

std::vector<QJsonObject> linkCases(const std::string &name)
{
    std::vector<QJsonObject> cases;
    std::ifstream file(test::dataPath("links/" + name));
    for (std::string line; std::getline(file, line);)
        cases.push_back(QJsonDocument::fromJson(QByteArray::fromStdString(line)).object());
    EXPECT_FALSE(cases.empty());
    return cases;
}

TEST(LinkCases, EveryCaseDecodesAsGivenWhateverTheAddress)
{
    for (const char *name : {"recorded.jsonl", "decided.jsonl"}) {
        for (const QJsonObject &expected : linkCases(name)) {
            for (const char *address : {"", "?", "nonet://play?", "https://example.org/a=b/?"}) {
                const std::string text = address + expected["query"].toString().toStdString();
                const QJsonObject decoded = linkToJson(decodeLink(text));
                for (const char *part : {"givens", "entries", "options"})
                    EXPECT_TRUE(decoded[part] == expected[part]) << part << " of " << text;
                const bool warns = !decoded["warnings"].toArray().isEmpty();
                EXPECT_EQ(warns, expected["warns"].toBool(warns)) << text;
            }
        }
    }
}

TEST(LinkCases, AQueryReadsTheSameAfterTheHashOfASite)
{
    for (const char *name : {"recorded.jsonl", "decided.jsonl"}) {
        for (const QJsonObject &each : linkCases(name)) {
            const std::string query = each["query"].toString().toStdString();
            if (each["group"] == "fragment" || query.starts_with('&'))
                continue;
            EXPECT_TRUE(decodeLink("https://example.org/#" + query) == decodeLink("nonet://play?" + query))
                << query;
        }
    }
}

TEST(LinkCases, SharedLinksAreWrittenAsYasminokuWroteThem)
{
    for (const QJsonObject &recorded : linkCases("recorded.jsonl")) {
        if (recorded["group"] != "share")
            continue;
        const std::string query = recorded["query"].toString().toStdString();
        const LinkForm named = query[1] == '=' ? LinkForm::Short : LinkForm::Long;
        const LinkForm form = query.starts_with("c=") || query.starts_with("k=") ? LinkForm::Compact : named;
        const DecodedLink link = decodeLink(query);
        EXPECT_EQ(encodeLink(link.position, link.options, form, LinkTarget::Web),
                  "http://yasminoku.tuxfamily.org/new/online/?" + query);
    }
}

TEST(LinkCases, EachNoticeNamesItsParameter)
{
    const QStringList notices = LinkText::warnings(decodeLink("sudoku=hello&i=82&s=301&k=es&c=$"));
    const QStringList names{"“sudoku”", "“i”", "“s”", "“k”", "“c”"};
    ASSERT_EQ(notices.size(), names.size());
    for (int i = 0; i < names.size(); ++i)
        EXPECT_TRUE(notices[i].contains(names[i])) << notices[i].toStdString();
}

TEST(LinkNotices, DoNotBlameARowForARepeatOnADiagonal)
{
    EXPECT_EQ(LinkText::warnings(decodeLink("variant=diagonal:1..............1")).join('|').toStdString(),
              "The puzzle in parameter “variant” repeats a digit where its rules do not allow it.");
}

} // namespace
} // namespace nonet

#include "model/shell/licences.h"

#include <QRegularExpression>

#include <gtest/gtest.h>

namespace nonet {

TEST(Licences, HasTheTextOfEachLicenceThatAComponentNamesAndNoOther)
{
    const Licences licences;
    QStringList named{"Nonet"};
    const QString components = licences.paragraphs("Nonet").join(u' ');
    for (const auto &match : QRegularExpression(R"(\[(.+?)\])").globalMatch(components))
        named += match.captured(1);
    named.removeDuplicates();
    named.sort();
    QStringList titles = licences.titles();
    titles.sort();
    EXPECT_EQ(named.join(u' ').toStdString(), titles.join(u' ').toStdString());
    for (const QString &title : titles)
        EXPECT_GT(licences.paragraphs(title).size(), 1) << title.toStdString();
}

TEST(Licences, JoinsTheLinesOfAParagraph)
{
    EXPECT_EQ(Licences().paragraphs("GPL-3.0").value(0),
              "GNU GENERAL PUBLIC LICENSE Version 3, 29 June 2007");
    EXPECT_TRUE(Licences().paragraphs("None such").isEmpty());
}

} // namespace nonet

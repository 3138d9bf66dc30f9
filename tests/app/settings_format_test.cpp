#include "storage/settings_format.h"
#include "storage/stored_file.h"

#include <QSettings>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace nonet {
namespace {

QVariantMap awkwardSettings()
{
    QByteArray everyByte;
    for (int byte = 0; byte < 256; ++byte)
        everyByte += QByteArray(1, static_cast<char>(byte)) + "a0";
    return {{"game/save", everyByte},
            {"game/title", QByteArray("title 雨天, \"a\\n\"; b=c)\n")},
            {"draft/steps", QStringList{"12..:0", "a,b;c:1", " ", "@x"}},
            {"options/theme", "dark"},
            {"options/empty", ""},
            {"options/odd name=/deep", "@ByteArray(é 数独\r\n\t)"},
            {"ungrouped", " 1 "}};
}

TEST(SettingsFormat, QSettingsReadsWhatIsWritten)
{
    const QTemporaryDir folder;
    StoredFile file(folder.filePath("a.ini"));
    const QVariantMap values = awkwardSettings();
    ASSERT_TRUE(file.write(settingsText(values)));
    const QSettings settings(file.path(), QSettings::IniFormat);
    EXPECT_EQ(settings.status(), QSettings::NoError);
    EXPECT_EQ(settings.allKeys(), values.keys());
    for (const QString &key : values.keys())
        EXPECT_EQ(settings.value(key), values[key]) << key.toStdString();
}

TEST(SettingsFormat, WhatQSettingsWroteIsRead)
{
    const QTemporaryDir folder;
    const QVariantMap values = awkwardSettings();
    QSettings settings(folder.filePath("a.ini"), QSettings::IniFormat);
    for (const QString &key : values.keys())
        settings.setValue(key, values[key]);
    settings.sync();
    // A copy, which QSettings cannot answer from memory.
    ASSERT_TRUE(QFile::copy(settings.fileName(), folder.filePath("b.ini")));
    EXPECT_EQ(readSettings(folder.filePath("b.ini")), values);
}

TEST(SettingsFormat, EachOfManyWritesOfOneSizeIsTheOneRead)
{
    const QTemporaryDir folder;
    StoredFile file(folder.filePath("a.ini"));
    for (int number = 100; number < 200; ++number) {
        ASSERT_TRUE(file.write(settingsText({{"game/current", number}})));
        ASSERT_EQ(readSettings(file.path()).value("game/current").toInt(), number);
    }
}

} // namespace
} // namespace nonet

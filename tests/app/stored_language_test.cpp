#include "running_app.h"

#include <QDir>

namespace nonet {

class StoredLanguage : public RunningApp
{
protected:
    /// On options as the first release wrote them, and without the link that launch() uses to choose English.
    void startWith(const QByteArray &options)
    {
        app.reset();
        QDir().mkpath(folder());
        for (const char *name : {"/options.ini", "/options.ini.spare"})
            overwrite(folder() + name, "[options]\n" + options + "digitFirst=true\n");
        app.emplace(folder(), platform).start();
        EXPECT_TRUE(app->preferences()->digitFirst());
        EXPECT_EQ(notice(), "");
    }

    const QByteArrayList released{"ca", "en", "es", "zh"};
};

TEST_F(StoredLanguage, OfTheFirstReleaseIsKept)
{
    for (const QByteArray &code : released) {
        startWith("language=" + code + '\n');
        EXPECT_EQ(app->language(), QString(code));
        EXPECT_EQ(languageCode(*app->preferences()->options().language), QString(code));
    }
}

TEST_F(StoredLanguage, ComesWithABackupOfTheFirstRelease)
{
    QFile file(QString::fromStdString(test::dataPath("backups/version-1.json").string()));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const QByteArray text = file.readAll();
    for (const QByteArray &code : released) {
        startWith({});
        const auto backup = Backup::fromJson(
            QByteArray(text).replace(R"("options": {)", R"("options": {"language": ")" + code + R"(",)"));
        ASSERT_TRUE(backup);
        BackupMerge merge(*backup, app->restore()->playerData());
        while (!merge.readyToFinish())
            merge.advance();
        EXPECT_EQ(merge.finish(app->library()->results(), *app->preferences()).options, 3);
        EXPECT_EQ(app->language(), QString(code));
    }
}

TEST_F(StoredLanguage, WithNoCatalogueGivesWayToTheSystemsAndStaysInTheFile)
{
    startWith("language=tlh_QO\n");
    EXPECT_EQ(app->preferences()->language(), "auto");
    EXPECT_EQ(app->language(), Translator::detect(QLocale::system().uiLanguages()));
    app->preferences()->setProperty("theme", "dark");
    EXPECT_TRUE(files()[folder() + "/options.ini"].contains("language=tlh_QO"));
}

} // namespace nonet

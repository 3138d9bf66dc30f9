#include "text/board_text.h"
#include "text/translator.h"

#include <QFile>
#include <QLibraryInfo>
#include <QSet>

#include <gtest/gtest.h>

namespace nonet {

TEST(Translator, DetectsByLanguageCode)
{
    EXPECT_EQ(Translator::detect({"en-CA"}), "en");
    EXPECT_EQ(Translator::detect({"ca_ES@valencia"}), "ca");
    EXPECT_EQ(Translator::detect({"zh_TW"}), "zh");
    EXPECT_EQ(Translator::detect({"tlh", "cak", "es-419", "en"}), "es");
    for (const char *unknown : {"tlh", "C", "moh-CA", ""})
        EXPECT_EQ(Translator::detect({unknown}), "en") << unknown;
}

TEST(Translator, PrefersTheRegionThenThePlainLanguageThenAnotherRegion)
{
    const QStringList codes{"en", "pt", "pt_BR", "zh"};
    for (const char *brazil : {"pt_BR", "pt-BR", "pt-Latn-BR", "pt_BR.UTF-8"})
        EXPECT_EQ(Translator::detect({brazil}, codes), "pt_BR") << brazil;
    EXPECT_EQ(Translator::detect({"pt_PT"}, codes), "pt");
    EXPECT_EQ(Translator::detect({"zh_CN"}, codes), "zh");
    EXPECT_EQ(Translator::detect({"pt_BR"}, {"en", "pt"}), "pt");
    EXPECT_EQ(Translator::detect({"pt_PT", "en"}, {"en", "pt_BR"}), "pt_BR");
}

TEST(Translator, EachCatalogueNamesItself)
{
    const QStringList &names = Translator::languageNames();
    const auto nameOf = [&names](const QString &code) {
        return names.value(Translator::languages().indexOf(code));
    };
    EXPECT_EQ(nameOf("ca"), "Català");
    EXPECT_EQ(nameOf("en"), "English");
    EXPECT_EQ(nameOf("es"), "Español");
    EXPECT_EQ(nameOf("zh"), "简体中文");
    EXPECT_EQ(QSet<QString>(names.begin(), names.end()).size(), Translator::languages().size());
    EXPECT_FALSE(names.contains(QString()));
}

TEST(Translator, ALinkNamesTheNearestLanguageOrNone)
{
    EXPECT_EQ(linkLanguage("zh"), Language::Chinese);
    EXPECT_EQ(linkLanguage("es_MX"), Language::Spanish);
    EXPECT_EQ(linkLanguage("pt_BR"), Language::Auto);
}

TEST(Translator, SwitchesLive)
{
    Translator translator;
    translator.use("zh");
    EXPECT_EQ(BoardText::level(Level::Easy), "简单");
    translator.use("en");
    EXPECT_EQ(BoardText::level(Level::Easy), "Easy");
}

TEST(Translator, CoversQtsOwnDialogs)
{
    if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ca.qm"))
        GTEST_SKIP() << "Qt's translations are not installed";
    Translator translator;
    for (const char *language : {"ca", "es", "zh"}) {
        translator.use(language);
        EXPECT_NE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }
    translator.use("en");
}

} // namespace nonet

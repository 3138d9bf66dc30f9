#include "text/board_text.h"
#include "text/translator.h"

#include <QFile>
#include <QLibraryInfo>

#include <gtest/gtest.h>

namespace nonet {

TEST(Translator, DetectsByLanguageCode)
{
    EXPECT_EQ(detectLanguage({"en-CA"}), Language::English);
    EXPECT_EQ(detectLanguage({"ca_ES@valencia"}), Language::Catalan);
    EXPECT_EQ(detectLanguage({"zh_TW"}), Language::Chinese);
    EXPECT_EQ(detectLanguage({"nl-NL", "cak", "es-419", "en"}), Language::Spanish);
    for (const char *unknown : {"nl", "C", "fr-CA", ""})
        EXPECT_EQ(detectLanguage({unknown}), Language::English) << unknown;
}

TEST(Translator, SwitchesLive)
{
    Translator translator;
    translator.use(Language::Chinese);
    EXPECT_EQ(BoardText::level(Level::Easy), "简单");
    translator.use(Language::English);
    EXPECT_EQ(BoardText::level(Level::Easy), "Easy");
}

TEST(Translator, CoversQtsOwnDialogs)
{
    if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ca.qm"))
        GTEST_SKIP() << "Qt's translations are not installed";
    Translator translator;
    for (const Language language : {Language::Catalan, Language::Spanish, Language::Chinese}) {
        translator.use(language);
        EXPECT_NE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }
    translator.use(Language::English);
}

} // namespace nonet

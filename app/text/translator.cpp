#include "text/translator.h"

#include <QCoreApplication>
#include <QLibraryInfo>

#include <array>

namespace nonet {
namespace {

constexpr std::array languageCodes{"auto", "ca", "en", "es", "zh"};

void replaceCatalogue(QTranslator &translator, const QString &name)
{
    QCoreApplication::removeTranslator(&translator);
    for (const QString &folder :
         {QStringLiteral(":/i18n"), QLibraryInfo::path(QLibraryInfo::TranslationsPath)}) {
        if (translator.load(name, folder)) {
            QCoreApplication::installTranslator(&translator);
            return;
        }
    }
}

} // namespace

QString languageCode(Language language)
{
    return languageCodes.at(static_cast<std::size_t>(language));
}

std::optional<Language> languageFromCode(const QString &code)
{
    for (std::size_t i = 0; i < languageCodes.size(); ++i) {
        if (code == languageCodes[i])
            return static_cast<Language>(i);
    }
    return std::nullopt;
}

Language detectLanguage(const QStringList &preferred)
{
    for (const QString &name : preferred) {
        // A third letter makes it another language: "cak" is not Catalan.
        if (name.size() > 2 && name[2].isLetter())
            continue;
        if (const auto language = languageFromCode(name.left(2).toLower()))
            return *language;
    }
    return Language::English;
}

void Translator::use(Language language)
{
    m_language = language == Language::Auto ? detectLanguage(QLocale::system().uiLanguages()) : language;
    const QString code = languageCode(m_language);
    const QString localeName = m_language == Language::Chinese ? QStringLiteral("zh_CN") : code;

    // The system's region decides the first day of the week and the paper size, if it fits the language.
    const QLocale locale(localeName);
    const QLocale system = QLocale::system();
    const bool systemFits = system.language() == locale.language() && system.script() == locale.script();
    QLocale::setDefault(systemFits ? system : locale);

    replaceCatalogue(m_qt, "qtbase_" + localeName);
    replaceCatalogue(m_own, "nonet_" + code);
}

} // namespace nonet

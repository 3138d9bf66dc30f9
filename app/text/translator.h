#pragma once

#include <nonet/game/options.h>

#include <QLocale>
#include <QStringList>
#include <QTranslator>

namespace nonet {

/// "ca", "en", "es", "zh" or "auto".
QString languageCode(Language language);
std::optional<Language> languageFromCode(const QString &code);

/// The first of the `preferred` locale names whose language Nonet speaks; failing that, English.
Language detectLanguage(const QStringList &preferred);

/// Keeps Nonet's and Qt's own catalogues for one language installed in the application.
class Translator
{
public:
    /// Also sets the default locale, for dates and numbers.
    void use(Language language);
    /// Never Language::Auto.
    Language language() const { return m_language; }

private:
    Language m_language = Language::English;
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace nonet

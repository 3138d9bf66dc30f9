#include "model/tutor/technique_catalogue.h"

#include "model/language_watcher.h"
#include "text/board_text.h"
#include "text/key_text.h"
#include "text/technique_text.h"

namespace nonet {

TechniqueCatalogue::TechniqueCatalogue(QObject *parent)
    : QObject(parent)
{
    onLanguageChange(this, [this] { emit changed(); });
}

QVariantList TechniqueCatalogue::families()
{
    QVariantList families;
    for (const Family each : allFamilies) {
        QVariantList techniques;
        for (const Technique technique : allTechniques()) {
            if (family(technique) == each)
                techniques += QVariantMap{{"key", keyText(technique)},
                                          {"name", TechniqueText::name(technique)},
                                          {"level", BoardText::level(typicalLevel(technique))}};
        }
        families += QVariantMap{{"name", TechniqueText::name(each)}, {"techniques", techniques}};
    }
    return families;
}

} // namespace nonet

#include "model/tutor/technique_catalogue.h"

#include "text/board_text.h"
#include "text/key_text.h"
#include "text/language_watcher.h"
#include "text/technique_text.h"

#include <algorithm>

namespace nonet {

TechniqueCatalogue::TechniqueCatalogue(QObject *parent)
    : QObject(parent)
{
    onLanguageChange(this, [this] { emit changed(); });
}

QVariantList TechniqueCatalogue::families()
{
    // The variants' techniques come right after the basics, which are all that they build on.
    auto order = allFamilies;
    std::rotate(std::ranges::find(order, Family::Subsets) + 1, std::ranges::find(order, Family::Cages),
                std::ranges::find(order, Family::Constraints) + 1);
    QVariantList families;
    for (const Family each : order) {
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

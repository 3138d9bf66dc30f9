#include "text/link_json.h"

#include "text/board_text.h"
#include "text/key_text.h"
#include "text/link_text.h"
#include "text/translator.h"

#include <nonet/board/variant.h>
#include <nonet/format/text_writer.h>

#include <QJsonArray>

namespace nonet {
namespace {

template<typename Enum>
QString jsonName(Enum value, const QStringList &names)
{
    return names.at(static_cast<int>(value));
}

QJsonObject optionsToJson(const Options &options)
{
    return {
        {"language", languageCode(options.language.value_or(Language::Auto))},
        {"show_panel", options.showPanel.value_or(true)},
        {"autosave", options.autosave.value_or(true)},
        {"initial_numbers", options.clues.value_or(Options::defaultClues)},
        {"aspect", jsonName(options.aspect.value_or(Aspect::Stretch), {"stretch", "proportional"})},
        {"solution_seconds", options.solutionSeconds.value_or(Options::defaultSolutionSeconds)},
        {"lightweight",
         jsonName(options.lightweight.value_or(Lightweight::None), {"none", "medium", "ultra"})},
        {"help", jsonName(options.help.value_or(HelpMode::FixedOnly), {"none", "fixed_only", "all"})},
    };
}

} // namespace

QJsonObject linkToJson(const DecodedLink &link)
{
    const Position position = link.position.value_or(Position());
    QJsonObject object{
        {"givens", link.position ? QString::fromStdString(position.givens.toLine('0')) : QJsonValue()},
        {"entries", QString::fromStdString(position.entries.toLine('0'))},
        {"options", optionsToJson(link.options)},
        {"warnings", QJsonArray::fromStringList(LinkText::warnings(link))},
    };
    if (const Geometry &geometry = position.givens.geometry(); !geometry.isClassic()) {
        object.insert("size", geometry.size());
        object.insert("variant", keyText(kindOf(geometry).variant));
        object.insert("puzzle", QString::fromStdString(writeWord(position.givens)));
    }
    if (!std::ranges::all_of(position.notes, &DigitSet::empty)) {
        QJsonArray notes;
        for (const DigitSet cell : position.notes) {
            QString symbols;
            for (const Digit digit : cell)
                symbols += BoardText::digit(digit);
            notes += symbols;
        }
        object.insert("notes", notes);
    }
    return object;
}

} // namespace nonet

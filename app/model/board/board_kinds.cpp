#include "model/board/board_kinds.h"

#include "text/board_names.h"
#include "text/board_text.h"
#include "text/constraint_text.h"
#include "text/key_text.h"
#include "text/language_watcher.h"

#include <nonet/generate/generate.h>

namespace nonet {
namespace {

/// At 6x6 each variant's lines still tell in a picture the size of a thumb.
QString pictureOfVariant(Variant variant)
{
    QString blank(36, u'.');
    switch (variant) {
    case Variant::Classic:
    case Variant::Modern: return blank;
    case Variant::Diagonal: return "diagonal:" + blank;
    case Variant::Jigsaw: return "jigsaw:" + blank + ":111222113322133342553444556644556666";
    case Variant::Killer:
        return "killer:" + blank + ":aaabbbacccbdeecfddegfffdhggiijhhhijj:13-15-14-14-10-15-11-13-10-11";
    }
    return {};
}

QVariantMap choiceOfVariant(Variant variant)
{
    return {{"key", keyText(variant)},
            {"name", BoardText::variant(variant)},
            {"picture", pictureOfVariant(variant)},
            {"rule", BoardText::rule(variant)}};
}

} // namespace

BoardKinds::BoardKinds(QObject *parent)
    : QObject(parent)
{
    onLanguageChange(this, [this] { emit changed(); });
}

QVariantList BoardKinds::variants()
{
    QVariantList choices;
    for (const Variant variant : allVariants)
        choices += choiceOfVariant(variant);
    return choices;
}

QString BoardKinds::modernName()
{
    return BoardText::variant(Variant::Modern);
}

QString BoardKinds::modernRules()
{
    QStringList sentences{BoardText::rule(Variant::Modern)};
    for (const std::string_view kind : constraintKeys())
        sentences += ConstraintText::of(kind).rule;
    sentences.removeDuplicates();
    for (const Variant dealt : allVariants)
        sentences.removeOne(BoardText::rule(dealt));
    return BoardNames::paragraph(sentences);
}

QVariantList BoardKinds::sizes()
{
    QVariantList choices;
    for (const int size : dealtSizes) {
        choices += QVariantMap{{"key", QString::number(size)},
                               {"name", BoardText::kind({.size = size})},
                               {"picture", QString(size * size, u'.')}};
    }
    return choices;
}

} // namespace nonet

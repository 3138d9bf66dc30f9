#include "model/board/board_kinds.h"

#include "text/board_text.h"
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

} // namespace

BoardKinds::BoardKinds(QObject *parent)
    : QObject(parent)
{
    onLanguageChange(this, [this] { emit changed(); });
}

QVariantList BoardKinds::variants()
{
    QVariantList choices;
    for (const Variant variant : allVariants) {
        choices += QVariantMap{{"key", keyText(variant)},
                               {"name", BoardText::variant(variant)},
                               {"picture", pictureOfVariant(variant)},
                               {"rule", BoardText::rule(variant)}};
    }
    return choices;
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

#include "storage/settings_format.h"

#include <QFile>
#include <QRegularExpression>
#include <QSettings>

namespace nonet {
namespace {

QByteArray quotedSetting(const QString &text)
{
    static const QRegularExpression special(R"([^\w.:-])");
    QByteArray bytes = text.toUtf8();
    if (!text.contains(special))
        return bytes;
    return '"' + bytes.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r")
           + '"';
}

QByteArray settingText(const QVariant &value)
{
    if (value.typeId() == QMetaType::QByteArray)
        return quotedSetting("@ByteArray(" + QString::fromLatin1(value.toByteArray()) + ')');
    QByteArrayList items;
    const bool isList = value.typeId() == QMetaType::QStringList;
    for (const QString &item : isList ? value.toStringList() : QStringList{value.toString()})
        items += quotedSetting(item.startsWith('@') ? '@' + item : item);
    return items.join(", ");
}

/// QSettings unpacks `@Variant(…)` by recursion, so a draft in a backup could overflow the stack. Each level
/// takes several null bytes, plain or escaped by number. Nonet's own files have those only in a short title.
bool mayNestDeeply(const QByteArray &text)
{
    constexpr qsizetype mostInOwnFile = 2000;
    qsizetype count = text.count('\0');
    for (qsizetype at = text.indexOf('\\'); at >= 0 && at + 1 < text.size(); at = text.indexOf('\\', at + 2))
        count += QByteArrayView("x01234567").contains(text[at + 1]) ? 1 : 0;
    return count > mostInOwnFile;
}

} // namespace

QVariantMap readSettings(const QString &path)
{
    QVariantMap values;
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly) || file.size() > mostSettingsBytes
        || mayNestDeeply(file.read(file.size())))
        return values;
    file.close();
    const QSettings settings(path, QSettings::IniFormat);
    for (const QString &name : settings.allKeys())
        values[name] = settings.value(name);
    return values;
}

QByteArray settingsText(const QVariantMap &values)
{
    QByteArray text;
    QByteArray lastGroup;
    for (auto value = values.begin(); value != values.end(); ++value) {
        const qsizetype slash = value.key().indexOf('/');
        const QByteArray name = value.key().toLatin1();
        const QByteArray group = slash < 0 ? QByteArray("General") : name.left(slash).toPercentEncoding();
        if (std::exchange(lastGroup, group) != group)
            text += '[' + group + "]\n";
        text += name.mid(slash + 1).toPercentEncoding() + '=' + settingText(*value) + '\n';
    }
    return text;
}

} // namespace nonet

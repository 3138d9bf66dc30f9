#include "storage/settings_format.h"

#include <QFileInfo>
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

} // namespace

QVariantMap readSettings(const QString &path)
{
    QVariantMap values;
    if (path.isEmpty() || QFileInfo(path).size() > mostSettingsBytes)
        return values;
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

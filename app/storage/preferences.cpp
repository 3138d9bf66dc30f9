#include "storage/preferences.h"

#include "exchange/site.h"
#include "storage/settings_format.h"
#include "text/key_text.h"
#include "text/translator.h"

#include <nonet/generate/generate.h>
#include <nonet/logic/level.h>

#include <QDir>
#include <QMetaProperty>
#include <QRegularExpression>

namespace nonet {
namespace {

const auto optionsGroup = QStringLiteral("options/");

/// Where an option matches an enumeration, its names are in the enumeration's order.
const QStringList &choicesOf(const QString &option)
{
    static const QHash<QString, QStringList> choices{
        {"language", QStringList{"auto"} + Translator::languages()},
        {"help", {"none", "fixed_only", "all"}},
        {"aspect", {"stretch", "proportional"}},
        {"lightweight", {"none", "medium", "ultra"}},
        {"theme", {"system", "light", "dark", "contrast"}},
        {"level", QStringList{"any"} + keyTexts(allLevels)},
        {"variant", keyTexts(allVariants) + QStringList{keyText(Variant::Modern)} + keyTexts(modernVariants)},
        {"variantLevel", keyTexts(allLevels)},
        {"experience", {"unasked", "skipped", "new", "casual", "experienced"}},
        {"paper", {"local", "a4", "letter"}},
        {"size", {"4", "6", "9", "12", "16"}},
        {"symmetry", QStringList{"auto"} + keyTexts(allSymmetries)},
    };
    static const QStringList truth{"false", "true"};
    const auto found = choices.find(option);
    return found == choices.end() ? truth : *found;
}

bool isValidOption(const QString &option, const QVariant &value)
{
    static const QHash<QString, std::pair<int, int>> ranges{
        {"clues", {0, 81}},
        {"solutionSeconds", {0, Options::maxSolutionSeconds}},
        {"textPercent", {80, 200}}};
    if (option == u"site")
        return value.typeId() == QMetaType::QString
               && (value.toString().isEmpty() || siteAddress(value.toString()));
    // A key that is unknown here may be a newer version's, and is kept.
    if (option == u"techniquesOff") {
        static const QRegularExpression keys(QRegularExpression::anchoredPattern("[-a-z0-9 ]{0,4000}"));
        return value.typeId() == QMetaType::QString && keys.match(value.toString()).hasMatch();
    }
    if (!ranges.contains(option))
        return choicesOf(option).contains(value.toString());
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    return isNumber && number >= ranges[option].first && number <= ranges[option].second;
}

template<typename Enum>
Enum chosen(const QString &option, const QString &name)
{
    return static_cast<Enum>(std::max<qsizetype>(0, choicesOf(option).indexOf(name)));
}

template<typename Enum>
QString choiceName(const QString &option, Enum value)
{
    return choicesOf(option).at(static_cast<int>(value));
}

} // namespace

Preferences::Preferences(const QString &folder, QObject *parent)
    : QObject(parent)
    , m_file(folder + "/options.ini", mostSettingsBytes)
{
    m_settled = values();
    connect(this, &Preferences::changed, this, &Preferences::storeChanges);
}

bool Preferences::isValidEntry(const QString &key, const QVariant &value) const
{
    const QString name = key.mid(optionsGroup.size());
    return key.startsWith(optionsGroup) && m_settled.contains(name) && isValidOption(name, value);
}

std::optional<QVariantMap> Preferences::read(bool mayWrite)
{
    // There is no checksum, so that the file can be edited. An option never leaves it, though, and one that
    // means nothing here is a newer version's only if the spare copy has it too.
    const auto parse = [this](const StoredFile::Copy &copy,
                              const StoredFile::Copy &spareCopy) -> Result<QVariantMap, StoredFault> {
        QVariantMap values = readSettings(copy.path);
        const QVariantMap spare = spareCopy.bytes == copy.bytes ? values : readSettings(spareCopy.path);
        bool sound = !values.isEmpty();
        for (auto entry = values.begin(); entry != values.end(); ++entry)
            sound = sound && (isValidEntry(entry.key(), *entry) || spare[entry.key()] == *entry);
        for (auto entry = spare.begin(); entry != spare.end(); ++entry)
            sound = sound && (values.contains(entry.key()) || !isValidEntry(entry.key(), *entry));
        if (sound)
            return values;
        return StoredFault::Damaged;
    };
    return m_file.read<QVariantMap>(parse, mayWrite);
}

void Preferences::load()
{
    {
        const QSignalBlocker blocker(this);
        const std::optional<QVariantMap> sound = read(false);
        const QVariantMap entries = sound ? *sound : readSettings(m_file.pathInUse());
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            const QString name = entry.key().mid(optionsGroup.size());
            if (isValidEntry(entry.key(), *entry)) {
                setIfValid(name, *entry);
                (sound ? m_stored : m_unstored)[name] = *entry;
            }
        }
    }
    m_markRepeats = chosenMarkRepeats();
    m_settled = values();
    emit changed();
}

/// No help used to mean no marks either, and still does in options that were stored then.
bool Preferences::chosenMarkRepeats() const
{
    QVariantMap own = m_stored;
    own.insert(m_unstored);
    return own.value("markRepeats", own.value("help").toString() != u"none").toBool();
}

void Preferences::mend()
{
    read(m_mayWrite);
    flush();
    reportTrouble();
}

void Preferences::adoptMissing(const QVariantMap &values)
{
    const QVariantMap own = stored();
    for (auto option = values.begin(); option != values.end(); ++option) {
        if (!own.contains(option.key()))
            setIfValid(option.key(), option.value());
    }
}

void Preferences::setIfValid(const QString &name, const QVariant &value)
{
    if (m_settled.contains(name) && isValidOption(name, value))
        setProperty(name.toLatin1().constData(), value);
}

QVariantHash Preferences::values() const
{
    QVariantHash values;
    for (int i = staticMetaObject.propertyOffset(); i < staticMetaObject.propertyCount(); ++i)
        values[staticMetaObject.property(i).name()] = staticMetaObject.property(i).read(this);
    return values;
}

void Preferences::storeChanges()
{
    const QVariantHash before = std::exchange(m_settled, values());
    m_mayWrite = m_mayWrite || m_autosave;
    if (!m_mayWrite || before == m_settled)
        return;
    for (auto option = m_settled.cbegin(); option != m_settled.cend(); ++option) {
        if (before[option.key()] != option.value())
            m_unstored[option.key()] = option.value();
    }
    if (before["help"] != m_help && m_help == u"none")
        m_unstored["markRepeats"] = m_markRepeats; // See chosenMarkRepeats().
    flush();
}

void Preferences::flush()
{
    if (m_mayWrite && !catchUp()) {
        emit problem(tr("The options cannot be saved, because the disk is full or %1 is read-only.")
                         .arg(QDir::toNativeSeparators(m_file.path())));
    }
}

bool Preferences::catchUp()
{
    if (!m_mayWrite || m_unstored.isEmpty())
        return m_unstored.isEmpty();
    // The file may hold the options of another copy, or of a newer version.
    const std::optional<QVariantMap> onDisk = read(true);
    QVariantMap options = onDisk ? QVariantMap() : m_stored;
    options.insert(m_unstored);
    QVariantMap entries = onDisk.value_or(QVariantMap());
    for (auto option = options.cbegin(); option != options.cend(); ++option)
        entries[optionsGroup + option.key()] = option.value();
    if (m_file.write(settingsText(entries)))
        m_stored.insert(std::exchange(m_unstored, {}));
    reportTrouble();
    return m_unstored.isEmpty();
}

void Preferences::reportTrouble()
{
    if (const auto trouble = m_file.takeNews()) {
        emit problem(trouble->notice(
            tr("The options were damaged, and some may be back at their defaults. The file is kept as %1.")));
    }
}

void Preferences::applyForThisRun(const Options &options)
{
    if (options.language)
        m_language = languageCode(*options.language);
    m_help = choiceName("help", options.help.value_or(help()));
    if (options.help)
        m_markRepeats = options.help != HelpMode::None && chosenMarkRepeats();
    if (options.aspect)
        m_aspect = choiceName("aspect", *options.aspect);
    if (options.lightweight)
        m_lightweight = choiceName("lightweight", *options.lightweight);
    if (options.clues) {
        m_clues = *options.clues;
        m_level = "any";
        m_variant = "classic";
        m_size = BoardKind().size;
    }
    if (options.autosave)
        m_mayWrite = m_autosave = *options.autosave;
    m_showPanel = options.showPanel.value_or(m_showPanel);
    m_solutionSeconds = options.solutionSeconds.value_or(m_solutionSeconds);
    m_settled = values();
    emit changed();
}

void Preferences::speakForThisRun(const QString &code)
{
    m_language = code;
    applyForThisRun({});
}

Options Preferences::options() const
{
    return {.language = linkLanguage(m_language),
            .showPanel = m_showPanel,
            .autosave = m_autosave,
            .clues = m_clues,
            .aspect = chosen<Aspect>("aspect", m_aspect),
            .solutionSeconds = m_solutionSeconds,
            .lightweight = chosen<Lightweight>("lightweight", m_lightweight),
            .help = help()};
}

TechniqueSet Preferences::switchedOff() const
{
    const QStringList keys = m_techniquesOff.split(u' ');
    return TechniqueSet::where([&keys](Technique technique) { return keys.contains(keyText(technique)); });
}

void Preferences::switchTechniques(const QStringList &keys, bool on)
{
    QStringList off = m_techniquesOff.split(u' ', Qt::SkipEmptyParts);
    off.removeIf([&keys](const QString &key) { return keys.contains(key); });
    if (!on)
        off += keys;
    setIfValid("techniquesOff", off.join(u' '));
}

QString Preferences::site() const
{
    return siteAddress(m_site).value_or(defaultSite());
}

QString Preferences::defaultSite()
{
    return builtInSite();
}

bool Preferences::chooseSite(const QString &typed)
{
    const std::optional<QString> site = typed.trimmed().isEmpty() ? QString() : siteAddress(typed);
    if (site && std::exchange(m_site, *site) != *site)
        emit changed();
    return site.has_value();
}

BoardKind Preferences::kind() const
{
    const BoardKind kind{m_size, chosen<Variant>("variant", m_variant)};
    return levelsOf(kind).empty() ? BoardKind{.variant = kind.variant} : kind;
}

HelpMode Preferences::help() const
{
    return chosen<HelpMode>("help", m_help);
}

} // namespace nonet

#include "storage/preferences.h"

#include <QDir>
#include <QMetaProperty>
#include <QSettings>

namespace nonet {
namespace {

const auto optionsGroup = QStringLiteral("options");

/// Where an option matches an enumeration, its names are in the enumeration's order.
const QStringList &choicesOf(const QString &option)
{
    static const QHash<QString, QStringList> choices{
        {"language", {"auto", "ca", "en", "es", "zh"}},
        {"help", {"none", "fixed_only", "all"}},
        {"aspect", {"stretch", "proportional"}},
        {"lightweight", {"none", "medium", "ultra"}},
        {"theme", {"system", "light", "dark", "contrast"}},
        {"level", {"any", "beginner", "easy", "medium", "hard", "expert", "extreme"}},
        {"symmetry", {"auto", "none", "rotate180", "rotate90", "mirror", "diagonal"}},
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
    , m_path(folder + "/options.ini")
{
    m_settled = values();
    connect(this, &Preferences::changed, this, &Preferences::storeChanges);
}

void Preferences::load()
{
    {
        const QSignalBlocker blocker(this);
        const QVariantMap saved = stored();
        for (auto option = saved.begin(); option != saved.end(); ++option)
            setIfValid(option.key(), option.value());
    }
    m_settled = values();
    emit changed();
}

QVariantMap Preferences::stored() const
{
    QSettings settings(m_path, QSettings::IniFormat);
    settings.beginGroup(optionsGroup);
    QVariantMap saved;
    for (const QString &name : settings.childKeys())
        saved[name] = settings.value(name);
    return saved;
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
    QSettings settings(m_path, QSettings::IniFormat);
    settings.beginGroup(optionsGroup);
    for (auto option = m_settled.cbegin(); option != m_settled.cend(); ++option) {
        if (before[option.key()] != option.value())
            settings.setValue(option.key(), option.value());
    }
    settings.sync();
    if (settings.status() == QSettings::AccessError) {
        emit problem(tr("The options cannot be saved, because the disk is full or %1 is read-only.")
                         .arg(QDir::toNativeSeparators(m_path)));
    }
}

void Preferences::applyForThisRun(const Options &options)
{
    m_language = choiceName("language", options.language.value_or(language()));
    m_help = choiceName("help", options.help.value_or(help()));
    if (options.aspect)
        m_aspect = choiceName("aspect", *options.aspect);
    if (options.lightweight)
        m_lightweight = choiceName("lightweight", *options.lightweight);
    if (options.clues) {
        m_clues = *options.clues;
        m_level = "any";
    }
    if (options.autosave)
        m_mayWrite = m_autosave = *options.autosave;
    m_showPanel = options.showPanel.value_or(m_showPanel);
    m_solutionSeconds = options.solutionSeconds.value_or(m_solutionSeconds);
    m_settled = values();
    emit changed();
}

Options Preferences::options() const
{
    return {.language = language(),
            .showPanel = m_showPanel,
            .autosave = m_autosave,
            .clues = m_clues,
            .aspect = chosen<Aspect>("aspect", m_aspect),
            .solutionSeconds = m_solutionSeconds,
            .lightweight = chosen<Lightweight>("lightweight", m_lightweight),
            .help = help()};
}

Language Preferences::language() const
{
    return chosen<Language>("language", m_language);
}

HelpMode Preferences::help() const
{
    return chosen<HelpMode>("help", m_help);
}

} // namespace nonet

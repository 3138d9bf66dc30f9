#include "cli/command.h"

#include <QRandomGenerator>
#include <QThread>

namespace nonet {

std::optional<quint64> Arguments::number(const QString &option, quint64 min, quint64 max) const
{
    if (!isSet(option))
        return std::nullopt;
    bool parsed = false;
    const quint64 value = text(option).toULongLong(&parsed);
    if (!parsed || value < min || value > max)
        throw UsageError{tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(option, QString::number(min), QString::number(max), text(option))};
    return value;
}

std::optional<int> Arguments::choice(const QString &option, const QStringList &keys) const
{
    if (!isSet(option))
        return std::nullopt;
    const qsizetype index = keys.indexOf(text(option).toLower());
    if (index < 0)
        throw UsageError{
            tr("--%1 cannot be “%2”. Choose from: %3.").arg(option, text(option), keys.join(u", "))};
    return static_cast<int>(index);
}

int Arguments::jobs() const
{
    constexpr int most = 1024;
    return static_cast<int>(number("jobs", 1, most).value_or(QThread::idealThreadCount()));
}

quint64 Arguments::seed() const
{
    return number("seed", 0, std::numeric_limits<quint64>::max())
        .value_or(QRandomGenerator::system()->generate64());
}

} // namespace nonet

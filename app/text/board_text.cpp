#include "text/board_text.h"

namespace nonet {

QString BoardText::level(Level level)
{
    switch (level) {
    case Level::Beginner: return tr("Beginner");
    case Level::Easy: return tr("Easy");
    case Level::Medium: return tr("Medium");
    case Level::Hard: return tr("Hard");
    case Level::Expert: return tr("Expert");
    case Level::Extreme: return tr("Extreme");
    }
    return {};
}

QString BoardText::duration(qint64 seconds)
{
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const qint64 minutes = seconds / 60;
    if (minutes < 60)
        return QString::number(minutes) + ':' + twoDigits(seconds % 60);
    return QString::number(minutes / 60) + ':' + twoDigits(minutes % 60) + ':' + twoDigits(seconds % 60);
}

} // namespace nonet

#pragma once

#include <QDate>
#include <QString>

namespace nonet {

/// Where a game came from. Saves and results store its text, so these forms must not change:
/// `deal`, `daily:DATE`, `daily:DATE:variant`, `course:LESSON` and `collection:ID:ROW`.
class GameOrigin
{
public:
    explicit GameOrigin(QString text)
        : m_text(std::move(text))
    {}
    explicit GameOrigin(const std::string &text)
        : m_text(QString::fromStdString(text))
    {}

    static constexpr std::string_view dealt = "deal";

    static QString ofDaily(QDate day, bool isVariant)
    {
        return "daily:" + day.toString(Qt::ISODate) + (isVariant ? ":variant" : "");
    }
    static QString ofLesson(const QString &lesson) { return "course:" + lesson; }
    static QString ofCollection(const QString &id, int row)
    {
        return "collection:" + id + ':' + QString::number(row);
    }

    /// Each of these is invalid, false, empty or 0 for a game that came from elsewhere.
    bool isDealt() const { return m_text.toStdString() == dealt; }
    QDate day() const { return QDate::fromString(field(u"daily:", 1), Qt::ISODate); }
    bool isDaily() const { return day().isValid(); }
    bool isDailyVariant() const { return field(u"daily:", 2) == u"variant"; }
    QString lesson() const { return field(u"course:", 1); }
    bool isLesson() const { return !lesson().isEmpty(); }
    QString collection() const { return field(u"collection:", 1); }
    int collectionRow() const { return field(u"collection:", 2).toInt(); }

private:
    QString field(QStringView start, int place) const
    {
        return m_text.startsWith(start) ? m_text.section(':', place, place) : QString();
    }

    QString m_text;
};

} // namespace nonet

#pragma once

#include <QObject>
#include <QQmlEngine>

namespace nonet {

/// The notices that every package carries, in parts: Nonet and its components, and then each licence.
class Licences : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList titles READ titles CONSTANT)

public:
    explicit Licences(QObject *parent = nullptr);

    QStringList titles() const { return m_titles; }
    /// Each on one line, to be wrapped to the window.
    Q_INVOKABLE QStringList paragraphs(const QString &title) const;

private:
    QStringList m_titles;
    QStringList m_texts;
};

} // namespace nonet

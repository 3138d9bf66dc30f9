#pragma once

#include <QQmlEngine>

namespace nonet {

/// Every technique that has a lesson.
class TechniqueCatalogue : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariantList families READ families NOTIFY changed)

public:
    explicit TechniqueCatalogue(QObject *parent = nullptr);

    /// Each has a `name` and `techniques`, and each of those a `key`, a `name` and a `level`.
    static QVariantList families();

signals:
    void changed();
};

} // namespace nonet

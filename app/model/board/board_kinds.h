#pragma once

#include <QQmlEngine>

namespace nonet {

/// The variants and sizes to choose from, each as `{key, name, picture}`. A picture is a puzzle line.
class BoardKinds : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariantList variants READ variants NOTIFY changed)
    Q_PROPERTY(QVariantMap modern READ modern NOTIFY changed)
    Q_PROPERTY(QVariantList sizes READ sizes CONSTANT)

public:
    explicit BoardKinds(QObject *parent = nullptr);

    /// These also have a `rule`.
    static QVariantList variants();
    /// The one variant that is opened but never dealt. Its `rule` has all that no other states.
    static QVariantMap modern();
    static QVariantList sizes();

signals:
    void changed();
};

} // namespace nonet

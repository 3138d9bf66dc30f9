#pragma once

#include "model/tutor/explanation.h"

namespace nonet {

/// Puts the step of an explanation on the clipboard.
class StepCopier : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::Explanation *explanation MEMBER m_explanation NOTIFY partGiven REQUIRED)
    /// Until the explanation moves on.
    Q_PROPERTY(bool copied READ copied NOTIFY copiedChanged)

public:
    explicit StepCopier(QObject *parent = nullptr);

    /// Empty unless the step is a chain that the notation can write.
    Q_INVOKABLE QString eureka() const;
    Q_INVOKABLE void copyEureka() { copy(eureka()); }
    Q_INVOKABLE void copyText();

    bool copied() const { return m_copied; }

signals:
    void partGiven();
    void copiedChanged();

private:
    void start();
    void copy(const QString &text);

    Explanation *m_explanation = nullptr;
    bool m_copied = false;
};

} // namespace nonet

#pragma once

#include "platform/job.h"

#include <nonet/generate/generate.h>

#include <QQmlEngine>

namespace nonet {

/// Says beforehand if a technique cannot be dealt on a kind of board.
class TechniqueCheck : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString technique MEMBER m_technique NOTIFY asked)
    Q_PROPERTY(QString variant MEMBER m_variant NOTIFY asked)
    Q_PROPERTY(int size MEMBER m_size NOTIFY asked)
    /// Empty if none is known.
    Q_PROPERTY(QString problem READ problem NOTIFY answered)

public:
    explicit TechniqueCheck(QObject *parent = nullptr);

    QString problem() const;

signals:
    void asked();
    void answered();

private:
    void check();

    QString m_technique;
    QString m_variant;
    int m_size = 9;
    std::optional<DealError> m_error;
    Job m_job;
};

} // namespace nonet

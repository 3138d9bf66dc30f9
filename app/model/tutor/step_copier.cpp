#include "model/tutor/step_copier.h"

#include "text/step_notation.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nonet {

StepCopier::StepCopier(QObject *parent)
    : QObject(parent)
{
    connect(this, &StepCopier::partGiven, this, &StepCopier::start, Qt::SingleShotConnection);
}

void StepCopier::start()
{
    connect(m_explanation, &Explanation::changed, this, [this] {
        if (std::exchange(m_copied, false))
            emit copiedChanged();
    });
}

QString StepCopier::eureka() const
{
    return StepNotation::eureka(m_explanation->hint().candidates, m_explanation->hint().step);
}

void StepCopier::copyText()
{
    copy(StepNotation::sentences(m_explanation->hint()));
}

void StepCopier::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    m_copied = true;
    emit copiedChanged();
}

} // namespace nonet

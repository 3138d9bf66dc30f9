#include "model/play/technique_check.h"

#include "text/deal_text.h"
#include "text/language_watcher.h"

#include <nonet/game/technique_dealer.h>

namespace nonet {

TechniqueCheck::TechniqueCheck(QObject *parent)
    : QObject(parent)
{
    connect(this, &TechniqueCheck::asked, this, &TechniqueCheck::check);
    onLanguageChange(this, [this] { emit answered(); });
}

QString TechniqueCheck::problem() const
{
    return m_error ? DealText::techniqueError(*m_error) : QString();
}

void TechniqueCheck::check()
{
    const std::optional<Technique> technique = techniqueFromKey(m_technique.toStdString());
    BoardKind kind{m_size, variantFromKey(m_variant.toStdString()).value_or(Variant::Classic)};
    if (levelsOf(kind).empty())
        kind.size = BoardKind().size;
    m_job.start(
        [=](const CancelToken &cancel) {
            return technique ? whyNotDealt(*technique, kind, cancel) : std::nullopt;
        },
        [this](std::optional<DealError> error) {
            m_error = error;
            emit answered();
        });
}

} // namespace nonet

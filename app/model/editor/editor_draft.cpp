#include "model/editor/editor_draft.h"

#include "storage/ids.h"
#include "storage/settings_format.h"

#include <QDir>

namespace nonet {
namespace {

/// The first holds classic puzzles only, and is still written for those.
constexpr int draftVersion = 2;
constexpr qsizetype maxDraftSteps = 200;

QString draftCheck(const QStringList &steps)
{
    return QString::fromLatin1(shortCheck(steps.join(',').toUtf8()));
}

StoredFile draftFileIn(const QString &folder)
{
    return StoredFile(folder + "/draft.ini", mostSettingsBytes);
}

} // namespace

EditorDraft::EditorDraft(const QString &folder, const Preferences &preferences)
    : m_file(draftFileIn(folder))
    , m_preferences(preferences)
{}

QString EditorDraft::soundPathIn(const QString &folder)
{
    StoredFile file = draftFileIn(folder);
    file.read<QList<State>>(statesIn, false);
    return file.pathInUse();
}

void EditorDraft::load()
{
    if (m_loaded || !m_preferences.autosave() || !m_file.exists())
        return;
    m_loaded = true;
    const auto stored = m_file.read<QList<State>>(statesIn, true);
    if (!stored)
        return;
    const bool typedMeanwhile = canUndo();
    m_earlier = *stored + m_earlier;
    if (!typedMeanwhile)
        m_now = m_earlier.takeLast();
}

Result<QList<EditorDraft::State>, StoredFault> EditorDraft::statesIn(const StoredFile::Copy &copy,
                                                                     const StoredFile::Copy & /*spare*/)
{
    const QVariantMap values = readSettings(copy.path);
    const int version = values["draft/version"].toInt();
    if (version > draftVersion)
        return StoredFault::NewerVersion;
    // The first release wrote no check.
    const QStringList steps = values["draft/steps"].toStringList();
    if (version < 1 || steps.isEmpty() || values.value("draft/check", draftCheck(steps)) != draftCheck(steps))
        return StoredFault::Damaged;
    QList<State> states;
    for (const QString &step : steps) {
        const std::optional<Sketch> sketch = Sketch::fromText(step.section(':', 0, -2));
        const Cell cursor = step.section(':', -1).toInt();
        if (!sketch || cursor < 0 || cursor >= sketch->cellCount())
            return StoredFault::Damaged;
        states += State{*sketch, cursor};
    }
    return states;
}

void EditorDraft::store()
{
    if (!m_preferences.autosave())
        return;
    load();
    m_loaded = true;
    QStringList steps;
    bool classic = true;
    for (const State &state : m_earlier + QList<State>{m_now}) {
        steps += state.sketch.toText() + ':' + QString::number(state.cursor);
        classic = classic && state.sketch.kind() == BoardKind();
    }
    m_failing = !m_file.write(settingsText({{"draft/version", classic ? 1 : draftVersion},
                                            {"draft/steps", steps},
                                            {"draft/check", draftCheck(steps)}}));
}

void EditorDraft::catchUp()
{
    if (!m_failing)
        return;
    store();
    if (!m_failing)
        emit changed();
}

QString EditorDraft::problem() const
{
    if (m_failing) {
        return tr("This puzzle cannot be saved, because the disk is full or %1 is read-only.")
            .arg(QDir::toNativeSeparators(QFileInfo(m_file.path()).path()));
    }
    if (!m_file.trouble())
        return {};
    return m_file.trouble()->notice(
        tr("The puzzle you were typing is damaged or needs a newer version of Nonet. It is kept as %1."));
}

void EditorDraft::set(const Sketch &sketch, Cell cursor, bool sameStep)
{
    if (sketch != m_now.sketch && !sameStep)
        m_earlier += m_now;
    if (m_earlier.size() > maxDraftSteps)
        m_earlier.removeFirst();
    m_now = {sketch, cursor};
    store();
    emit changed();
}

void EditorDraft::undo()
{
    if (!canUndo())
        return;
    m_now = m_earlier.takeLast();
    store();
    emit changed();
}

} // namespace nonet

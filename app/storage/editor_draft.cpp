#include "storage/editor_draft.h"

#include "storage/data_folder.h"

#include <QDir>
#include <QSettings>

namespace nonet {
namespace {

constexpr int draftVersion = 1;
constexpr qsizetype maxDraftSteps = 200;

} // namespace

EditorDraft::EditorDraft(const QString &folder, const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_path(folder + "/draft.ini")
    , m_preferences(preferences)
{}

void EditorDraft::load()
{
    if (m_loaded || !m_preferences.autosave() || !QFile::exists(m_path))
        return;
    m_loaded = true;
    const QList<State> stored = read();
    m_unreadable = stored.isEmpty();
    if (m_unreadable)
        return;
    const bool typedMeanwhile = canUndo();
    m_earlier = stored + m_earlier;
    if (!typedMeanwhile)
        m_now = m_earlier.takeLast();
}

QList<EditorDraft::State> EditorDraft::read() const
{
    const QSettings draft(m_path, QSettings::IniFormat);
    const QStringList steps = draft.value("draft/steps").toStringList();
    QList<State> states;
    for (const QString &step : steps) {
        const std::optional<Grid> givens = Grid::fromLine(step.section(':', 0, 0).toStdString());
        const Cell cursor = step.section(':', 1).toInt();
        if (!givens || cursor < 0 || cursor >= givens->geometry().cellCount())
            return {};
        states += State{*givens, cursor};
    }
    return draft.value("draft/version").toInt() == draftVersion ? states : QList<State>();
}

void EditorDraft::store()
{
    if (!m_preferences.autosave())
        return;
    load();
    m_loaded = true;
    if (m_unreadable) {
        m_keptAs = setAside(m_path);
        m_unreadable = m_keptAs.isEmpty();
    }
    m_failing = m_unreadable;
    if (m_unreadable)
        return;
    QStringList steps;
    for (const State &state : m_earlier + QList<State>{m_now})
        steps += QString::fromStdString(state.givens.toLine()) + ':' + QString::number(state.cursor);
    QSettings draft(m_path, QSettings::IniFormat);
    draft.setValue("draft/version", draftVersion);
    draft.setValue("draft/steps", steps);
    draft.sync();
    m_failing = draft.status() == QSettings::AccessError;
}

QString EditorDraft::problem() const
{
    if (m_failing) {
        return tr("This puzzle cannot be saved, because the disk is full or %1 is read-only.")
            .arg(QDir::toNativeSeparators(QFileInfo(m_path).path()));
    }
    if (!m_unreadable && m_keptAs.isEmpty())
        return {};
    return tr("The puzzle you were typing is damaged or needs a newer version of Nonet. It is kept as %1.")
        .arg(QDir::toNativeSeparators(m_unreadable ? m_path : m_keptAs));
}

void EditorDraft::set(const Grid &givens, Cell cursor)
{
    if (givens != m_now.givens)
        m_earlier += m_now;
    if (m_earlier.size() > maxDraftSteps)
        m_earlier.removeFirst();
    m_now = {givens, cursor};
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

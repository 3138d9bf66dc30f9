#include "model/editor/editor_draft.h"

#include "model/editor/kept_picture.h"
#include "storage/ids.h"

#include <QDir>

#include <ranges>

namespace nonet {
namespace {

/// An empty file, which is there while the editor shows a draft with anything in it.
QString onScreenMarkIn(const QString &folder)
{
    return folder + "/editing";
}

} // namespace

EditorDraft::EditorDraft(const QString &folder, const Preferences &preferences)
    : m_files(folder)
    , m_preferences(preferences)
{}

void EditorDraft::load()
{
    if (!m_preferences.autosave())
        return;
    m_loaded = true;
    for (const QString &name : m_files.names()) {
        if (m_knownNames.contains(name))
            continue;
        m_knownNames += name;
        StoredFile file = m_files.file(name);
        if (const std::optional<Draft> draft = DraftFiles::read(file, true))
            m_entries += Entry{*draft, name, file};
        if (file.trouble())
            m_trouble = file.trouble();
    }
    if (count() > 1 && at(0).isUntouched() && m_entries[0].name.isEmpty() && !m_entries[0].unsaved)
        m_entries.removeFirst();
}

void EditorDraft::write()
{
    if (!m_preferences.autosave())
        return;
    if (!m_loaded)
        load();
    m_namesToRemove.removeIf(
        [this](const QString &name) { return m_files.file(name).remove() && m_knownNames.removeOne(name); });
    m_failing = !m_namesToRemove.isEmpty();
    // The open one last, since that is how the next run knows it.
    for (auto &entry : std::views::reverse(m_entries)) {
        if (!entry.unsaved)
            continue;
        if (entry.name.isEmpty()) {
            const bool firstIsTaken =
                m_knownNames.contains("draft.ini") || m_files.file("draft.ini").exists();
            entry.name = firstIsTaken ? "draft-" + freshGameId() + ".ini" : QString("draft.ini");
            entry.file = m_files.file(entry.name);
            m_knownNames += entry.name;
        }
        entry.unsaved = !entry.file.write(entry.draft.fileContent());
        m_failing = m_failing || entry.unsaved;
    }
    markWhetherOnScreen();
}

void EditorDraft::setOnScreen(bool onScreen)
{
    m_onScreen = onScreen;
    if (m_preferences.autosave())
        markWhetherOnScreen();
}

void EditorDraft::markWhetherOnScreen()
{
    QFile mark(onScreenMarkIn(m_files.folder()));
    if (!m_onScreen || sketch().isBlank())
        mark.remove();
    else if (!mark.exists() && mark.open(QIODevice::WriteOnly))
        mark.close();
}

bool EditorDraft::takeLeftOnScreen(const QString &folder)
{
    return QFile::remove(onScreenMarkIn(folder));
}

void EditorDraft::storeOpenDraft()
{
    m_entries[0].unsaved = true;
    write();
    emit changed();
}

void EditorDraft::catchUp()
{
    if (!m_failing)
        return;
    write();
    if (!m_failing)
        emit changed();
}

QString EditorDraft::problem() const
{
    if (m_failing) {
        return tr("This puzzle cannot be saved, because the disk is full or %1 is read-only.")
            .arg(QDir::toNativeSeparators(m_files.folder()));
    }
    if (!m_trouble)
        return {};
    return m_trouble->notice(tr("A draft is damaged or needs a newer version of Nonet. It is kept as %1."));
}

void EditorDraft::set(const Sketch &sketch, Cell cursor, bool sameStep)
{
    m_entries[0].draft.set(sketch, cursor, sameStep);
    storeOpenDraft();
}

void EditorDraft::undo()
{
    m_entries[0].draft.undo();
    storeOpenDraft();
}

void EditorDraft::redo()
{
    m_entries[0].draft.redo();
    storeOpenDraft();
}

void EditorDraft::setForSetter(bool forSetter)
{
    m_entries[0].draft.forSetter = forSetter;
    storeOpenDraft();
}

void EditorDraft::forget(int index)
{
    if (const QString name = m_entries.takeAt(index).name; !name.isEmpty())
        m_namesToRemove += name;
}

void EditorDraft::putFirst(Entry entry)
{
    if (count() > 0 && at(0).isUntouched())
        forget(0);
    m_entries.prepend(std::move(entry));
    emit switched();
    storeOpenDraft();
}

void EditorDraft::open(int index)
{
    if (index > 0 && index < count())
        putFirst(m_entries.takeAt(index));
}

void EditorDraft::start(const Sketch &sketch, Cell cursor)
{
    const auto same = std::ranges::find(
        m_entries, sketch, [](const Entry &entry) -> const Sketch & { return entry.draft.sketch(); });
    if (same != m_entries.end()) {
        open(static_cast<int>(same - m_entries.begin()));
        return;
    }
    Entry entry;
    entry.draft.forSetter = at(0).forSetter;
    entry.draft.set(sketch, cursor, true);
    if (at(0).sketch().isBlank() && at(0).sketch().title().isEmpty() && !at(0).canRedo()) {
        entry = m_entries.takeFirst();
        entry.draft.set(sketch, cursor);
        m_entries.prepend(Entry());
    }
    putFirst(std::move(entry));
}

void EditorDraft::startFromPicture(const PictureReading &reading)
{
    load();
    const QByteArray picture = packPicture(reading.straightened);
    const ReadingNotes notes = ReadingNotes::of(reading, Draft::pictureIdOf(picture));
    Sketch read(reading.givens);
    read.setReading(notes);
    const Cell firstDoubt = notes.doubts.empty() ? 0 : notes.doubts.front().cell;
    m_putAside = !sketch().isBlank() && !sketch().isOnlyRead() && sketch() != read;
    if (sketch().isOnlyRead())
        m_entries[0].draft.set(read, firstDoubt);
    else
        start(read, firstDoubt);
    m_entries[0].draft.keepPicture(picture);
    setForSetter(false);
}

void EditorDraft::discard(int index)
{
    if (index < 0 || index >= count())
        return;
    m_discarded += at(index);
    forget(index);
    if (m_entries.isEmpty()) {
        m_entries += Entry();
        m_entries[0].draft.forSetter = m_discarded.last().forSetter;
    }
    if (index == 0)
        emit switched();
    write();
    emit changed();
}

void EditorDraft::restore()
{
    if (!m_discarded.isEmpty())
        putFirst({m_discarded.takeLast()});
}

} // namespace nonet

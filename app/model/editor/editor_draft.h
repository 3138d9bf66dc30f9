#pragma once

#include "model/editor/draft.h"
#include "storage/preferences.h"

#include <QQmlEngine>

namespace nonet {

/// The editor's drafts, of which the first is open. Each is stored after every change while autosave is on.
/// They outlive the page even when they may not be stored.
class EditorDraft : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")

public:
    EditorDraft(const QString &folder, const Preferences &preferences);

    int count() const { return static_cast<int>(m_entries.size()); }
    const Draft &at(int index) const { return m_entries[index].draft; }
    const Sketch &sketch() const { return at(0).sketch(); }
    Cell cursor() const { return at(0).cursor(); }
    /// Why a stored draft could not be read, or one of these written; otherwise empty.
    QString problem() const;

    /// Takes in the stored drafts that are new to it, if autosave is on.
    void load();
    /// Tries again what the disk refused.
    void catchUp();

    /// These four change the open draft.
    void set(const Sketch &sketch, Cell cursor, bool sameStep = false);
    void undo();
    void redo();
    void setForSetter(bool forSetter);

    void open(int index);
    /// Opens the draft that shows `sketch`, or else a new one. An empty draft is used again.
    void start(const Sketch &sketch, Cell cursor = 0);
    /// The same for what was read from a picture, with the cursor on its first doubt. It takes the place of
    /// an earlier picture's digits, as a step to undo, so that retakes do not pile up.
    void startFromPicture(const PictureReading &reading);
    /// Whether startFromPicture() has put someone's work aside since this was last asked.
    bool takePutAside() { return std::exchange(m_putAside, false); }
    void discard(int index);
    /// The last to be discarded in this run and not restored, or null.
    const Draft *discarded() const { return m_discarded.isEmpty() ? nullptr : &m_discarded.last(); }
    void restore();

    /// Notes on disk whether the editor is on screen, so that the next run can come back to it.
    Q_INVOKABLE void setOnScreen(bool onScreen);
    /// Whether the last run ended in the editor. It says so only once.
    static bool takeLeftOnScreen(const QString &folder);

signals:
    void changed();
    /// Another draft is open. It comes before changed().
    void switched();

private:
    struct Entry {
        Draft draft;
        QString name{}; ///< Empty until it is first written.
        StoredFile file{};
        bool unsaved = false;
    };

    void putFirst(Entry entry);
    void forget(int index);
    void storeOpenDraft();
    void write();
    void markWhetherOnScreen();

    DraftFiles m_files;
    const Preferences &m_preferences;
    QList<Entry> m_entries{Entry()};
    QList<Draft> m_discarded;
    QStringList m_knownNames; ///< Also of files that cannot be used.
    QStringList m_namesToRemove;
    std::optional<Trouble> m_trouble;
    bool m_loaded = false;
    bool m_failing = false;
    bool m_putAside = false;
    bool m_onScreen = false;
};

} // namespace nonet

#pragma once

#include "model/editor/sketch.h"
#include "storage/preferences.h"

#include <QQmlEngine>

namespace nonet {

/// The puzzle being typed in, with the steps to undo. It is stored after each change while autosave is on.
/// It outlives the page even when it may not be stored.
class EditorDraft : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")

public:
    EditorDraft(const QString &folder, const Preferences &preferences);

    /// The path of the stored draft, or of its spare copy if only that is sound. It may be missing.
    static QString soundPathIn(const QString &folder);

    const Sketch &sketch() const { return m_now.sketch; }
    Cell cursor() const { return m_now.cursor; }
    bool canUndo() const { return !m_earlier.isEmpty(); }
    /// Why the stored draft could not be read, or this one written; otherwise empty.
    QString problem() const;

    /// Takes in the stored draft, once there is one and autosave is on. What was typed meanwhile follows it.
    void load();
    /// Only a change of the sketch is a step to undo, and with `sameStep` it joins the last one.
    void set(const Sketch &sketch, Cell cursor, bool sameStep = false);
    void undo();
    /// Tries again to write what the disk refused.
    void catchUp();

signals:
    void changed();

private:
    struct State {
        Sketch sketch;
        Cell cursor = 0;
    };

    static Result<QList<State>, StoredFault> statesIn(const StoredFile::Copy &copy,
                                                      const StoredFile::Copy &spare);
    void store();

    StoredFile m_file;
    const Preferences &m_preferences;
    State m_now;
    QList<State> m_earlier;
    bool m_loaded = false;
    bool m_failing = false;
};

} // namespace nonet

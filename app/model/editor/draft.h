#pragma once

#include "model/editor/sketch.h"
#include "storage/stored_file.h"

namespace nonet {

/// One of the editor's puzzles, with the steps to undo and redo.
class Draft
{
public:
    /// The file at `path`, which is in the format of QSettings.
    static Result<Draft, StoredFault> read(const QString &path);
    /// The oldest steps are left out of a file that would be slow to write.
    QByteArray fileContent() const;

    const Sketch &sketch() const { return m_sketch; }
    Cell cursor() const { return m_cursor; }
    bool canUndo() const { return !m_earlier.isEmpty(); }
    bool canRedo() const { return !m_later.isEmpty(); }
    /// Whether there is nothing in it to keep, or to bring back.
    bool isUntouched() const
    {
        return !canUndo() && !canRedo() && m_sketch.isBlank() && m_sketch.title().isEmpty();
    }
    /// Whether it shows `sketch` now, or after undoing or redoing.
    bool hasStep(const Sketch &sketch) const;

    /// Only a change of the sketch is a step to undo, and with `sameStep` it joins the last one.
    void set(const Sketch &sketch, Cell cursor, bool sameStep = false);
    void undo() { step(m_earlier, m_later); }
    void redo() { step(m_later, m_earlier); }

    /// The picture that the sketch was read from, packed; or empty. A draft keeps only its latest.
    QByteArray picture() const;
    void keepPicture(const QByteArray &packed);
    /// How a sketch's ReadingNotes name it.
    static QString pictureIdOf(const QByteArray &packed);

    /// Whether the editor shows it with the setter's tools.
    bool forSetter = false;

private:
    QString stepText() const;
    bool adopt(const QString &step);
    void step(QStringList &from, QStringList &to);

    Sketch m_sketch;
    Cell m_cursor = 0;
    // As text, since reading a sketch checks it, which takes time. In both lists the nearest step is last.
    QStringList m_earlier;
    QStringList m_later;
    QByteArray m_picture;
    QString m_pictureId;
};

/// The drafts in a data folder.
class DraftFiles
{
public:
    enum class Addition { Added, AlreadyHere, Failed };

    explicit DraftFiles(QString folder)
        : m_folder(std::move(folder))
    {}

    const QString &folder() const { return m_folder; }
    /// The one that was written last comes first.
    QStringList names() const;
    StoredFile file(const QString &name) const;
    static std::optional<Draft> read(StoredFile &file, bool mayWrite);
    /// The path of a draft, or of its spare copy if only that is sound.
    QString soundPath(const QString &name) const;
    /// Stores a backup's draft after those that are here, and never in the place of one.
    Addition add(const QString &name, const QByteArray &content) const;

private:
    bool holds(const QByteArray &content) const;

    QString m_folder;
};

} // namespace nonet

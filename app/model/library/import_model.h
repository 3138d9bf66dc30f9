#pragma once

#include "model/library/collection_shelf.h"
#include "model/play/opener.h"

namespace nonet {

/// Reads a file or a text off the UI thread, and opens what it holds: a puzzle, a link or a collection.
class ImportModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::CollectionShelf *shelf MEMBER m_shelf NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Opener *opener MEMBER m_opener NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Preferences *preferences MEMBER m_preferences NOTIFY partGiven REQUIRED)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(bool refused READ refused NOTIFY changed)
    Q_PROPERTY(QString clashingPuzzle READ clashingPuzzle NOTIFY changed)

public:
    explicit ImportModel(QObject *parent = nullptr);

    bool busy() const { return m_job.running(); }
    /// Why nothing was opened; otherwise empty.
    QString message() const { return m_message ? m_message() : QString(); }
    bool refused() const { return m_refused; }
    /// For the editor, when the only fault was clashing givens.
    QString clashingPuzzle() const { return m_clashingPuzzle; }

    Q_INVOKABLE void open(const nonet::Incoming &item);
    /// Stops the import, or forgets its message.
    Q_INVOKABLE void dismiss();

signals:
    void partGiven();
    void changed();
    /// `report` tells of skipped puzzles, and of a collection that is not saved.
    void collected(const QString &id, const QString &report);

private:
    struct Outcome {
        Import import; ///< Without its puzzles, where they went into `collection`.
        CollectionPtr collection;
        std::optional<FileError> writeError;
    };

    static Result<Outcome, QString> read(const Incoming &item, const std::optional<CollectionStore> &store,
                                         const CancelToken &cancel);
    void remarkOn(const DecodedLink &link);
    void openCollection(const Outcome &outcome, bool stored);
    void refuse(std::function<QString()> cause);
    void refuse(const Import &import);

    CollectionShelf *m_shelf = nullptr;
    Opener *m_opener = nullptr;
    Preferences *m_preferences = nullptr;
    Job m_job;
    std::function<QString()> m_message; ///< A function, so that it follows the language.
    bool m_refused = false;
    QString m_clashingPuzzle;
};

} // namespace nonet

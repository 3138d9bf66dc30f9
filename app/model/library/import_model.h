#pragma once

#include "model/editor/editor_draft.h"
#include "model/library/collection_shelf.h"
#include "model/play/opener.h"
#include "picture/picture_header.h"
#include "picture/picture_import.h"

namespace nonet {

/// Reads a file, a text or a picture off the UI thread, and opens what it holds: a puzzle, a link, a
/// collection, or a reading for the editor.
class ImportModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::CollectionShelf *shelf MEMBER m_shelf NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Opener *opener MEMBER m_opener NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Preferences *preferences MEMBER m_preferences NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::EditorDraft *draft MEMBER m_draft NOTIFY partGiven REQUIRED)
    Q_PROPERTY(bool busy READ busy NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(bool refused READ refused NOTIFY changed)
    Q_PROPERTY(QString clashingPuzzle READ clashingPuzzle NOTIFY changed)
    Q_PROPERTY(bool wasPicture READ wasPicture NOTIFY changed)
    Q_PROPERTY(int sizeToType READ sizeToType NOTIFY changed)
    Q_PROPERTY(int codesOffered READ codesOffered NOTIFY changed)
    Q_PROPERTY(bool gridHasCode READ gridHasCode NOTIFY changed)

public:
    explicit ImportModel(QObject *parent = nullptr);

    bool busy() const { return m_job.running(); }
    /// Why nothing was opened; otherwise empty.
    QString message() const { return m_message ? m_message() : QString(); }
    bool refused() const { return m_refused; }
    /// For the editor, when the only fault was clashing givens.
    QString clashingPuzzle() const { return m_clashingPuzzle; }
    /// Whether the last thing read was a picture.
    bool wasPicture() const { return m_wasPicture; }
    /// For the editor, when a picture's grid could not be read; otherwise 0.
    int sizeToType() const { return m_sizeToType; }
    /// Above 0 while the player must choose between a picture's grid and so many QR codes.
    int codesOffered() const { return m_offered ? static_cast<int>(m_offered->codes.size()) : 0; }
    /// Whether one of those codes is the grid's own.
    bool gridHasCode() const { return m_offered && m_offered->codeOfGrid; }

    Q_INVOKABLE void open(const nonet::Incoming &item);
    Q_INVOKABLE void chooseGrid();
    Q_INVOKABLE void chooseCodes();
    /// Stops the import, or forgets its message.
    Q_INVOKABLE void dismiss();

signals:
    void partGiven();
    void changed();
    /// `report` tells of skipped puzzles, and of a collection that is not saved.
    void collected(const QString &id, const QString &report);
    /// A picture's grid is the open draft, for the editor to show.
    void drafted();

private:
    struct Outcome {
        Import import; ///< Without its puzzles, where they went into `collection`.
        CollectionPtr collection;
        std::optional<FileError> writeError;
        std::optional<PictureImport> picture;
        std::optional<DecodeFault> pictureFault;
    };

    static Result<Outcome, QString> read(const Incoming &item, const std::optional<CollectionStore> &store,
                                         const CancelToken &cancel);
    /// `remark` is said once the item has opened.
    void start(const Incoming &item, const QString &remark);
    void openPicture(const PictureImport &picture);
    void openCodes(const std::vector<CodedPuzzle> &codes, const QString &remark);
    void openInEditor(const PictureReading &reading);
    void remarkOn(const DecodedLink &link);
    void openCollection(const Outcome &outcome, bool stored, const QString &remark);
    void refuse(std::function<QString()> cause);
    void refuse(const Import &import);

    CollectionShelf *m_shelf = nullptr;
    Opener *m_opener = nullptr;
    Preferences *m_preferences = nullptr;
    EditorDraft *m_draft = nullptr;
    Job m_job;
    std::function<QString()> m_message; ///< A function, so that it follows the language.
    bool m_refused = false;
    QString m_clashingPuzzle;
    int m_sizeToType = 0;
    bool m_wasPicture = false;
    std::optional<PictureImport> m_offered;
};

} // namespace nonet
